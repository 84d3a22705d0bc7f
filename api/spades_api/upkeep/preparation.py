"""Getting a database ready for use."""

import logging
from contextlib import closing
from typing import Final

from sqlalchemy import select

from spades_api.access.service import has_admin_token, replace_admin_token
from spades_api.db.database import Database
from spades_api.db.migrate import migrate
from spades_api.db.transaction import Transaction
from spades_api.leagues.models import leagues
from spades_api.settings import Settings
from spades_api.upkeep.automatic import AutomaticBackups
from spades_api.upkeep.rebuilding import is_counted, rebuild
from spades_api.wiring import open_database

_log: Final = logging.getLogger("spades")


def prepare(settings: Settings) -> str | None:
    """Bring the database up to date, and return the admin token if one is made, as on the first start."""
    with closing(open_database(settings.database_url)) as database, Transaction(database) as tx:
        database.leave_checkpoints()
        bring_up_to_date(database, settings)
        tx.lock()
        token = None if settings.admin_token or has_admin_token(tx) else replace_admin_token(tx)
        tx.commit()
    return token


def bring_up_to_date(database: Database, settings: Settings) -> bool:
    """Migrate, and recount if this release counts differently. Says whether either was needed."""
    backups = AutomaticBackups(database, settings.backups)
    migrated = migrate(database, before_changing=lambda: backups.make_before("upgrade"))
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
