"""The `Rules` and `Details` columns, in which an export keeps what the other columns can't say."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Annotated, Any, Final, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from spades_api.bounds import MAX_SCORE
from spades_api.names import MAX_REASON_LENGTH, clean_lines, clean_text
from spades_api.sheets.cells import Cell, shortened
from spades_rules import PRESETS, Result, Round, RuleError, Rules, Ruling, house_rules
from spades_rules.rules import MAX_NOTES, MAX_ROUNDS

T = TypeVar("T")


class Details(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`rulings` are of the row's own round, and the rest are of its game.

    `unseated` lists the sides whose players are in no known order. With `blind_bids_stand`, a correction has left a
    blind bid that the scores would no longer allow.
    """

    first_dealer: int | None = None
    last_round: Annotated[int, Meta(ge=1, le=MAX_ROUNDS + 1)] | None = None
    result: Result | None = None
    unseated: Sequence[int] = ()
    blind_bids_stand: bool = False
    rounds: Sequence[Round] = ()
    rulings: Sequence[Ruling] = ()


NO_DETAILS: Final = Details()


def write_details(details: Details) -> str:
    return "" if details == NO_DETAILS else msgspec.json.encode(details).decode()


def read_details(cell: Cell) -> Details:
    """The rules check the rest, as the game is entered."""
    if not cell.text.startswith("{"):
        return NO_DETAILS
    details = _decoded(cell, Details)
    for ruling in chain(details.rulings, *(round_.rulings for round_ in details.rounds)):
        _check_text(cell, ruling.reason)
    if details.result and any(abs(score or 0) > MAX_SCORE for score in details.result.final_scores or ()):
        raise cell.fault(f"A score is from {-MAX_SCORE:,} to {MAX_SCORE:,}.")
    return details


@lru_cache(64)
def write_rules(rules: Rules) -> str:
    """The nearest preset's name or, if the rules differ from it, the `rules` object that a request would give."""
    own = msgspec.to_builtins(rules)
    spellings = [
        {"preset": name} | {key: own[key] for key, value in msgspec.to_builtins(preset).items() if own[key] != value}
        for name, preset in PRESETS.items()
    ]
    shortest = min(spellings, key=len)
    return shortest["preset"] if len(shortest) == 1 else msgspec.json.encode(shortest).decode()


def read_rules(cell: Cell, inherited: Rules) -> Rules:
    changes = _decoded(cell, dict[str, Any]) if cell.text.startswith("{") else {"preset": cell.text.lower()}
    preset = changes.pop("preset", None)
    try:
        rules = house_rules(inherited, preset=None if preset is None else str(preset), **changes)
    except RuleError as error:
        raise cell.fault(f"These rules can't be used. {error.detail[:300]}", error.code) from None
    for penalty in rules.penalties:
        _check_text(cell, penalty.name)
    try:
        return replace(rules, notes=clean_lines(rules.notes, MAX_NOTES)) if rules.notes else rules
    except ValueError as error:
        raise cell.fault(f"The rules' notes can't be used. {error}") from None


def _decoded(cell: Cell, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(cell.text, type=shape)
    except (msgspec.DecodeError, RecursionError) as error:
        raise cell.fault(f"{shortened(str(error))}. Leave it as it was exported, or clear it.") from None


def _check_text(cell: Cell, text: str) -> None:
    try:
        clean_text(text, MAX_REASON_LENGTH)
    except ValueError as error:
        raise cell.fault(f"A ruling's reason can't be used. {error}") from None
