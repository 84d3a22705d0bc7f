"""Where a SQLite database's automatic backups are, and how long they stay."""

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Final

from msgspec import Struct

from spades_api.db.database import Database

DAYS_KEPT: Final = 30

_TIME: Final = "%Y-%m-%d-%H%M%S-%f"
_NAME: Final = re.compile(r"(\d{4}-\d\d-\d\d-\d{6}-\d{6})-(daily|before-[a-z]+)\.db")


class Backup(Struct, frozen=True):
    file: Path
    made_at: datetime
    occasion: str


def folder_of(database_file: Path) -> Path:
    return database_file.with_name(f"{database_file.name}.backups")


def backup_file(database_file: Path, made_at: datetime, occasion: str) -> Path:
    """The time is in the name, because copying a folder can change its files' own times."""
    return folder_of(database_file) / f"{made_at:{_TIME}}-{occasion}.db"


def backups_of(database_file: Path) -> list[Backup]:
    """Newest first. A file with any other name is the user's own."""
    return [
        Backup(file, datetime.strptime(named[1], _TIME).replace(tzinfo=UTC), named[2])
        for file in sorted(folder_of(database_file).glob("*.db"), reverse=True)
        if (named := _NAME.fullmatch(file.name))
    ]


def days_in_backups(database: Database, number_kept: int) -> int:
    """The longest that something erased now can stay in an automatic backup."""
    return DAYS_KEPT if database.file and (number_kept or backups_of(database.file)) else 0
