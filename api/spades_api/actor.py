"""Who is making a request."""

from enum import StrEnum
from typing import Final

from msgspec import Struct


class Role(StrEnum):
    """Each role can do all that those before it can, except for the four narrow ones.

    A `scoring_link` reaches only its own games. An `entrant` reads one tournament, and acts for one entry of it.
    A `door` checks entries in and marks them as paid. A `calendar` opens the league's calendar, and nothing else.
    """

    VIEWER = "viewer"
    SCORING_LINK = "scoring_link"
    ENTRANT = "entrant"
    DOOR = "door"
    CALENDAR = "calendar"
    SCOREKEEPER = "scorekeeper"
    ORGANIZER = "organizer"
    ADMIN = "admin"


NARROW_ROLES: Final = frozenset([Role.SCORING_LINK, Role.ENTRANT, Role.DOOR, Role.CALENDAR])
"""A route lets these in only by naming them."""

SCORERS: Final = (Role.SCORING_LINK, Role.ENTRANT)
"""The narrow roles that keep score."""

_SENIORITY: Final = {role: position for position, role in enumerate(Role)}


class Actor(Struct, frozen=True):
    """The holder of a token. A scoring link has a `game_id`, a `match_id`, or a `table` of a tournament.

    An entrant has an `entry_id` and its `tournament_id`.
    """

    role: Role | None
    token_id: int | None = None
    league_id: int | None = None
    game_id: int | None = None
    match_id: int | None = None
    tournament_id: int | None = None
    table: int | None = None
    entry_id: int | None = None
    league_card: bool = False

    def is_at_least(self, role: Role) -> bool:
        return self.role is not None and _SENIORITY[self.role] >= _SENIORITY[role]


ANONYMOUS: Final = Actor(None)
OPERATOR: Final = Actor(Role.ADMIN)
"""Whoever runs a command, or holds the admin token of the settings."""
