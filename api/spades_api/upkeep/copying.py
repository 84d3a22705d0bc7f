"""Making a backup. One is always a SQLite file, whichever database it came from, and restores into either."""

import os
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from sqlalchemy import URL, Connection, column, func, select, table

from spades_api.db.columns import Json
from spades_api.db.database import Database
from spades_api.db.migrate import migrate
from spades_api.db.sequences import last_ids, skip_ids
from spades_api.games.models import games
from spades_api.leagues.models import leagues
from spades_api.wiring import metadata, open_database

UNFINISHED_PREFIX: Final = ".spades-backup-"
BACKUP_MARK: Final = int.from_bytes(b"Spbk", "big")
"""In the file's header, so that one which is copied into a database's place is noticed."""
_ROWS_AT_ONCE: Final = 2000


def write_backup(source: Database, file: Path) -> str:
    """The file appears only once it is whole, and only its owner can read it. Returns what it holds, in words."""
    with TemporaryDirectory(dir=file.parent, prefix=UNFINISHED_PREFIX) as folder:
        draft = Path(folder) / "backup.db"
        draft.touch(mode=0o600)
        with closing(sqlite_file(draft)) as copy:
            if source.file:
                # This works whatever the schema is, blocks no writer, and leaves out all that has been deleted.
                with source.reading.turn(0), source.readers.connect() as reader:
                    reader.exec_driver_sql("VACUUM INTO ?", (str(draft),))
            else:
                migrate(copy)
                with source.snapshot() as reader, copy.exclusive() as writer:
                    replace_rows(reader, writer)
                    writer.commit()
                copy.close()
            with copy.readers.connect() as connection:
                # Out of WAL mode, it is one file that can be read from anywhere.
                connection.exec_driver_sql("PRAGMA journal_mode=DELETE")
                connection.exec_driver_sql(f"PRAGMA application_id={BACKUP_MARK}")
                held = contents(connection)
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(file)
    _sync(file.parent)
    return held


def sqlite_file(path: Path) -> Database:
    return open_database(URL.create("sqlite", database=str(path)).render_as_string())


def replace_rows(reader: Connection, writer: Connection) -> None:
    for stored in reversed(metadata.sorted_tables):
        writer.execute(stored.delete())
    for stored in metadata.sorted_tables:
        # JSON goes across as the text that it is, without being decoded.
        columns = [column(c.name, c.type.impl_instance if isinstance(c.type, Json) else c.type) for c in stored.c]
        raw = table(stored.name, *columns)
        for rows in reader.execute(select(raw).execution_options(yield_per=_ROWS_AT_ONCE)).mappings().partitions():
            writer.execute(raw.insert(), [dict(row) for row in rows])
    skip_ids(writer, last_ids(reader))


def contents(connection: Connection) -> str:
    counts = [connection.execute(select(func.count()).select_from(stored)).scalar_one() for stored in (leagues, games)]
    return f"{counted(counts[0], 'league')} and {counted(counts[1], 'game')}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _sync(folder: Path) -> None:
    """A new name is not on disk until its folder is. Windows can't open a folder, and needs no such step."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        os.fsync(descriptor)
        os.close(descriptor)
