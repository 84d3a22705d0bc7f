"""Rules that can't be played together, or that could never end a game."""

from collections.abc import Iterator
from itertools import chain
from typing import Final, Unpack

from spades_rules.errors import InvalidRules
from spades_rules.facts import RuleFacts
from spades_rules.play.cards import deck_of, is_card
from spades_rules.rounds import amount_fault
from spades_rules.rules import Rules, RulingKind
from spades_rules.scoring import contract_points
from spades_rules.table import SEAT_COUNTS, Mode, Table, tricks_in_round

_EVERY_TABLE: Final = tuple(Table.of(mode, seats) for mode, counts in SEAT_COUNTS.items() for seats in counts)


def check_rules(rules: Rules, table: Table | None = None) -> None:
    """Refuse the first contradiction. Without a table, only what would fail at every table is refused."""
    first = None
    for one in (table,) if table else _EVERY_TABLE:
        found = chain(_in_endings(rules), _in_deck(rules, one), _in_bidding(rules, one), _in_penalties(rules))
        if (fault := next(found, None)) is None:
            return
        first = first or fault
    if first:
        raise first


def _contradiction(option: str, detail: str, **facts: Unpack[RuleFacts]) -> InvalidRules:
    return InvalidRules("contradictory_rules", detail, f"/{option}", **facts)


def _in_endings(rules: Rules) -> Iterator[InvalidRules]:
    if rules.target_score is None and rules.max_rounds is None:
        detail = "With no target_score and no max_rounds, a game could never end. Set one of them."
        yield _contradiction("target_score", detail, cause="no_ending", options=["target_score", "max_rounds"])
    if rules.target_score is not None and rules.losing_score is not None and rules.losing_score >= rules.target_score:
        detail = "The losing_score must be below the target_score."
        yield _contradiction("losing_score", detail, cause="not_below", options=["losing_score", "target_score"])
    if rules.min_rounds and rules.max_rounds and rules.min_rounds > rules.max_rounds:
        detail = "min_rounds can't be more than max_rounds."
        yield _contradiction("min_rounds", detail, cause="above", options=["min_rounds", "max_rounds"])


def _in_deck(rules: Rules, table: Table) -> Iterator[InvalidRules]:
    listed: dict[str, str] = {}
    for option, cards in (("top_trumps", rules.top_trumps), ("removed_cards", rules.removed_cards)):
        for index, card in enumerate(cards):
            if not is_card(card):
                detail = f"In {option}, {card!r} is not a card. Write rank then suit, such as 2D, or BJ or LJ."
                yield _contradiction(f"{option}/{index}", detail, cause="not_a_card", options=[option], names=[card])
            if card in listed:
                options = list(dict.fromkeys([option, listed[card]]))
                detail = f"{card} is listed twice, in {' and '.join(options)}."
                yield _contradiction(f"{option}/{index}", detail, cause="card_twice", options=options, names=[card])
            listed[card] = option
    held, needed = len(deck_of(rules).cards), (rules.tricks_per_round or 0) * table.seats
    # With neither list, the organizer has said nothing of the deck, and it may hold jokers.
    if listed and needed > held:
        detail = f"tricks_per_round needs {needed} cards at this table, and top_trumps and removed_cards leave {held}."
        options = ["tricks_per_round", "top_trumps", "removed_cards"]
        yield _contradiction("tricks_per_round", detail, cause="too_few_cards", options=options, most=held)


def _in_bidding(rules: Rules, table: Table) -> Iterator[InvalidRules]:
    tricks, sides = tricks_in_round(rules, table.seats), table.sides
    if rules.one_nil_per_team and rules.nil_bonus is None:
        detail = "one_nil_per_team needs nil. Set a nil_bonus."
        yield _contradiction("one_nil_per_team", detail, cause="needs_other", options=["one_nil_per_team", "nil_bonus"])
    if rules.one_nil_per_team and rules.bids_by_team:
        detail = "one_nil_per_team needs a bid from each partner, and bids_by_team takes one a team."
        options = ["one_nil_per_team", "bids_by_team"]
        yield _contradiction("one_nil_per_team", detail, cause="not_together", options=options)
    if rules.nil_bonus is None and rules.blind_nil_bonus is not None:
        detail = "There is no blind nil without nil. Set a nil_bonus, or set blind_nil_bonus to null."
        yield _contradiction("blind_nil_bonus", detail, cause="needs_other", options=["blind_nil_bonus", "nil_bonus"])
    if (rules.first_round_min_tricks or 0) > tricks:
        detail = f"first_round_min_tricks is more than the {tricks} tricks_per_round."
        yield _contradiction(
            "first_round_min_tricks", detail, cause="above", options=["first_round_min_tricks", "tricks_per_round"]
        )
    for index, row in enumerate(rules.special_bids):
        if row.min_bid > row.max_bid:
            detail = "In special_bids, a row's min_bid can't be more than its max_bid."
            yield _contradiction(f"special_bids/{index}", detail, cause="empty_range", options=["special_bids"])

    contracts = [contract for contract in range(1, tricks + 1) if rules.allows_contract(contract)]
    if not contracts:
        detail = f"min_bid, max_bid and banned_bids leave no contract within {tricks} tricks_per_round."
        yield _contradiction("min_bid", detail, cause="no_contract", options=["min_bid", "max_bid", "banned_bids"])
        return
    bidders = 2 if table.mode is Mode.PARTNERS and rules.nil_bonus is None else 1
    if (lowest := (rules.min_player_bid or 0) * bidders) > contracts[-1]:
        detail = f"min_player_bid leaves no contract: max_bid and tricks_per_round allow at most {contracts[-1]}."
        options = ["min_player_bid", "max_bid", "tricks_per_round"]
        yield _contradiction("min_player_bid", detail, cause="no_contract", options=options)
    if rules.bids_by_team and table.mode is Mode.PARTNERS and 2 * (rules.min_player_bid or 0) > contracts[-1]:
        detail = f"Under bids_by_team, a team bids twice min_player_bid or more, and may bid at most {contracts[-1]}."
        options = ["min_player_bid", "bids_by_team", "max_bid", "tricks_per_round"]
        yield _contradiction("min_player_bid", detail, cause="no_contract", options=options)
    if rules.exact_bids_banned and contracts[-1] * sides == tricks:
        must_bid = rules.nil_bonus is None or (rules.one_nil_per_team and table.mode is Mode.PARTNERS)
        forced = must_bid and max(contracts[0] if rules.min_bid else 0, lowest) == contracts[-1]
        if forced or rules.min_table_bid == tricks:
            floor = "min_player_bid" if lowest == contracts[-1] else "min_bid"
            options = ["exact_bids_banned", "max_bid", floor if forced else "min_table_bid"]
            detail = f"{' and '.join(options[1:])} make the bids total the tricks, which exact_bids_banned forbids."
            yield _contradiction("exact_bids_banned", detail, cause="not_together", options=options)
    if (rules.min_table_bid or 0) > contracts[-1] * sides:
        detail = f"{sides} sides can't reach min_table_bid when max_bid allows each {contracts[-1]}."
        yield _contradiction(
            "min_table_bid", detail, cause="out_of_reach", options=["min_table_bid", "max_bid"], most=contracts[-1]
        )
    best = max(contract_points(rules, contract, blind=False, made=True) for contract in contracts)
    other_endings = (rules.max_rounds, rules.losing_score, rules.max_sets, rules.max_consecutive_sets)
    if max(best, rules.bag_points, rules.nil_bonus or 0, rules.boston_points or 0) <= 0 and all(
        ending is None for ending in other_endings
    ):
        detail = "Under these special_bids no contract gains points, so target_score is never reached."
        yield _contradiction("special_bids", detail, cause="no_gain", options=["special_bids", "target_score"])


def _in_penalties(rules: Rules) -> Iterator[InvalidRules]:
    names = [penalty.name for penalty in rules.penalties]
    for index, penalty in enumerate(rules.penalties):
        option = f"penalties/{index}"
        if fault := amount_fault(penalty.kind, penalty.amount):
            detail = f"In penalties: {fault}"
            yield _contradiction(option, detail, cause="bad_amount", options=["penalties"], names=[penalty.name])
        if penalty.name in names[:index]:
            detail = f"Two penalties are named {penalty.name!r}."
            yield _contradiction(option, detail, cause="same_name", options=["penalties"], names=[penalty.name])
        if penalty.handed_over and penalty.kind in (RulingKind.MADE, RulingKind.FORFEIT):
            detail = "In penalties, only points, tricks and a set can be handed_over."
            yield _contradiction(
                option, detail, cause="nothing_to_hand_over", options=["penalties"], names=[penalty.name]
            )
