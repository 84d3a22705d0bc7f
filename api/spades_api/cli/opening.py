"""Opening the database for a command."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

import click

from spades_api.settings import Settings, SetupError

if TYPE_CHECKING:
    from spades_api.db.database import Database


@contextmanager
def any_database() -> Iterator["Database"]:
    """It says which one it is on standard error, since standard output may be the command's result."""
    from spades_api.wiring import open_database

    with closing(open_database(Settings.from_environment().database_url)) as database:
        database.leave_checkpoints()
        click.echo(f"Database: {database}", err=True)
        yield database


@contextmanager
def existing_database(*, keeps_totals: bool = False) -> Iterator["Database"]:
    """For a command that must not make a database out of a mistyped address, or migrate one under a running server."""
    from spades_api.db.migrate import is_current, schema_revision
    from spades_api.upkeep.rebuilding import is_counted

    with any_database() as database:
        missing = SetupError(
            f"There is no database at {database}. Run this as the user who runs the server, or set SPADES_DATABASE_URL."
        )
        if database.file and not database.file.exists():
            raise missing
        with database.snapshot() as connection:
            current, revision = is_current(connection), schema_revision(connection)
        if revision is None:
            raise missing
        if not current or (keeps_totals and not is_counted(database)):
            raise SetupError(f"{database} is from another release. Stop its server, and run `spades migrate` first.")
        yield database
