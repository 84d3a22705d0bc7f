"""An import from start to end: the file is read first, and only then is the league locked and changed."""

from spades_api.db.transaction import Transaction
from spades_api.imports.entries import store_entries
from spades_api.imports.fixtures import store_fixtures
from spades_api.imports.games import store_games
from spades_api.imports.inputs import Options
from spades_api.imports.rosters import store_players, store_teams
from spades_api.imports.tally import Tally
from spades_api.imports.views import AlsoAddedView, ImportAction, ImportReportView
from spades_api.leagues.service import get_league
from spades_api.problems import Conflict
from spades_api.sheets.files import Sheet
from spades_api.sheets.fixtures import read_fixtures
from spades_api.sheets.listings import read_listing
from spades_api.sheets.options import ImportKind
from spades_api.sheets.sheet_games import read_games
from spades_api.tournament_engine.store import load_tournament


def import_sheet(tx: Transaction, kind: ImportKind, target_id: int, data: bytes, options: Options) -> ImportReportView:
    """`target_id` is the tournament's for entries, the stage's for fixtures, and otherwise the league's."""
    if kind is ImportKind.ENTRIES:
        return _import_entries(tx, target_id, data, options)
    if kind is ImportKind.FIXTURES:
        return _import_fixtures(tx, target_id, data, options)
    of_games = kind in (ImportKind.RESULTS, ImportKind.ROUNDS)
    return (_import_games if of_games else _import_roster)(tx, kind, data, options)


def _import_roster(tx: Transaction, kind: ImportKind, data: bytes, options: Options) -> ImportReportView:
    listing, tally = read_listing(data, kind, options, of_teams=kind is ImportKind.TEAMS), Tally()
    tx.lock()
    (store_teams if kind is ImportKind.TEAMS else store_players)(tx, listing.items, options, tally)
    return _finish(tx, kind, listing.sheet, tally, options)


def _import_games(tx: Transaction, kind: ImportKind, data: bytes, options: Options) -> ImportReportView:
    rules = get_league(tx).rules
    tx.release()
    read, tally = read_games(data, kind, options, rules), Tally()
    tx.lock()
    _check_still(get_league(tx).rules == rules, "The league's rules")
    store_games(tx, read, options, tally, by_rounds=kind is ImportKind.ROUNDS)
    return _finish(tx, kind, read.sheet, tally, options)


def _import_entries(tx: Transaction, tournament_id: int, data: bytes, options: Options) -> ImportReportView:
    of_teams = load_tournament(tx, tournament_id).takes_teams
    tx.release()
    listing, tally = read_listing(data, ImportKind.ENTRIES, options, of_teams=of_teams), Tally()
    tx.lock()
    _check_still(load_tournament(tx, tournament_id).takes_teams == of_teams, "The tournament's stages")
    store_entries(tx, tournament_id, listing.items, options, tally, of_teams=of_teams)
    return _finish(tx, ImportKind.ENTRIES, listing.sheet, tally, options)


def _import_fixtures(tx: Transaction, stage_id: int, data: bytes, options: Options) -> ImportReportView:
    (sheet, fixtures), tally = read_fixtures(data, options), Tally()
    tx.lock()
    store_fixtures(tx, stage_id, fixtures, options, tally)
    return _finish(tx, ImportKind.FIXTURES, sheet, tally, options)


def _check_still(unchanged: bool, what: str) -> None:
    if not unchanged:
        raise Conflict("changed_meanwhile", f"{what} changed while the sheet was being read. Send it again.")


def _finish(tx: Transaction, kind: ImportKind, sheet: Sheet, tally: Tally, options: Options) -> ImportReportView:
    # A dry run does all that an import does and then drops it, so it meets every refusal that the import would.
    if options.dry_run:
        tx.release()
    for reason, rows in sheet.skipped.items():
        sheet.note_rows(rows, f"passed over ({reason}).")
    return ImportReportView(
        kind=kind,
        dry_run=options.dry_run,
        added=tally.counts[ImportAction.ADDED],
        updated=tally.counts[ImportAction.UPDATED],
        unchanged=tally.counts[ImportAction.UNCHANGED],
        forfeits=tally.forfeits,
        double_forfeits=tally.double_forfeits,
        also_added=AlsoAddedView(**tally.also_added),
        mapping=sheet.mapping,
        used_columns=[column.label for column in sheet.used],
        unused_columns=[column.label for column in sheet.unused],
        skipped_rows=sum(map(len, sheet.skipped.values())),
        notes=sheet.notes,
        preview=tally.preview,
    )
