"""Getting a database ready for use."""

import logging
from contextlib import closing
from typing import Final

from sqlalchemy import select

from spades_api.access.service import has_admin_token, replace_admin_token
from spades_api.db.database import Database
from spades_api.db.migrate import migrate
from spades_api.db.transaction import Transaction
from spades_api.leagues.deletion import restart_days_to_restore
from spades_api.leagues.models import leagues
from spades_api.settings import Settings
from spades_api.upkeep import renumbering
from spades_api.upkeep.automatic import AutomaticBackups
from spades_api.upkeep.copying import BACKUP_MARK
from spades_api.upkeep.rebuilding import is_counted, rebuild
from spades_api.webhooks import restoring as webhooks
from spades_api.wiring import open_database

_log: Final = logging.getLogger("spades")


def prepare(settings: Settings) -> str | None:
    """Bring the database up to date, and return the admin token if one is made, as on the first start."""
    with closing(open_database(settings.database_url)) as database, Transaction(database) as tx:
        database.leave_checkpoints()
        AutomaticBackups(database, settings.backups).spare_if_orphaned()
        bring_up_to_date(database, settings)
        tx.lock()
        token = None if settings.admin_token or has_admin_token(tx) else replace_admin_token(tx)
        tx.commit()
    return token


def bring_up_to_date(database: Database, settings: Settings) -> bool:
    """Migrate, and recount if this release counts differently. Says whether either was needed."""
    backups = AutomaticBackups(database, settings.backups)
    migrated = migrate(database, before_changing=lambda: backups.make_before("upgrade"))
    if database.file:
        _take_up_if_backup(database)
    if is_counted(database):
        return migrated
    with database.snapshot() as connection:
        has_leagues = connection.execute(select(leagues.c.id).limit(1)).first()
    if has_leagues:
        _log.warning("Another release counted the stored totals, so they are being counted again.")
        if not migrated:
            backups.make_before("upgrade")
    rebuild(database)
    return True


def _take_up_if_backup(database: Database) -> None:
    """A backup that has been copied over the database is a restore, though of one that can no longer be asked."""
    with database.exclusive() as writer:
        if writer.exec_driver_sql("PRAGMA application_id").scalar() != BACKUP_MARK:
            return
        renumbering.count_on_from(writer, renumbering.unused_number(writer))
        restart_days_to_restore(writer)
        webhooks.pause_all(writer)
        notes = list(webhooks.note_on_paused(writer))
        writer.exec_driver_sql("PRAGMA application_id=0")
        writer.commit()
    _log.warning(
        "%s is a backup that was copied into place. Any tokens revoked and names erased since it was made are back. "
        "`spades restore --overwrite` would have carried those over.",
        database,
    )
    for note in notes:
        _log.warning(note)
