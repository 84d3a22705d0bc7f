"""Importing a spreadsheet straight into the database."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

import click

from spades_api.cli.opening import existing_database
from spades_api.imports.inputs import Options
from spades_api.imports.views import ImportReportView
from spades_api.problems import Problem
from spades_api.sheets.options import ENCODINGS, SEPARATORS, DateOrder, ImportKind

if TYPE_CHECKING:
    from spades_api.db.database import Database

_TARGETS: Final = {ImportKind.ENTRIES: "tournament", ImportKind.FIXTURES: "stage"}
_OPTION_IN_TEXT: Final = re.compile(rf"`({'|'.join(Options.__struct_fields__)})(?:=true|=(\w+))?`")


@click.command("import")
@click.argument("kind", type=click.Choice([kind.value for kind in ImportKind]))
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--league", type=click.IntRange(1, 2**53), help="The league's id. Not needed if there is only one.")
@click.option("--tournament", type=click.IntRange(1, 2**53), help="The tournament's id, for entries.")
@click.option("--stage", type=click.IntRange(1, 2**53), help="The stage's id, for fixtures.")
@click.option("--dry-run", is_flag=True, help="Show what would happen, and store nothing.")
@click.option("--update", is_flag=True, help="Let the sheet overwrite what differs from it.")
@click.option("--season-id", type=int, help="By default the current season.")
@click.option("--add-missing/--no-add-missing", default=None, help="Add the teams and players that games name.")
@click.option("--mode", type=click.Choice(["solo", "partners"]), help="How four players play.  [default: solo]")
@click.option("--date-order", type=click.Choice([order.value for order in DateOrder]), help="How to read 03/04/2027.")
@click.option("--time-zone", help="Such as America/Chicago.  [default: UTC]")
@click.option("--sheet", help="The tab of a workbook.")
@click.option("--encoding", type=click.Choice(ENCODINGS), metavar="NAME", help="Such as cp1251 or mac-roman.")
@click.option("--separator", type=click.Choice(list(SEPARATORS)))
@click.option("--json", "as_json", is_flag=True, help="Print the report as the API gives it.")
def import_sheet(kind: str, file: Path, as_json: bool, **given: Any) -> None:
    """Import a CSV or xlsx FILE, all of it or none. Safe to repeat, and while serving."""
    import msgspec

    from spades_api.db.transaction import Transaction
    from spades_api.imports import service
    from spades_api.sheets.limits import MAX_FILE_BYTES

    kind = ImportKind(kind)
    noun = _TARGETS.get(kind, "league")
    targets = {name: given.pop(name) for name in ("league", "tournament", "stage")}
    if any(row_id for name, row_id in targets.items() if name != noun):
        raise click.UsageError(f"For {kind}, say where they go with --{noun} alone.")
    options = _options(kind, given)
    with click.open_file(str(file), "rb") as source:
        data = source.read(MAX_FILE_BYTES + 1)

    try:
        with existing_database(keeps_totals=True) as database:
            target_id, league_id = _find(database, noun, targets[noun])
            with Transaction(database, league_id) as tx:
                report = service.import_sheet(tx, kind, target_id, data, options)
                tx.commit()
    except Problem as problem:
        faults = [error.detail for error in problem.errors if error.row]
        lines = ["Nothing was imported.", *faults] if faults else [problem.detail]
        raise click.ClickException(_as_flags("\n".join(lines))) from None
    click.echo(msgspec.json.encode(report) if as_json else _as_flags("\n".join(_in_words(report))))


def _options(kind: ImportKind, given: dict[str, Any]) -> Options:
    """Checked just as the API checks its query."""
    from marshmallow import ValidationError
    from msgspec.structs import replace

    from spades_api.imports.schemas import QUERIES

    try:
        loaded: Options = QUERIES[kind]().load({name: str(value) for name, value in given.items() if value is not None})
    except ValidationError as error:
        name, (message, *_) = next(iter(error.messages_dict.items()))
        cause = f"It doesn't apply to {kind}." if message == "Unknown field." else message
        raise click.BadParameter(cause, param_hint=_as_flags(f"`{name}`")) from None
    return replace(loaded, track=_with_progress_bar)


def _with_progress_bar(items: Sequence[Any], step: str) -> Iterable[Any]:
    from tqdm import tqdm

    return tqdm(items, desc=step, unit="") if items else items


def _find(database: "Database", noun: str, row_id: int | None) -> tuple[int, int]:
    """The id of what is imported into, and of its league. With no id given, there must be only one."""
    from sqlalchemy import select

    from spades_api.wiring import metadata

    table, leagues = metadata.tables[f"{noun}s"], metadata.tables["leagues"]
    league_id = table.c.get("league_id", table.c.id)
    standing = select(leagues.c.id).where(leagues.c.deleted_at.is_(None)).correlate(None)
    query = select(table.c.id, league_id, table.c.get("name", table.c.id)).where(league_id.in_(standing))
    with database.snapshot() as connection:
        found = connection.execute(query.where(table.c.id == row_id) if row_id else query.limit(21)).all()
    if not found:
        raise click.ClickException(f"There is no {noun} {row_id}." if row_id else f"There is no {noun} yet.")
    if len(found) > 1:
        choices = ", ".join(f"{id_}" if name == id_ else f"{id_} ({name})" for id_, _, name in found[:20])
        raise click.UsageError(f"Say which with --{noun}: {choices}{', …' * (len(found) > 20)}")
    return found[0][0], found[0][1]


def _in_words(report: ImportReportView) -> Iterable[str]:
    from msgspec.structs import asdict

    if report.dry_run:
        yield from (f"Row {line.row}, {line.action}: {line.summary}" for line in report.preview)
    yield f"{report.kind.capitalize()}: {report.added} added, {report.updated} updated, {report.unchanged} unchanged."
    if report.forfeits or report.double_forfeits:
        yield f"Forfeits: {report.forfeits}. Double forfeits: {report.double_forfeits}."
    if also := [f"{noun} {count}" for noun, count in asdict(report.also_added).items() if count]:
        yield f"Also added: {', '.join(also)}."
    if report.unused_columns:
        yield f"Columns not used: {', '.join(report.unused_columns)}."
    yield from report.notes
    if report.dry_run:
        yield "This was a dry run, and nothing was stored."


def _as_flags(text: str) -> str:
    """Advice is worded for the API's query, as `update=true`. Here that is --update."""
    return _OPTION_IN_TEXT.sub(lambda found: f"--{found[1].replace('_', '-')} {found[2] or ''}".strip(), text)
