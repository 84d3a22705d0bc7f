"""SQLite's write-ahead log, the `-wal` file: folding it into the database, and telling whose it is."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Final

from filelock import FileLock

from spades_api.settings import SetupError

_MOST_BYTES_TO_REWRITE: Final = 100 * 2**20
"""A larger file would take too long for a stop."""


def has_content(file: Path) -> bool:
    try:
        return Path(f"{file}-wal").stat().st_size > 0
    except FileNotFoundError:
        return False


@contextmanager
def serving(file: Path) -> Iterator[None]:
    """Mark the file as this run's, and leave it whole at the end, even if the workers had to be killed."""
    with FileLock(f"{file}.lock"), closing(_connect(file)) as connection, suppress(sqlite3.OperationalError):
        # A server should start on a full disk too, so it goes without a mark that can't be written.
        _mark_file(file).unlink(missing_ok=True)
        mark = 1 + secrets.randbelow(2**31 - 1)
        connection.execute(f"PRAGMA user_version={mark}")
        if _fold(connection):
            with suppress(OSError):
                _mark_file(file).write_text(str(mark), encoding="ascii")
    try:
        yield
    finally:
        with closing(_connect(file)) as connection:
            if file.stat().st_size <= _MOST_BYTES_TO_REWRITE:
                # `secure_delete` wipes a deleted row, but not the copies left when SQLite moved it between pages.
                with suppress(sqlite3.OperationalError):
                    connection.execute("VACUUM")
            if _fold(connection):
                _mark_file(file).unlink(missing_ok=True)


def refuse_if_stale(file: Path) -> None:
    """After a crash, SQLite would replay the log over any file that had been copied into place, and ruin it."""
    mark = _noted_mark(file)
    if not mark:
        return
    try:
        # An immutable file is read without its log.
        with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1&mode=ro", uri=True)) as connection:
            found = str(connection.execute("PRAGMA user_version").fetchone()[0])
    except sqlite3.DatabaseError:
        return
    # A server that is starting may have changed both since the first was read.
    if found == mark or _noted_mark(file) != mark:
        return
    if has_content(file):
        raise SetupError(
            f"{file} was replaced after a crash, and {file.name}-wal beside it belongs to the file that was there "
            f"before. Nothing has been touched. To use the new file, delete {file.name}-wal."
        )
    _mark_file(file).unlink(missing_ok=True)


def _mark_file(file: Path) -> Path:
    return Path(f"{file}-run")


def _noted_mark(file: Path) -> str:
    try:
        return _mark_file(file).read_text(encoding="ascii")
    except OSError:
        return ""


def _connect(file: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{file.as_uri()}?mode=rw", uri=True, isolation_level=None, timeout=0.5)
    connection.execute("PRAGMA checkpoint_fullfsync=ON")
    return connection


def _fold(connection: sqlite3.Connection) -> bool:
    is_busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not is_busy
