from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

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


class HostedLeagueView(Struct, frozen=True):
    """A league as the server's admin sees it."""

    id: int
    name: str
    public: Annotated[bool, Meta(description="Whether anyone who has its address may read it.")]
    signed_up: Annotated[bool, Meta(description="Whether it was made under open sign-up, and not by the admin.")]
    listed: Annotated[
        bool, Meta(description="Whether the home page and the tokenless list show it, while it is public.")
    ]
    capped: Annotated[bool, Meta(description="Whether the server's caps apply to it.")]
    sizes: Annotated[Mapping[str, int], Meta(description="How many it holds of each thing that can be capped.")]
    caps: Annotated[
        Mapping[str, int], Meta(description="The most that it may hold of each. One that is absent has no cap.")
    ]
    created_at: datetime
    last_activity_at: Annotated[
        datetime,
        Meta(description="When it last changed. Reads, restores from a backup and changes to its hosting don't count."),
    ]
