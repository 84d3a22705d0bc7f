"""The kinds of thing that have a record, and what listeners are told of them."""

from enum import StrEnum

from msgspec import Struct


class Kind(StrEnum):
    """Named as a query's `by` has them."""

    PLAYERS = "players"
    TEAMS = "teams"
    ENTRIES = "entries"

    @property
    def id_column(self) -> str:
        return {Kind.PLAYERS: "player_id", Kind.TEAMS: "team_id", Kind.ENTRIES: "entry_id"}[self]


LEAGUE_KINDS = (Kind.PLAYERS, Kind.TEAMS)


class Renamed(Struct, frozen=True):
    kind: Kind
    subject_id: int


class Merging(Struct, frozen=True):
    """A duplicate player or team is about to go, and all that it has is to pass to the one that is kept."""

    kind: Kind
    duplicate_id: int
    kept_id: int


class LineupChanged(Struct, frozen=True):
    """Those who would play a team's next game are no longer the same."""

    team_id: int
