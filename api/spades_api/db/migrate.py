"""Bringing a database up to this release's schema. Alembic is the only thing that builds one."""

from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock
from sqlalchemy import Connection, inspect

from spades_api.db.database import Database
from spades_api.db.sequences import last_ids, skip_ids
from spades_api.settings import SetupError


def alembic_config(connection: Connection | None = None) -> Config:
    # A wheel carries the migrations inside the package; a checkout has them at its top.
    package = Path(str(files("spades_api")))
    location = package / "migrations" if (package / "migrations/env.py").exists() else package.parents[1] / "migrations"
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(location).replace("%", "%%"))
    return config


def migrate(database: Database, before_changing: Callable[[], object] = lambda: None) -> bool:
    """Apply what is missing, all or nothing, and say whether anything was. Servers that start together take turns.

    `before_changing` is called under the lock, if a database that has a schema is about to be given another.
    """
    if database.file is None:
        return _upgrade(database, before_changing)
    database.file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    # Changing the journal mode needs the file to itself, and SQLite doesn't wait for that.
    with FileLock(f"{database.file}.lock"):
        if not database.file.exists():
            database.file.touch(mode=0o600)
        with database.readers.connect() as connection:
            is_current(connection)
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        return _upgrade(database, before_changing)


def schema_revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def is_current(connection: Connection) -> bool:
    """Whether the schema is this release's. One that no migration could bring there is refused."""
    scripts = ScriptDirectory.from_config(alembic_config())
    revision = schema_revision(connection)
    if revision is None and "leagues" in inspect(connection).get_table_names():
        raise SetupError("This database holds another program's tables. Give Spades a database of its own.")
    if revision is not None and revision not in {script.revision for script in scripts.walk_revisions()}:
        raise SetupError(
            f"This database has schema {revision}, from a newer release or another program. "
            "It has not been touched. Upgrade Spades, or restore a backup made by this release."
        )
    return revision == scripts.get_current_head()


def _upgrade(database: Database, before_changing: Callable[[], object]) -> bool:
    with database.exclusive() as connection:
        if is_current(connection):
            return False
        if not database.file and connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
            raise SetupError(f"{database} can't hold every name. Create it with ENCODING 'UTF8'.")
        if schema_revision(connection):
            before_changing()
        used = last_ids(connection)
        if not database.file:
            # PostgreSQL won't alter a table while checks of rows that an earlier revision wrote are still to come.
            connection.exec_driver_sql("SET CONSTRAINTS ALL IMMEDIATE")
        command.upgrade(alembic_config(connection), "head")
        # SQLite forgets a table's last id when a migration rebuilds it.
        skip_ids(connection, used)
        if database.file and (broken := connection.exec_driver_sql("PRAGMA foreign_key_check").first()):
            raise SetupError(f"The migration was undone: it left rows of {broken[0]} that refer to nothing.")
        connection.commit()
        return True
