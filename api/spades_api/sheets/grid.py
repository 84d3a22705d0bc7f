"""The top of a sheet as it is, with the layouts and roles that a mapping can give it."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from spades_api.mappings import ColumnRole, Layout, SheetMapping
from spades_api.sheets.cells import Column, shortened
from spades_api.sheets.options import ENCODINGS, SEPARATORS, ImportKind, ReadOptions
from spades_api.sheets.reading import choose_sheet, remembered
from spades_api.sheets.roles import LAYOUT_LABELS, LAYOUTS, roles_of

_ROWS_SHOWN: Final = 40


class GridRowView(Struct, frozen=True):
    """`number` is as a spreadsheet shows it. It has a cell for each column, cut short if it is long."""

    number: int
    cells: Sequence[str]


class RoleChoiceView(Struct, frozen=True):
    """A role that a mapping can give a column."""

    name: ColumnRole
    label: str


class LayoutChoiceView(Struct, frozen=True):
    """A layout that a mapping can have, with its roles."""

    name: Layout
    label: str
    roles: Sequence[RoleChoiceView]


class GridView(Struct, frozen=True):
    """A file's first 40 filled rows, out of `row_count`. `columns` are their letters.

    A workbook has `tabs`, and `tab` is the one shown. Text has the `encoding` and the `separator` that it was read
    with, and `encodings` are those that can be given. `mapping` is the one remembered for the header, or else the
    only one that the titles fit, if there is one.
    """

    tabs: Sequence[str]
    tab: str | None
    encoding: str | None
    encodings: Sequence[str]
    separator: str | None
    row_count: int
    columns: Sequence[str]
    rows: Sequence[GridRowView]
    layouts: Sequence[LayoutChoiceView]
    mapping: SheetMapping | None


def read_grid(data: bytes, kind: ImportKind, options: ReadOptions, *, of_teams: bool) -> GridView:
    sheet, proposal = choose_sheet(data, kind, options, of_teams=of_teams)
    detected = proposal.mappings[0] if proposal and not proposal.doubt else None
    columns = [Column(index, "") for index in range(sheet.width)]
    return GridView(
        tabs=sheet.tabs,
        tab=sheet.tab,
        encoding=sheet.encoding,
        encodings=ENCODINGS,
        separator=next((name for name, mark in SEPARATORS.items() if mark == sheet.separator), None),
        row_count=len(sheet.rows),
        columns=[column.letter for column in columns],
        rows=[
            GridRowView(row.number, [shortened(row.at(column).text) for column in columns])
            for row in sheet.rows[:_ROWS_SHOWN]
        ],
        layouts=[
            LayoutChoiceView(one, LAYOUT_LABELS[one], [RoleChoiceView(*role) for role in roles_of(kind, one).items()])
            for one in LAYOUTS[kind]
        ],
        mapping=remembered(sheet, kind, options, of_teams) or detected,
    )
