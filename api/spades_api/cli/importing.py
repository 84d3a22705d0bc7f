"""Importing a spreadsheet straight into the database."""

import json
import re
import shlex
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

import click

from spades_api.cli.opening import existing_database
from spades_api.imports.inputs import Options
from spades_api.imports.views import ImportReportView, ImportView
from spades_api.problems import Problem
from spades_api.sheets.options import ENCODINGS, SEPARATORS, DateOrder, ImportKind, Step

if TYPE_CHECKING:
    from spades_api.db.database import Database

_TARGETS: Final = {ImportKind.ENTRIES: "tournament", ImportKind.FIXTURES: "stage"}
_ANSWER_IN_TEXT: Final = re.compile(r"""`(names|repeats)=(\{"(?:[^"\\]|\\.)*": (?:\d+|"(?:[^"\\]|\\.)*")\})`""")
_OPTION_IN_TEXT: Final = re.compile(rf"`({'|'.join(Options.__struct_fields__)})(?:=true|=(\w+))?`")


@click.command("import")
@click.argument("kind", type=click.Choice([kind.value for kind in ImportKind]), required=False)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path), required=False)
@click.option("--league", type=click.IntRange(1, 2**53), help="The league's id. Not needed if there is only one.")
@click.option("--tournament", type=click.IntRange(1, 2**53), help="The tournament's id, for entries.")
@click.option("--stage", type=click.IntRange(1, 2**53), help="The stage's id, for fixtures.")
@click.option("--dry-run", is_flag=True, help="Show what would happen, and store nothing.")
@click.option("--update", is_flag=True, help="Let the sheet overwrite what differs from it.")
@click.option("--keep", is_flag=True, help="Keep what differs from the sheet, and import the rest.")
@click.option("--season-id", type=int, help="By default the current season.")
@click.option("--add-missing/--no-add-missing", default=None, help="Add the teams and players that games name.")
@click.option(
    "--mode", type=click.Choice(["solo", "partners"]), help="How 2, 4 or 6 names play.  [default: two are teams]"
)
@click.option("--date-order", type=click.Choice([order.value for order in DateOrder]), help="How to read 03/04/2027.")
@click.option("--time-zone", help="Such as America/Chicago.  [default: the league's]")
@click.option("--sheet", help="The tab of a workbook.")
@click.option("--encoding", type=click.Choice(ENCODINGS), metavar="NAME", help="Such as cp1251 or mac-roman.")
@click.option("--separator", type=click.Choice(list(SEPARATORS)))
@click.option("--columns", metavar="ROLES", help="A role for each column, and - for none: date,side_1,side_2,-,…")
@click.option("--layout", metavar="NAME", help="With --columns: what a row stands for.  [default: the usual one]")
@click.option("--header-row", type=click.IntRange(0), help="With --columns: 0 if there is no header.  [default: 1]")
@click.option("--mapping", metavar="JSON", help="All three of those, as the API takes them.")
@click.option("--name", "names", multiple=True, metavar="NAME=WHO", help="Who a name is: another name, an id, or new.")
@click.option("--same", multiple=True, metavar="ROWS", help="Doubtful rows that are repeats: 4,7-9 or all.")
@click.option("--new", multiple=True, metavar="ROWS", help="Doubtful rows that are not repeats.")
@click.option("--list", "listing", is_flag=True, help="List the league's imports.")
@click.option("--undo", type=click.IntRange(1, 2**53), metavar="ID", help="Undo this import.")
@click.option("--force", is_flag=True, help="Undo it in spite of later work.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as the API gives it.")
def import_sheet(kind: str | None, file: Path | None, as_json: bool, **given: Any) -> None:
    """Import a CSV or xlsx FILE, all of it or none. Safe to repeat, and while serving."""
    listing, undo, force = (given.pop(name) for name in ("listing", "undo", "force"))
    others = kind or any(value for name, value in given.items() if name != "league")
    if (listing or undo) and (others or (listing and undo)):
        raise click.UsageError("--list and --undo each go alone, with no sheet and none of its options.")
    if force and not undo:
        raise click.UsageError("--force goes with --undo.")
    if listing:
        _list(given["league"], as_json)
    elif undo:
        _undo(undo, given["league"], force, as_json)
    elif kind and file:
        _import(ImportKind(kind), file, as_json, given)
    else:
        raise click.UsageError("Give the kind of sheet and its file, or else --list or --undo.")


def _import(kind: ImportKind, file: Path, as_json: bool, given: dict[str, Any]) -> None:
    import msgspec

    from spades_api.db.leagues import leagues
    from spades_api.db.transaction import Transaction
    from spades_api.imports import service
    from spades_api.settings import Settings
    from spades_api.sheets.limits import MAX_FILE_BYTES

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
                caps = Settings.from_environment().caps() if tx.get(leagues, league_id).capped else None
            with Transaction(database, league_id, caps=caps) as tx:
                report = service.import_sheet(tx, kind, target_id, data, options)
                tx.commit()
    except Problem as problem:
        raise click.ClickException(_as_flags("\n".join(_refusal(problem)))) from None
    click.echo(msgspec.json.encode(report) if as_json else _as_flags("\n".join(_in_words(report))))


def _list(league: int | None, as_json: bool) -> None:
    import msgspec

    from spades_api.db.paging import EVERYTHING
    from spades_api.db.transaction import Transaction
    from spades_api.imports.records import list_imports

    with existing_database() as database, Transaction(database, _find(database, "league", league)[1]) as tx:
        page = list_imports(tx, EVERYTHING)
    lines = [_described(done) + " Undone." * bool(done.undone_at) for done in page.items]
    click.echo(msgspec.json.encode(page) if as_json else "\n".join(lines) or "The league has had no imports.")


def _undo(import_id: int, league: int | None, force: bool, as_json: bool) -> None:
    import msgspec

    from spades_api.db.transaction import Transaction
    from spades_api.imports.undoing import undo_import

    try:
        with existing_database(keeps_totals=True) as database:
            league_id = _find(database, "import", import_id)[1]
            with Transaction(database, league or league_id) as tx:
                undone = undo_import(tx, import_id, force)
                tx.commit()
    except Problem as problem:
        advice = "With --force, later changes to its games are lost, and what is in use stays."
        lines = ["Nothing was undone.", *(error.detail for error in problem.errors), advice]
        raise click.ClickException("\n".join(lines) if problem.errors else problem.detail) from None
    lines = [f"{_described(undone)} Undone.", *(f"Kept: {reason}" for reason in undone.kept)]
    click.echo(msgspec.json.encode(undone) if as_json else "\n".join(lines))


def _described(done: ImportView) -> str:
    when = f"{done.created_at:%Y-%m-%d %H:%M} UTC"
    return f"Import {done.id}, {when}, {done.kind}: {done.added} added, {done.updated} updated."


def _refusal(problem: Problem) -> Iterable[str]:
    faults = [error.detail for error in problem.errors if error.row]
    yield from ["Nothing was imported.", *faults] if faults else [problem.detail]
    for column in problem.facts.get("columns", ()):
        yield f"  {column.letter}  {column.title or '(no title)'}: {', '.join(column.samples)}"
    for candidate in problem.facts.get("candidates", ()):
        mapping = candidate.mapping
        roles = ",".join(role or "-" for role in mapping.columns)
        yield f"\n{candidate.description}"
        yield f"  --header-row {mapping.header_row} --layout {mapping.layout} --columns {roles}"
    if problem.code == "repeats_unclear":
        row = problem.errors[0].row
        yield f"Say which are repeats, as --same {row} or --same all, and which are not, as --new {row} or --new all."


def _mapping(kind: ImportKind, given: dict[str, Any]) -> dict[str, Any] | None:
    from spades_api.sheets.roles import LAYOUTS

    columns, layout, header_row = (given.pop(name) for name in ("columns", "layout", "header_row"))
    if columns is None and layout is None and header_row is None:
        return None
    if columns is None or given["mapping"]:
        raise click.UsageError("Give --columns, with --layout and --header-row if needed, or else --mapping.")
    if layout and layout not in LAYOUTS[kind]:
        raise click.BadParameter(f"For {kind}, give one of: {', '.join(LAYOUTS[kind])}.", param_hint="--layout")
    roles = [None if role in ("", "-") else role for role in map(str.strip, columns.lower().split(","))]
    return {
        "header_row": 1 if header_row is None else header_row,
        "layout": layout or LAYOUTS[kind][0],
        "columns": roles,
    }


def _names(given: Sequence[str]) -> dict[str, int | str]:
    names: dict[str, int | str] = {}
    for text in given:
        name, _, who = map(str.strip, text.rpartition("="))
        if not (name and who):
            raise click.BadParameter("Give such as 'Bobby=Bob', 'Bobby=7' or 'Bobby=new'.", param_hint="--name")
        names[name] = int(who) if re.fullmatch(r"[0-9]{1,16}", who) else who
    return names


def _repeats(given: dict[str, Sequence[str]]) -> dict[str, str]:
    repeats: dict[str, str] = {}
    for answer, lists in given.items():
        for part in (part.strip() for text in lists for part in text.split(",")):
            if span := re.fullmatch(r"([1-9][0-9]{0,5})(?:-([1-9][0-9]{0,5}))?", part):
                rows = list(map(str, range(int(span[1]), int(span[2] or span[1]) + 1)))
            else:
                rows = ["*"] * (part == "all")
            if not rows or any(repeats.setdefault(row, answer) != answer for row in rows):
                cause = "Give rows such as 4,7-9 or all, and none for both --same and --new."
                raise click.BadParameter(cause, param_hint=f"--{answer}")
    return repeats


def _options(kind: ImportKind, given: dict[str, Any]) -> Options:
    """Checked just as the API checks its query."""
    from marshmallow import ValidationError
    from msgspec.structs import replace

    from spades_api.imports.schemas import QUERIES

    answers: dict[str, object] = {
        "names": _names(given.pop("names")),
        "repeats": _repeats({one: given.pop(one) for one in ("same", "new")}),
    }
    answers["mapping"] = _mapping(kind, given)
    given |= {name: json.dumps(value) for name, value in answers.items() if value}
    try:
        loaded: Options = QUERIES[kind]().load({name: str(value) for name, value in given.items() if value is not None})
    except ValidationError as error:
        name, (message, *_) = next(iter(error.messages_dict.items()))
        cause = f"It doesn't apply to {kind}." if message == "Unknown field." else message
        raise click.BadParameter(cause, param_hint=_as_flags(f"`{name}`")) from None
    return replace(loaded, track=_with_progress_bar)


def _with_progress_bar(items: Sequence[Any], step: Step) -> Iterable[Any]:
    from tqdm import tqdm

    return tqdm(items, desc=step.capitalize(), unit="") if items else items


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
    elif report.id:
        yield f"To undo it: spades import --undo {report.id}"


def _as_flags(text: str) -> str:
    """Advice is worded for the API's query, as `update=true`. Here that is --update."""
    text = (
        _ANSWER_IN_TEXT.sub(_answer_as_flag, text).replace("`names`", "--name").replace("`repeats`", "--same or --new")
    )
    text = text.replace("the `candidates` as `mapping`", "the readings below").replace("a `mapping`", "`mapping`")
    text = text.replace("`mapping`", "--columns")
    return _OPTION_IN_TEXT.sub(lambda found: f"--{found[1].replace('_', '-')} {found[2] or ''}".strip(), text)


def _answer_as_flag(found: re.Match[str]) -> str:
    try:
        ((asked, answer),) = json.loads(found[2]).items()
    except ValueError:
        # It was a cell's own text.
        return found[0]
    return f"--name {shlex.quote(f'{asked}={answer}')}" if found[1] == "names" else f"--{answer} {asked}"
