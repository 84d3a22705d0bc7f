"""An import from start to end: the file is read and its changes are planned, and only then is the league locked."""

from collections.abc import Callable
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from spades_api.db.transaction import Transaction
from spades_api.events.service import newest_seq
from spades_api.imports.directory import Directory
from spades_api.imports.entries import plan_entries
from spades_api.imports.fixtures import plan_fixtures
from spades_api.imports.games import GamesPlan
from spades_api.imports.incoming import results_of
from spades_api.imports.inputs import Options
from spades_api.imports.planning import Meanwhile, Outdated, giving_way, until_it_holds
from spades_api.imports.records import get_import, record, remembered_mappings
from spades_api.imports.rosters import plan_players, plan_teams
from spades_api.imports.tally import Tally
from spades_api.imports.views import AlsoAddedView, ImportAction, ImportReportView
from spades_api.leagues.service import get_league
from spades_api.problems import Conflict
from spades_api.sheets.files import Sheet
from spades_api.sheets.fixtures import read_fixtures
from spades_api.sheets.listings import read_listing
from spades_api.sheets.options import ImportKind, Step
from spades_api.sheets.sheet_games import read_games
from spades_api.tournament_engine.store import load_tournament

Plan = Callable[[Options, Tally, Directory], Callable[[], None]]
"""Works out on a snapshot what a sheet does, and returns what is left to do under the lock."""


def import_sheet(
    tx: Transaction,
    kind: ImportKind,
    target_id: int,
    data: bytes,
    options: Options,
    earlier: Callable[[], int | None] = lambda: None,
) -> ImportReportView:
    """`target_id` is the tournament's for entries, the stage's for fixtures, and otherwise the league's.

    `earlier` is asked for the id of the import that this same request has already made.
    """
    league = get_league(tx)
    of_teams = load_tournament(tx, target_id).takes_teams if kind is ImportKind.ENTRIES else kind is ImportKind.TEAMS
    if not options.zone_given:
        options = replace(options, time_zone=ZoneInfo(league.time_zone))
    options = replace(options, recall=remembered_mappings(tx, kind).get, track=giving_way(tx, options.track))
    tx.release()
    options.track((), Step.OPENING)

    plan: Plan
    if kind is ImportKind.FIXTURES:
        sheet, fixtures = read_fixtures(data, options)
        plan = partial(plan_fixtures, tx, target_id, fixtures)
    elif kind in (ImportKind.RESULTS, ImportKind.ROUNDS):
        read = read_games(data, kind, options, league.rules)
        sheet, results = read.sheet, [results_of(game.record) for game in options.track(read.games, Step.SCORING)]
        plan = partial(GamesPlan, tx, read, results, by_rounds=kind is ImportKind.ROUNDS)
    else:
        listing = read_listing(data, kind, options, of_teams=of_teams)
        sheet, plan = listing.sheet, partial(plan_teams if of_teams else plan_players, tx, listing.items)
        if kind is ImportKind.ENTRIES:
            plan = partial(plan_entries, tx, target_id, listing.items, of_teams=of_teams)
    notes_of_reading = list(sheet.notes)
    # This ends its turn, which must not be held while it waits for a connection.
    tx.release()

    def check_as_read() -> None:
        current = get_league(tx)
        _check_still(current.rules == league.rules, "The league's rules")
        _check_still(options.zone_given or current.time_zone == league.time_zone, "The league's time zone")
        if kind is ImportKind.ENTRIES:
            _check_still(load_tournament(tx, target_id).takes_teams == of_teams, "The tournament's stages")

    def attempt() -> ImportReportView:
        sheet.notes[:] = notes_of_reading
        if earlier_id := earlier():
            done = get_import(tx, earlier_id)
            report = _report(done.id, kind, sheet, Tally(tx), options)
            return replace(report, added=done.added, updated=done.updated, unchanged=done.unchanged)
        return _carry_out(tx, kind, sheet, options, plan, check_as_read, earlier)

    return until_it_holds(tx, len(sheet.rows), attempt)


def _carry_out(
    tx: Transaction,
    kind: ImportKind,
    sheet: Sheet,
    options: Options,
    plan: Plan,
    check_as_read: Callable[[], None],
    earlier: Callable[[], int | None],
) -> ImportReportView:
    check_as_read()
    tally, after_seq = Tally(tx), newest_seq(tx)
    directory = Directory(tx, options, tally)
    with directory.questions.asked_together():
        write = plan(options, tally, directory)
        directory.additions.check_room()
        # A plan of games has met every refusal. A dry run of a list meets the last of them by writing, and is dropped.
        if not (directory.questions.doubtful or (options.dry_run and isinstance(write, GamesPlan))):
            options.track((), Step.SAVING)
            tx.lock()
            meanwhile, after_seq = Meanwhile(tx, after_seq), newest_seq(tx)
            if earlier():
                raise Outdated
            check_as_read()
            directory.check_unchanged(meanwhile)
            if isinstance(write, GamesPlan):
                write.check_unchanged(meanwhile)
            directory.additions.write()
            write()
    if kind is not ImportKind.PLAYERS:
        tally.also_added["players"] = len(directory.additions.players)
    if unused := list(directory.questions.unused):
        sheet.notes.append(f"`names` has names that the sheet doesn't: {', '.join(map(repr, unused[:10]))}.")
    if options.dry_run:
        tx.release()
        return _report(None, kind, sheet, tally, options)
    directory.remember_spellings()
    # A mapping that was only detected is not remembered, so that each later sheet is checked as closely.
    header: dict[str, Any] = {}
    if options.mapping and sheet.fingerprint and options.recall(sheet.fingerprint) != sheet.mapping:
        header = {"fingerprint": sheet.fingerprint, "mapping": sheet.mapping}
    told = bool(header or (tally.sheet_rows and (options.repeats or options.keep)))
    import_id = record(tx, kind, tally, after_seq, told=told, **header)
    return _report(import_id, kind, sheet, tally, options)


def _check_still(unchanged: bool, what: str) -> None:
    if not unchanged:
        raise Conflict("changed_meanwhile", f"{what} changed while the sheet was being read. Send it again.")


def _report(import_id: int | None, kind: ImportKind, sheet: Sheet, tally: Tally, options: Options) -> ImportReportView:
    for reason, rows in sheet.skipped.items():
        sheet.note_rows(rows, f"passed over ({reason}).")
    return ImportReportView(
        id=import_id,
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
