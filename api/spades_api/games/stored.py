"""A game as the league keeps it: the table's record, who played, and when."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum

from msgspec import Struct, field

from spades_api.db.columns import now
from spades_api.games.room_clock import RoomClock
from spades_rules import Game, Round, Status
from spades_rules.standings.records import SideResult, side_results


class HeldStatus(StrEnum):
    WAITING = "waiting"
    COUNTED = "counted"
    DISMISSED = "dismissed"


class Lineup(Struct, frozen=True):
    """Who plays a side. `seats_known` is false when the players were copied from a team, in no particular order."""

    team_id: int | None = None
    player_ids: tuple[int, ...] = ()
    seats_known: bool = False


class Names(Struct, frozen=True):
    team: str | None
    players: tuple[str, ...]

    def __str__(self) -> str:
        return self.team or " & ".join(self.players)


class StoredGame(Struct, frozen=True, kw_only=True):
    """The fields from `id` on are set by the store. `stored_status` is `status` as last written, without a replay."""

    record: Game
    lineups: tuple[Lineup, ...]
    season_id: int | None
    played_at: datetime = field(default_factory=now)
    created_at: datetime = field(default_factory=now)
    ranked: bool = True
    voided: bool = False
    external_id: str | None = None
    request_hash: str | None = None
    tournament_id: int | None = None
    match_id: int | None = None
    clock_ends_at: datetime | None = None
    room_clock: RoomClock | None = None
    """While there is one, it is shown in place of the game's own."""
    taken_back: tuple[tuple[int, Round], ...] = ()
    id: int = 0
    league_id: int = 0
    version: int = 1
    edited_version: int = 1
    finished_at: datetime | None = None
    updated_at: datetime = field(default_factory=now)
    names: tuple[Names, ...] = ()
    stored_status: Status | None = None

    @property
    def valid_versions(self) -> range:
        """Those that `If-Match` may give. Since `edited_version`, only names have changed."""
        return range(self.edited_version, self.version + 1)

    @property
    def status(self) -> Status:
        return Status.VOID if self.voided else self.record.scoresheet.status

    @property
    def side_results(self) -> list[SideResult] | None:
        return side_results(self.record) if self.status is Status.FINISHED else None

    @property
    def counts(self) -> bool:
        """Whether it belongs in the league's standings, statistics and ratings."""
        return self.ranked and self.status is Status.FINISHED


class GameChange(Struct, frozen=True):
    before: StoredGame | None
    after: StoredGame


class OutcomesChanged(Struct, frozen=True):
    """Games have been stored, finished, corrected, reopened, voided or restored."""

    changes: Sequence[GameChange]
    void_dependents: bool = False
