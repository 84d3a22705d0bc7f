from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, Final

from flask import request
from msgspec.structs import replace

from spades_api.access.guard import LEAGUE, requires
from spades_api.access.scope import Scope
from spades_api.actor import Role
from spades_api.db.paging import Page, Window
from spades_api.db.transaction import Transaction
from spades_api.db.turns import Turns
from spades_api.imports import records, schemas, service, undoing
from spades_api.imports.inputs import Options
from spades_api.imports.models import imports
from spades_api.imports.progress import Progress
from spades_api.imports.views import ImportReportView, ImportView, UnderWayView, UndoneImportView
from spades_api.problems import Unavailable, UnsupportedMediaType
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.documenting import View, notes_of
from spades_api.rest.fields import PageQuery
from spades_api.rest.idempotency import Attempt
from spades_api.rest.uploads import read_file
from spades_api.sheets.grid import GridView
from spades_api.sheets.grid import read_grid as grid_of
from spades_api.sheets.limits import MAX_AT_ONCE, MAX_FILE_BYTES, MAX_ROWS
from spades_api.sheets.options import ImportKind
from spades_api.tournaments.routes.scopes import STAGE, TOURNAMENT

blp: Final = Blueprint(
    "imports",
    "Spreadsheets coming in, as CSV or xlsx. An import stores all of a sheet or none of it, and is safe to repeat.",
)

IMPORT: Final = Scope(imports)

_FILE: Final = {
    "description": "The file itself, or pasted text. CSV and xlsx are told by their content, whatever the content "
    f"type. At most {MAX_FILE_BYTES // 2**20} MB and {MAX_ROWS:,} rows.",
    "required": True,
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}
_PROBLEMS: Final[dict[int, str | None]] = {
    400: "`unreadable_file`: it is neither text nor an xlsx workbook, or is damaged. `length_needed`: it came "
    "without a Content-Length.",
    413: "`body_too_large`, `sheet_too_large`.",
    415: "`file_in_form`: the file came inside a multipart form.",
    422: "`columns_unclear`, `bad_mapping`, `encoding_unclear`, `empty_sheet`, `ambiguous_dates`, `unknown_names`, "
    "`names_unclear`, `repeats_unclear`, `bad_rows`, or the code of a rule that "
    "a row breaks. `errors` give the row, the column and the cause.",
}
_DIFFERS: Final = "`rows_differ`: the sheet contradicts what is stored, and neither `update` nor `keep` is set."
_BLOCKED: Final = "`undo_blocked`: later work depends on the import, and `errors` say what."
_KEEPS_CHANGING: Final = "`changed_meanwhile`: what it concerns was changed while it was being worked out."
_turns: Final = Turns(MAX_AT_ONCE)
_progress: Final = Progress()


def _file() -> bytes:
    if request.mimetype == "multipart/form-data":
        detail = "Send the file itself as the body, as curl does with --data-binary @file, and not in a form."
        raise UnsupportedMediaType("file_in_form", detail)
    return read_file(MAX_FILE_BYTES)


@contextmanager
def _in_turn(tx: Transaction) -> Iterator[None]:
    tx.release()
    try:
        _turns.take(tx.league_id)
    except Unavailable:
        detail = "Other imports are under way. Send the same request again shortly."
        raise Unavailable("imports_busy", detail, headers={"Retry-After": "10"}) from None
    try:
        yield
    finally:
        _turns.give_back(tx.league_id)


def _documents_file(view: View) -> View:
    notes = notes_of(view)
    notes.operation["requestBody"] = _FILE
    notes.problems |= {status: text for status, text in _PROBLEMS.items() if status != 422}
    return view


def _import_once(tx: Transaction, kind: ImportKind, target_id: int, data: bytes, options: Options) -> ImportReportView:
    """`answers` can't see to the Idempotency-Key here, since it would lock the league before the file is read."""
    attempt = None if options.dry_run else Attempt.of_request(tx)

    def earlier() -> int | None:
        found = attempt and attempt.recall(tx)
        return found[1][0] if found else None

    report = service.import_sheet(tx, kind, target_id, data, options, earlier)
    if attempt and report.id and not earlier():
        attempt.remember(tx, 200, [report.id])
    return report


def _takes_sheet(kind: ImportKind, conflict: str = "") -> Callable[[View], View]:
    """Hand the view the file and the options, with the league not yet locked."""

    def decorator(view: View) -> View:
        @wraps(view)
        def wrapper(tx: Transaction, options: Options, **path: int) -> Any:
            data = _file()
            with _progress.tracking(tx) as track, _in_turn(tx):
                return view(tx, data, replace(options, track=track), **path)

        answering = answers(ImportReportView, conflict=f"{_DIFFERS} {_KEEPS_CHANGING} {conflict}".strip(), locks=False)(
            wrapper
        )
        notes_of(_documents_file(answering)).problems |= _PROBLEMS
        notes_of(answering).request_headers.append("Idempotency-Key")
        return blp.query(schemas.QUERIES[kind])(answering)

    return decorator


@blp.post("/leagues/<id:league_id>/imports/grid")
@requires(Role.ORGANIZER, LEAGUE)
@blp.query(schemas.GridQuery)
@_documents_file
@answers(GridView, locks=False)
def read_grid(tx: Transaction, query: dict[str, Any], league_id: int) -> GridView:
    """Show a file as a grid

    Its first rows, its tabs, and the layouts and roles that a `mapping` can give it. Nothing is stored.
    """
    kind, of_teams = query.pop("kind"), query.pop("of_teams")
    options = Options(**query, recall=records.remembered_mappings(tx, kind).get)
    tx.release()
    data = _file()
    with _in_turn(tx):
        return grid_of(data, kind, options, of_teams=of_teams and kind is not ImportKind.PLAYERS)


@blp.post("/leagues/<id:league_id>/imports/players")
@requires(Role.ORGANIZER, LEAGUE)
@_takes_sheet(ImportKind.PLAYERS)
def import_players(tx: Transaction, data: bytes, options: Options, league_id: int) -> ImportReportView:
    """Import players

    A name on each line, or a sheet with `Name` (or `First name` and `Last name`) and, if wanted, `Division`.
    """
    return _import_once(tx, ImportKind.PLAYERS, league_id, data, options)


@blp.post("/leagues/<id:league_id>/imports/teams")
@requires(Role.ORGANIZER, LEAGUE)
@_takes_sheet(ImportKind.TEAMS)
def import_teams(tx: Transaction, data: bytes, options: Options, league_id: int) -> ImportReportView:
    """Import teams

    A name on each line, or a sheet with `Team` and any of `Code`, `Player 1`, `Player 2` and `Division`.
    """
    return _import_once(tx, ImportKind.TEAMS, league_id, data, options)


@blp.post("/leagues/<id:league_id>/imports/results")
@requires(Role.ORGANIZER, LEAGUE)
@_takes_sheet(ImportKind.RESULTS, "`season_closed`.")
def import_results(tx: Transaction, data: bytes, options: Options, league_id: int) -> ImportReportView:
    """Import final results

    Such as `ID, Date, Home, Away, Home score, Away score`, or `Player 1, Score 1` and so on for solo games. Teams are
    found by name or code. 1-0 is a forfeit, and 0-0 a double forfeit. A game is known again by its ID or, without one,
    by its sides, its scores, and its date or week.
    """
    return _import_once(tx, ImportKind.RESULTS, league_id, data, options)


@blp.post("/leagues/<id:league_id>/imports/rounds")
@requires(Role.ORGANIZER, LEAGUE)
@_takes_sheet(ImportKind.ROUNDS, "`season_closed`.")
def import_rounds(tx: Transaction, data: bytes, options: Options, league_id: int) -> ImportReportView:
    """Import round-by-round sheets

    Such as `Game, Round, Player, Bid, Tricks` with a row a seat, or `Round, Ada bid, Ada books` and so on with a row a
    round. A bid may be `nil`, `N`, `BN`, `B6` or `board`. The league's rules score the games.
    """
    return _import_once(tx, ImportKind.ROUNDS, league_id, data, options)


@blp.post("/tournaments/<id:tournament_id>/imports/entries")
@requires(Role.ORGANIZER, TOURNAMENT)
@_takes_sheet(ImportKind.ENTRIES, "`already_entered`, `retired`, `too_late_to_enter`.")
def import_entries(tx: Transaction, data: bytes, options: Options, tournament_id: int) -> ImportReportView:
    """Import a tournament's entries

    A list like that of teams or players, which may also have `Seed` and `Checked in`. Names that the league lacks are
    added to it. New entries are seeded in order, after any that are there.
    """
    return _import_once(tx, ImportKind.ENTRIES, tournament_id, data, options)


@blp.post("/stages/<id:stage_id>/imports/fixtures")
@requires(Role.ORGANIZER, STAGE)
@_takes_sheet(ImportKind.FIXTURES, "`matches_are_drawn`, `stage_not_started`, `stage_closed`, `entry_not_free`.")
def import_fixtures(tx: Transaction, data: bytes, options: Options, stage_id: int) -> ImportReportView:
    """Import a schedule into a stage of fixtures

    `Home` and `Away`, or `Player 1` to `Player 4`, with any of `Week`, `Date` and `Time`. Start the stage first.
    """
    return _import_once(tx, ImportKind.FIXTURES, stage_id, data, options)


@blp.get("/leagues/<id:league_id>/imports")
@requires(Role.ORGANIZER, LEAGUE)
@blp.query(PageQuery)
@answers(Page[ImportView])
def list_imports(tx: Transaction, query: dict[str, Window], league_id: int) -> Page[ImportView]:
    """List a league's imports, newest first"""
    return records.list_imports(tx, query["window"])


@blp.get("/leagues/<id:league_id>/imports/progress")
@requires(Role.ORGANIZER, LEAGUE)
@answers(UnderWayView)
def get_import_progress(tx: Transaction, league_id: int) -> UnderWayView:
    """See how far your imports have got

    Ask while an import, a dry run or an undo that was sent with the same token is waiting for its answer. Only the
    process that does the work knows of it, so with several workers or servers the list may be empty even then.
    """
    return UnderWayView(_progress.of_caller(tx))


@blp.get("/imports/<id:import_id>")
@requires(Role.ORGANIZER, IMPORT)
@answers(ImportView)
def get_import(tx: Transaction, import_id: int) -> ImportView:
    """Read an import"""
    return records.get_import(tx, import_id)


@blp.post("/imports/<id:import_id>/undo")
@requires(Role.ORGANIZER, IMPORT)
@blp.query(schemas.UndoQuery)
@answers(UndoneImportView, conflict=f"{_BLOCKED} {_KEEPS_CHANGING}", locks=False)
def undo_import(tx: Transaction, query: dict[str, Any], import_id: int) -> UndoneImportView:
    """Undo an import

    What it added is removed, and what it updated is put back. Sending this again changes nothing.
    """
    with _progress.tracking(tx) as track, _in_turn(tx):
        return undoing.undo_import(tx, import_id, track=track, **query)
