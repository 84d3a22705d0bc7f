from collections.abc import Sequence

from msgspec import Struct

from spades_rules import (
    Rules,
)
from spades_rules.wording import RuleSection


class RuleSheetView(Struct, frozen=True):
    """Rules, resolved and in plain English. `text` is all the sections together, ready to print."""

    rules: Rules
    sections: Sequence[RuleSection]
    text: str


class PresetView(Struct, frozen=True):
    name: str
    rules: Rules


class TrickWinnerView(Struct, frozen=True):
    """`winner` is the position of the winning card, the lead being 0."""

    winner: int


class LegalCardsView(Struct, frozen=True):
    cards: Sequence[str]
