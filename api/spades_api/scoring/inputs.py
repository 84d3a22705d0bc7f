from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Required, TypedDict

from spades_rules import Mode, Result, Round

RuleChanges = Mapping[str, Any]
"""A `preset`, and any of the fields of `Rules`."""


class NumberedRound(NamedTuple):
    """A tuple, because a game's stored `request_hash` covers each of its rounds encoded as a pair."""

    number: int | None
    round: Round


class TableInput(TypedDict, total=False):
    mode: Required[Mode]
    first_dealer: int | None
    rules: RuleChanges
    rounds: Sequence[NumberedRound]


class ScoreRequest(TableInput, total=False):
    seats: int
    last_round: int | None
    result: Result | None


class RulesRequest(TypedDict, total=False):
    rules: RuleChanges


class SheetOptions(TypedDict, total=False):
    card_play: bool


class SheetForTables(SheetOptions, total=False):
    mode: Mode
    seats: int


class SheetRequest(RulesRequest, SheetForTables):
    pass


class TrickRequest(RulesRequest):
    cards: Sequence[str]


class LegalCardsRequest(RulesRequest, total=False):
    hand: Required[Sequence[str]]
    trick: Sequence[str]
    spades_broken: bool
