"""Rules that can't be played together, or that could never end a game."""

from collections.abc import Iterator

from spades_rules.errors import InvalidRules
from spades_rules.rounds import amount_fault
from spades_rules.rules import Rules
from spades_rules.scoring import contract_points
from spades_rules.table import FULL_TABLE, SMALLEST_SOLO_TABLE, Table, tricks_in_round

Contradiction = tuple[str, str]


def check_rules(rules: Rules, table: Table | None = None) -> None:
    """Refuse the first contradiction. Without a table, only what would fail at every table is refused."""
    tricks = tricks_in_round(rules, table.seats if table else SMALLEST_SOLO_TABLE)
    sides = table.sides if table else FULL_TABLE
    found = (*_in_endings(rules), *_in_bidding(rules, tricks, sides), *_in_penalties(rules))
    if found:
        option, detail = found[0]
        raise InvalidRules("contradictory_rules", detail, f"/{option}")


def _in_endings(rules: Rules) -> Iterator[Contradiction]:
    if rules.target_score is None and rules.max_rounds is None:
        yield "target_score", "With no target_score and no max_rounds, a game could never end. Set one of them."
    if rules.target_score is not None and rules.losing_score is not None and rules.losing_score >= rules.target_score:
        yield "losing_score", "The losing_score must be below the target_score."
    if rules.min_rounds and rules.max_rounds and rules.min_rounds > rules.max_rounds:
        yield "min_rounds", "min_rounds can't be more than max_rounds."


def _in_bidding(rules: Rules, tricks: int, sides: int) -> Iterator[Contradiction]:
    if rules.nil_bonus is None and rules.blind_nil_bonus is not None:
        yield "blind_nil_bonus", "There is no blind nil without nil. Set a nil_bonus, or set blind_nil_bonus to null."
    if (rules.first_round_min_tricks or 0) > tricks:
        yield "first_round_min_tricks", f"first_round_min_tricks is more than the {tricks} tricks_per_round."
    for index, row in enumerate(rules.special_bids):
        if row.min_bid > row.max_bid:
            yield f"special_bids/{index}", "In special_bids, a row's min_bid can't be more than its max_bid."

    contracts = [contract for contract in range(1, tricks + 1) if rules.allows_contract(contract)]
    if not contracts:
        yield "min_bid", f"min_bid, max_bid and banned_bids leave no contract within {tricks} tricks_per_round."
        return
    if (rules.min_table_bid or 0) > contracts[-1] * sides:
        yield "min_table_bid", f"{sides} sides can't reach min_table_bid when max_bid allows each {contracts[-1]}."
    best = max(contract_points(rules, contract, blind=False, made=True) for contract in contracts)
    other_endings = (rules.max_rounds, rules.losing_score, rules.max_sets, rules.max_consecutive_sets)
    if max(best, rules.bag_points, rules.nil_bonus or 0) <= 0 and all(ending is None for ending in other_endings):
        yield "special_bids", "Under these special_bids no contract gains points, so target_score is never reached."


def _in_penalties(rules: Rules) -> Iterator[Contradiction]:
    names = [penalty.name for penalty in rules.penalties]
    for index, penalty in enumerate(rules.penalties):
        option = f"penalties/{index}"
        if fault := amount_fault(penalty.kind, penalty.amount):
            yield option, f"In penalties: {fault}"
        if penalty.name in names[:index]:
            yield option, f"Two penalties are named {penalty.name!r}."
        if penalty.handed_over and penalty.amount is None:
            yield option, "In penalties, handed_over needs an amount to hand to the other team."
