from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct

from spades_api.editable import set_version
from spades_rules import Rules
from spades_rules.standings.ranking import TieBreak


class LeagueView(Struct, frozen=True):
    id: int
    name: str
    public: bool
    rules: Rules
    tie_breaks: Sequence[TieBreak]
    place_points: Sequence[int]
    time_zone: str
    created_at: datetime
    deleted_at: datetime | None
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)


class CreatedLeagueView(LeagueView, frozen=True):
    """`token` is the league's first organizer token. It is given only under open sign-up."""

    token: str | None = None
