from typing import Final

from spades_api.access.guard import LEAGUE, requires
from spades_api.access.scope import Scope
from spades_api.actor import Role
from spades_api.db.paging import Page, PageInput
from spades_api.db.transaction import Transaction
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.etags import cached
from spades_api.rest.fields import PageQuery
from spades_api.standings import adjustments, models
from spades_api.standings.inputs import NewAdjustment, StandingsFilter
from spades_api.standings.schemas import NewAdjustmentSchema, StandingsQuery
from spades_api.standings.service import standings_page
from spades_api.standings.views import AdjustmentView, StandingView

blp: Final = Blueprint("standings", "League tables, and the organizer's adjustments to them.")

ADJUSTMENT: Final = Scope(models.adjustments)


@blp.get("/leagues/<id:league_id>/standings")
@requires(Role.VIEWER, LEAGUE)
@cached
@blp.query(StandingsQuery)
@answers(Page[StandingView])
def get_standings(tx: Transaction, query: StandingsFilter, league_id: int) -> Page[StandingView]:
    """Read the standings

    Only finished, ranked games count. Rows that are level on all of the league's `tie_breaks` share a rank.
    """
    return standings_page(tx, **query)


@blp.post("/leagues/<id:league_id>/adjustments")
@requires(Role.ORGANIZER, LEAGUE)
@blp.body(NewAdjustmentSchema)
@answers(
    AdjustmentView,
    location="/v1/adjustments/{0.id}",
    reread=adjustments.get_adjustment,
    conflict="`season_closed`, unless `season_id` names it.",
)
def adjust_points(tx: Transaction, body: NewAdjustment, league_id: int) -> AdjustmentView:
    """Give or take away table points"""
    return adjustments.adjust_points(tx, **body)


@blp.get("/leagues/<id:league_id>/adjustments")
@requires(Role.VIEWER, LEAGUE)
@blp.query(PageQuery)
@answers(Page[AdjustmentView])
def list_adjustments(tx: Transaction, query: PageInput, league_id: int) -> Page[AdjustmentView]:
    """List points adjustments"""
    return adjustments.list_adjustments(tx, **query)


@blp.get("/adjustments/<id:adjustment_id>")
@requires(Role.VIEWER, ADJUSTMENT)
@answers(AdjustmentView)
def get_adjustment(tx: Transaction, adjustment_id: int) -> AdjustmentView:
    """Read a points adjustment"""
    return adjustments.get_adjustment(tx, adjustment_id)


@blp.delete("/adjustments/<id:adjustment_id>")
@requires(Role.ORGANIZER, ADJUSTMENT)
@answers(None)
def remove_adjustment(tx: Transaction, adjustment_id: int) -> None:
    """Remove a points adjustment"""
    adjustments.remove_adjustment(tx, adjustment_id)
