"""Loading a backup. It is got ready in a copy, so the file itself is never changed."""

import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DatabaseError

from spades_api.access.models import tokens
from spades_api.db.columns import now
from spades_api.db.database import Database
from spades_api.db.leagues import WHOLE
from spades_api.db.migrate import migrate, schema_revision
from spades_api.leagues.deletion import RESTORABLE_FOR, restart_days_to_restore
from spades_api.leagues.models import leagues
from spades_api.settings import Settings, SetupError
from spades_api.upkeep import carrying, copying, renumbering
from spades_api.upkeep.automatic import AutomaticBackups
from spades_api.upkeep.copying import counted
from spades_api.upkeep.preparation import bring_up_to_date
from spades_api.upkeep.rebuilding import is_counted, rebuild
from spades_api.webhooks import restoring as webhooks


def restore(target: Database, settings: Settings, file: Path, overwrite: bool) -> list[str]:
    """All or nothing. Returns what happened, in sentences."""
    # The copy is closed first, whatever happens: Windows can't remove a folder that holds an open file.
    with TemporaryDirectory() as folder, closing(copying.sqlite_file(_copy_of(file, Path(folder)))) as copy:
        if not (_is_sound(copy) and _has_schema(copy)):
            raise SetupError(f"{file} is not a Spades backup, or is damaged.")
        if target.file and target.file.exists() and not _is_sound(target):
            raise SetupError(
                f"{target} is damaged. Stop its server, move that file and any {target.file.name}-wal to another "
                "folder, and restore again."
            )
        migrate(copy)
        bring_up_to_date(target, settings)
        with target.exclusive() as writer:
            kept = None
            if writer.execute(select(leagues.c.id).limit(1)).first():
                if not overwrite:
                    raise SetupError(f"{target} holds leagues already. Add --overwrite to replace them.")
                kept = AutomaticBackups(target, settings.backups).make_before("restore")
            notes = _load(copy, writer, settings)
            notes.insert(0, f"Restored {copying.contents(writer)} from {file}.")
            writer.commit()
    if not is_counted(target):
        rebuild(target)
    return notes + ([f"What it replaced is in {kept}."] if kept else [])


def _load(copy: Database, writer: Connection, settings: Settings) -> list[str]:
    with copy.exclusive() as backup:
        is_same = carrying.is_same_database(writer, backup)
        renumbering.count_on_from(backup, renumbering.unused_number(writer, backup))
        restart_days_to_restore(backup)
        webhooks.pause_all(backup)
        backup.commit()
    left_out = carrying.carry_over(writer, copy) if is_same else 0
    with copy.snapshot() as reader:
        copying.replace_rows(reader, writer)
    notes = _what_carried_over(left_out) if is_same else _what_came_back(writer, settings)
    return [*notes, *webhooks.note_on_paused(writer)]


def _what_carried_over(left_out: int) -> Iterator[str]:
    yield "It is a backup of this database, so revocations, erasures, deletions and the admin token have carried over."
    if left_out:
        yield f"Left out, as erased for good: {counted(left_out, 'league')}. A new database would take them all."


def _what_came_back(writer: Connection, settings: Settings) -> Iterator[str]:
    unexpired = tokens.c.expires_at.is_(None) | (tokens.c.expires_at > now())
    live = select(func.count()).where(tokens.c.revoked_at.is_(None), unexpired)
    whole = select(leagues.c.id).where(WHOLE)
    working = writer.execute(live.where(tokens.c.league_id.in_(whole))).scalar_one()
    yield "This database knows nothing of what happened after the backup was made."
    yield f"Tokens and links that work, including any revoked since: {working}."
    yield "Any names and leagues that were erased since are back, and any league made private since is public again."
    if deleted := writer.execute(select(func.count()).where(leagues.c.deleted_at.is_not(None), WHOLE)).scalar_one():
        yield f"Deleted, and the admin's to restore for {RESTORABLE_FOR.days} days: {counted(deleted, 'league')}."
    if settings.admin_token:
        yield "The admin token is still the one in SPADES_ADMIN_TOKEN."
    elif writer.execute(live.where(tokens.c.league_id.is_(None))).scalar_one():
        yield "The backup's admin token is the one that works. `spades token` replaces it."
    else:
        yield "The backup has no admin token. `spades token` makes one."


def _has_schema(database: Database) -> bool:
    with database.snapshot() as reader:
        return bool(schema_revision(reader))


def _is_sound(database: Database) -> bool:
    try:
        with database.snapshot() as reader:
            return reader.exec_driver_sql("PRAGMA quick_check").scalar() == "ok"
    except DatabaseError:
        return False


def _copy_of(file: Path, folder: Path) -> Path:
    """With its write-ahead log, in case it is a database that was in use and not a backup."""
    for suffix in ("", "-wal"):
        if (part := file.with_name(file.name + suffix)).exists():
            shutil.copyfile(part, folder / f"restore.db{suffix}")
    return folder / "restore.db"
