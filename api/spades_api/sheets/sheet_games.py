"""A sheet of results or rounds as games, checked against the rules. Nothing here knows the league's names."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from msgspec import Struct

from spades_api.mappings import MAX_SIDES, GameField, Layout, SideField
from spades_api.sheets.cells import Cell, Faults, shortened
from spades_api.sheets.dates import Dates
from spades_api.sheets.details import read_details, read_rules
from spades_api.sheets.disagreements import disagreement
from spades_api.sheets.figures import named_winner, record_of_result, record_of_rounds, score_cells
from spades_api.sheets.files import Sheet, title_key
from spades_api.sheets.grouping import Draft, Spot, result_drafts, round_drafts
from spades_api.sheets.notation import MODES
from spades_api.sheets.options import ImportKind, ReadOptions, Step
from spades_api.sheets.plans import Plan, plan_of
from spades_api.sheets.reading import open_sheet, unclear
from spades_api.sheets.sides import Seating, SideNames
from spades_api.sheets.values import is_blank, loose_key, read_flag, read_name, whole_number
from spades_rules import Game, Mode, Rules
from spades_rules.table import FULL_TABLE, SEAT_COUNTS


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
    week: str | None = None


class GameSheet(Struct):
    sheet: Sheet
    games: list[SheetGame]
    names_guessed: bool


def read_games(data: bytes, kind: ImportKind, options: ReadOptions, league_rules: Rules) -> GameSheet:
    sheet = open_sheet(data, kind, options)
    plan = plan_of(sheet, of_results=kind is ImportKind.RESULTS)
    drafts = (result_drafts if kind is ImportKind.RESULTS else round_drafts)(sheet, plan)
    reader = _Reader(sheet, plan, kind, options, league_rules, drafts)
    games = []
    with Faults() as faults:
        for draft in options.track(drafts, Step.READING):
            with faults.at(draft.row.number):
                if game := reader.read(draft):
                    games.append(game)
    is_checked = kind is ImportKind.RESULTS and not sheet.vouched_for
    if is_checked and (proposal := disagreement(sheet, plan, reader.results)):
        raise unclear(sheet, kind, proposal)
    for remark, rows in reader.remarks.items():
        sheet.note_rows(rows, remark)
    names_guessed = sheet.detected and kind is ImportKind.RESULTS and plan.layout is Layout.COLUMN_PER_NAME
    return GameSheet(sheet, games, names_guessed)


def _weeks(sheet: Sheet, plan: Plan) -> Iterator[tuple[int, str | None]]:
    """Each row's week, which like a date may be written only once. "Week 2" and "2" are the same."""
    week = None
    for row in sheet.rows if GameField.WEEK in plan.columns else ():
        if not is_blank(cell := plan.cell(row, GameField.WEEK)):
            week = re.sub(r"^(?:week|wk|round|rd|[wr#])?[. ]*0*(?=\d+$)", "", loose_key(shortened(cell.text)))
        yield row.number, week


class _Reader:
    def __init__(
        self, sheet: Sheet, plan: Plan, kind: ImportKind, options: ReadOptions, rules: Rules, drafts: Sequence[Draft]
    ) -> None:
        self.sheet, self.plan, self.kind, self.options = sheet, plan, kind, options
        self.results: list[tuple[Draft, list[list[Spot]], Game]] = []
        self.remarks: dict[str, list[int]] = {}
        self._dates = Dates((draft.date for draft in drafts), options)
        self._weeks = dict(_weeks(sheet, plan))
        self._rules = {"": rules}
        self._rows_by_id: dict[tuple[str, str], int] = {}
        # "Game 1" comes round again every night, so a label is a key only where there is no date or week to go by.
        # A table's number never is.
        has_week = GameField.WEEK in plan.columns and plan.columns[GameField.WEEK] not in plan.labels
        self._labels_are_ids = (
            not has_week
            and not any(title_key(column.title).startswith("table") for column in plan.labels)
            and plan.columns.keys().isdisjoint([GameField.ID, GameField.DATE])
            and all(count == 1 for count in Counter(loose_key(draft.label) for draft in drafts).values())
        )

    def read(self, draft: Draft) -> SheetGame | None:
        plan, row = self.plan, draft.row
        rules_cell = plan.cell(row, GameField.RULES)
        if rules_cell.text not in self._rules:
            self._rules[rules_cell.text] = read_rules(rules_cell, self._rules[""])
        rules, details = self._rules[rules_cell.text], read_details(plan.cell(row, GameField.DETAILS))
        mode = self._stated_mode(plan.cell(row, GameField.MODE))
        seating = Seating(plan, draft.lines[0], mode)
        played_at = self._dates.read(draft.date, plan.cell(row, GameField.TIME))
        if self.kind is ImportKind.RESULTS:
            spots = seating.sides(draft.lines[0])
            if not details.result and self._is_to_come(draft, spots, played_at):
                self.sheet.skip(row, "0-0 in a game still to come")
                return None
            record = record_of_result(plan, draft, seating, rules, details)
            sides = seating.names(range(MAX_SIDES))
            self.results.append((draft, spots, record))
            if not (details.result or details.rounds):
                self._check_winner(draft, spots, record)
        else:
            record = record_of_rounds(plan, draft, seating, rules, details)
            sides = seating.names(details.unseated)
            self._remark_on_rounds(draft, seating, record)
        if mode is None and len(sides) in SEAT_COUNTS[Mode.PARTNERS]:
            count = "four" if len(sides) == FULL_TABLE else "six"
            self._remark(draft, f"{count} players were read as playing solo. For partners, give `mode=partners`.")
        season = plan.cell(row, GameField.SEASON)
        return SheetGame(
            row=row.number,
            record=record,
            sides=sides,
            external_id=self._external_id(draft, season),
            played_at=played_at,
            week=self._weeks.get(row.number),
            season=season,
            ranked=read_flag(plan.cell(row, GameField.RANKED)),
            own_rules=bool(rules_cell),
        )

    def _is_to_come(self, draft: Draft, sides: Sequence[Sequence[Spot]], played_at: datetime | None) -> bool:
        """A sheet's formulas often show 0-0 until a game is played."""
        if not (self.plan.counts_wins or (played_at and played_at > datetime.now(UTC))):
            return False
        return all(whole_number(cell.text) == 0 for cell in score_cells(self.plan, draft, sides))

    def _check_winner(self, draft: Draft, sides: Sequence[Sequence[Spot]], record: Game) -> None:
        if record.result and record.result.winner is not None and record.result.final_scores:
            self._remark(draft, "the game goes to the winner that the sheet names, which is not ahead on the scores.")
        # Where the mapping was only detected, the organizer is asked about the column instead.
        if not self.sheet.detected:
            cell, winner = named_winner(self.plan, sides)
            if winner is None and not is_blank(cell):
                raise cell.fault(f"{cell} is not one of the sides. Correct it, or leave the column unused.")

    def _stated_mode(self, cell: Cell) -> Mode | None:
        if cell and cell.text.lower() not in MODES:
            raise cell.fault(f"{cell} is neither solo nor partners.")
        return MODES.get(cell.text.lower(), self.options.mode)

    def _external_id(self, draft: Draft, season: Cell) -> str | None:
        cell = self.plan.cell(draft.row, GameField.ID)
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
