"""A mapping of a sheet of games, sorted into the columns of the game and those of each side."""

from functools import cached_property
from typing import Final

from msgspec import Struct

from spades_api.mappings import GameField, Layout, SideField
from spades_api.sheets.cells import Cell, Column, Row
from spades_api.sheets.files import Sheet, bad_mapping
from spades_api.sheets.limits import MAX_CELLS, too_large
from spades_api.sheets.roles import NAMING
from spades_api.sheets.titles import names_over
from spades_api.sheets.values import loose_key

_GAME_FIELDS: Final = frozenset(GameField)


class Place(Struct, dict=True):
    """The columns of one side or seat. It has a `name` if their titles say who it is."""

    columns: dict[SideField, Column]
    name: str = ""

    @cached_property
    def naming(self) -> list[Column]:
        """Ask only once it has all its columns."""
        return [self.columns[field] for field in NAMING if field in self.columns]


class Plan(Struct):
    """Games won are kept as scores, and `counts_wins` says that they are not points."""

    layout: Layout
    places: list[Place] = []
    columns: dict[GameField, Column] = {}
    labels: list[Column] = []
    counts_wins: bool = False

    def cell(self, row: Row, field: GameField) -> Cell:
        return row.at(self.columns.get(field))

    @property
    def row_a_side(self) -> bool:
        return self.layout is Layout.ROW_PER_SIDE

    @property
    def has_scores(self) -> bool:
        return GameField.BOTH_SCORES in self.columns or SideField.SCORE in self.places[0].columns


def plan_of(sheet: Sheet, *, of_results: bool = False) -> Plan:
    plan = Plan(sheet.mapping.layout)
    places: dict[str, Place] = {}
    # Among results with a row a side, the same table is used again in each round of a night.
    labels = (GameField.GAME, *((GameField.ROUND, GameField.WEEK) if of_results and plan.row_a_side else ()))
    of_sides = [column for column, role in sheet.roles if role not in _GAME_FIELDS]
    names = names_over(of_sides, sheet.above) if plan.layout is Layout.COLUMN_PER_NAME else {}
    for column, given in sheet.roles:
        plan.counts_wins |= SideField.WINS in given
        role = given.replace(GameField.BOTH_WINS, GameField.BOTH_SCORES).replace(SideField.WINS, SideField.SCORE)
        if role in labels:
            plan.labels.append(column)
        if of_results and role == GameField.ROUND:
            # Beside a result, a round is one of the season's, as a week is.
            plan.columns.setdefault(GameField.WEEK, column)
        elif role in _GAME_FIELDS:
            plan.columns[GameField(role)] = column
        if role in _GAME_FIELDS:
            continue
        field = SideField(role.rstrip("_0123456789"))
        name = names.get(column, "")
        if plan.layout is Layout.COLUMN_PER_NAME and not name:
            raise bad_mapping(f"Column {column.letter} has no name in the header, or in the row above it.")
        place = places.setdefault(loose_key(name) or role.removeprefix(field), Place({}, name))
        if (first := place.columns.setdefault(field, column)) != column:
            raise bad_mapping(f"Columns {first.letter} and {column.letter} are both `{given}` for {name!r}.")
    by_number = plan.layout is not Layout.COLUMN_PER_NAME
    plan.places = [places[key] for key in (sorted(places) if by_number else places)]
    if len(places) * len(sheet.rows) > MAX_CELLS:
        raise too_large(f"A sheet can have at most {MAX_CELLS:,} cells.")
    return plan
