"""A game's figures, entered by the rules."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, zip_longest
from typing import Final

from msgspec.structs import replace

from spades_api.bounds import MAX_SCORE
from spades_api.sheets.cells import Cell, row_fault
from spades_api.sheets.details import Details, read_details
from spades_api.sheets.grouping import Draft, Line, Spot
from spades_api.sheets.layouts import BID_AND_TRICKS, SCORE_PAIR, Layout
from spades_api.sheets.notation import FORFEIT, WrittenScore, read_bid, result_of_scores, write_scores
from spades_api.sheets.sides import Seating
from spades_api.sheets.titles import GameField, SideField
from spades_api.sheets.values import is_blank, is_forfeit, loose_key, read_flag, read_whole, whole_number
from spades_rules import Game, Mode, Result, Round, RuleError, Rules
from spades_rules.entry import takes_bids
from spades_rules.rules import MAX_TRICKS

_SEAT_FIELDS: Final = {"bids": 0, "blind": 0, "tricks": 1}

SeatCells = tuple[Cell, Cell, Cell]
"""A seat's bid, its tricks, and whether the bid was blind."""


def record_of_result(layout: Layout, draft: Draft, seating: Seating, rules: Rules, details: Details) -> Game:
    if len(draft.lines) > 1:
        raise row_fault(draft.lines[1].row.number, f"This name is already in the game of row {draft.row.number}.")
    sides = seating.sides(draft.lines[0])
    cells = _score_cells(layout, draft, sides)
    if details.rounds or details.result:
        record = _record(seating, rules, details, details.rounds)
        if not record.finished or list(map(_written, cells)) != write_scores(record):
            cause = (
                "The scores are no longer those of the game that this describes. Clear it to import them as they are."
            )
            raise layout.cell(draft.row, GameField.DETAILS).fault(cause)
        _check_winner(layout.cell(draft.row, GameField.WINNER), sides, record, "is not the winner that `Details` gives")
        return record
    record = _unplayed(seating.mode, rules, seating.seats).with_result(_result(cells))
    if record.result and record.result.final_scores:
        _check_winner(layout.cell(draft.row, GameField.WINNER), sides, record, "doesn't have the top score")
    return record


def record_of_rounds(layout: Layout, draft: Draft, seating: Seating, rules: Rules, details: Details) -> Game:
    unplayed = len(draft.lines) == 1 and not any(spot.has_figures for spot in draft.lines[0].spots)
    lines = [] if unplayed and layout.cell(draft.row, GameField.DETAILS) else draft.lines
    cells = [_seat_cells(seating, line) for line in lines]
    rounds = [
        _round(rules, number, seats, len(seating.sides(line)), read_details(layout.cell(line.row, GameField.DETAILS)))
        for number, (line, seats) in enumerate(zip(lines, cells, strict=True), 1)
    ]
    try:
        return _record(seating, rules, details, rounds)
    except RuleError as error:
        match error.pointer.split("/")[1:]:
            case ["rounds", index, field, *seat] if field in _SEAT_FIELDS:
                at_fault = cells[int(index)][int(seat[0]) if seat else 0][_SEAT_FIELDS[field]]
                raise at_fault.fault(error.detail, error.code) from None
        raise


@lru_cache(16)
def _unplayed(mode: Mode, rules: Rules, seats: int) -> Game:
    """Checking the rules costs more than reading a row, and they are the same for every row."""
    return Game.start(mode, rules, seats=seats)


def _record(seating: Seating, rules: Rules, details: Details, rounds: Sequence[Round]) -> Game:
    checked_by = replace(rules, blind_deficit=0) if details.blind_bids_stand else rules
    record = Game.start(seating.mode, checked_by, seats=seating.seats, first_dealer=details.first_dealer, rounds=rounds)
    return replace(record, rules=rules, last_round=details.last_round).with_result(details.result)


def _score_cells(layout: Layout, draft: Draft, sides: Sequence[Sequence[Spot]]) -> list[Cell]:
    if both := draft.row.at(layout.score_pair):
        if not (scores := SCORE_PAIR.fullmatch(both.text)):
            raise both.fault(f"{both} is not two scores, such as 505-101.")
        return [replace(both, text=score) for score in scores.groups()]
    cells = []
    for spots in sides:
        given = [spot[SideField.SCORE] for spot in spots if not is_blank(spot[SideField.SCORE])]
        if len({whole_number(cell.text) for cell in given}) > 1:
            raise given[1].fault(f"Partners share one score, but theirs are {given[0]} and {given[1]}.")
        cells.append(given[0] if given else spots[0][SideField.SCORE])
    return cells


def _written(cell: Cell) -> WrittenScore:
    return FORFEIT if is_forfeit(cell.text) else whole_number(cell.text)


def _result(cells: Sequence[Cell]) -> Result:
    """Beside a forfeit, a cell may hold anything, such as W."""
    has_forfeit = any(is_forfeit(cell.text) for cell in cells)
    return result_of_scores(
        [
            _written(cell)
            if has_forfeit and whole_number(cell.text) is None
            else read_whole(cell, -MAX_SCORE, MAX_SCORE, "a score")
            for cell in cells
        ]
    )


def _check_winner(cell: Cell, sides: Sequence[Sequence[Spot]], record: Game, fault: str) -> None:
    if cell:
        named = [side for side, spots in enumerate(sides) if any(loose_key(cell.text) in spot.who for spot in spots)]
        # A copy, so that a long sheet doesn't keep a scoresheet for each of its games.
        if named and replace(record).scoresheet.winner not in named:
            raise cell.fault(f"{cell} {fault}. Correct one or the other, or import the rounds.")


def _seat_cells(seating: Seating, line: Line) -> list[SeatCells]:
    """In seat order: each side's first seat, then each side's second."""
    by_side = []
    for spots in seating.sides(line):
        seats = [_own_cells(spot) for spot in spots]
        if len(seats) == 1 and seating.seats == 2 * len(seating.sides(line)):
            seats.append(
                (spots[0][SideField.PARTNER_BID], spots[0][SideField.PARTNER_TRICKS], Cell("", line.row.number))
            )
        by_side.append(seats)
    return list(chain.from_iterable(zip_longest(*by_side)))


def _own_cells(spot: Spot) -> SeatCells:
    both, blind = spot[SideField.BID_AND_TRICKS], spot[SideField.BLIND]
    if both.column is None:
        return spot[SideField.BID], spot[SideField.TRICKS], blind
    if not (figures := BID_AND_TRICKS.fullmatch(both.text)):
        raise both.fault(f"{both} is not a bid and tricks, such as 4/5.")
    return replace(both, text=figures[1]), replace(both, text=figures[2]), blind


def _round(rules: Rules, number: int, seats: Sequence[SeatCells], sides: int, details: Details) -> Round:
    bids: list[int | None] = []
    tricks: list[int | None] = []
    blind: list[bool | None] = []
    for seat, (bid_cell, tricks_cell, blind_cell) in enumerate(seats):
        # A team's one figure goes on its first seat.
        optional = seat >= sides
        no_bid = is_blank(bid_cell) and (optional or not takes_bids(rules, number))
        bid, said_blind = (None, None) if no_bid else _bid(rules, bid_cell)
        bids.append(bid)
        blind.append(said_blind or read_flag(blind_cell) or said_blind)
        no_tricks = optional and is_blank(tricks_cell)
        tricks.append(None if no_tricks else read_whole(tricks_cell, 0, MAX_TRICKS, "a number of tricks"))
    return Round(bids, tricks, blind, details.rulings)


def _bid(rules: Rules, cell: Cell) -> tuple[int, bool]:
    number = whole_number(cell.text)
    try:
        bid = read_bid(rules, cell.text if number is None else str(number))
    except ValueError as error:
        raise cell.fault(str(error)) from None
    if bid is None:
        raise cell.fault(f"{cell} is not a bid. Write a number, or nil, N, BN, B6 or board.")
    return bid
