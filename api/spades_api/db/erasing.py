"""Removing all of a league's rows, without keeping the other leagues from writing."""

from itertools import permutations
from typing import Final

from sqlalchemy import Executable, Table, select, tuple_
from sqlalchemy.schema import sort_tables

from spades_api.db.columns import metadata
from spades_api.db.database import Database
from spades_api.db.leagues import leagues

ROWS_A_TURN: Final = 1000


def erase_rows(database: Database, league_id: int) -> None:
    """For a league that is marked `BEING_ERASED`. Its own row goes last, so a run that is cut short can be redone."""
    # On PostgreSQL the lock is the league's alone, so its row's removal can take all the rest with it.
    for table in _referrers_first() if database.file else ():
        some_rows = _some_rows(table, league_id)
        while _run(database, league_id, some_rows) == ROWS_A_TURN:
            pass
    _run(database, league_id, leagues.delete().where(leagues.c.id == league_id))


def _referrers_first() -> list[Table]:
    """A table with no `league_id` is emptied through its owner, which must then go before all that it refers to."""
    tables = metadata.tables.values()
    through_owners = [
        (other.column.table, owner.column.table)
        for table in tables
        if "league_id" not in table.c
        for owner, other in permutations(table.foreign_keys, 2)
        if owner.ondelete and not other.ondelete
    ]
    in_order = sort_tables(tables, extra_dependencies=through_owners)
    return [table for table in reversed(in_order) if "league_id" in table.c]


def _some_rows(table: Table, league_id: int) -> Executable:
    """A large table that has no index on `league_id` says in its `info` how else to find a league's rows."""
    found = select(*table.primary_key).where(table.c.league_id == league_id)
    if narrowed := table.info.get("of_league"):
        found = found.where(narrowed(league_id))
    return table.delete().where(tuple_(*table.primary_key).in_(found.limit(ROWS_A_TURN).correlate(None)))


def _run(database: Database, league_id: int, removal: Executable) -> int:
    with database.locked(league_id) as connection:
        removed = connection.execute(removal).rowcount
        connection.commit()
    return removed
