from typing import Final

from spades_api.access.guard import requires
from spades_api.actor import Role
from spades_api.db.paging import Page, PageInput, page_of
from spades_api.db.transaction import Transaction
from spades_api.db.unlocked import may_start_over
from spades_api.games.guards import WOULD_VOID, with_preconditions
from spades_api.preconditions import Preconditions
from spades_api.problems import NotFound
from spades_api.rest.answers import Unchanged, answers, made
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.etags import cached
from spades_api.rest.fields import EmptySchema, PageQuery
from spades_api.scoring.inputs import SheetOptions
from spades_api.scoring.schemas import SheetQuery
from spades_api.scoring.views import RuleSheetView
from spades_api.tournament_engine import store
from spades_api.tournaments import adjustments, inputs, match_games, matches, pairings, schemas, service, stages
from spades_api.tournaments.match_views import MatchView, PairingsView
from spades_api.tournaments.routes.scopes import STAGE, STAGE_ADJUSTMENT
from spades_api.tournaments.rule_sheets import stage_sheet
from spades_api.tournaments.standings import stage_standings
from spades_api.tournaments.views import StageAdjustmentView, StageStandingView, StageView

blp: Final = Blueprint("stages", "A stage has one format, and its matches are grouped by stage round.")

_organizes: Final = requires(Role.ORGANIZER, STAGE)
_follows: Final = requires(Role.VIEWER, STAGE, also=[Role.ENTRANT])


@blp.get("/stages/<id:stage_id>")
@_follows
@answers(StageView)
def get_stage(tx: Transaction, stage_id: int) -> StageView:
    """Read a stage"""
    return stages.get_stage(tx, stage_id)


@blp.put("/stages/<id:stage_id>")
@_organizes
@blp.body(schemas.NewStageSchema)
@may_start_over
@answers(StageView, edits=stages.get_stage, conflict="`already_started`, `teams_entered`.")
def replace_stage(tx: Transaction, body: inputs.NewStage, stage_id: int) -> StageView:
    """Set up a stage afresh

    Once it has started, only what contradicts nothing played can change, such as its `advance` or `stage_rounds`.
    """
    return service.replace_stage(tx, stage_id, body)


@blp.post("/stages/<id:stage_id>/start")
@_organizes
@blp.body(schemas.StartSchema, required=False)
@answers(
    StageView,
    reread=stages.get_stage,
    edits=stages.get_stage,
    locks=False,
    conflict="`earlier_stage_unfinished`; `tie_at_cut`, with the `entries`; `lone_entrants`; `not_as_expected`; "
    "`season_closed`.",
)
def start_stage(tx: Transaction, body: inputs.Start, stage_id: int) -> StageView:
    """Start a stage

    It takes the entries, or the previous stage's qualifiers, and makes its matches: for `swiss`, those of the first
    stage round. Starting it again changes nothing.
    """
    return stages.start_stage(tx, stage_id, **body)


@blp.post("/stages/<id:stage_id>/close")
@_organizes
@blp.body(EmptySchema, required=False)
@answers(
    StageView, reread=stages.get_stage, edits=stages.get_stage, conflict="`stage_not_started`, `knockout_not_closed`."
)
def close_stage(tx: Transaction, _body: object, stage_id: int) -> StageView:
    """End a stage early

    Matches that have been called or begun are played out, and the rest are dropped. With no numbered tables, each
    stage round that has a game is played out.
    """
    return stages.close_stage(tx, stage_id)


@blp.post("/stages/<id:stage_id>/reopen")
@_organizes
@blp.body(EmptySchema, required=False)
@may_start_over
@answers(StageView, reread=stages.get_stage, edits=stages.get_stage, conflict="`stage_not_started`, `already_started`.")
def reopen_stage(tx: Transaction, _body: object, stage_id: int) -> StageView:
    """Reopen a closed stage, with the matches that were dropped, until the next stage starts"""
    return stages.reopen_stage(tx, stage_id)


@blp.post("/stages/<id:stage_id>/reset")
@_organizes
@blp.body(EmptySchema, required=False)
@answers(StageView, reread=stages.get_stage, edits=stages.get_stage, conflict="`games_begun`.")
def reset_stage(tx: Transaction, _body: object, stage_id: int) -> StageView:
    """Undo a stage's start, before any game has begun"""
    return stages.reset_stage(tx, stage_id)


@blp.post("/stages/<id:stage_id>/pairings")
@_organizes
@blp.body(schemas.NewPairingsSchema)
@answers(
    PairingsView,
    location="/v1/stages/{stage_id}/pairings/{0.stage_round}",
    reread=pairings.pairings_of,
    edits=stages.get_stage,
    repeatable=True,
    locks=False,
    conflict=(
        "`results_missing`, `results_unsigned`, `stage_round_gap`, `stage_not_started`, `stage_closed`, `not_swiss`."
    ),
)
def pair_stage_round(
    tx: Transaction, body: inputs.NewPairings, stage_id: int
) -> PairingsView | Unchanged[PairingsView]:
    """Pair the next Swiss stage round"""
    paired, new = pairings.pair_stage_round(tx, stage_id, **body)
    return made(paired, new=new)


@blp.get("/stages/<id:stage_id>/pairings/<id:stage_round>")
@_follows
@cached
@blp.query(schemas.PairingsQuery)
@answers(PairingsView)
def get_pairings(tx: Transaction, query: PageInput, stage_id: int, stage_round: int) -> PairingsView:
    """Read a stage round's matches, and how many are rematches

    Unless you set a `limit`, every stage round that the server draws fits in one page. Only one of `fixtures` or
    `open_play` can be longer.
    """
    paired = pairings.get_pairings(tx, stage_id, stage_round, query["window"])
    if not paired.items and query["window"].cursor is None:
        raise NotFound("stage round")
    return paired


@blp.delete("/stages/<id:stage_id>/pairings/<id:stage_round>")
@_organizes
@answers(None, edits=pairings.get_pairings, conflict="`games_begun`, `stage_not_started`, `stage_closed`, `not_swiss`.")
def unpair_stage_round(tx: Transaction, stage_id: int, stage_round: int) -> None:
    """Undo the latest Swiss pairings, before any game has begun"""
    pairings.unpair_stage_round(tx, stage_id, stage_round)


@blp.post("/stages/<id:stage_id>/time-call")
@_organizes
@blp.body(schemas.StageTimeCallSchema, required=False)
@answers(Page[MatchView], reread=matches.get_matches, conflict=WOULD_VOID)
def call_time_on_stage(tx: Transaction, body: inputs.StageTimeCall, stage_id: int) -> Page[MatchView]:
    """Call time on every game under way in a stage round"""
    return match_games.call_time_on_stage(tx, stage_id, **body)


@blp.get("/stages/<id:stage_id>/standings")
@_follows
@cached
@blp.query(schemas.StageStandingsQuery)
@answers(Page[StageStandingView])
def get_stage_standings(tx: Transaction, query: inputs.StageStandingsFilter, stage_id: int) -> Page[StageStandingView]:
    """Read a stage's table, group by group"""
    return page_of(stage_standings(tx, *store.load_stage(tx, stage_id), query.get("group")), query["window"])


@blp.put("/stages/<id:stage_id>/tie-order")
@_organizes
@with_preconditions(blp, if_match=False)
@blp.body(schemas.TieOrderSchema)
@answers(StageView, edits=stages.get_stage, conflict=WOULD_VOID)
def set_tie_order(tx: Transaction, preconditions: Preconditions, body: inputs.TieOrder, stage_id: int) -> StageView:
    """Settle a tie that no rule breaks"""
    return stages.set_tie_order(tx, stage_id, **body, void_dependents=preconditions.void_dependents)


@blp.get("/stages/<id:stage_id>/rules")
@_follows
@blp.query(SheetQuery)
@answers(RuleSheetView)
def describe_stage_rules(tx: Transaction, query: SheetOptions, stage_id: int) -> RuleSheetView:
    """Read a stage's rules in plain English

    The sections give its match length and clock too, and end with what differs in a stage round, the losers' bracket or
    the final. `rules` is as it stands before those change it.
    """
    return stage_sheet(tx, *store.load_stage(tx, stage_id), **query)


@blp.post("/stages/<id:stage_id>/adjustments")
@_organizes
@with_preconditions(blp, if_match=False)
@blp.body(schemas.NewStageAdjustmentSchema)
@answers(
    StageAdjustmentView, location="/v1/stage-adjustments/{0.id}", reread=adjustments.get_adjustment, conflict=WOULD_VOID
)
def adjust_stage_points(
    tx: Transaction, preconditions: Preconditions, body: inputs.NewStageAdjustment, stage_id: int
) -> StageAdjustmentView:
    """Give or take away an entry's stage points"""
    return adjustments.adjust_points(tx, stage_id, **body, void_dependents=preconditions.void_dependents)


@blp.get("/stages/<id:stage_id>/adjustments")
@_follows
@blp.query(PageQuery)
@answers(Page[StageAdjustmentView])
def list_stage_adjustments(tx: Transaction, query: PageInput, stage_id: int) -> Page[StageAdjustmentView]:
    """List a stage's points adjustments"""
    return adjustments.list_adjustments(tx, stage_id, **query)


@blp.get("/stage-adjustments/<id:stage_adjustment_id>")
@requires(Role.VIEWER, STAGE_ADJUSTMENT, also=[Role.ENTRANT])
@answers(StageAdjustmentView)
def get_stage_adjustment(tx: Transaction, stage_adjustment_id: int) -> StageAdjustmentView:
    """Read a stage's points adjustment"""
    return adjustments.get_adjustment(tx, stage_adjustment_id)


@blp.delete("/stage-adjustments/<id:stage_adjustment_id>")
@requires(Role.ORGANIZER, STAGE_ADJUSTMENT)
@with_preconditions(blp, if_match=False)
@answers(None, conflict=WOULD_VOID)
def remove_stage_adjustment(tx: Transaction, preconditions: Preconditions, stage_adjustment_id: int) -> None:
    """Remove a stage's points adjustment"""
    adjustments.remove_adjustment(tx, stage_adjustment_id, void_dependents=preconditions.void_dependents)
