from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NotRequired, Required, TypedDict

from spades_api.db.paging import PageInput
from spades_api.players.inputs import LineupInput
from spades_api.standings.inputs import Narrowing, PointsInput
from spades_api.tournament_engine.schedule import Schedule
from spades_api.tournament_engine.settings import Terms
from spades_api.tournament_engine.state import CallReason, CallStatus, EntryStatus, TournamentStatus
from spades_api.tournaments.clocks import ClockAction
from spades_rules import Mode, Result
from spades_rules.formats.match import MatchStatus
from spades_rules.formats.plan import Bracket, Format
from spades_rules.formats.shape import TeamForming
from spades_rules.standings.ranking import TieBreak


class NewStage(TypedDict, total=False):
    format: Required[Format]
    name: str
    advance: int
    tie_breaks: Sequence[TieBreak]
    place_points: Sequence[int]
    groups: int
    legs: int
    stage_rounds: int
    third_place: bool
    advance_per_table: int
    tables_of_three: bool
    remember_season: bool
    form_teams: TeamForming
    final_reset: bool
    rules: dict[str, Any]
    best_of: int
    total_points_games: int
    time_limit_minutes: int | None
    final: Terms
    losers_bracket: Terms
    by_stage_round: Sequence[Terms]
    schedule: Schedule | None


class SignUpChanges(TypedDict, total=False):
    open: bool
    max_entries: int | None
    closes_at: datetime | None
    fee: str | None
    payment_url: str | None


class _TournamentOptions(TypedDict, total=False):
    starts_at: datetime | None
    venue: str | None
    description: str | None
    announcement: str | None
    sign_up: SignUpChanges
    rules: Mapping[str, Any]
    tables: int | None
    check_in: bool
    sign_off: bool
    ranked: bool
    max_buy_backs: int


class NewTournament(_TournamentOptions, total=False):
    name: Required[str]
    mode: Required[Mode]
    stages: Required[Sequence[NewStage]]
    season_id: int | None


class TournamentChanges(_TournamentOptions, total=False):
    name: str
    stages: Sequence[NewStage]


class TournamentFilter(PageInput, total=False):
    status: TournamentStatus
    season_id: int


class AdviceInput(TypedDict):
    entries: int
    mode: Mode
    tables_of_three: NotRequired[bool]


class NewEntry(TypedDict, total=False):
    team_id: int
    player_id: int
    team_name: str
    player_name: str
    checked_in: bool


class TopOfStandings(Narrowing, total=False):
    top: Required[int]
    source: str
    season_id: int
    division: Sequence[str]
    form_teams: TeamForming
    seed: int


class NewEntries(TypedDict, total=False):
    entries: Sequence[NewEntry]
    from_standings: TopOfStandings


class EntryChanges(TypedDict, total=False):
    status: EntryStatus
    checked_in: bool
    seed: int
    fixed_table: int | None
    stand_ins: LineupInput
    name: str
    player_names: Sequence[str]


class NewSignUp(TypedDict, total=False):
    team_name: str | None
    player_names: Sequence[str]
    contact: str | None


class CheckIn(TypedDict, total=False):
    entry_ids: Sequence[int]


class Draw(TypedDict, total=False):
    seed: int


class Start(Draw, total=False):
    by_lot: bool
    entry_ids: Sequence[int]


class NewPairings(TypedDict):
    stage_round: int


class ClockChange(TypedDict, total=False):
    action: ClockAction
    minutes: int
    extra_minutes: int


class SlipFilter(TypedDict):
    code: str


class StageTimeCall(TypedDict, total=False):
    stage_round: int
    bracket: Bracket
    finish_round: bool


class TieOrder(TypedDict):
    entry_ids: list[int]


class NewStageAdjustment(PointsInput):
    entry_id: int


class StageStandingsFilter(PageInput, total=False):
    group: int


class SitOutFilter(PageInput, total=False):
    stage_round: int


class MatchFilter(StageStandingsFilter, total=False):
    status: MatchStatus
    stage_round: int
    entry_id: int
    bracket: Bracket
    table: int
    awaiting_sign_off: bool


class NewMatch(TypedDict, total=False):
    entry_ids: Required[Sequence[int]]
    stage_round: int
    scheduled_at: datetime | None


class NewMatches(TypedDict):
    matches: Sequence[NewMatch]


class MatchChanges(TypedDict, total=False):
    table: int | None
    scheduled_at: datetime | None


class Swap(TypedDict, total=False):
    side: Required[int]
    other_match_id: Required[int]
    other_side: Required[int]
    entry_ids: Sequence[int]
    other_entry_ids: Sequence[int]


class NewMatchGame(TypedDict, total=False):
    number: Required[int]
    result: Result
    first_dealer: int
    rules: Mapping[str, Any]


class MatchForfeit(TypedDict):
    forfeited: Sequence[int]


class NewOrganizerCall(TypedDict, total=False):
    reason: Required[CallReason]
    note: str
    match_id: int
    table: int


class CallAnswer(TypedDict, total=False):
    reply: str


class OrganizerCallFilter(PageInput, total=False):
    status: CallStatus


class TableLinks(TypedDict, total=False):
    tables: Sequence[int]


class NewCopy(TypedDict, total=False):
    name: str
    season_id: int | None
    starts_at: datetime | None
    check_in: bool


class NewTableCards(TypedDict):
    tables: Sequence[int]


class CardSwitch(TypedDict):
    tournament_id: int | None
