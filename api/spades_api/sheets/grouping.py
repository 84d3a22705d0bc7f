"""Which rows of a sheet make up each game, and each round."""

from collections.abc import Hashable, Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from spades_api.mappings import MAX_SIDES, GameField, Layout, SideField
from spades_api.sheets.cells import Cell, Faults, Row, row_fault, shortened
from spades_api.sheets.files import Sheet
from spades_api.sheets.notation import BYES, PLACEHOLDERS
from spades_api.sheets.plans import Place, Plan
from spades_api.sheets.values import is_blank, loose_key, read_count
from spades_rules.rules import MAX_ROUNDS

_WHOLE_FIGURES: Final = (SideField.SCORE, SideField.BID_AND_TRICKS)
_COMPASS: Final = ("n", "e", "s", "w")


class Spot(Struct, frozen=True, gc=False):
    """What one row says of one side or seat."""

    row: Row
    place: Place

    def __getitem__(self, field: SideField) -> Cell:
        return self.row.at(self.place.columns.get(field))

    @property
    def name(self) -> Cell:
        if self.place.name:
            return Cell(self.place.name, self.row.number, next(iter(self.place.columns.values())))
        return self[SideField.NAME]

    @property
    def texts(self) -> tuple[str, ...]:
        """Its names as they are written."""
        return tuple(map(self.row.text_at, self.place.naming))

    @property
    def is_bye(self) -> bool:
        return not BYES.isdisjoint(map(str.lower, self.texts))

    @property
    def who(self) -> tuple[str, ...]:
        """Empty if it names nobody."""
        if self.place.name:
            return (self.place.name,) if self.has_figures else ()
        return tuple([loose_key(text) for text in self.texts if text.lower() not in PLACEHOLDERS])

    @property
    def has_figures(self) -> bool:
        columns = self.place.columns
        # A running score is often a formula, filled down past the last round played.
        fields = (SideField.BID, SideField.TRICKS) if SideField.TRICKS in columns else _WHOLE_FIGURES
        return any(not is_blank(self.row.at(columns[field])) for field in fields if field in columns)


class Line(Struct):
    """A round, or a game's result: a spot for each side or seat."""

    number: int | None
    spots: list[Spot]

    @property
    def row(self) -> Row:
        return self.spots[0].row


class Draft(Struct):
    """A game's rows. `date` may come from a row above."""

    date: Cell
    label: str
    lines: list[Line]

    @property
    def row(self) -> Row:
        return self.lines[0].row


def result_drafts(sheet: Sheet, plan: Plan) -> list[Draft]:
    if plan.row_a_side:
        return [draft for draft in round_drafts(sheet, plan) if not _is_bye(sheet, draft.lines[0].spots)]
    drafts = []
    for row, date in dated_rows(sheet, plan):
        spots = [Spot(row, place) for place in plan.places]
        # An export's row has no scores if only the winner is known, which its details then say.
        described = plan.cell(row, GameField.DETAILS).text.startswith("{")
        decided = plan.layout is Layout.WINNER_FIRST or not is_blank(plan.cell(row, GameField.WINNER))
        scored = any(spot.has_figures for spot in spots) or not is_blank(plan.cell(row, GameField.BOTH_SCORES))
        if _is_bye(sheet, spots):
            continue
        if described or scored or (decided and sum(bool(spot.who) for spot in spots) > 1):
            drafts.append(Draft(date, _label(plan, row), [Line(None, spots)]))
        else:
            sheet.skip(row, "no scores")
    return drafts


def _is_bye(sheet: Sheet, spots: list[Spot]) -> bool:
    """A bye is no side. At a larger table it is an empty seat, and otherwise there was no game."""
    if not any(spot.is_bye for spot in spots):
        return False
    row = spots[0].row
    spots[:] = [spot for spot in spots if not spot.is_bye]
    if sum(bool(spot.who) for spot in spots) > 1:
        return False
    sheet.skip(row, "a bye")
    return True


def round_drafts(sheet: Sheet, plan: Plan) -> list[Draft]:
    """A row goes with the others of its ID or label. With none, it goes on from the row above unless it starts anew."""
    drafts: list[Draft] = []
    by_label: dict[Hashable, Draft] = {}
    draft = None
    with Faults() as faults:
        for row, date in dated_rows(sheet, plan):
            spots = [Spot(row, place) for place in plan.places]
            # With a row a seat, a team's figures may all be in the row of its first player.
            is_seat = plan.row_a_side and len(row.filled) > 1 and spots[0].who
            if not (is_seat or any(spot.has_figures for spot in spots) or plan.cell(row, GameField.DETAILS)):
                sheet.skip(row, "no figures")
                continue
            with faults.at(row.number):
                numbered = plan.cell(row, GameField.ROUND)
                line = Line(read_count(numbered, MAX_ROUNDS, "a round's number") if numbered else None, spots)
                label = _label(plan, row)
                key = _key(plan, row, date, label)
                draft = by_label.get(key) if label else draft
                if draft is None or (not plan.cell(row, GameField.ID) and _starts_anew(plan, draft, line, date)):
                    draft = by_label[key] = Draft(date, label, [])
                    drafts.append(draft)
                _add(plan, draft, line)
        for draft in drafts:
            with faults.at(draft.row.number):
                _put_in_order(plan, draft)
    return drafts


def dated_rows(sheet: Sheet, plan: Plan) -> list[tuple[Row, Cell]]:
    """People write a night's date once, or merge its cells."""
    dated, last = [], Cell("", 0)
    for row in sheet.rows:
        own = plan.cell(row, GameField.DATE)
        is_heading = len(row.filled) == 1 and sum(map(str.isdigit, own.text)) < 4
        last = replace(own, text=shortened(own.text)) if own and not is_heading else last
        dated.append((row, last))
    return dated


def _label(plan: Plan, row: Row) -> str:
    own_id = plan.cell(row, GameField.ID)
    return own_id.text or " ".join(filter(None, (row.at(column).text for column in plan.labels)))


def _key(plan: Plan, row: Row, date: Cell, label: str) -> Hashable:
    has_id = plan.cell(row, GameField.ID)
    return loose_key(label), plan.cell(row, GameField.SEASON).text, None if has_id else date.text


def _starts_anew(plan: Plan, draft: Draft, line: Line, date: Cell) -> bool:
    first, last = draft.lines[0], draft.lines[-1]
    if date.text != draft.date.text or (not plan.row_a_side and _is_unplayed(line, last)):
        return True
    if plan.row_a_side:
        if _label(plan, line.row):
            return False
        who = line.spots[0].who
        stranger = len(draft.lines) > 1 and who not in [spot.who for spot in first.spots]
        again = line.number == 1 and (last.number != 1 or who in [spot.who for spot in last.spots])
        return stranger or again
    sides = [spot.who for spot in line.spots]
    other_sides = any(sides) and sides != [spot.who for spot in first.spots]
    return other_sides or line.number == first.number == 1


def _is_unplayed(line: Line, last: Line) -> bool:
    """An export gives a game that has no rounds one row, with no number."""
    return not (any(spot.has_figures for spot in line.spots) and any(spot.has_figures for spot in last.spots))


def _add(plan: Plan, draft: Draft, line: Line) -> None:
    if plan.row_a_side and draft.lines:
        (spot,) = line.spots
        same_number = (held for held in reversed(draft.lines) if line.number in (None, held.number))
        held = next(same_number, None)
        if (
            held
            and len(held.spots) <= 2 * MAX_SIDES
            and (line.number or spot.who not in [other.who for other in held.spots])
        ):
            held.spots.append(spot)
            return
    if len(draft.lines) > MAX_ROUNDS:
        cause = f"The game that starts here has over {MAX_ROUNDS} rounds. Add a `Game` column to tell games apart."
        raise row_fault(draft.row.number, cause)
    draft.lines.append(line)


def _put_in_order(plan: Plan, draft: Draft) -> None:
    if all(line.number for line in draft.lines):
        draft.lines.sort(key=lambda line: line.number or 0)
    for expected, line in enumerate(draft.lines, 1):
        if line.number not in (None, expected):
            fault = "comes twice" if (line.number or 0) < expected else f"follows no round {expected}"
            raise line.row.at(plan.columns[GameField.ROUND]).fault(f"Round {line.number} of this game {fault}.")
    first = draft.lines[0].spots
    if GameField.SEAT in plan.columns:
        first.sort(key=lambda spot: _seat_order(spot.row.at(plan.columns[GameField.SEAT])))
    seating = [spot.who for spot in first]
    for line in draft.lines[1:]:
        seated = [spot.who for spot in line.spots]
        if any(seated) and seated != seating:
            line.spots = _reseated(line, seating, draft.row)


def _reseated(line: Line, seating: Sequence[tuple[str, ...]], first_row: Row) -> list[Spot]:
    if sorted(spot.who for spot in line.spots) != sorted(seating):
        raise row_fault(line.row.number, f"This round has other players than its game has in row {first_row.number}.")
    free = list(line.spots)
    return [free.pop([spot.who for spot in free].index(who)) for who in seating]


def _seat_order(cell: Cell) -> str:
    initial = cell.text[:1].lower()
    return str(_COMPASS.index(initial)) if initial in _COMPASS and not cell.text[-1].isdigit() else cell.text
