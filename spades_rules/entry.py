"""Checking a round or a result as it is entered, and bringing it to the one form that is stored and compared."""

from collections.abc import Iterator

from spades_rules.bidding import enter_bids
from spades_rules.errors import Illegal, Malformed, RuleError
from spades_rules.figures import counts_by_seat
from spades_rules.play.cards import deck_of
from spades_rules.play.referee import check_plays
from spades_rules.rounds import Figures, Result, Round, Ruling, amount_fault, amount_limit, forfeiting
from spades_rules.rules import Rules, RulingKind
from spades_rules.table import Table, tricks_in_round


def takes_bids(rules: Rules, number: int) -> bool:
    return number > 1 or not rules.first_round_bids_itself


def enter_round(rules: Rules, table: Table, number: int, given: Round) -> Round:
    """Everything that can be checked without knowing the scores."""
    bidding = enter_bidding(rules, table, number, given)
    tricks, plays = _tricks_and_plays(rules, table, number, given)
    for seat, bid in enumerate(bidding.bids or ()):
        if bid == 0 and rules.nil_bonus is not None and None in tricks[seat % table.sides :: table.sides]:
            raise Malformed(
                "nil_needs_seats", f"Seat {seat} bid nil, so give its team's tricks by seat.", "/tricks", seat=seat
            )
    rulings = tuple(_rulings(rules, table, given))
    if rulings and len(forfeiting(rulings)) == table.sides:
        detail = "Rulings can't forfeit the game for every side. Give a result with all of them `forfeited`."
        raise Illegal("all_forfeited", detail, "/rulings")
    return Round(bidding.bids, tricks, bidding.blind, rulings, plays)


def enter_bidding(rules: Rules, table: Table, number: int, given: Round) -> Round:
    if takes_bids(rules, number):
        if given.bids is None:
            raise Malformed("bids_missing", "This round needs its bids.", "/bids")
        return enter_bids(rules, table, given.bids, given.blind)
    if any(bid is not None for bid in given.bids or ()) or any(given.blind or ()):
        raise Illegal("round_bids_itself", "The first round bids itself, so give only its tricks.", "/bids")
    return Round()


def enter_result(table: Table, given: Result) -> Result:
    if given == Result():
        raise Malformed("ambiguous_result", "A result needs `final_scores`, `forfeited` or a `winner`.")
    forfeited = tuple(sorted(set(given.forfeited or ())))
    if given.forfeited is not None and not (forfeited and set(forfeited) <= set(range(table.sides))):
        detail = f"List the sides that forfeited, each from 0 to {table.sides - 1}."
        raise Malformed("no_such_side", detail, "/forfeited", most=table.sides - 1)
    if given.winner is not None:
        _check_side(table, given.winner, "/winner")
        if given.winner in forfeited:
            raise Illegal(
                "winner_forfeited", "A side that forfeited can't be the winner.", "/winner", side=given.winner
            )
    if given.final_scores is not None:
        _check_final_scores(table, given.final_scores, forfeited, has_winner=given.winner is not None)
    return Result(given.final_scores, forfeited or None, given.winner)


def _check_final_scores(table: Table, scores: Figures, forfeited: tuple[int, ...], *, has_winner: bool) -> None:
    if len(scores) != table.sides:
        raise Malformed(
            "wrong_length",
            f"Give {table.sides} final scores: one a side.",
            "/final_scores",
            given=len(scores),
            expected=table.sides,
        )
    contending = []
    for side in (side for side in range(table.sides) if side not in forfeited):
        if (score := scores[side]) is None:
            detail = f"Side {side} needs a score, unless it is listed under `forfeited`."
            raise Malformed("score_missing", detail, f"/final_scores/{side}", side=side)
        contending.append(score)
    if not contending:
        raise Illegal("all_forfeited", "When every side forfeits, there are no scores to give.", "/final_scores")
    if not has_winner and contending.count(max(contending)) > 1:
        detail = "The top score is shared. Play a tie-break round, or name the `winner`."
        raise Illegal("shared_top_score", detail, "/final_scores")


def _tricks_and_plays(rules: Rules, table: Table, number: int, given: Round) -> tuple[Figures, tuple[str, ...] | None]:
    expected = tricks_in_round(rules, table.seats)
    stated = None if given.tricks is None else counts_by_seat(table, given.tricks, expected, "tricks")
    if given.plays is not None:
        try:
            cards = deck_of(rules).parse(given.plays)
            winners = [trick.winner for trick in check_plays(cards, table.seats, table.first_bidder(number), rules)]
        except RuleError as error:
            raise error.within("/plays") from None
        derived = tuple(winners.count(seat) for seat in range(table.seats))
        if stated is not None and not _agree(table, stated, derived):
            raise Malformed("tricks_disagree", f"The cards played give the tricks {list(derived)}.", "/tricks")
        return derived, cards
    if stated is None:
        raise Malformed("tricks_missing", "This round needs its `tricks`, or its `plays`.", "/tricks")
    counted = sum(filter(None, stated))
    if counted != expected:
        raise Malformed(
            "wrong_trick_count",
            f"The tricks add up to {counted}, but a round has {expected}.",
            "/tricks",
            given=counted,
            expected=expected,
        )
    return stated, None


def _agree(table: Table, stated: Figures, derived: tuple[int, ...]) -> bool:
    sides = table.sides
    return all(
        tuple(stated[side::sides]) in (derived[side::sides], (sum(derived[side::sides]), None)) for side in range(sides)
    )


def _rulings(rules: Rules, table: Table, given: Round) -> Iterator[Ruling]:
    for index, ruling in enumerate(given.rulings):
        _check_side(table, ruling.side, f"/rulings/{index}/side")
        if fault := amount_fault(ruling.kind, ruling.amount):
            raise Malformed("bad_ruling", fault, f"/rulings/{index}/amount", most=amount_limit(ruling.kind))
        yield Ruling(RulingKind(ruling.kind), ruling.side, ruling.reason, ruling.amount)
    for index, charge in enumerate(given.penalties):
        _check_side(table, charge.side, f"/penalties/{index}/side")
        penalty = next((penalty for penalty in rules.penalties if penalty.name == charge.name), None)
        if penalty is None:
            raise Illegal(
                "no_such_penalty",
                f"These rules name no penalty {charge.name!r}.",
                f"/penalties/{index}",
                names=[charge.name],
            )
        yield Ruling(penalty.kind, charge.side, penalty.name, penalty.amount)
        # With more than two sides there is no one opponent, so the offender's loss is nobody's gain.
        if penalty.handed_over and table.sides == 2:
            if penalty.amount is None:
                yield Ruling(RulingKind.MADE, 1 - charge.side, penalty.name)
            else:
                yield Ruling(penalty.kind, 1 - charge.side, penalty.name, -penalty.amount)


def _check_side(table: Table, side: int, pointer: str) -> None:
    if side not in range(table.sides):
        raise Malformed(
            "no_such_side", f"This game's sides are 0 to {table.sides - 1}.", pointer, given=side, most=table.sides - 1
        )
