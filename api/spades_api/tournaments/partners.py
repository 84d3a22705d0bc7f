"""Keeping a formed team in step with its players' own entries."""

from collections.abc import Sequence

from sqlalchemy import select

from spades_api.db.transaction import AnyRow, Transaction
from spades_api.problems import Conflict
from spades_api.tournament_engine import store
from spades_api.tournament_engine.formed_teams import lineup_of
from spades_api.tournament_engine.models import entries
from spades_api.tournament_engine.state import EntryStatus
from spades_api.tournaments.inputs import EntryChanges
from spades_api.tournaments.lineups import stand_ins_of


def changes_for_team(tx: Transaction, before: AnyRow) -> EntryChanges:
    """What follows for a team, once the entry of one of its players has been changed from `before`."""
    after, team = tx.get(entries, before.id), tx.get(entries, before.team_entry_id)
    players, lineup = _players(tx, team.id), stand_ins_of(team)
    changes: EntryChanges = {}
    if after.fixed_table != before.fixed_table:
        others = (row.fixed_table for row in players if row.fixed_table)
        changes["fixed_table"] = after.fixed_table or next(others, None)
    if after.stand_in_id != before.stand_in_id:
        lineup = tuple(lineup_of(players))
        changes["stand_ins"] = {"player_ids": list(lineup)}
    if after.status != before.status and team.status != EntryStatus.DISQUALIFIED:
        if _missing(players, lineup):
            changes["status"] = EntryStatus.WITHDRAWN
        elif after.status == EntryStatus.ACTIVE:
            changes["status"] = EntryStatus.ACTIVE
    return changes


def check_can_play(tx: Transaction, team_entry_id: int) -> None:
    team = tx.get(entries, team_entry_id)
    if names := [row.name for row in _missing(_players(tx, team.id), stand_ins_of(team))]:
        detail = f"{names[0]} has left the tournament. Bring them back, or give the team `stand_ins`."
        raise Conflict("partner_has_left", detail, names=names)


def _players(tx: Transaction, team_entry_id: int) -> Sequence[AnyRow]:
    query = select(entries, store.ENTRY_NAME).select_from(store.NAMED_ENTRIES)
    return tx.execute(query.where(entries.c.team_entry_id == team_entry_id).order_by(entries.c.seed)).all()


def _missing(players: Sequence[AnyRow], stand_ins: Sequence[int]) -> list[AnyRow]:
    """Those who have left, and whom the team still counts on."""
    needed = (row for row in players if not stand_ins or (row.stand_in_id or row.player_id) in stand_ins)
    return [row for row in needed if row.status != EntryStatus.ACTIVE]
