from collections.abc import Sequence

from msgspec import Struct

from spades_rules.standings.conduct import Conduct, Streaks


class PartnerView(Struct, frozen=True):
    id: int
    name: str
    played: int
    wins: int
    losses: int


class OpponentView(Struct, frozen=True):
    """`wins` are games placed above this opponent, and `losses` below. A shared place is neither."""

    id: int
    name: str
    played: int
    wins: int
    losses: int


class StatisticsView(Conduct, frozen=True, kw_only=True):
    """Over finished, ranked games. A side's contracts and bags count for both partners.

    A nil counts for a player only where the seats are known. A rate is null when there is nothing to divide by.
    """

    id: int
    name: str
    season_id: int | None
    played: int
    wins: int
    losses: int
    forfeits: int
    win_rate: float
    points_for: int
    points_against: int
    average_place: float | None
    contract_rate: float | None
    nil_rate: float | None
    bags_per_round: float | None
    streaks: Streaks
    partners: Sequence[PartnerView]
    opponents: Sequence[OpponentView]
