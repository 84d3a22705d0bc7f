"""A row that may be the header of a sheet of games, and the roles of its columns that are about the whole game."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import time
from typing import Final

from spades_api.mappings import GameField, Layout, SheetMapping
from spades_api.sheets.cells import Column, Row
from spades_api.sheets.dates import time_in
from spades_api.sheets.files import Sheet, columns_of, title_key
from spades_api.sheets.notation import MODES
from spades_api.sheets.options import ImportKind
from spades_api.sheets.proposals import Proposal
from spades_api.sheets.roles import LAYOUTS, NAMING, flaw_in, mapping_of, roles_of
from spades_api.sheets.titles import (
    Marking,
    SideTitle,
    game_field,
    side_titles,
)
from spades_api.sheets.values import (
    OUTCOMES,
    has_full_score,
)
from spades_rules import PRESETS

# Other sheets have columns with these titles too, and keep remarks in them.
_TELLTALE_VALUES: Final[Mapping[GameField, Callable[[str], object]]] = {
    GameField.DETAILS: lambda text: text.startswith("{"),
    GameField.RULES: lambda text: text.startswith("{") or text.lower() in PRESETS,
    GameField.MODE: lambda text: text.lower() in MODES,
}

_LONGEST_GAME: Final = time(4)

Roles = dict[int, str]
Titled = Sequence[tuple[Column, SideTitle]]


class Header:
    """A row that may be the header."""

    def __init__(self, sheet: Sheet, position: int, kind: ImportKind) -> None:
        self.sheet, self.kind, own = sheet, kind, sheet.rows[position]
        self.number = own.number
        self.above = sheet.rows[position - 1] if position else Row(0, (), 0)
        # In a header of two rows, a title such as Round may be in the upper one alone.
        upper = [column for column in columns_of(self.above) if game_field(column.title) and not own.at(column)]
        self.columns = [*upper, *columns_of(own)]
        offered = roles_of(kind, LAYOUTS[kind][0])
        self.titles = [one for one in side_titles(self.columns) if one[1].field.of_side(0) in offered]
        # A form's timestamp says when it was sent, so any other date comes first.
        ranked = sorted(self.columns, key=lambda column: title_key(column.title) == "timestamp")
        self.game_columns = [(column, field) for column in ranked if (field := game_field(column.title))]
        # With columns such as Home and Away, its other titles are nobody's name.
        unlikely_names = (Marking.HOME_AWAY, Marking.NUMBERS, Marking.WINNER_LOSER)
        self.names_sides = sum(one.field in NAMING and one.marking in unlikely_names for _, one in self.titles) > 1

    def values(self, column: Column) -> list[str]:
        return self.sheet.sample(self.number, column, len(self.sheet.rows))

    def mostly(self, column: Column, fits: Callable[[str], object]) -> bool:
        return self.sheet.mostly(self.number, column, fits)

    def is_full(self, columns: Sequence[Column]) -> bool:
        return any(has_full_score(self.values(column)) for column in columns)

    def propose(self, layout: Layout, readings: Sequence[Roles], doubt: str = "") -> Proposal | None:
        mappings = [self._mapping(layout, roles) for roles in readings]
        fitting = [mapping for mapping in mappings if not flaw_in(mapping, self.kind)]
        return Proposal(fitting, doubt) if fitting else None

    def _mapping(self, layout: Layout, of_sides: Roles) -> SheetMapping:
        roles, offered = dict(of_sides), roles_of(self.kind, layout)
        for column, field in self.game_columns:
            is_free = column.index not in roles and (field is GameField.GAME or field not in roles.values())
            if is_free and field in offered and self._suits(column, field, layout):
                roles[column.index] = field
        return mapping_of(self.number, layout, roles, self.sheet.width)

    def _suits(self, column: Column, field: GameField, layout: Layout) -> bool:
        if fits := _TELLTALE_VALUES.get(field):
            return not (values := self.values(column)) or any(map(fits, values))
        key = title_key(column.title)
        if key == "played":
            return self.mostly(column, re.compile(r"\d\d").search)
        if field is GameField.WINNER and not key.startswith(("winn", "wonby")):
            return self.mostly(column, lambda text: text.lower() in OUTCOMES)
        if field is GameField.ROUND and self.kind is ImportKind.RESULTS:
            return layout is Layout.ROW_PER_SIDE or key.startswith("r")
        return field is not GameField.TIME or self.kind is ImportKind.FIXTURES or self._is_time_of_day(column)

    def _is_time_of_day(self, column: Column) -> bool:
        """Beside a result, a time may be how long the game took, and the date may have a time of its own."""
        date = next((one for one, field in self.game_columns if field is GameField.DATE), None)
        if date is None or any(time_in(text) not in (None, time.min) for text in self.values(date)):
            return False
        is_start = title_key(column.title) != "time"
        return self.mostly(column, time_in) and any(
            is_start or text.lower().rstrip(".").endswith("m") or (time_in(text) or time.min) >= _LONGEST_GAME
            for text in self.values(column)
        )
