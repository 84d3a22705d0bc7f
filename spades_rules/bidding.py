"""Which bids a table may make."""

from collections.abc import Sequence

from spades_rules.errors import Illegal, Malformed
from spades_rules.figures import by_seat, counts_by_seat
from spades_rules.rounds import Figures, Flags, Round
from spades_rules.rules import Rules
from spades_rules.scoring import Commitment, commitment
from spades_rules.table import Mode, Table, tricks_in_round


def enter_bids(rules: Rules, table: Table, bids: Figures, blind: Flags | None) -> Round:
    """Check a table's bids, and return them with one item a seat."""
    seat_bids = counts_by_seat(table, bids, tricks_in_round(rules, table.seats), "bids")
    seat_blind = _blind_by_seat(rules, table, seat_bids, blind)
    for side in range(table.sides):
        bid = commitment(rules, seat_bids, seat_blind, side, table.sides)
        if bid.nil_seats and None in seat_bids[side :: table.sides]:
            detail = f"Side {side}'s single bid of 0 doesn't say who went nil. Give that team's bids by seat."
            raise Malformed("nil_needs_seats", detail, "/bids", side=side)
        if rules.blind_nil_bonus is None and any(seat_blind[seat] for seat in bid.nil_seats):
            raise Illegal(
                "blind_not_allowed",
                "These rules have no blind nil; see blind_nil_bonus.",
                "/blind",
                cause="no_blind_nil",
                side=side,
            )
        _check_players(rules, table, side, seat_bids, bid)
        _check_contract(rules, table, side, bid)
    total = sum(filter(None, seat_bids))
    if total < (least := rules.min_table_bid or 0):
        detail = f"The bids total {total}, under the min_table_bid of {least}. Throw the deal in."
        raise Illegal("table_bid_too_low", detail, "/bids", given=total, least=least)
    if rules.exact_bids_banned and total == tricks_in_round(rules, table.seats):
        detail = f"Under exact_bids_banned, the bids may not total the {total} tricks."
        raise Illegal("exact_bids_banned", detail, "/bids", given=total)
    return Round(bids=seat_bids, blind=seat_blind)


def blind_on_offer(rules: Rules) -> bool:
    return rules.blind_nil_bonus is not None or any(row.blind for row in rules.special_bids)


def deficit_needed(rules: Rules, *, for_nil: bool) -> int:
    """How far a side must trail the leader to make this kind of blind bid."""
    return rules.blind_nil_deficit if for_nil and rules.blind_nil_deficit is not None else rules.blind_deficit


def sides_that_may_bid_blind(rules: Rules, scores: Sequence[int], *, for_nil: bool) -> list[bool]:
    on_offer = rules.blind_nil_bonus is not None if for_nil else any(row.blind for row in rules.special_bids)
    return [on_offer and max(scores) - score >= deficit_needed(rules, for_nil=for_nil) for score in scores]


def check_blind_deficit(rules: Rules, round_: Round, scores: Sequence[int], earlier: Round | None = None) -> None:
    """A blind bid that was allowed in `earlier`, which this round replaces, stays allowed whatever the scores."""
    for seat, blind in enumerate(round_.blind or ()):
        if not blind:
            continue
        side, least = seat % len(scores), _deficit_for(rules, round_, seat)
        behind = max(scores) - scores[side]
        if behind < least and not (earlier and _deficit_for(rules, earlier, seat) >= least):
            detail = f"Side {side} trails by {behind}, and must trail by {least} to bid blind."
            raise Illegal(
                "blind_not_allowed", detail, "/blind", cause="not_behind", side=side, given=behind, least=least
            )


def _deficit_for(rules: Rules, round_: Round, seat: int) -> int:
    if not (round_.bids and round_.blind and round_.blind[seat]):
        return 0
    return deficit_needed(rules, for_nil=round_.bids[seat] == 0 and rules.nil_bonus is not None)


def _blind_by_seat(rules: Rules, table: Table, bids: Figures, blind: Flags | None) -> Flags:
    if blind is None:
        return tuple([None if bid is None else False for bid in bids])
    flags = by_seat(table, blind, "blind")
    for seat, flag in enumerate(flags):
        if flag and bids[seat] is None:
            raise Malformed(
                "blind_without_bid", f"Seat {seat} is marked blind, but has no bid of its own.", "/blind", seat=seat
            )
        if flag and table.mode is Mode.PARTNERS and len(blind) == table.sides:
            team_bids = bids[seat :: table.sides]
            if rules.nil_bonus is not None and 0 in team_bids and None not in team_bids:
                raise Malformed("nil_needs_seats", "With a nil on the team, give `blind` by seat.", "/blind")
    return tuple([None if bid is None else bool(flag) for bid, flag in zip(bids, flags, strict=True)])


def _check_players(rules: Rules, table: Table, side: int, bids: Figures, bid: Commitment) -> None:
    if rules.one_nil_per_team and table.mode is Mode.PARTNERS and len(bid.nil_seats) != 1:
        detail = f"Under one_nil_per_team, exactly one partner of side {side} must bid nil. Give the bids by seat."
        raise Illegal("one_nil_needed", detail, "/bids", side=side, given=len(bid.nil_seats))
    if not rules.min_player_bid:
        return
    if None in bids[side :: table.sides]:
        if (given := bid.contract or 0) < (least := 2 * rules.min_player_bid):
            detail = f"Side {side} bid {given}. Under min_player_bid, its two players must bid at least {least}."
            raise Illegal("player_bid_too_low", detail, "/bids", side=side, given=given, least=least)
        return
    for seat in range(side, table.seats, table.sides):
        if seat not in bid.nil_seats and (given := bids[seat] or 0) < (least := rules.min_player_bid):
            detail = f"Seat {seat} bid {given}, under the min_player_bid of {least}."
            raise Illegal("player_bid_too_low", detail, f"/bids/{seat}", seat=seat, given=given, least=least)


def _check_contract(rules: Rules, table: Table, side: int, bid: Commitment) -> None:
    if bid.contract is None:
        return
    tricks = tricks_in_round(rules, table.seats)
    if bid.contract > tricks:
        detail = f"Side {side} bid {bid.contract}, but a round has {tricks} tricks."
        raise Illegal("contract_too_high", detail, "/bids", side=side, given=bid.contract, most=tricks)
    if not rules.allows_contract(bid.contract):
        allowed = [contract for contract in range(tricks + 1) if rules.allows_contract(contract)]
        listed = ", ".join(map(str, allowed))
        detail = f"Side {side} bid {bid.contract}. Under min_bid, max_bid and banned_bids, it may bid {listed}."
        raise Illegal("contract_not_allowed", detail, "/bids", side=side, given=bid.contract, allowed=allowed)
    if bid.blind and rules.special_bid(bid.contract, blind=True) is None:
        detail = f"Side {side} bid a blind {bid.contract}, which has no row in special_bids."
        raise Illegal("blind_not_allowed", detail, "/blind", cause="no_blind_contract", side=side, given=bid.contract)
