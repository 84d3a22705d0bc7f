"""One unit of work: who is acting, in which league, over which connection."""

import time
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Final, Self, cast

from msgspec import Struct
from sqlalchemy import Connection, CursorResult, Executable, Insert, Table, UpdateBase, bindparam, select
from sqlalchemy.exc import SQLAlchemyError

from spades_api.actor import OPERATOR, Actor
from spades_api.db.bulk import OnConflict, Rows
from spades_api.db.caps import Room
from spades_api.db.database import Database
from spades_api.db.leagues import WHOLE, leagues
from spades_api.db.prepared import AnyRow, Prepared
from spades_api.problems import Invalid, NotFound

__all__ = ["AnyRow", "Committing", "Transaction"]

_SECONDS_A_TURN: Final = 0.05
_WHOLE_LEAGUE: Final = Prepared(select(leagues.c.id).where(leagues.c.id == bindparam("league"), WHOLE))


class Committing(Struct):
    """What a transaction has done under its lock. `rows_read` are those that it fetched by id."""

    added_to: set[Table] = set()
    changed: set[Table] = set()
    rows_read: set[tuple[Table, int]] = set()


class Transaction:
    """Reads a snapshot until `lock` is called, and is the league's only writer from then until `commit`.

    Leaving the `with` block drops whatever was not committed. Outside any league, `league_id` is 0.
    With `caps`, an insert that would take the league past one is refused.
    With `whole_league`, it raises `NotFound` rather than read or write a league that is partly erased.
    """

    def __init__(
        self,
        database: Database,
        league_id: int = 0,
        actor: Actor = OPERATOR,
        caps: Mapping[str, int] | None = None,
        *,
        whole_league: bool = False,
    ) -> None:
        self.database = database
        self.league_id = league_id
        self.actor = actor
        self._connection: Connection | None = None
        self.ongoing: dict[Hashable, Any] = {}
        """Larger pieces of work that are under way, for a listener to join rather than begin its own."""
        self._room = Room(caps) if caps else None
        self._whole_league = whole_league
        self._locked = False
        self._work = Committing()
        self._computing_since: float | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.release()

    @property
    def connection(self) -> Connection:
        if self._connection is None:
            # Those who hold the snapshots may be waiting for this one's turn at computing.
            self.stop_computing()
            self._connection = self.database.snapshot(self.league_id)
            self._check_league_is_whole()
        return self._connection

    @property
    def is_locked(self) -> bool:
        return self._locked

    def lock(self) -> None:
        """Whatever was read before this may have changed since."""
        if not self._locked:
            self.release()
            self._connection, self._locked = self.database.locked(self.league_id), True
            self._work = Committing()
            if self._room:
                self._room.forget()
            self._check_league_is_whole()

    def give_way(self) -> None:
        """Call this often during long work that only reads. Such jobs then run one at a time, in short turns.

        Python runs one thread at a time, so together they would finish no sooner, and each would slow every round.
        The turn ends with the transaction, or at `lock`. Until then, wait for nothing that another request holds.
        """
        since = self._computing_since
        if not self._locked and (since is None or time.monotonic() - since > _SECONDS_A_TURN):
            self.stop_computing()
            self.database.computing.take(self.league_id)
            self._computing_since = time.monotonic()

    def waive_caps(self) -> None:
        """For what even a full league must be able to do, such as shutting someone out or erasing a name."""
        self._room = None

    def has_room(self, table: Table, wanted: int) -> bool:
        return self._room is None or self._room.fits(self.connection, self.league_id, table, wanted)

    def check_room(self, table: Table, wanted: int) -> None:
        """Refuse now what an insert of so many rows would refuse later."""
        if self._room and wanted:
            self._room.take(self.connection, self.league_id, table, wanted)
            self._room.forget()

    def tell(self, message: object) -> None:
        self.database.listeners.tell(self, message)

    def commit(self) -> None:
        if self._locked:
            work, self._work = self._work, Committing()
            self.tell(work)
            self.connection.commit()
        self.release()

    def release(self) -> None:
        self.stop_computing()
        connection, was_locked, self._connection, self._locked = self._connection, self._locked, None, False
        if connection is not None:
            with connection, suppress(SQLAlchemyError):
                # A snapshot has nothing to undo, and a rollback would make psycopg forget its prepared statements.
                if not was_locked:
                    connection.commit()

    def execute(self, statement: Executable, /, **parameters: Any) -> CursorResult[*tuple[Any, ...]]:
        self._note(statement)
        return self.connection.execute(statement, parameters)

    def lookup(self, query: Executable, /, **parameters: Any) -> dict[Any, Any]:
        """The second column of a query, by its first."""
        return {row[0]: row[1] for row in self.execute(query, **parameters).all()}

    def execute_many(self, statement: Executable, rows: Sequence[Mapping[str, Any]]) -> None:
        if rows:
            self._note(statement, len(rows))
            self.connection.execute(statement, rows)

    def rows(self, query: Prepared, /, **parameters: Any) -> list[AnyRow]:
        return query.rows(self.connection, parameters)

    def write(self, prepared: Prepared, *rows: Mapping[str, Any]) -> None:
        if rows:
            self._note(prepared.statement, len(rows))
            prepared.write(self.connection, rows)

    def note_read(self, table: Table, row_id: int) -> None:
        """Count a row as fetched by id, although a query of its own found it."""
        self._work.rows_read.add((table, row_id))

    def bulk(self, table: Table, on_conflict: OnConflict = "refuse") -> Rows:
        """To be filled before the lock is taken, and given to `write_bulk` afterwards."""
        return Rows(self.connection.dialect, table, on_conflict)

    def write_bulk(self, rows: Rows, /, **shared: Any) -> None:
        if rows:
            self._note(rows.table.update() if rows.on_conflict == "replace" else rows.table.insert(), len(rows))
            for statement, parameters in rows.statements(shared):
                self.connection.exec_driver_sql(statement, parameters)

    def get(self, table: Table, row_id: int) -> AnyRow:
        """The league's row with this id, as named by a path."""
        row = _select_by_id(table).first(self.connection, {"row_id": row_id, "league": self.league_id})
        if row is None:
            raise NotFound(table.info["noun"])
        self.note_read(table, row_id)
        return row

    def referred_to(self, table: Table, row_id: int, pointer: str) -> AnyRow:
        """The league's row with this id, as named by a field. Another league's is no different from none."""
        try:
            return self.get(table, row_id)
        except NotFound:
            noun = table.info["noun"]
            raise Invalid("unknown_reference", f"This league has no {noun} {row_id}.", pointer, noun=noun) from None

    def insert(self, table: Table, /, **values: Any) -> int:
        """Add a row to the league, and return its id."""
        return self.insert_many(table, [values])[0]

    def insert_many(self, table: Table, rows: Sequence[Mapping[str, Any]]) -> list[int]:
        if not rows:
            return []
        owned = [{"league_id": self.league_id, **row} for row in rows]
        insert = _insert(table)
        self._note(insert.statement, len(rows))
        if len(rows) > 1 and not self.database.file:
            # SQLAlchemy sends PostgreSQL many rows in one statement. SQLite is sent them one by one in any case.
            return list(self.connection.execute(cast(Insert, insert.statement), owned).scalars())
        return [insert.rows(self.connection, row)[0].id for row in owned]

    def update(self, table: Table, row_id: int, /, **values: Any) -> None:
        if values:
            self.write(_update_by_id(table), {"row_id": row_id, **values})

    def delete(self, table: Table, row_id: int) -> None:
        self.execute(table.delete().where(table.c.id == row_id))

    def stop_computing(self) -> None:
        if self._computing_since is not None:
            self._computing_since = None
            self.database.computing.give_back(self.league_id)

    def _check_league_is_whole(self) -> None:
        """Erasing a league takes many commits, and may have begun since the caller found the league."""
        is_in_doubt = self._whole_league and self.league_id in self.database.erasures_begun
        if is_in_doubt and not self.rows(_WHOLE_LEAGUE, league=self.league_id):
            self.release()
            raise NotFound("league")

    def _note(self, statement: object, rows: int = 1) -> None:
        if isinstance(statement, UpdateBase):
            written = self._work.added_to if isinstance(statement, Insert) else self._work.changed
            written.add(table := cast(Table, statement.table))
            if self._room and isinstance(statement, Insert):
                self._room.take(self.connection, self.league_id, table, rows)


# Building a statement costs more than running it, so these are built once for each table.
@cache
def _select_by_id(table: Table) -> Prepared:
    league_column = table.c.get("league_id", table.c.id)
    return Prepared(select(table).where(table.c.id == bindparam("row_id"), league_column == bindparam("league")))


@cache
def _insert(table: Table) -> Prepared:
    return Prepared(table.insert().returning(table.c.id, sort_by_parameter_order=True))


@cache
def _update_by_id(table: Table) -> Prepared:
    return Prepared(table.update().where(table.c.id == bindparam("row_id")))
