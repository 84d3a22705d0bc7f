"""A schedule as fixtures."""

from datetime import datetime
from typing import Final

from msgspec import Struct

from spades_api.bounds import MAX_STAGE_ROUND
from spades_api.sheets.cells import Cell, Faults, row_fault
from spades_api.sheets.dates import Dates
from spades_api.sheets.files import Sheet, open_sheet
from spades_api.sheets.grouping import Spot, dated_rows
from spades_api.sheets.layouts import find_layout
from spades_api.sheets.options import ImportKind, ReadOptions
from spades_api.sheets.titles import GameField, SideField
from spades_api.sheets.values import is_blank, read_count, read_name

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


def read_fixtures(data: bytes, options: ReadOptions) -> tuple[Sheet, list[Fixture]]:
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
