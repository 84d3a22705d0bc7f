"""What may be bid, and what it scores, in words."""

from collections import defaultdict
from collections.abc import Mapping

from spades_rules.bidding import deficit_needed
from spades_rules.rules import FailedNilTricks, Penalty, Rules, RulingKind, SetScoring, SpecialBid
from spades_rules.scoring import POINTS_A_TRICK
from spades_rules.wording.phrases import Readers, Sentences, any_of, count


def bidding(rules: Rules, readers: Readers) -> Sentences:
    by_team, has_nil = rules.bids_by_team and readers.partners, rules.nil_bonus is not None
    first = "The team of the player" if by_team and not readers.solo else "The player"
    yield "dealing", f"The deal moves one seat on each round. {first} after the dealer bids first."
    if rules.first_round_bids_itself:
        no_bids = f"{POINTS_A_TRICK} points a trick, with no bags and no set"
        yield "first_round", f"The first round bids itself: {no_bids}."
    if by_team:
        nil = ", apart from a player's nil" if has_nil else ""
        yield "bids_by_team", readers.of_partners(f"each team makes one bid{nil}.")
    if rules.one_nil_per_team and readers.partners:
        yield "one_nil", readers.of_partners("exactly one player of each team must bid nil.")
    yield from _limits(rules, readers)
    if rules.min_table_bid:
        yield "min_table_bid", f"If the bids total less than {rules.min_table_bid}, the deal is thrown in."
    if rules.exact_bids_banned:
        yield "exact_bids", "The bids may not add up to the number of tricks in the round."
    yield from _blind(rules, readers)


def scoring(rules: Rules, readers: Readers) -> Sentences:
    yield "made", f"Making the bid scores {POINTS_A_TRICK} points for each trick bid."
    cost = "scores nothing" if rules.set_scoring is SetScoring.ZERO else f"loses {POINTS_A_TRICK} for each trick bid"
    doubling = ", or taking twice the bid or more," if rules.set_at_double_bid else ""
    yield "set", f"Falling short{doubling} is a set, and {cost}."
    if rows := _special_bids(rules, readers):
        yield "special_bids", " ".join(_special_bid(row, contracts) for row, contracts in rows.items())
    worth = f"{'scores' if rules.bag_points > 0 else 'loses'} {count(abs(rules.bag_points), 'point')}"
    over = "over a bid that is made" if rules.set_at_double_bid else "over the bid"
    yield "bags", f"Each trick {over} is a bag, and {worth if rules.bag_points else 'scores nothing'}."
    if rules.bag_limit and rules.bag_penalty:
        then = "any spare bags carry over" if rules.bags_carry_over else "the count then returns to 0"
        gathering = f"Gathering {count(rules.bag_limit, 'bag')} costs {count(rules.bag_penalty, 'point')}"
        yield "bag_limit", f"{gathering}, and {then}."
    if rules.boston_points is not None:
        boston = f"Taking every trick of a round (a Boston) scores {count(rules.boston_points, 'point')}"
        no_set = ", and is not a set" if rules.set_at_double_bid else ""
        first = " That holds in the first round too." if rules.first_round_bids_itself else ""
        yield "boston_points", f"{boston} in place of the bid and its bags{no_set}.{first}"


def nil(rules: Rules, readers: Readers) -> Sentences:
    if rules.nil_bonus is None:
        yield "nil", "There is no nil."
        return
    bonus = count(rules.nil_bonus, "point")
    yield "nil", f"A bid of 0 is nil: it wins {bonus} for taking no trick, and loses as many otherwise."
    if rules.blind_nil_bonus is not None:
        yield "blind_nil", f"A blind nil wins or loses {count(rules.blind_nil_bonus, 'point')} instead."
    yield "failed_nil", f"A failed nil's tricks {_failed_nil(rules, readers)}."


def penalties(rules: Rules, readers: Readers) -> Sentences:
    for penalty in rules.penalties:
        yield f"penalty {penalty.name}", f"{penalty.name}: the {readers.side} {_penalty(penalty, readers)}."


def _limits(rules: Rules, readers: Readers) -> Sentences:
    side, possible, has_nil = readers.side, readers.contracts(rules), rules.nil_bonus is not None
    # A contract is one player's bid in solo play, and also when the partner must bid nil.
    one_bidder = not readers.partners or rules.one_nil_per_team
    each = rules.min_player_bid or 0
    least = max(rules.min_bid or 0, each if one_bidder else 0)
    if one_bidder and least > possible.start:
        yield "min_bid", f"A player must bid at least {least}{', or nil' if has_nil else ''}."
    elif least > max(possible.start, each):
        yield "min_bid", f"A {side} must bid at least {least}{', unless it is all nil' if has_nil else ''}."
    if not one_bidder and each and (each > possible.start or rules.bids_by_team):
        team = f", so a team's one bid is at least {2 * each}" if rules.bids_by_team else ""
        yield "min_player_bid", f"Each player must bid at least {each}{', or nil' if has_nil else ''}{team}."
    most = possible[-1] if rules.max_bid is None else min(rules.max_bid, possible[-1])
    if most < possible[-1]:
        yield "max_bid", f"A {side} may bid at most {most}."
    if banned := [bid for bid in rules.banned_bids if max(least, each, possible.start) <= bid <= most]:
        yield "banned_bids", f"No {side} may bid {any_of(banned)}."


def _blind(rules: Rules, readers: Readers) -> Sentences:
    needed = {}
    if any(row.blind for row in _special_bids(rules, readers)):
        needed["blind"] = deficit_needed(rules, for_nil=False)
    if rules.blind_nil_bonus is not None:
        needed["blind nil"] = deficit_needed(rules, for_nil=True)
    if len(needed) > 1 and needed["blind"] == needed["blind nil"]:
        del needed["blind nil"]
    for kind, deficit in needed.items():
        bid = "blind, other than nil" if kind == "blind" and len(needed) > 1 else kind
        if deficit:
            yield kind, f"A {readers.side} must trail the leader by at least {count(deficit, 'point')} to bid {bid}."


def _special_bids(rules: Rules, readers: Readers) -> Mapping[SpecialBid, list[int]]:
    """The contracts that each row scores. One that is hidden by an earlier row, or can't be bid, has none."""
    scored = defaultdict(list)
    for blind in (False, True):
        for contract in filter(rules.allows_contract, readers.contracts(rules)):
            if contract >= (rules.min_player_bid or 0) and (row := rules.special_bid(contract, blind)):
                scored[row].append(contract)
    return scored


def _special_bid(row: SpecialBid, contracts: list[int]) -> str:
    each = " a trick bid" if row.per_trick else ""
    bid = f"{'blind bid' if row.blind else 'bid'} of {any_of(contracts)}"
    return f"A {bid} instead scores {row.made:+}{each} if made, and {row.failed:+}{each} if not."


def _failed_nil(rules: Rules, readers: Readers) -> str:
    fate = rules.failed_nil_tricks
    if fate is FailedNilTricks.NOTHING:
        return "count for nothing"
    if not readers.partners:
        return "count for nothing" if fate is FailedNilTricks.PARTNER else "are bags"
    if fate is FailedNilTricks.BAGS:
        return "are always bags, and never help the partner"
    if rules.one_nil_per_team and not readers.solo:
        return "count toward the partner's bid"
    alone = "if there is none" if readers.solo else "if both bid nil"
    otherwise = "for nothing" if fate is FailedNilTricks.PARTNER else "as bags"
    return f"count toward the partner's bid, and {otherwise} {alone}"


def _penalty(penalty: Penalty, readers: Readers) -> str:
    if penalty.kind is RulingKind.FORFEIT:
        return "loses the game at once"
    if penalty.kind is RulingKind.MADE:
        return "makes the bid, with no bags"
    if penalty.amount is None:
        own, other = "is set", "makes their bid, with no bags"
    else:
        amount = count(abs(penalty.amount), "trick" if penalty.kind is RulingKind.TRICKS else "point")
        verbs = ("loses", "gains") if penalty.amount < 0 else ("gains", "loses")
        own, other = (f"{verb} {amount}" for verb in verbs)
    head_to_head = [table.sides == 2 for table in readers.tables]
    if not (penalty.handed_over and any(head_to_head)):
        return own
    if all(head_to_head):
        return f"{own}, and the other {readers.side} {other}"
    return f"{own}. In a game of two {readers.side}s, the other {other}"
