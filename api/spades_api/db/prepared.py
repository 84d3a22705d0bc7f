"""Statements that are compiled once, and then handed straight to the database's driver.

For a small statement, `Connection.execute` spends several times as long as SQLite does, and reading its rows by name
is slow too. So the statements that every request or every result runs are wrapped in `Prepared`. SQLAlchemy still
writes their SQL, converts their values and reports their errors.
"""

from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final, cast

from sqlalchemy import ClauseElement, Connection, Dialect, Row
from sqlalchemy.sql.compiler import SQLCompiler

AnyRow = Row[*tuple[Any, ...]]
Parameters = Mapping[str, Any]

_LONGEST_LIST_KEPT: Final = 16


class Prepared:
    """Make each one once. It is compiled again for each new set of parameter names, and each new length of a list.

    lists: the names of its expanding parameters. With a long list, it is compiled each time that it is run.
    """

    def __init__(self, statement: ClauseElement, *, lists: Sequence[str] = ()) -> None:
        self.statement = statement
        self.lists = lists

    def rows(self, connection: Connection, parameters: Parameters) -> list[AnyRow]:
        """Named tuples, which are read just as SQLAlchemy's rows are."""
        form = self._form(connection, parameters)
        return form.rows_of(_run(connection, form, [form.arguments(parameters)]))

    def first(self, connection: Connection, parameters: Parameters) -> AnyRow | None:
        rows = self.rows(connection, parameters)
        return rows[0] if rows else None

    def write(self, connection: Connection, rows: Sequence[Parameters]) -> None:
        """Run it for each of the rows, which must all have the same keys."""
        form = self._form(connection, rows[0])
        _run(connection, form, [form.arguments(row) for row in rows])

    def _form(self, connection: Connection, parameters: Parameters) -> "_Form":
        lengths = tuple([len(parameters[name]) for name in self.lists]) if self.lists else ()
        compile_ = _Form if lengths and max(lengths) > _LONGEST_LIST_KEPT else _compile
        return compile_(self, connection.dialect, tuple(parameters), lengths)


class _Form:
    """A statement's SQL for one database, and how values are converted on the way in and out."""

    def __init__(self, prepared: Prepared, dialect: Dialect, names: Sequence[str], lengths: Sequence[int]) -> None:
        compiled = cast(SQLCompiler, prepared.statement.compile(dialect=dialect, column_keys=list(names)))
        defaults = {column.key: cast(Any, column.default).arg for column in compiled.insert_prefetch}
        blank_lists = {name: [None] * length for name, length in zip(prepared.lists, lengths, strict=True)}
        expanded = compiled.construct_expanded_state(defaults | dict.fromkeys(names) | blank_lists, escape_names=False)
        self.sql = expanded.statement
        self._constants = dict(expanded.parameters)
        self._lists = {name: expanded.parameter_expansion[name] for name in prepared.lists}
        self._positional = compiled.positional
        self._keys = list(expanded.positiontup or ()) if compiled.positional else list(expanded.parameters)
        types = {name: bind.type for bind, name in compiled.bind_names.items()}
        types |= {item: types[name] for name, items in expanded.parameter_expansion.items() for item in items}
        self._keys_in_sql = [compiled.escaped_bind_names.get(key, key) for key in self._keys]
        self._encoders = _by_position([types[key].dialect_impl(dialect).bind_processor(dialect) for key in self._keys])

        columns = cast(Any, prepared.statement).exported_columns
        self.returns_rows = len(columns) > 0
        self._decoders = _by_position(
            [one.type.dialect_impl(dialect).result_processor(dialect, None) for one in columns]
        )
        self._row_type = _row_type(columns.keys())

    def arguments(self, parameters: Parameters) -> Any:
        given = {**self._constants, **parameters}
        for name, items in self._lists.items():
            given.update(zip(items, parameters[name], strict=True))
        values = [given[key] for key in self._keys]
        for position, encode in self._encoders:
            values[position] = encode(values[position])
        return values if self._positional else dict(zip(self._keys_in_sql, values, strict=True))

    def rows_of(self, fetched: Sequence[Sequence[Any]]) -> list[AnyRow]:
        rows = []
        for values in map(list, fetched):
            for position, decode in self._decoders:
                values[position] = decode(values[position])
            rows.append(tuple.__new__(self._row_type, values))
        return rows


_compile = lru_cache(maxsize=1000)(_Form)


def _row_type(names: Sequence[str]) -> Any:
    made = cast(Any, namedtuple)("PreparedRow", names, rename=True)
    made._mapping = property(made._asdict)
    return made


def _by_position(converters: Sequence[Callable[[Any], Any] | None]) -> list[tuple[int, Callable[[Any], Any]]]:
    return [(position, convert) for position, convert in enumerate(converters) if convert]


def _run(connection: Connection, form: _Form, arguments: Sequence[Any]) -> Sequence[Sequence[Any]]:
    driver = connection.connection
    try:
        cursor = driver.cursor()
        for listener in connection.dispatch.before_cursor_execute:
            listener(connection, cursor, form.sql, arguments, None, len(arguments) > 1)
        if len(arguments) > 1:
            cursor.executemany(form.sql, arguments)
            return ()
        cursor.execute(form.sql, arguments[0])
        return cursor.fetchall() if form.returns_rows else ()
    except BaseException as error:
        # This is private, but nothing public raises SQLAlchemy's own error and also drops a broken connection.
        connection._handle_dbapi_exception(error, form.sql, None, None, None)
