"""A tournament, its stages and its matches, as values."""

from datetime import datetime
from enum import StrEnum
from typing import Final

from msgspec import Struct

from spades_api.games.room_clock import RoomClock
from spades_api.problems import Conflict
from spades_api.tournament_engine.settings import StageSettings
from spades_rules import Mode, Rules
from spades_rules.formats.catalog import FORMATS
from spades_rules.formats.kind import FormatKind
from spades_rules.formats.match import Length, MatchStatus, SignOff, Verdict
from spades_rules.formats.plan import Bracket, EntryIds, Format
from spades_rules.standings.records import SideResult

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
    WAITING = "waiting"


class SignUpTerms(Struct, frozen=True):
    """Whether, and on what terms, people may enter themselves."""

    open: bool = False
    max_entries: int | None = None
    closes_at: datetime | None = None
    fee: str | None = None
    payment_url: str | None = None


class CallReason(StrEnum):
    DISPUTE = "dispute"
    RULES = "rules"
    MISSING_PLAYER = "missing_player"
    OTHER = "other"


class CallStatus(StrEnum):
    OPEN = "open"
    ANSWERED = "answered"
    WITHDRAWN = "withdrawn"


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
    clock: RoomClock | None = None

    @property
    def format(self) -> Format:
        return self.settings.format

    @property
    def kind(self) -> FormatKind:
        return FORMATS[self.settings.format]

    @property
    def started(self) -> bool:
        return self.status is not StageStatus.PENDING

    def check_started(self) -> None:
        if not self.started:
            raise Conflict("stage_not_started", f"Start the stage first, with POST /v1/stages/{self.id}/start.")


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
    sign_off: bool
    tables: int | None
    next_call_at: datetime | None
    version: int
    created_at: datetime
    starts_at: datetime | None
    venue: str | None
    description: str | None
    announcement: str | None
    sign_up: SignUpTerms
    max_buy_backs: int
    stages: list[Stage] = []

    @property
    def solo(self) -> bool:
        return self.mode is Mode.SOLO

    @property
    def takes_teams(self) -> bool:
        return not self.solo and not self.stages[0].kind.enters_alone

    @property
    def has_formed_teams(self) -> bool:
        return any(stage.started and stage.settings.form_teams for stage in self.stages)

    def fewest_entries(self, stage: Stage) -> int:
        """That a match of the stage can be played with."""
        return stage.kind.fewest_entries(self.mode)

    @property
    def current_stage(self) -> Stage:
        """The last that has started, or else the first."""
        return next((stage for stage in reversed(self.stages) if stage.started), self.stages[0])

    @property
    def held_back_stage_ids(self) -> set[int]:
        """The stages after one that is unfinished. A correction has reopened it, so who plays in them is in doubt."""
        unfinished = [stage.position for stage in self.stages if stage.status is not StageStatus.FINISHED]
        return {stage.id for stage in self.stages[min(unfinished, default=len(self.stages)) + 1 :]}

    def length_of(self, match: "Match") -> Length:
        return self.stage(match.stage_id).settings.length_for(match.stage_round, match.bracket)

    def stage(self, stage_id: int) -> Stage:
        return next(stage for stage in self.stages if stage.id == stage_id)

    def after(self, stage: Stage) -> Stage | None:
        return self.stages[stage.position + 1] if stage is not self.stages[-1] else None

    def is_settled(self, stage: Stage) -> bool:
        """Whether the next stage has started from this one's table."""
        following = self.after(stage)
        return following is not None and following.started


class Member(Struct, frozen=True):
    """An entry in a stage."""

    entry_id: int
    seed: int
    group: int | None
    passed_over: bool
    status: EntryStatus
    name: str
    arrived_in: int | None = None
    buy_backs: int = 0

    @property
    def active(self) -> bool:
        return self.status is EntryStatus.ACTIVE


class SourceView(Struct, frozen=True):
    """Whoever takes `place` in an earlier match. 1 is its winner."""

    match_id: int
    place: int


class Slot(Struct, frozen=True, gc=False):
    """A side of a match. `entry_ids` is None until `source` supplies it, and empty when nobody will come.

    An `absent` side has left. Games with ids above `absent_since` have begun since then.
    """

    entry_ids: EntryIds | None
    source: SourceView | None = None
    absent: bool = False
    absent_since: int = 0
    bought_by: int = 0
    """Which of its entry's buy-backs, from 1, took this place in a knockout."""
    cleared_by: int = 0
    """Which of its entry's buy-backs took this match off its record. It still counts for the other sides."""


class MatchGame(Struct, frozen=True):
    """`sides` are in the game's order, and so are `side_results` once it has finished."""

    game_id: int
    number: int
    sides: tuple[EntryIds, ...]
    side_results: tuple[SideResult, ...] | None = None
    void: bool = False
    surplus: bool = False
    """It is void only because an earlier game now decides the match."""
    abandoned: bool = False
    """It was forfeited by a withdrawal, and not at the table."""
    forfeits_match: bool = False
    unsigned: bool = False
    """It was voided while its match awaited sign-off, so restoring it asks again."""


class Match(Struct, frozen=True, kw_only=True, gc=False):
    """`feeds` are the ids of the later matches that this one supplies.

    A finished match keeps the `table` where it was played. If it is reopened and that is taken, it is `former_table`.
    `sign_off` is None unless its result waits for one.
    """

    id: int
    stage_id: int
    stage_round: int
    group: int | None = None
    bracket: Bracket | None = None
    advancing: int = 1
    table: int | None = None
    former_table: int | None = None
    called_at: datetime | None = None
    scheduled_at: datetime | None = None
    slots: tuple[Slot, ...]
    games: tuple[MatchGame, ...] = ()
    feeds: tuple[int, ...] = ()
    verdict: Verdict
    sign_off: SignOff | None = None

    @property
    def status(self) -> MatchStatus:
        return self.verdict.status

    @property
    def live_games(self) -> list[MatchGame]:
        return sorted((game for game in self.games if not game.void), key=lambda game: game.number)

    @property
    def begun(self) -> bool:
        return bool(self.games) and any(not game.void for game in self.games)

    @property
    def called(self) -> bool:
        """Whether it is at a table with no game yet. It may well be being played on paper."""
        return self.table is not None and self.status is MatchStatus.READY

    @property
    def holds_table(self) -> bool:
        return self.table is not None and self.status in UNFINISHED

    @property
    def entry_ids(self) -> tuple[int, ...]:
        return tuple([entry_id for slot in self.slots for entry_id in slot.entry_ids or ()])

    @property
    def playing_ids(self) -> tuple[int, ...]:
        """The entries that can play in it. Three solo players who have begun without a fourth finish without them."""
        return next((sum(game.sides, ()) for game in self.games if not game.void), self.entry_ids)

    @property
    def playing_sides(self) -> tuple[EntryIds, ...]:
        """Those of its next game, in order. Every game of a match has the same sides."""
        if live := self.live_games:
            return tuple(slot.entry_ids for slot in self.slots if slot.entry_ids and slot.entry_ids in live[0].sides)
        return tuple(slot.entry_ids for slot in self.slots if slot.entry_ids and not slot.absent)

    @property
    def next_game_number(self) -> int | None:
        """The game that may start now, if one may."""
        live = self.live_games
        if self.status not in (MatchStatus.READY, MatchStatus.IN_PROGRESS) or any(
            not game.side_results for game in live
        ):
            return None
        return min(set(range(1, len(live) + 2)) - {game.number for game in live})
