"""The backups that a SQLite database gets unasked: one a day, and one before anything that rewrites it."""

import logging
import shutil
import time
from datetime import timedelta
from pathlib import Path
from typing import Final

from filelock import FileLock
from sqlalchemy.exc import DBAPIError

from spades_api.db.backup_folder import DAYS_KEPT, backup_file, backups_of, folder_of
from spades_api.db.columns import now
from spades_api.db.database import Database
from spades_api.upkeep.copying import UNFINISHED_PREFIX, write_backup

_DAILY: Final = "daily"
_RETRY_SECONDS: Final = 3600
_SPARE_BYTES: Final = 64 * 2**20
"""A backup must leave this much of the disk for scoring."""
_log: Final = logging.getLogger("spades")


class AutomaticBackups:
    """It keeps `number` daily backups, and as many of the others, so that a run of restores displaces no daily one."""

    def __init__(self, database: Database, number: int) -> None:
        self._database = database
        self._number = number
        self._next_try = 0.0

    def keep_daily(self) -> None:
        """A chore."""
        if (file := self._database.file) is None:
            return
        recent = (one for one in backups_of(file) if abs(now() - one.made_at) < timedelta(days=1))
        is_due = time.monotonic() >= self._next_try and not any(one.occasion == _DAILY for one in recent)
        if is_due and not self._make(_DAILY):
            self._next_try = time.monotonic() + _RETRY_SECONDS
        self._prune(file)

    def spare_if_orphaned(self) -> None:
        """Before a new database is made: the last backup of one that has gone missing must never make way for it."""
        file = self._database.file
        if file and not file.exists() and (backups := backups_of(file)):
            kept = backups[0].file.rename(backups[0].file.with_stem(f"{backups[0].file.stem}-kept"))
            _log.warning("%s is missing, so a new one is made. To get the old one back, restore %s.", file, kept)

    def make_before(self, change: str) -> Path | None:
        """The backup, unless they are off or it could not be made."""
        made = self._make(f"before-{change}")
        if self._database.file:
            self._prune(self._database.file)
        return made

    def _make(self, occasion: str) -> Path | None:
        if (file := self._database.file) is None or not self._number:
            return None
        try:
            folder_of(file).mkdir(mode=0o700, exist_ok=True)
            with _turn_at(file):
                size = sum(part.stat().st_size for part in (file, Path(f"{file}-wal")) if part.exists())
                if shutil.disk_usage(folder_of(file)).free < size + _SPARE_BYTES:
                    raise OSError("the disk is nearly full")
                made = backup_file(file, now(), occasion)
                write_backup(self._database, made)
        except (OSError, DBAPIError) as error:
            _log.warning("The %s backup was skipped: %s", occasion, getattr(error, "orig", error))
            return None
        return made

    def _prune(self, file: Path) -> None:
        """Age counts even when backups are off, because those who erased a name were told so."""
        backups = backups_of(file)
        unwanted = {one for one in backups if abs(now() - one.made_at) >= timedelta(days=DAYS_KEPT)}
        for daily in (True, False) if self._number else ():
            unwanted.update([one for one in backups if (one.occasion == _DAILY) == daily][self._number :])
        if self._number and backups:
            # It is old only if none can be made, and then it may be all that is left of a damaged database.
            unwanted.discard(backups[0])
        for backup in unwanted:
            backup.file.unlink(missing_ok=True)
        # A process that was killed in the middle of a backup has left its draft.
        for draft in folder_of(file).glob(f"{UNFINISHED_PREFIX}*"):
            with _turn_at(file):
                shutil.rmtree(draft, ignore_errors=True)


def _turn_at(database_file: Path) -> FileLock:
    return FileLock(folder_of(database_file) / ".lock")
