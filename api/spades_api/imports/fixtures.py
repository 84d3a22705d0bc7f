"""A season's schedule, as the matches of a stage."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from spades_api.db.paging import EVERYTHING
from spades_api.db.transaction import Transaction
from spades_api.imports.directory import NameIndex
from spades_api.imports.inputs import Options
from spades_api.imports.repeats import day_of
from spades_api.imports.tally import Tally
from spades_api.imports.views import ImportAction
from spades_api.sheets.cells import Cell, Faults, difference, rows_for_pointers
from spades_api.sheets.fixtures import Fixture
from spades_api.teams.service import list_teams
from spades_api.tournament_engine.store import load_stage
from spades_api.tournaments.entries import list_entries
from spades_api.tournaments.inputs import NewMatch
from spades_api.tournaments.matches import add_matches, change_match, list_matches
from spades_api.tournaments.views import MatchView


def store_fixtures(tx: Transaction, stage_id: int, fixtures: Sequence[Fixture], options: Options, tally: Tally) -> None:
    """A fixture is known by its sides and its stage round or, where the sheet has none, its day."""
    entries = _entries(tx, stage_id)
    known: dict[Hashable, list[MatchView]] = defaultdict(list)
    for match in list_matches(tx, stage_id, window=EVERYTHING).items:
        known[frozenset(entry_id for side in match.sides for entry_id in side.entry_ids)].append(match)
    new: list[tuple[int, NewMatch]] = []
    with Faults() as faults:
        for fixture in options.track(fixtures, "Storing"):
            with faults.at(fixture.row):
                entry_ids = [_entry_id(entries, cell) for cell in fixture.sides]
                if repeated := _take(known[frozenset(entry_ids)], fixture, options):
                    tally.count(fixture.row, _reschedule(tx, repeated, fixture, options), fixture)
                else:
                    stage_round, when = fixture.stage_round or 1, fixture.scheduled_at
                    new.append((fixture.row, NewMatch(entry_ids=entry_ids, stage_round=stage_round, scheduled_at=when)))
                    tally.count(fixture.row, ImportAction.ADDED, fixture)
    if new:
        with rows_for_pointers([row for row, _ in new]):
            add_matches(tx, stage_id, [given for _, given in new])


def _entries(tx: Transaction, stage_id: int) -> NameIndex[int]:
    entries = list_entries(tx, load_stage(tx, stage_id)[0].id).items
    codes = {team.id: team.code for team in list_teams(tx, EVERYTHING).items}
    by_code = [(code, entry.id) for entry in entries if (code := codes.get(entry.team_id or 0))]
    return NameIndex([*((entry.name, entry.id) for entry in entries), *by_code])


def _entry_id(entries: NameIndex[int], cell: Cell) -> int:
    if (entry_id := entries.find(cell)) is None:
        raise cell.fault(f"The tournament has no entry {cell}.{entries.suggestion(cell)}", "unknown_entries")
    return entry_id


def _take(meetings: list[MatchView], fixture: Fixture, options: Options) -> MatchView | None:
    day = day_of(fixture.scheduled_at, options.time_zone)
    for index, match in enumerate(meetings):
        same_day = day is None or day_of(match.scheduled_at, options.time_zone) in (day, None)
        if match.stage_round == fixture.stage_round if fixture.stage_round else same_day:
            return meetings.pop(index)
    return None


def _reschedule(tx: Transaction, match: MatchView, fixture: Fixture, options: Options) -> ImportAction:
    if fixture.scheduled_at in (None, match.scheduled_at):
        return ImportAction.UNCHANGED
    if match.scheduled_at and not options.update:
        when = f"{match.scheduled_at.astimezone(options.time_zone):%Y-%m-%d %H:%M}"
        raise difference(fixture.row, f"This is match {match.id}, which is set for {when}.")
    change_match(tx, match.id, scheduled_at=fixture.scheduled_at)
    return ImportAction.UPDATED
