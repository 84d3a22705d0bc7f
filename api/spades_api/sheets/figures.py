"""A game's figures, entered by the rules."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, zip_longest
from typing import Final

from msgspec.structs import replace

from spades_api.bounds import MAX_SCORE
from spades_api.mappings import GameField, Layout, SideField
from spades_api.sheets.cells import Cell, row_fault
from spades_api.sheets.details import Details, read_details
from spades_api.sheets.grouping import Draft, Line, Spot
from spades_api.sheets.notation import FORFEIT, WrittenScore, read_bid, result_of_scores, write_scores
from spades_api.sheets.plans import Plan
from spades_api.sheets.sides import Seating
from spades_api.sheets.values import (
    BID_AND_TRICKS,
    OUTCOMES,
    SCORE_PAIR,
    is_blank,
    is_forfeit,
    loose_key,
    partners_in,
    read_flag,
    read_whole,
    whole_number,
)
from spades_rules import Game, Mode, Result, Round, RuleError, Rules
from spades_rules.entry import takes_bids
from spades_rules.rules import MAX_TRICKS

_SEAT_FIELDS: Final = {"bids": 0, "blind": 0, "tricks": 1}

SeatCells = tuple[Cell, Cell, Cell]
"""A seat's bid, its tricks, and whether the bid was blind."""


def record_of_result(plan: Plan, draft: Draft, seating: Seating, rules: Rules, details: Details) -> Game:
    if len(draft.lines) > 1:
        raise row_fault(draft.lines[1].row.number, f"This name is already in the game of row {draft.row.number}.")
    sides = seating.sides(draft.lines[0])
    cells = score_cells(plan, draft, sides)
    cell, winner = named_winner(plan, sides)
    if details.rounds or details.result:
        record = _record(seating, rules, details, details.rounds)
        if not record.finished or list(map(_written, cells)) != write_scores(record):
            cause = (
                "The scores are no longer those of the game that this describes. Clear it to import them as they are."
            )
            raise plan.cell(draft.row, GameField.DETAILS).fault(cause)
        # A copy, so that a long sheet doesn't keep a scoresheet for each of its games.
        if winner not in (None, replace(record).scoresheet.winner):
            raise cell.fault(f"{cell} is not the winner that `Details` gives. Correct one or the other.")
        return record
    return _unplayed(seating.mode, rules, seating.seats).with_result(_result(cells, winner, plan.counts_wins))


def record_of_rounds(plan: Plan, draft: Draft, seating: Seating, rules: Rules, details: Details) -> Game:
    unplayed = len(draft.lines) == 1 and not any(spot.has_figures for spot in draft.lines[0].spots)
    lines = [] if unplayed and plan.cell(draft.row, GameField.DETAILS) else draft.lines
    cells = [_seat_cells(seating, line) for line in lines]
    rounds = [
        _round(rules, number, seats, len(seating.sides(line)), read_details(plan.cell(line.row, GameField.DETAILS)))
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
    checked_by = replace(rules, blind_deficit=0, blind_nil_deficit=None) if details.blind_bids_stand else rules
    record = Game.start(seating.mode, checked_by, seats=seating.seats, first_dealer=details.first_dealer, rounds=rounds)
    return replace(record, rules=rules, last_round=details.last_round).with_result(details.result)


def score_cells(plan: Plan, draft: Draft, sides: Sequence[Sequence[Spot]]) -> list[Cell]:
    if both := plan.cell(draft.row, GameField.BOTH_SCORES):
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


def _result(cells: Sequence[Cell], winner: int | None, counts_wins: bool) -> Result:
    """A named winner is kept only where the scores would not make it so."""
    if winner is not None and all(map(is_blank, cells)):
        return Result(winner=winner)
    # Beside a forfeit, a cell may hold anything, such as W.
    has_forfeit = any(is_forfeit(cell.text) for cell in cells)
    written = [
        _written(cell)
        if has_forfeit and whole_number(cell.text) is None
        else read_whole(cell, -MAX_SCORE, MAX_SCORE, "a score")
        for cell in cells
    ]
    scores = [score if isinstance(score, int) else None for score in written]
    result = Result(scores) if counts_wins and not has_forfeit else result_of_scores(written)
    if winner is None:
        return result
    rivals = [side for side in range(len(cells)) if side != winner and side not in (result.forfeited or ())]
    ahead = all(result.final_scores and (scores[side] or 0) < (scores[winner] or 0) for side in rivals)
    return result if ahead and winner not in (result.forfeited or ()) else replace(result, winner=winner)


def named_winner(plan: Plan, sides: Sequence[Sequence[Spot]]) -> tuple[Cell, int | None]:
    """The side that the sheet says has won, if it says so of just one, and the cell that does."""
    first = sides[0][0]
    if plan.layout is Layout.WINNER_FIRST:
        return Cell("", first.row.number), 0
    if GameField.WINNER not in plan.columns:
        return Cell("", first.row.number), None
    named: dict[int, Cell] = {}
    unread = Cell("", first.row.number)
    for own, spots in enumerate(sides if plan.row_a_side else sides[:1]):
        if is_blank(cell := plan.cell(spots[0].row, GameField.WINNER)):
            continue
        found, won = sides_named(cell, sides), OUTCOMES.get(cell.text.lower())
        if not found and won is not None:
            found = [own] if won else [1 - own] if len(sides) == 2 else []
        named |= dict.fromkeys(found, cell)
        unread = cell
    return next((cell, side) for side, cell in named.items()) if len(named) == 1 else (unread, None)


def sides_named(cell: Cell, sides: Sequence[Sequence[Spot]]) -> list[int]:
    """By a name, by both partners' names, or else by the title of the side's column, such as Home."""
    key, pair = loose_key(cell.text), {loose_key(one.text) for one in partners_in(cell)}
    found = []
    for side, spots in enumerate(sides):
        names = [name for spot in spots for name in spot.who]
        people = {loose_key(one.text) for name in names for one in partners_in(Cell(name, 0))}
        if key in (*map(loose_key, names), " & ".join(names)) or (len(pair) == 2 and pair <= people):
            found.append(side)
    if found:
        return found
    titles = [[one.title.lower() for one in spots[0].place.columns.values() if one.title] for spots in sides]
    return [side for side, own in enumerate(titles) if any(key in (one, one[0], *one.split()) for one in own)]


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
