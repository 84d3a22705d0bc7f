"""Table points that an organizer gives or takes away, with a reason."""

from typing import Unpack

from msgspec import UNSET
from sqlalchemy import func, select

from spades_api.competitors import Kind, Merging
from spades_api.db.columns import now
from spades_api.db.paging import Page, Window, page_by, view_of, views_of
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.seasons.service import SeasonAdopting, SeasonChoice, check_open, chosen_season
from spades_api.standings.inputs import Subject
from spades_api.standings.models import adjustments
from spades_api.standings.periods import Period
from spades_api.standings.views import AdjustmentView
from spades_api.teams.roster import player_or_team


def adjust_points(
    tx: Transaction, points: int, reason: str, season_id: SeasonChoice = UNSET, **subject: Unpack[Subject]
) -> AdjustmentView:
    player_or_team(tx, subject)
    season = chosen_season(tx, season_id)
    if season_id is UNSET:
        # A closed season's table changes only for someone who names it.
        check_open(tx, season)
    facts = {**subject, "season_id": season, "points": points, "reason": reason}
    adjustment_id = tx.insert(adjustments, **facts, created_at=now())
    events.log(tx, "adjustment.created", adjustment_id, after=facts)
    return get_adjustment(tx, adjustment_id)


def get_adjustment(tx: Transaction, adjustment_id: int) -> AdjustmentView:
    return view_of(tx.get(adjustments, adjustment_id), AdjustmentView)


def list_adjustments(tx: Transaction, window: Window) -> Page[AdjustmentView]:
    query = select(adjustments).where(adjustments.c.league_id == tx.league_id)
    return views_of(page_by(tx, query, adjustments.c.id, window), AdjustmentView)


def remove_adjustment(tx: Transaction, adjustment_id: int) -> None:
    removed = get_adjustment(tx, adjustment_id)
    facts = {"player_id": removed.player_id, "team_id": removed.team_id, "points": removed.points}
    events.log(tx, "adjustment.removed", adjustment_id, before=facts)
    tx.delete(adjustments, adjustment_id)


def adjusted_points(tx: Transaction, kind: Kind, season_id: int | None, period: Period | None) -> dict[int, int]:
    """An adjustment belongs to the day on which it was made."""
    subject = adjustments.c[kind.id_column]
    query = select(subject, func.sum(adjustments.c.points)).where(adjustments.c.league_id == tx.league_id)
    if season_id is not None:
        query = query.where(adjustments.c.season_id == season_id)
    if period:
        query = query.where(*period.holds(adjustments.c.created_at))
    return {subject_id: points for subject_id, points in tx.execute(query.group_by(subject)) if subject_id}


def on_merging(tx: Transaction, message: Merging) -> None:
    kind, duplicate_id, kept_id = message.kind, message.duplicate_id, message.kept_id
    subject = adjustments.c[kind.id_column]
    tx.execute(adjustments.update().where(subject == duplicate_id).values({subject: kept_id}))


def on_season_adopting(tx: Transaction, message: SeasonAdopting) -> None:
    unplaced = adjustments.update().where(adjustments.c.league_id == tx.league_id, adjustments.c.season_id.is_(None))
    tx.execute(unplaced.values(season_id=message.season_id))
