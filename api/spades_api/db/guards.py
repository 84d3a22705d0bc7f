"""Checks that several features make before they add, rename or remove a row."""

from sqlalchemy import ColumnElement, Table, select

from spades_api.db.columns import metadata
from spades_api.db.transaction import Transaction
from spades_api.names import name_key
from spades_api.problems import Conflict


def unique_name(
    tx: Transaction, table: Table, name: str, own_id: int = 0, *among: ColumnElement[bool], field: str = "name"
) -> dict[str, str]:
    """The values to store for a name that no other of the league's rows has, ignoring case."""
    key = name_key(name)
    same = table.c.league_id == tx.league_id, table.c[f"{field}_key"] == key, table.c.id != own_id, *among
    if (taken_by := tx.execute(select(table.c.id).where(*same)).scalar()) is not None:
        noun = table.info["noun"]
        detail = f"{noun.capitalize()} {taken_by} already has the {field} {name!r}."
        raise Conflict("code_taken" if field == "code" else "name_taken", detail, f"/{field}", noun=noun, names=[name])
    return {field: name, f"{field}_key": key}


def remove_unused(tx: Transaction, table: Table, row_id: int, advice: str) -> None:
    """Remove a row, unless something that would outlive it refers to it."""
    tx.get(table, row_id)
    for key in (key for other in metadata.tables.values() for key in other.foreign_keys):
        outlives = key.references(table) and key.ondelete is None
        if outlives and tx.execute(select(key.parent).where(key.parent == row_id).limit(1)).first():
            raise Conflict("in_use", f"This {table.info['noun']} is in use. {advice}", noun=table.info["noun"])
    tx.delete(table, row_id)
