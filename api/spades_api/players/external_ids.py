"""An app's own keys for players and teams. One may identify a person, so they are kept out of the log."""

from sqlalchemy import Column, ColumnElement, Table, or_, select

from spades_api.db.transaction import AnyRow, Transaction
from spades_api.players.models import merged_external_ids as merged
from spades_api.problems import Conflict, Invalid


def leads_to(tx: Transaction, table: Table, external_id: str) -> ColumnElement[bool]:
    """Holds for the one that has this key, or that took in a duplicate which had it."""
    inherited = select(_owner(table)).where(merged.c.league_id == tx.league_id, merged.c.external_id == external_id)
    return or_(table.c.external_id == external_id, table.c.id.in_(inherited))


def referred_to(tx: Transaction, table: Table, external_id: str, pointer: str) -> AnyRow:
    if (row := _find(tx, table, external_id)) is None:
        noun = table.info["noun"]
        raise Invalid("unknown_reference", f"This league has no {noun} with this external_id.", pointer, noun=noun)
    return row


def check_free(tx: Transaction, table: Table, external_id: str | None, own_id: int = 0) -> None:
    if external_id is not None and (holder := _find(tx, table, external_id)) and holder.id != own_id:
        noun = table.info["noun"]
        detail = f"{noun.capitalize()} {holder.id} already has this external_id."
        if noun == "team":
            raise Conflict("external_id_taken", detail, "/external_id", noun=noun, team_id=holder.id)
        raise Conflict("external_id_taken", detail, "/external_id", noun=noun, player_id=holder.id)


def assign(tx: Transaction, table: Table, own_id: int, external_id: str | None) -> None:
    """None also frees the keys that came with merges."""
    check_free(tx, table, external_id, own_id)
    only_this = [] if external_id is None else [merged.c.external_id == external_id]
    tx.execute(merged.delete().where(_owner(table) == own_id, *only_this))
    tx.update(table, own_id, external_id=external_id)


def pass_on(tx: Transaction, table: Table, duplicate: AnyRow, kept: AnyRow) -> None:
    owner = _owner(table)
    tx.execute(merged.update().where(owner == duplicate.id).values({owner: kept.id}))
    if duplicate.external_id is None:
        return
    if kept.external_id is None:
        tx.update(table, duplicate.id, external_id=None)
        tx.update(table, kept.id, external_id=duplicate.external_id)
    else:
        tx.insert(merged, **{owner.name: kept.id}, external_id=duplicate.external_id)


def _find(tx: Transaction, table: Table, external_id: str) -> AnyRow | None:
    return tx.execute(select(table).where(table.c.league_id == tx.league_id, leads_to(tx, table, external_id))).first()


def _owner(table: Table) -> Column[int]:
    return merged.c[f"{table.info['noun']}_id"]
