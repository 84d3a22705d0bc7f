"""The last id that each table has handed out. It may belong to a removed row, and must never be used again."""

from collections.abc import Mapping
from typing import Final

from sqlalchemy import Connection, Table, column, func, inspect, select, table, text

_SQLITE_SEQUENCE: Final = table("sqlite_sequence", column("name"), column("seq"))
_IN_POSTGRESQL: Final = text(
    "SELECT left(sequencename, -length('_id_seq')), last_value FROM pg_sequences "
    "WHERE schemaname = current_schema() AND last_value IS NOT NULL"
)


def last_ids(connection: Connection) -> dict[str, int]:
    """By table name."""
    if connection.dialect.name != "sqlite":
        return dict(connection.execute(_IN_POSTGRESQL).all())
    if not inspect(connection).has_table(_SQLITE_SEQUENCE.name):
        return {}
    return dict(connection.execute(select(_SQLITE_SEQUENCE)).all())


def reserve_ids(connection: Connection, owner: Table, count: int) -> list[int]:
    """Ids for rows that are yet to be written, in rising order. The connection must be a writer's."""
    if not count:
        return []
    if connection.dialect.name != "sqlite":
        next_id = func.nextval(func.pg_get_serial_sequence(owner.name, "id"))
        return sorted(connection.execute(select(next_id).select_from(func.generate_series(1, count))).scalars())
    last = last_ids(connection).get(owner.name, 0)
    skip_ids(connection, {owner.name: last + count})
    return list(range(last + 1, last + count + 1))


def skip_ids(connection: Connection, used: Mapping[str, int]) -> None:
    """See that each table's next id comes after the used one."""
    current, tables = last_ids(connection), inspect(connection).get_table_names()
    for name, last in used.items():
        if name not in tables or last <= current.get(name, 0):
            continue
        if connection.dialect.name == "sqlite":
            connection.execute(_SQLITE_SEQUENCE.delete().where(_SQLITE_SEQUENCE.c.name == name))
            connection.execute(_SQLITE_SEQUENCE.insert().values(name=name, seq=last))
        else:
            connection.execute(select(func.setval(func.pg_get_serial_sequence(name, "id"), last)))
