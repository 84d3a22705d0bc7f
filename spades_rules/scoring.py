"""One side's points for one round, line by line."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Final

from msgspec import Struct

from spades_rules.rounds import Figures, Flags, Round, Ruling
from spades_rules.rules import FailedNilTricks, Rules, RulingKind, SetScoring

POINTS_A_TRICK: Final = 10


class Reason(StrEnum):
    BID_MADE = "bid_made"
    SET = "set"
    BAGS = "bags"
    BAG_PENALTY = "bag_penalty"
    NIL_MADE = "nil_made"
    NIL_FAILED = "nil_failed"
    TRICKS = "tricks"
    RULING = "ruling"
    BOSTON = "boston"


class Line(Struct, frozen=True, omit_defaults=True):
    """Points and their reason. Only a ruling's line has a `note`: the referee's words."""

    reason: Reason
    points: int
    note: str | None = None


class SideRound(Struct, frozen=True):
    """A side's round. `points` is the sum of `lines`; `score` and `bags` are running values."""

    points: int
    score: int
    bags: int
    bags_taken: int
    lines: Sequence[Line]

    @property
    def was_set(self) -> bool:
        return any(line.reason is Reason.SET for line in self.lines)

    @property
    def failed_a_nil(self) -> bool:
        return any(line.reason is Reason.NIL_FAILED for line in self.lines)


class Commitment(Struct):
    """A side's bids, sorted into its nils and its contract. `contract` is None when the side is all nil."""

    contract: int | None
    blind: bool
    nil_seats: list[int]


def commitment(rules: Rules, bids: Figures, blind: Flags, side: int, sides: int) -> Commitment:
    found = Commitment(None, False, [])
    for seat in range(side, len(bids), sides):
        bid = bids[seat]
        if bid == 0 and rules.nil_bonus is not None:
            found.nil_seats.append(seat)
        elif bid is not None:
            found.contract = (found.contract or 0) + bid
            found.blind = found.blind or bool(blind[seat])
    return found


def tricks_played(round_: Round, side: int, sides: int) -> int:
    return sum(filter(None, (round_.tricks or ())[side::sides]))


def contract_points(rules: Rules, contract: int, *, blind: bool, made: bool) -> int:
    if row := rules.special_bid(contract, blind):
        return (row.made if made else row.failed) * (contract if row.per_trick else 1)
    if made:
        return POINTS_A_TRICK * contract
    return -POINTS_A_TRICK * contract if rules.set_scoring is SetScoring.MINUS_BID else 0


def score_side(rules: Rules, round_: Round, side: int, sides: int, score: int, bags: int) -> SideRound:
    """Score an entered round for a side that had `score` and `bags` before it."""
    rulings = [ruling for ruling in round_.rulings if ruling.side == side] if round_.rulings else ()
    if round_.bids is None:
        counted = _ruled_count(tricks_played(round_, side, sides), rulings)
        boston = _boston(rules, round_, side, sides, rulings)
        lines, bags_taken = [boston or Line(Reason.TRICKS, POINTS_A_TRICK * counted)], 0
    else:
        lines, bags_taken = _bid_lines(rules, round_, side, sides, rulings)

    if bags_taken:
        bags += bags_taken
        if rules.bag_points:
            lines.append(Line(Reason.BAGS, rules.bag_points * bags_taken))
        if rules.bag_limit and bags >= rules.bag_limit:
            penalties, bags = divmod(bags, rules.bag_limit) if rules.bags_carry_over else (1, 0)
            lines += [Line(Reason.BAG_PENALTY, -rules.bag_penalty)] * penalties
    for ruling in rulings:
        fine = ruling.amount if ruling.kind is RulingKind.POINTS else None
        lines.append(Line(Reason.RULING, fine or 0, ruling.reason))

    points = sum([line.points for line in lines])
    return SideRound(points, score + points, bags, bags_taken, lines)


def _bid_lines(rules: Rules, round_: Round, side: int, sides: int, rulings: Sequence[Ruling]) -> tuple[list[Line], int]:
    """The lines for a side's contract and nils, and the bags that it took."""
    tricks, blind = round_.tricks or (), round_.blind or ()
    bid = commitment(rules, round_.bids or (), blind, side, sides)
    counted = tricks_played(round_, side, sides)
    lines, bags = [], 0

    for seat in bid.nil_seats:
        bonus = (rules.blind_nil_bonus if blind[seat] else rules.nil_bonus) or 0
        taken = tricks[seat] or 0
        lines.append(Line(Reason.NIL_FAILED, -bonus) if taken else Line(Reason.NIL_MADE, bonus))
        fate = rules.failed_nil_tricks
        if bid.contract is None or fate in (FailedNilTricks.BAGS, FailedNilTricks.NOTHING):
            counted -= taken
            bags += taken if fate in (FailedNilTricks.BAGS, FailedNilTricks.PARTNER_OR_BAGS) else 0

    if boston := _boston(rules, round_, side, sides, rulings):
        lines.insert(0, boston)
    elif bid.contract is not None:
        counted, ruled = _ruled_count(counted, rulings), _ruled_made(rulings)
        doubled = rules.set_at_double_bid and 0 < 2 * bid.contract <= counted
        made = (counted >= bid.contract and not doubled) if ruled is None else ruled
        points = contract_points(rules, bid.contract, blind=bid.blind, made=made)
        lines.insert(0, Line(Reason.BID_MADE if made else Reason.SET, points))
        bags += counted - bid.contract if made and ruled is None else 0
    return lines, bags


def _boston(rules: Rules, round_: Round, side: int, sides: int, rulings: Sequence[Ruling]) -> Line | None:
    if rules.boston_points is None or _ruled_made(rulings) is False:
        return None
    took_all = tricks_played(round_, side, sides) == sum(filter(None, round_.tricks or ()))
    return Line(Reason.BOSTON, rules.boston_points) if took_all else None


def _ruled_made(rulings: Sequence[Ruling]) -> bool | None:
    """What rulings have decided of the contract, if anything. A side that is ruled both set and made is set."""
    if not rulings:
        return None
    kinds = {ruling.kind for ruling in rulings}
    return False if RulingKind.SET in kinds else True if RulingKind.MADE in kinds else None


def _ruled_count(counted: int, rulings: Sequence[Ruling]) -> int:
    if not rulings:
        return counted
    return max(0, counted + sum(ruling.amount or 0 for ruling in rulings if ruling.kind is RulingKind.TRICKS))
