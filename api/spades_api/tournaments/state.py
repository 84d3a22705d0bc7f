"""A tournament, its stages and its matches, as values."""

from datetime import datetime
from enum import StrEnum
from typing import Final

from msgspec import Struct

from spades_api.tournaments.settings import StageSettings
from spades_rules import Mode, Rules
from spades_rules.formats.match import MatchStatus, Verdict
from spades_rules.formats.plan import Bracket, EntryIds, Format
from spades_rules.standings.records import SideResult
from spades_rules.table import FULL_TABLE, SMALLEST_SOLO_TABLE

MAX_STAGE_ROUND: Final = 10_000
UNFINISHED: Final = (MatchStatus.WAITING, MatchStatus.READY, MatchStatus.IN_PROGRESS)


class TournamentStatus(StrEnum):
    REGISTERING = "registering"
    RUNNING = "running"
    FINISHED = "finished"


class StageStatus(StrEnum):
    PENDING = "pending"
    RUNNING = "running"
    FINISHED = "finished"


class EntryStatus(StrEnum):
    ACTIVE = "active"
    WITHDRAWN = "withdrawn"
    DISQUALIFIED = "disqualified"


class Stage(Struct):
    """Once it starts, `settings` are as they were drawn: fitted to the field, with every length filled in."""

    id: int
    position: int
    settings: StageSettings
    status: StageStatus
    closed: bool
    by_lot: bool
    seed: int | None
    tie_order: list[int]

    @property
    def format(self) -> Format:
        return self.settings.format

    @property
    def started(self) -> bool:
        return self.status is not StageStatus.PENDING


class Tournament(Struct):
    id: int
    league_id: int
    season_id: int | None
    name: str
    mode: Mode
    rules: Rules
    status: TournamentStatus
    ranked: bool
    check_in: bool
    tables: int | None
    version: int
    created_at: datetime
    stages: list[Stage] = []

    @property
    def solo(self) -> bool:
        return self.mode is Mode.SOLO

    @property
    def takes_teams(self) -> bool:
        return not self.solo and self.stages[0].format is not Format.MIXER

    @property
    def fewest_entries(self) -> int:
        """That a match can be played with."""
        return 2 if self.takes_teams else SMALLEST_SOLO_TABLE if self.solo else FULL_TABLE

    def stage(self, stage_id: int) -> Stage:
        return next(stage for stage in self.stages if stage.id == stage_id)

    def after(self, stage: Stage) -> Stage | None:
        return self.stages[stage.position + 1] if stage is not self.stages[-1] else None

    def is_settled(self, stage: Stage) -> bool:
        """Whether the next stage has started from this one's table."""
        following = self.after(stage)
        return following is not None and following.started


class SourceView(Struct, frozen=True):
    """Whoever takes `place` in an earlier match. 1 is its winner."""

    match_id: int
    place: int


class Slot(Struct, frozen=True):
    """A side of a match. `entry_ids` is None until `source` supplies it, and empty when nobody will come."""

    entry_ids: EntryIds | None
    source: SourceView | None = None
    absent: bool = False


class MatchGame(Struct, frozen=True):
    """`sides` are in the game's order, and so are `side_results` once it has finished."""

    game_id: int
    number: int
    sides: tuple[EntryIds, ...]
    side_results: tuple[SideResult, ...] | None = None
    void: bool = False


class Match(Struct, frozen=True, kw_only=True):
    """`feeds` are the ids of the later matches that this one supplies."""

    id: int
    stage_id: int
    stage_round: int
    group: int | None = None
    bracket: Bracket | None = None
    advancing: int = 1
    table: int | None = None
    scheduled_at: datetime | None = None
    slots: tuple[Slot, ...]
    games: tuple[MatchGame, ...] = ()
    feeds: tuple[int, ...] = ()
    verdict: Verdict

    @property
    def status(self) -> MatchStatus:
        return self.verdict.status

    @property
    def live_games(self) -> list[MatchGame]:
        return sorted((game for game in self.games if not game.void), key=lambda game: game.number)

    @property
    def begun(self) -> bool:
        return any(not game.void for game in self.games)

    @property
    def entry_ids(self) -> tuple[int, ...]:
        return tuple(entry_id for slot in self.slots for entry_id in slot.entry_ids or ())

    @property
    def next_game_number(self) -> int | None:
        """The game that may start now, if one may."""
        live = self.live_games
        if self.status not in (MatchStatus.READY, MatchStatus.IN_PROGRESS) or any(
            not game.side_results for game in live
        ):
            return None
        return min(set(range(1, len(live) + 2)) - {game.number for game in live})
