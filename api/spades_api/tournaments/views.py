from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from spades_api.db.transaction import Transaction
from spades_api.editable import set_version
from spades_api.standings.views import StandingView
from spades_api.tournament_engine import formed_teams, store
from spades_api.tournament_engine.judging import games_won, is_walkover
from spades_api.tournament_engine.settings import StageSettings
from spades_api.tournament_engine.state import (
    EntryStatus,
    Match,
    SignUpTerms,
    SourceView,
    Stage,
    StageStatus,
    Tournament,
    TournamentStatus,
)
from spades_api.tournaments.clocks import ClockView
from spades_api.tournaments.slip_codes import slip_code
from spades_rules import Mode, Rules
from spades_rules.formats.catalog import FORMATS
from spades_rules.formats.kind import BuyBack, Matchmaking
from spades_rules.formats.match import MatchStatus, losing_sides
from spades_rules.formats.plan import Bracket, Format
from spades_rules.formats.shape import FormatOption
from spades_rules.formats.titles import stage_round_title
from spades_rules.standings.records import has_scores


class StageView(StageSettings, frozen=True, kw_only=True):
    """`rules` holds only what the stage changes. `seed` is that of its draw, and `position` counts from 0."""

    id: int
    tournament_id: int
    position: int
    status: StageStatus
    closed: bool
    by_lot: bool
    seed: int | None
    tie_order: Sequence[int]
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)


class TournamentView(Struct, frozen=True):
    """`takes_teams` is false in solo play and in a mixer, where players enter alone."""

    id: int
    league_id: int
    season_id: int | None
    name: str
    mode: Mode
    status: TournamentStatus
    takes_teams: bool
    ranked: bool
    check_in: bool
    sign_off: bool
    tables: int | None
    rules: Rules
    stages: Sequence[StageView]
    created_at: datetime
    starts_at: datetime | None
    venue: str | None
    description: str | None
    announcement: str | None
    sign_up: SignUpTerms
    max_buy_backs: int
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)


class MatchSideView(Struct, frozen=True):
    """`entry_ids` is empty until `source` supplies it, or if nobody will. An `absent` side has left the tournament.

    `score` is summed over the match's games. In a best-of, `games_won` decides it.
    """

    entry_ids: Sequence[int]
    formed_from: Sequence[int]
    name: str | None
    source: SourceView | None
    place: int | None
    score: int | None
    games_won: int
    forfeited: bool
    absent: bool
    advances: bool
    may_sign_off: bool
    bought_back: Annotated[bool, Meta(description="Whether a buy-back took this place in a knockout.")]


class MatchView(Struct, frozen=True):
    """`winner` is a side's index. A `walkover` is over only because a side has left. `title` names its stage round.

    A side that `advances` has won its way to a later match of the same knockout.
    It is the best of `games` games or, with `total_points`, their sum. `next_game_number` may be started now.
    """

    id: int
    tournament_id: int
    stage_id: int
    stage_round: int
    title: str
    group: int | None
    bracket: Bracket | None
    status: MatchStatus
    sides: Sequence[MatchSideView]
    winner: int | None
    table: int | None
    called_at: datetime | None
    slip_code: str | None
    scheduled_at: datetime | None
    games: int
    total_points: bool
    game_ids: Sequence[int]
    next_game_number: int | None
    walkover: bool
    awaiting_sign_off: bool
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)


class SitOutView(Struct, frozen=True):
    """An entry that is here for a stage round, and in none of its matches."""

    stage_round: int
    entry_id: int
    name: str


class SeatView(Struct, frozen=True):
    """`player_name` is null where a team's players are not known."""

    seat: int
    side: int
    player_name: str | None


class EntryView(Struct, frozen=True):
    """A team, or a lone player. `stand_in_ids`, if any, are who plays its coming games in place of its own.

    It is `in_draw` if a draw made now would take it: it is active, and has checked in if the tournament asks for that.
    A sign-up that is `waiting`, or withdrew before the start, is not in the league, and has no team or player id.
    """

    id: int
    tournament_id: int
    seed: int
    name: str
    team_id: int | None
    player_id: int | None
    status: EntryStatus
    checked_in: bool
    in_draw: bool
    fixed_table: int | None
    stand_in_ids: Sequence[int]
    player_names: Sequence[str]
    signed_up: bool
    place_in_line: int | None
    buy_backs: int
    formed_from: Sequence[int]
    team_entry_id: int | None
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)


class SignUpView(EntryView, frozen=True, kw_only=True):
    """An entry, with its private link."""

    token: str
    url: str


class PlacesView(Struct, frozen=True):
    """How full a tournament is."""

    active: int
    waiting: int
    places_left: int | None


class PairingsView(Struct, frozen=True):
    """A stage round's matches. `rematches` counts the pairs in it who have met before, which is as few as can be."""

    stage_round: int
    rematches: int
    items: Sequence[MatchView]
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)


class StageAdjustmentView(Struct, frozen=True):
    id: int
    stage_id: int
    entry_id: int
    points: int
    reason: str


class StageStandingView(StandingView, frozen=True):
    """`id` is the entry's, `rank` is within its `group`, and the figures count matches.

    `decided_by` may also be `bracket` in a knockout, `organizer` for a tie that was settled by hand, or
    `disqualified`. `buchholz` and `sonneborn_berger` are null unless the stage ranks by them. `goes_on` is as things
    stand; it is null in the last stage, and for those who are `tied_at_cut`.
    """

    buchholz: int | None
    sonneborn_berger: int | None
    group: int | None
    active: bool
    status: EntryStatus
    goes_on: bool | None
    tied_at_cut: bool
    buy_backs: Annotated[int, Meta(description="How many times it has bought back into this stage.")]


class PlacingView(Struct, frozen=True):
    """`id` is the entry's. While the tournament runs, those still in a knockout share the top rank.

    Where a stage formed teams, the rows are still the players', and partners both have their team's rank.
    """

    rank: int
    id: int
    name: str
    status: EntryStatus
    team_entry_id: int | None = None
    team_id: int | None = None
    team_name: str | None = None


class ReseatingView(Struct, frozen=True):
    """A match that was given other sides, taken off its `table` or dropped. `was` names who had been there."""

    match_id: int
    table: int
    at: datetime
    was: Sequence[str]


class TableView(Struct, frozen=True):
    """`match` is the one to play here now, if any. `last_match` is the one before, which may have been reopened."""

    tournament_id: int
    tournament_name: str
    tournament_status: TournamentStatus
    number: int
    match: MatchView | None
    last_match: MatchView | None
    reseated: ReseatingView | None
    clock: ClockView | None


class FloorView(Struct, frozen=True):
    """`elsewhere` are matches in progress at no table. `up_next` are the first to be called, in that order."""

    tables: Sequence[TableView]
    elsewhere: Sequence[MatchView]
    up_next: Sequence[MatchView]
    reseated: Sequence[ReseatingView]
    clock: ClockView | None
    awaiting_sign_off: Sequence[MatchView]


class FormatGuideView(Struct, frozen=True):
    """What a format is, and which `options` a stage of it takes besides those that every stage does."""

    format: Format
    title: str
    summary: str
    modes: Sequence[Mode]
    options: Sequence[FormatOption]
    matchmaking: Matchmaking
    is_knockout: bool
    enters_alone: bool
    takes_late_entries: bool
    buy_back: BuyBack | None
    on_demand: bool
    bye_is_a_win: bool
    swaps_between_matches: bool


def format_views() -> list[FormatGuideView]:
    return [
        FormatGuideView(format_, *(getattr(kind, name) for name in FormatGuideView.__struct_fields__[1:]))
        for format_, kind in FORMATS.items()
    ]


def stage_view(tournament: Tournament, stage: Stage) -> StageView:
    state = asdict(stage)
    # The clock is read apart, so that pausing it does not make someone's edit of the stage stale.
    del state["clock"]
    return StageView(**asdict(state.pop("settings")), **state, tournament_id=tournament.id)


def tournament_view(tournament: Tournament) -> TournamentView:
    shared = {name: getattr(tournament, name) for name in TournamentView.__struct_fields__ if name != "version"}
    shared["stages"] = [stage_view(tournament, stage) for stage in tournament.stages]
    return TournamentView(**shared)


def match_views(tx: Transaction, tournament: Tournament, shown: Sequence[Match]) -> list[MatchView]:
    return match_views_across(tx, [(tournament, match) for match in shown])


def match_views_across(tx: Transaction, shown: Sequence[tuple[Tournament, Match]]) -> list[MatchView]:
    """Each match comes with its tournament."""
    names = store.entry_names(tx, (entry_id for _, match in shown for entry_id in match.entry_ids))
    finals = store.final_rounds(tx, {match.stage_id for _, match in shown if match.bracket is Bracket.WINNERS})
    with_teams = {tournament.id for tournament, _ in shown if tournament.has_formed_teams}
    members = formed_teams.members(tx, *with_teams) if with_teams else {}
    return [_match_view(tournament, match, names, members, finals.get(match.stage_id)) for tournament, match in shown]


def _match_view(
    tournament: Tournament, match: Match, names: dict[int, str], members: dict[int, list[int]], final_round: int | None
) -> MatchView:
    sides, won, scored = [], games_won(match), has_scores(match.verdict.side_results.values())
    # A first final feeds only its own replay.
    leads_on = match.status is MatchStatus.FINISHED and bool(match.feeds) and match.bracket is not Bracket.FINAL
    signers = losing_sides(match.verdict, match.advancing) if match.sign_off else set()
    leads_on = leads_on and match.verdict.is_known
    for index, slot in enumerate(match.slots):
        entry_ids, result = slot.entry_ids or (), match.verdict.side_results.get(index)
        has_score = scored and result and (not result.forfeited or has_scores([result]))
        sides.append(
            MatchSideView(
                entry_ids=entry_ids,
                formed_from=members.get(entry_ids[0], ()) if entry_ids else (),
                name=" & ".join(names[entry_id] for entry_id in entry_ids) or None,
                source=slot.source,
                place=result.place if result else None,
                score=result.score if result and has_score else None,
                games_won=won[index],
                forfeited=result.forfeited if result else False,
                absent=slot.absent,
                advances=bool(leads_on and result and result.place and result.place <= match.advancing),
                may_sign_off=index in signers,
                bought_back=slot.bought_by > 0,
            )
        )
    stage = tournament.stage(match.stage_id)
    length = tournament.length_of(match)
    return MatchView(
        id=match.id,
        tournament_id=tournament.id,
        stage_id=match.stage_id,
        stage_round=match.stage_round,
        title=stage_round_title(stage.kind, match.stage_round, match.bracket, final_round),
        group=match.group,
        bracket=match.bracket,
        status=match.status,
        sides=sides,
        winner=match.verdict.winner,
        table=match.table,
        called_at=match.called_at if match.table else None,
        slip_code=slip_code(match),
        scheduled_at=match.scheduled_at,
        games=length.games,
        total_points=length.total_points,
        game_ids=[game.game_id for game in match.live_games],
        next_game_number=match.next_game_number,
        walkover=is_walkover(tournament, match),
        awaiting_sign_off=match.sign_off is not None,
    )
