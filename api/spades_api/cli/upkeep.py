"""Looking after the data."""

from pathlib import Path
from typing import TYPE_CHECKING, TextIO

import click

from spades_api.cli.opening import any_database, existing_database
from spades_api.settings import Settings, SetupError

if TYPE_CHECKING:
    from spades_api.db.database import Database


@click.command()
def migrate() -> None:
    """Bring the database up to this release. `serve` does this by itself."""
    from spades_api.upkeep.preparation import bring_up_to_date

    with any_database() as database:
        changed = bring_up_to_date(database, Settings.from_environment())
        click.echo(f"Migrated {database}." if changed else f"{database} is up to date.")


@click.command()
def token() -> None:
    """Print a new admin token. The old one stops working."""
    from spades_api.access.service import replace_admin_token
    from spades_api.db.transaction import Transaction

    if Settings.from_environment().admin_token:
        raise SetupError("SPADES_ADMIN_TOKEN is set, and is the admin token. Change it there, or unset it.")
    with existing_database() as database, Transaction(database) as tx:
        tx.lock()
        secret = replace_admin_token(tx)
        tx.commit()
    click.echo(secret)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists.")
def backup(file: Path, overwrite: bool) -> None:
    """Copy all data, as of one moment, to FILE. Safe while serving."""
    from spades_api.upkeep.copying import write_backup

    with existing_database() as database:
        if file.resolve() == database.file:
            raise SetupError(f"{file} is the database itself. Name another file.")
        if file.exists() and not overwrite:
            raise SetupError(f"{file} exists. Name another file, or add --overwrite.")
        click.echo(f"Backed up {write_backup(database, file)} to {file}.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--overwrite", is_flag=True, help="Replace the leagues that the database holds now.")
def restore(file: Path, overwrite: bool) -> None:
    """Load a backup, made from either database, into this one."""
    from spades_api.upkeep import restoring

    with any_database() as database:
        click.echo("\n".join(restoring.restore(database, Settings.from_environment(), file, overwrite)))


@click.command()
def check() -> None:
    """Replay every game, and name any stored total that differs."""
    with existing_database() as database:
        _check(database)


@click.command()
def rebuild() -> None:
    """Count every stored total again from the games, then check. Safe while serving."""
    from spades_api.upkeep import rebuilding
    from spades_api.upkeep.copying import counted

    with existing_database() as database:
        click.echo(f"Recounted {counted(rebuilding.rebuild(database), 'league')}.")
        _check(database)


def _check(database: "Database") -> None:
    from spades_api.upkeep.audit import Audit

    audit, faults = Audit(database), 0
    for fault in audit.faults():
        faults += 1
        click.echo(fault)
    click.echo(f"Games replayed: {audit.games_replayed}. Differences: {faults}.")
    if faults:
        raise click.exceptions.Exit(1)


@click.command()
@click.argument("file", type=click.File("w", encoding="utf-8"), default="-")
def openapi(file: TextIO) -> None:
    """Write the OpenAPI document as YAML, to FILE or to standard output."""
    import yaml

    from spades_api.app import create_app

    document = create_app(Settings(request_log=False)).extensions["spades.api"].document
    file.write(yaml.dump(document, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=120))
