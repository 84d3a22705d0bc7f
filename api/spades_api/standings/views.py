from datetime import datetime

from msgspec import Struct


class StandingView(Struct, frozen=True):
    """A row of a table. `decided_by` names the rule that puts it above the next row, and is null if none does.

    `points` are those for places, plus the `adjustment`. `points_against` sums the best other side's score.
    `head_to_head` is the share of meetings won among those who were tied, and null where that rule was not applied.
    Those with no games come last, and `decided_by` is `played` where only that puts a row above them.
    """

    rank: int
    id: int
    name: str
    played: int
    wins: int
    losses: int
    forfeits: int
    win_rate: float
    points: int
    points_for: int
    points_against: int
    point_difference: int
    average_place: float | None
    decided_by: str | None
    adjustment: int
    points_per_game: float
    head_to_head: float | None
    head_to_head_difference: int | None


class AdjustmentView(Struct, frozen=True):
    id: int
    league_id: int
    season_id: int | None
    player_id: int | None
    team_id: int | None
    points: int
    reason: str
    created_at: datetime
