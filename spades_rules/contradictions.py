"""Rules that can't be played together, or that could never end a game."""

from collections.abc import Iterator
from typing import Unpack

from spades_rules.errors import InvalidRules
from spades_rules.facts import RuleFacts
from spades_rules.rounds import amount_fault
from spades_rules.rules import Rules
from spades_rules.scoring import contract_points
from spades_rules.table import FULL_TABLE, SMALLEST_SOLO_TABLE, Table, tricks_in_round


def check_rules(rules: Rules, table: Table | None = None) -> None:
    """Refuse the first contradiction. Without a table, only what would fail at every table is refused."""
    tricks = tricks_in_round(rules, table.seats if table else SMALLEST_SOLO_TABLE)
    sides = table.sides if table else FULL_TABLE
    found = (*_in_endings(rules), *_in_bidding(rules, tricks, sides), *_in_penalties(rules))
    if found:
        raise found[0]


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


def _in_bidding(rules: Rules, tricks: int, sides: int) -> Iterator[InvalidRules]:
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
    if (rules.min_table_bid or 0) > contracts[-1] * sides:
        detail = f"{sides} sides can't reach min_table_bid when max_bid allows each {contracts[-1]}."
        yield _contradiction(
            "min_table_bid", detail, cause="out_of_reach", options=["min_table_bid", "max_bid"], most=contracts[-1]
        )
    best = max(contract_points(rules, contract, blind=False, made=True) for contract in contracts)
    other_endings = (rules.max_rounds, rules.losing_score, rules.max_sets, rules.max_consecutive_sets)
    if max(best, rules.bag_points, rules.nil_bonus or 0) <= 0 and all(ending is None for ending in other_endings):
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
        if penalty.handed_over and penalty.amount is None:
            detail = "In penalties, handed_over needs an amount to hand to the other team."
            yield _contradiction(
                option, detail, cause="nothing_to_hand_over", options=["penalties"], names=[penalty.name]
            )
