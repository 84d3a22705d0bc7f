"""A sheet of results or rounds as games, checked against the rules. Nothing here knows the league's names."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Final

from msgspec import Struct

from spades_api.sheets.cells import Cell, Faults
from spades_api.sheets.dates import Dates
from spades_api.sheets.details import read_details, read_rules
from spades_api.sheets.figures import record_of_result, record_of_rounds
from spades_api.sheets.files import Sheet, open_sheet
from spades_api.sheets.grouping import Draft, result_drafts, round_drafts
from spades_api.sheets.layouts import Layout, find_layout
from spades_api.sheets.notation import MODES
from spades_api.sheets.options import ImportKind, ReadOptions
from spades_api.sheets.sides import Seating, SideNames
from spades_api.sheets.titles import GameField, SideField
from spades_api.sheets.values import is_blank, loose_key, read_flag, read_name, whole_number
from spades_rules import Game, Mode, Rules
from spades_rules.table import FULL_TABLE

_NEEDS: Final = {
    ImportKind.RESULTS: "a header with each side and its score, such as: Date, Home, Away, Home score, Away score.",
    ImportKind.ROUNDS: "a header with names, bids and tricks, such as: Game, Round, Player, Bid, Tricks.",
}


class SheetGame(Struct, kw_only=True):
    """What the sheet doesn't say is None. `own_rules` is false if the record has the league's."""

    row: int
    record: Game
    sides: Sequence[SideNames]
    external_id: str | None
    played_at: datetime | None
    season: Cell
    ranked: bool | None
    own_rules: bool


class GameSheet(Struct):
    sheet: Sheet
    games: list[SheetGame]
    names_guessed: bool


def read_games(data: bytes, kind: ImportKind, options: ReadOptions, league_rules: Rules) -> GameSheet:
    sheet, layout = open_sheet(data, options, kind, lambda sheet: find_layout(sheet, kind), _NEEDS[kind])
    drafts = (result_drafts if kind is ImportKind.RESULTS else round_drafts)(sheet, layout)
    reader = _Reader(layout, kind, options, league_rules, drafts)
    games = []
    with Faults() as faults:
        for draft in options.track(drafts, "Reading"):
            with faults.at(draft.row.number):
                games.append(reader.read(draft))
    for remark, rows in reader.remarks.items():
        sheet.note_rows(rows, remark)
    return GameSheet(sheet, games, layout.names_guessed)


class _Reader:
    def __init__(
        self, layout: Layout, kind: ImportKind, options: ReadOptions, rules: Rules, drafts: Sequence[Draft]
    ) -> None:
        self.layout, self.kind, self.options = layout, kind, options
        self.remarks: dict[str, list[int]] = {}
        self._dates = Dates((draft.date for draft in drafts), options)
        self._rules = {"": rules}
        self._rows_by_id: dict[tuple[str, str], int] = {}
        # "Game 1" comes round again every night, so a label is a key only where there is no date to go by.
        self._labels_are_ids = layout.columns.keys().isdisjoint([GameField.ID, GameField.DATE]) and all(
            count == 1 for count in Counter(loose_key(draft.label) for draft in drafts).values()
        )

    def read(self, draft: Draft) -> SheetGame:
        layout, row = self.layout, draft.row
        rules_cell = layout.cell(row, GameField.RULES)
        if rules_cell.text not in self._rules:
            self._rules[rules_cell.text] = read_rules(rules_cell, self._rules[""])
        rules, details = self._rules[rules_cell.text], read_details(layout.cell(row, GameField.DETAILS))
        mode = self._stated_mode(layout.cell(row, GameField.MODE))
        seating = Seating(layout, draft.lines[0], mode)
        if self.kind is ImportKind.RESULTS:
            record = record_of_result(layout, draft, seating, rules, details)
            sides = seating.names(range(FULL_TABLE))
        else:
            record = record_of_rounds(layout, draft, seating, rules, details)
            sides = seating.names(details.unseated)
            self._remark_on_rounds(draft, seating, record)
        if mode is None and len(sides) == FULL_TABLE:
            self._remark(draft, "four players were read as playing solo. For partners, give `mode=partners`.")
        season = layout.cell(row, GameField.SEASON)
        return SheetGame(
            row=row.number,
            record=record,
            sides=sides,
            external_id=self._external_id(draft, season),
            played_at=self._dates.read(draft.date),
            season=season,
            ranked=read_flag(layout.cell(row, GameField.RANKED)),
            own_rules=bool(rules_cell),
        )

    def _stated_mode(self, cell: Cell) -> Mode | None:
        if cell and cell.text.lower() not in MODES:
            raise cell.fault(f"{cell} is neither solo nor partners.")
        return MODES.get(cell.text.lower(), self.options.mode)

    def _external_id(self, draft: Draft, season: Cell) -> str | None:
        cell = self.layout.cell(draft.row, GameField.ID)
        if self._labels_are_ids:
            cell = Cell(draft.label, cell.row)
        if is_blank(cell):
            return None
        external_id = read_name(cell)
        first_row = self._rows_by_id.setdefault((loose_key(season.text), external_id), cell.row)
        if first_row != cell.row:
            raise cell.fault(f"The ID {cell} is that of the game in row {first_row}. Give each game its own.")
        return external_id

    def _remark_on_rounds(self, draft: Draft, seating: Seating, record: Game) -> None:
        """Each of these is usually a sign that the league's rules are not those that the table played by."""
        scored = record.scoresheet
        if not record.finished:
            self._remark(draft, "by its rules the game has not finished, so it is not in the standings yet.")
        if not all(round_.counted for round_ in scored.rounds):
            self._remark(draft, "by its rules the game ends before its last rounds, which are kept and not counted.")
        elif record.result is None:
            for side, spots in zip(scored.sides, zip(*map(seating.sides, draft.lines), strict=True), strict=True):
                written = [whole_number(own[0][SideField.SCORE].text) for own in spots]
                if written[-1] is not None and side.score not in (written[-1], sum(filter(None, written))):
                    self._remark(
                        draft, "the sheet's scores are not those that the rules give. Check the league's rules."
                    )
                    break

    def _remark(self, draft: Draft, remark: str) -> None:
        self.remarks.setdefault(remark, []).append(draft.row.number)
