"""A schedule as fixtures."""

from datetime import datetime

from msgspec import Struct

from spades_api.bounds import MAX_STAGE_ROUND
from spades_api.mappings import GameField, SideField
from spades_api.sheets.cells import Cell, Faults, row_fault
from spades_api.sheets.dates import Dates
from spades_api.sheets.files import Sheet
from spades_api.sheets.grouping import Spot, dated_rows
from spades_api.sheets.options import ImportKind, ReadOptions, Step
from spades_api.sheets.plans import plan_of
from spades_api.sheets.reading import open_sheet
from spades_api.sheets.values import read_count, read_name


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
    sheet = open_sheet(data, ImportKind.FIXTURES, options)
    plan = plan_of(sheet)
    rows = dated_rows(sheet, plan)
    dates = Dates((date for _, date in rows), options)
    fixtures, stage_round = [], None
    with Faults() as faults:
        for row, date in options.track(rows, Step.READING):
            spots = [Spot(row, place) for place in plan.places]
            sides = [spot[SideField.TEAM] or spot.name or spot[SideField.PLAYER] for spot in spots if spot.who]
            with faults.at(row.number):
                numbered = plan.cell(row, GameField.WEEK) or plan.cell(row, GameField.ROUND)
                # Like a date, a week's number may be written only once, even in a row of its own.
                if numbered and (sides or numbered.text[-1].isdigit()):
                    stage_round = read_count(numbered, MAX_STAGE_ROUND, "a week or a round")
                if not sides or len(row.filled) == 1 or any(spot.is_bye for spot in spots):
                    sheet.skip(row, "a bye, or no match")
                    continue
                if len(sides) == 1:
                    raise row_fault(row.number, f"{sides[0]} has no opponent. For a week off, write Bye.")
                scheduled_at = dates.read(date, plan.cell(row, GameField.TIME))
                fixtures.append(Fixture(row.number, sides, stage_round, scheduled_at))
    return sheet, fixtures
