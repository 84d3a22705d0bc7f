"""Backups. One is always a SQLite file, whichever database it came from, and restores into either."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from sqlalchemy import URL, Connection, column, func, select, table
from sqlalchemy.exc import DatabaseError

from spades_api.db.columns import Json, fresh_version
from spades_api.db.database import Database
from spades_api.db.migrate import migrate, schema_revision
from spades_api.db.sequences import last_ids, skip_ids
from spades_api.games.models import games
from spades_api.leagues.models import leagues
from spades_api.settings import SetupError
from spades_api.tournament_engine.models import tournaments
from spades_api.upkeep.existing import existing_database
from spades_api.wiring import metadata

_ROWS_AT_ONCE: Final = 2000


def backup(url: str, file: Path, overwrite: bool) -> str:
    """The file appears only once it is whole. Returns what it holds, in words."""
    source = existing_database(url)
    if file.resolve() == source.file:
        raise SetupError(f"{file} is the database itself. Name another file.")
    if file.exists() and not overwrite:
        raise SetupError(f"{file} exists. Name another file, or add --overwrite.")
    with TemporaryDirectory(dir=file.parent, prefix=".spades-backup-") as folder:
        copy = _sqlite_file(Path(folder) / "backup.db")
        migrate(copy)
        with source.snapshot() as reader, copy.exclusive() as writer:
            contents = _copy(reader, writer)
            writer.commit()
        copy.close()
        # Out of WAL mode, it is one file that can be read from anywhere.
        with copy.readers.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=DELETE")
        copy.close()
        (Path(folder) / "backup.db").replace(file)
    _sync(file.parent)
    return contents


def restore(url: str, file: Path, overwrite: bool) -> str:
    """All or nothing. A backup from an older release is migrated in a copy, so the file itself is never changed."""
    target = Database(url)
    with TemporaryDirectory() as folder:
        source = _sqlite_file(_copy_of(file, Path(folder)))
        try:
            with source.snapshot() as reader:
                whole = schema_revision(reader) and reader.exec_driver_sql("PRAGMA quick_check").scalar() == "ok"
        except DatabaseError:
            whole = False
        if not whole:
            raise SetupError(f"{file} is not a Spades backup, or is damaged.")
        migrate(source)
        migrate(target)
        with source.snapshot() as reader, target.exclusive() as writer:
            if not overwrite and writer.execute(select(leagues.c.id).limit(1)).first():
                raise SetupError(f"{target} holds leagues already. Back it up, then add --overwrite to replace them.")
            replaced = dict(writer.execute(select(games.c.id, games.c.version)).all())
            for stored in reversed(metadata.sorted_tables):
                writer.execute(stored.delete())
            contents = _copy(reader, writer)
            _outdate_versions(writer, replaced)
            writer.commit()
        source.close()
    return contents


def _sqlite_file(path: Path) -> Database:
    return Database(URL.create("sqlite", database=str(path)).render_as_string())


def _copy_of(file: Path, folder: Path) -> Path:
    """With its write-ahead log, in case it is a database that was in use and not a backup."""
    for suffix in ("", "-wal"):
        if (part := file.with_name(file.name + suffix)).exists():
            shutil.copyfile(part, folder / f"restore.db{suffix}")
    return folder / "restore.db"


def _copy(reader: Connection, writer: Connection) -> str:
    for stored in metadata.sorted_tables:
        # JSON goes across as the text that it is, without being decoded.
        columns = [column(c.name, c.type.impl_instance if isinstance(c.type, Json) else c.type) for c in stored.c]
        raw = table(stored.name, *columns)
        for rows in reader.execute(select(raw).execution_options(yield_per=_ROWS_AT_ONCE)).mappings().partitions():
            writer.execute(raw.insert(), [dict(row) for row in rows])
    skip_ids(writer, last_ids(reader))
    counts = [writer.execute(select(func.count()).select_from(stored)).scalar_one() for stored in (leagues, games)]
    return f"{counts[0]} league{'s' * (counts[0] != 1)} and {counts[1]} game{'s' * (counts[1] != 1)}"


def _outdate_versions(writer: Connection, replaced: dict[int, int]) -> None:
    """No cache may take a version that it has seen before for what is there now. `replaced` are the games' own."""
    writer.execute(leagues.update().values(standings_version=fresh_version()))
    writer.execute(tournaments.update().values(version=fresh_version()))
    for game_id, version in writer.execute(select(games.c.id, games.c.version)).all():
        if replaced.get(game_id, version) != version:
            unseen = max(replaced[game_id], version) + 1
            writer.execute(games.update().where(games.c.id == game_id).values(version=unseen, edited_version=unseen))


def _sync(folder: Path) -> None:
    """A new name is not on disk until its folder is. Windows can't open a folder, and needs no such step."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        os.fsync(descriptor)
        os.close(descriptor)
