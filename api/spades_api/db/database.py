"""Opening SQLite or PostgreSQL with the settings that make writes durable and keep them in order."""

import sqlite3
import time
from collections.abc import Callable
from functools import partial
from math import inf
from pathlib import Path
from typing import Any, Final

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, InvalidatePoolError, OperationalError
from sqlalchemy.pool import ConnectionPoolEntry

from spades_api.db import log_file
from spades_api.db.listeners import Listeners
from spades_api.db.turns import WAIT_SECONDS, Turns
from spades_api.settings import SetupError

_OLDEST_SQLITE: Final = (3, 35)
"""The first with RETURNING, which every insert uses."""
_PAGES_BETWEEN_CHECKPOINTS: Final = 1000
"""SQLite's own default."""
_SNAPSHOTS: Final = 12
_EXTRA_SNAPSHOTS: Final = 3
"""So one league can hold four snapshots, and eight leagues together still leave one."""
_QUICK_READERS: Final = 2
"""Connections that no snapshot can take, so that an access check never waits for a long read."""
_POSTGRESQL_WRITERS: Final = 10
"""With the readers, that is 24 connections at most, and four workers fit within PostgreSQL's usual 100."""
_RESTED_SECONDS: Final = 0.1
_POSTGRESQL_SCHEMES: Final = ("postgres", "postgresql", "postgresql+psycopg")
_WHOLE_DATABASE: Final = -1
"""The advisory lock that every league's writer shares, and that a migration or a restore takes alone."""
_SQLITE_SET_UP: Final = (
    "PRAGMA synchronous=FULL",
    # Without this, macOS leaves a commit in the drive's cache.
    "PRAGMA fullfsync=ON",
    "PRAGMA foreign_keys=ON",
    "PRAGMA secure_delete=ON",
    "PRAGMA journal_size_limit=67108864",
)
_POSTGRESQL_SET_UP: Final = (
    f"SET lock_timeout = '{WAIT_SECONDS}s'",
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
)
# A server that hangs while it holds a lock loses it before those who wait for it give up.
_BEGIN_WRITING: Final = (
    f"BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '{WAIT_SECONDS - 5}s'"
)


class Database:
    """Connections begin no transaction by themselves: `snapshot` and `locked` say which kind is wanted."""

    def __init__(self, url: str, listeners: Listeners | None = None) -> None:
        self.listeners = listeners or Listeners()
        self.url = _parse(url)
        self.file = Path(self.url.database or "") if self.url.drivername == "sqlite" else None
        if self.file:
            _refuse_old_sqlite()
            log_file.refuse_if_stale(self.file)
        self.trusted_until = 0.0
        """Set by the health check, on the monotonic clock, and cleared by any error."""
        self.erasures_begun: set[int] = set()
        """The leagues that this process has set out to erase, so that requests for the others need not check."""
        # A transaction waits for its turn before it takes a connection, so those who wait hold none. SQLite has one
        # writer at a time anyway, and a queue is far quicker than its polling for the file lock.
        writers = 1 if self.file else _POSTGRESQL_WRITERS
        self._writers = self._engine(writers)
        self.writing = Turns(writers)
        self.readers = self._engine(_SNAPSHOTS + _QUICK_READERS)
        """Connect to it directly only for a quick query or two. Anything longer belongs in a `snapshot`."""
        self.reading = Turns(_SNAPSHOTS, extras=_EXTRA_SNAPSHOTS)
        self.computing = Turns(1)
        """For long work in Python: see `Transaction.give_way`."""

    def __str__(self) -> str:
        return str(self.file or self.url.set(drivername="postgresql", query={}))

    def snapshot(self, league_id: int = 0) -> Connection:
        """A transaction that sees one moment, and blocks nobody."""
        begin = "BEGIN" if self.file else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        return _begin(self.readers, self.reading, league_id, begin)

    def locked(self, league_id: int) -> Connection:
        """A transaction that is the league's only writer. Each takes its locks in one order, so none can deadlock."""
        locks = f"SELECT pg_advisory_xact_lock_shared({_WHOLE_DATABASE}); SELECT pg_advisory_xact_lock({league_id:d})"
        return self._write(league_id, "BEGIN IMMEDIATE" if self.file else f"{_BEGIN_WRITING}; {locks}")

    def exclusive(self) -> Connection:
        """A transaction that is the only writer of all. SQLite checks no foreign keys in it, and cascades nothing."""
        if not self.file:
            return self._write(_WHOLE_DATABASE, f"{_BEGIN_WRITING}; SELECT pg_advisory_xact_lock({_WHOLE_DATABASE})")
        # To alter a table, a migration drops it and builds it again, which would cascade to all that refers to it.
        connection = self._write(_WHOLE_DATABASE, "PRAGMA foreign_keys=OFF", "BEGIN IMMEDIATE")
        connection.detach()
        return connection

    def fold_log(self) -> None:
        """Empty SQLite's log into the file. The log keeps old copies of each page, and with them erased names."""
        if self.file and log_file.has_content(self.file):
            # Writers wait meanwhile, so a long read is not waited for: the next call will do.
            with self._write(_WHOLE_DATABASE, "PRAGMA busy_timeout=50", "PRAGMA wal_autocheckpoint=0") as connection:
                try:
                    if _add_to_log(connection):
                        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
                finally:
                    connection.exec_driver_sql(f"PRAGMA wal_autocheckpoint={_PAGES_BETWEEN_CHECKPOINTS}")
                    connection.exec_driver_sql(f"PRAGMA busy_timeout={WAIT_SECONDS * 1000}")

    def leave_checkpoints(self) -> None:
        """For a process that may write beside a server. Call it before the first write.

        Before 3.51.3, SQLite can lose a commit that meets another process's checkpoint of a log that has nothing
        new in it (its "WAL-reset bug"). So only the server makes them, each straight after a write of its own.
        Whoever closes the file last still folds the log in, and then has the file to itself.
        """
        if self.file:
            event.listen(self._writers, "connect", lambda made, _: made.execute("PRAGMA wal_autocheckpoint=0"))

    def close(self) -> None:
        self.readers.dispose()
        self._writers.dispose()

    def _write(self, league_id: int, *statements: str) -> Connection:
        return _begin(self._writers, self.writing, league_id, *statements)

    def _engine(self, size: int) -> Engine:
        arguments: dict[str, Any]
        if self.file:
            arguments = {"isolation_level": None, "timeout": WAIT_SECONDS}
        else:
            arguments = {"autocommit": True, "client_encoding": "utf8", "connect_timeout": 5}
            arguments |= {"keepalives_idle": 10, "keepalives_interval": 5, "tcp_user_timeout": WAIT_SECONDS * 1000}
        engine = create_engine(
            self.url,
            connect_args=arguments,
            pool_size=size,
            max_overflow=0,
            pool_timeout=WAIT_SECONDS,
            pool_use_lifo=True,
            hide_parameters=True,
        )
        event.listen(engine, "connect", self._set_up)
        event.listen(engine, "handle_error", self._distrust)
        if not self.file:
            event.listen(engine, "checkout", _ping_if_rested)
        return engine

    def _set_up(self, connection: Any, _record: object) -> None:
        for statement in _SQLITE_SET_UP if self.file else _POSTGRESQL_SET_UP:
            connection.execute(statement)

    def _distrust(self, _error: object) -> None:
        self.trusted_until = 0.0


def _add_to_log(connection: Connection) -> bool:
    """Write one page as it is, for the reason that `leave_checkpoints` gives. False if a command is writing."""
    try:
        connection.exec_driver_sql(f"PRAGMA user_version={connection.exec_driver_sql('PRAGMA user_version').scalar()}")
    except OperationalError as error:
        # On a full disk, the checkpoint is what makes room.
        return not getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY")
    return True


def _refuse_old_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise SetupError(
            f"Spades needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}. "
            "Install a newer Python, or set SPADES_DATABASE_URL to a PostgreSQL database."
        )


def _parse(text: str) -> URL:
    advice = "SPADES_DATABASE_URL must look like sqlite:///path/to/spades.db or postgresql://user:password@host/name."
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise SetupError(advice) from None
    if url.drivername in _POSTGRESQL_SCHEMES:
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise SetupError(advice)
    return url.set(database=str(Path(url.database or "").expanduser().resolve()))


def _ping_if_rested(connection: Any, record: ConnectionPoolEntry, _proxy: object) -> None:
    """PostgreSQL may have restarted, or closed an idle connection. A ping each time would slow a busy server."""
    last_used, record.info["used_at"] = record.info.get("used_at", inf), time.monotonic()
    if record.info["used_at"] - last_used > _RESTED_SECONDS:
        try:
            connection.execute("SELECT 1")
        except connection.Error as error:
            raise InvalidatePoolError from error


class _InTurn(Connection):
    """A connection that ends its holder's turn when it is closed."""

    end_turn: Callable[[], None] | None = None

    def commit(self) -> None:
        try:
            super().commit()
        except DBAPIError:
            # SQLite keeps a transaction whose commit it refuses, and with it the write lock.
            self.invalidate()
            raise

    def close(self) -> None:
        end_turn, self.end_turn = self.end_turn, None
        try:
            super().close()
        finally:
            if end_turn:
                end_turn()


def _begin(engine: Engine, turns: Turns, league_id: int, *statements: str) -> Connection:
    turns.take(league_id)
    try:
        connection = _InTurn(engine)
    except BaseException:
        turns.give_back(league_id)
        raise
    connection.end_turn = partial(turns.give_back, league_id)
    try:
        for statement in statements:
            connection.exec_driver_sql(statement)
    except BaseException:
        connection.close()
        raise
    return connection
