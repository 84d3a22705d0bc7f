"""Writing many rows in little time under the lock: they are encoded beforehand, and sent hundreds to a statement."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, Final, Literal

import msgspec
from sqlalchemy import Column, ColumnDefault, Dialect, Table

_ROWS_A_STATEMENT: Final = {"sqlite": 250, "postgresql": 5000}

OnConflict = Literal["refuse", "replace", "add"]
"""What becomes of a stored row that has the same primary key. With `add`, the new figures are added to its own."""


class Rows:
    """Rows on their way to one table, held by column and in the form that the driver takes."""

    def __init__(self, dialect: Dialect, table: Table, on_conflict: OnConflict = "refuse") -> None:
        self.table, self.on_conflict = table, on_conflict
        self.columns: dict[str, list[Any]] = {}
        self._dialect = dialect

    def __len__(self) -> int:
        return len(next(iter(self.columns.values()), ()))

    def add(self, rows: Sequence[Mapping[str, Any]]) -> None:
        """All of a table's rows must have the same keys."""
        if rows:
            self.add_columns({name: [row[name] for row in rows] for name in rows[0]})

    def add_columns(self, columns: Mapping[str, Sequence[Any]]) -> None:
        for name, values in columns.items():
            self.columns.setdefault(name, []).extend(self._encoded(self.table.c[name], values))

    def statements(self, shared: Mapping[str, Any]) -> Iterator[tuple[str, tuple[Any, ...]]]:
        """The SQL and its parameters. `shared` has the values that are the same in every row."""
        defaults = {one.name: one.default.arg for one in self.table.c if isinstance(one.default, ColumnDefault)}
        given = {name: value for name, value in {**defaults, **shared}.items() if name not in self.columns}
        same = {name: self._encoded(self.table.c[name], [value])[0] for name, value in given.items()}
        # A column that never varies is sent once. The first is always sent whole, so that there are rows to count.
        same |= {name: own[0] for name, own in list(self.columns.items())[1:] if own.count(own[0]) == len(own)}
        varying = {name: own for name, own in self.columns.items() if name not in same}
        size, start, end = _ROWS_A_STATEMENT[self._dialect.name], *self._around_the_source([*same], [*varying])
        for first in range(0, len(self), size):
            rows = list(zip(*[own[first : first + size] for own in varying.values()], strict=True))
            if self._dialect.name == "sqlite":
                source = f"(VALUES {','.join(['(' + ','.join('?' * len(varying)) + ')'] * len(rows))})"
                yield start + source + end, (*same.values(), *chain.from_iterable(rows))
            else:
                # psycopg takes far longer over thousands of parameters than PostgreSQL does over one JSON value.
                source = "jsonb_array_elements(%s::jsonb) AS given"
                yield start + source + end, (*same.values(), msgspec.json.encode(rows).decode())

    def _around_the_source(self, same: Sequence[str], varying: Sequence[str]) -> tuple[str, str]:
        table, quote, names = self.table, self._dialect.identifier_preparer.quote, [*same, *varying]
        if self._dialect.name == "sqlite":
            values = ["?"] * len(same) + [f"column{at + 1}" for at in range(len(varying))]
        else:
            texts = ["%s"] * len(same) + [f"given ->> {at}" for at in range(len(varying))]
            types = [table.c[name].type.compile(self._dialect) for name in names]
            values = [f"CAST({text} AS {kind})" for text, kind in zip(texts, types, strict=True)]
        start = f"INSERT INTO {table.name} ({', '.join(map(quote, names))}) SELECT {', '.join(values)} FROM "
        if self.on_conflict == "refuse":
            return start, ""
        key = table.primary_key.columns.keys()
        others = [quote(name) for name in names if name not in key and name != "league_id"]
        template = "{0} = {table}.{0} + excluded.{0}" if self.on_conflict == "add" else "{0} = excluded.{0}"
        changes = ", ".join(template.format(name, table=table.name) for name in others)
        # Without a WHERE, SQLite takes the ON for that of a join.
        return start, f" WHERE true ON CONFLICT ({', '.join(map(quote, key))}) DO UPDATE SET {changes}"

    def _encoded(self, column: Column[Any], values: Sequence[Any]) -> Sequence[Any]:
        encode = column.type.dialect_impl(self._dialect).bind_processor(self._dialect)
        if encode is None:
            return values
        # Rows often share one object, such as the time at which they are stored.
        distinct = {id(value): value for value in values}
        encoded = {key: encode(value) for key, value in distinct.items()}
        return [encoded[id(value)] for value in values]
