from collections.abc import Sequence

from msgspec import Struct

from spades_api.editable import set_version
from spades_rules.standings.ranking import TieBreak


class SeasonView(Struct, frozen=True):
    """New games join the `current` season, and standings cover it. A `closed` one takes no new games.

    A closed season keeps the league's `tie_breaks` and `place_points` as they were. An open one has null for both,
    and follows the league.
    """

    id: int
    league_id: int
    name: str
    current: bool
    closed: bool
    tie_breaks: Sequence[TieBreak] | None
    place_points: Sequence[int] | None
    finish_points: Sequence[int]
    attendance_points: int
    best_nights: int | None
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)
