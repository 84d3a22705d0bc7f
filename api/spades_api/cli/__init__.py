"""The `spades` command. Each subcommand imports what it needs when it runs, so that `--help` is quick."""

import click

from spades_api.cli import demo, importing, serving, upkeep
from spades_api.cli.failures import ExplainingGroup


@click.group(cls=ExplainingGroup)
@click.version_option(package_name="spades-api")
def main() -> None:
    """Scoring, leagues and tournaments for Spades. Settings are SPADES_* environment variables."""


for command in (
    serving.serve,
    demo.demo,
    importing.import_sheet,
    upkeep.migrate,
    upkeep.token,
    upkeep.backup,
    upkeep.restore,
    upkeep.check,
    upkeep.rebuild,
    upkeep.openapi,
):
    main.add_command(command)
