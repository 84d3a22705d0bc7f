"""A season's schedule, as the matches of a stage."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from datetime import datetime
from typing import Final

from msgspec import Struct

from spades_api.db.paging import EVERYTHING
from spades_api.db.transaction import Transaction
from spades_api.imports.cells import Cell, Faults, difference, row_fault, rows_for_pointers
from spades_api.imports.dates import Dates
from spades_api.imports.directory import NameIndex
from spades_api.imports.grouping import Spot, dated_rows
from spades_api.imports.inputs import Options
from spades_api.imports.layouts import find_layout
from spades_api.imports.repeats import day_of
from spades_api.imports.sheets import Sheet, open_sheet
from spades_api.imports.tally import Tally
from spades_api.imports.titles import GameField, SideField
from spades_api.imports.values import is_blank, read_count, read_name
from spades_api.imports.views import ImportAction, ImportKind
from spades_api.teams.service import list_teams
from spades_api.tournament_engine.state import MAX_STAGE_ROUND
from spades_api.tournament_engine.store import load_stage
from spades_api.tournaments.entries import list_entries
from spades_api.tournaments.inputs import NewMatch
from spades_api.tournaments.matches import add_matches, change_match, list_matches
from spades_api.tournaments.views import MatchView

_NEEDS: Final = "a header with the sides, such as: Week, Date, Home, Away."


class Fixture(Struct):
    row: int
    sides: list[Cell]
    stage_round: int | None
    scheduled_at: datetime | None

    def __str__(self) -> str:
        when = f"{self.scheduled_at:%Y-%m-%d %H:%M}: " if self.scheduled_at else ""
        stage_round = f" (stage round {self.stage_round})" if self.stage_round else ""
        return f"{when}{' v '.join(map(read_name, self.sides))}{stage_round}"


def read_fixtures(data: bytes, options: Options) -> tuple[Sheet, list[Fixture]]:
    kind = ImportKind.FIXTURES
    sheet, layout = open_sheet(data, options, kind, lambda sheet: find_layout(sheet, kind), _NEEDS)
    rows = dated_rows(sheet, layout)
    dates = Dates((date for _, date in rows), options)
    fixtures, stage_round = [], None
    with Faults() as faults:
        for row, date in options.track(rows, "Reading"):
            spots = [Spot(row, place) for place in layout.places]
            sides = [spot[SideField.TEAM] or spot.name or spot[SideField.PLAYER] for spot in spots if spot.who]
            with faults.at(row.number):
                numbered = layout.cell(row, GameField.WEEK) or layout.cell(row, GameField.ROUND)
                # Like a date, a week's number may be written only once, even in a row of its own.
                if numbered and (sides or numbered.text[-1].isdigit()):
                    stage_round = read_count(numbered, MAX_STAGE_ROUND, "a week or a round")
                if not sides or len(row.filled) == 1 or any(cell.text.lower() == "bye" for cell in sides):
                    sheet.skip(row, "a bye, or no match")
                    continue
                if len(sides) == 1:
                    raise row_fault(row.number, f"{sides[0]} has no opponent. For a week off, write Bye.")
                time = layout.cell(row, GameField.TIME)
                scheduled_at = dates.read(date, "" if is_blank(time) else time.text)
                fixtures.append(Fixture(row.number, sides, stage_round, scheduled_at))
    return sheet, fixtures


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
