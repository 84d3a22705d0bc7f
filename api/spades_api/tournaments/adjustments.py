"""Stage points that an organizer gives or takes away, with a reason."""

from sqlalchemy import select

from spades_api.db.paging import Page, Window, page_by, view_of, views_of
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import stage_adjustments
from spades_api.tournament_engine.progress import changing
from spades_api.tournaments.stages import not_in_stage
from spades_api.tournaments.views import StageAdjustmentView


def adjust_points(
    tx: Transaction, stage_id: int, entry_id: int, points: int, reason: str, *, void_dependents: bool
) -> StageAdjustmentView:
    facts = {"stage_id": stage_id, "entry_id": entry_id, "points": points, "reason": reason}
    with changing(tx, store.load_stage(tx, stage_id)[0], void_dependents=void_dependents) as editor:
        if entry_id not in editor.field(stage_id):
            raise not_in_stage(entry_id, "/entry_id")
        adjustment_id = tx.insert(stage_adjustments, **facts)
        events.log(tx, "stage_adjustment.created", adjustment_id, after=facts)
        editor.touched_stages.add(stage_id)
    return get_adjustment(tx, adjustment_id)


def get_adjustment(tx: Transaction, adjustment_id: int) -> StageAdjustmentView:
    return view_of(tx.get(stage_adjustments, adjustment_id), StageAdjustmentView)


def list_adjustments(tx: Transaction, stage_id: int, window: Window) -> Page[StageAdjustmentView]:
    query = select(stage_adjustments).where(stage_adjustments.c.stage_id == stage_id)
    return views_of(page_by(tx, query, stage_adjustments.c.id, window), StageAdjustmentView)


def remove_adjustment(tx: Transaction, adjustment_id: int, *, void_dependents: bool) -> None:
    adjustment = get_adjustment(tx, adjustment_id)
    with changing(tx, store.load_stage(tx, adjustment.stage_id)[0], void_dependents=void_dependents) as editor:
        tx.delete(stage_adjustments, adjustment_id)
        events.log(tx, "stage_adjustment.removed", adjustment_id, before={"points": adjustment.points})
        editor.touched_stages.add(adjustment.stage_id)
