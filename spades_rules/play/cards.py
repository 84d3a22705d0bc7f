"""A card is its rank and then its suit: `AS`, `TD`, `2C`. `BJ` and `LJ` are the big and little jokers."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Final

from msgspec import Struct

from spades_rules.errors import Malformed
from spades_rules.rules import Rules

Card = str

RANKS: Final = "23456789TJQKA"
SUITS: Final = "CDHS"
SPADES: Final = "S"
PLAIN_CARDS: Final[tuple[Card, ...]] = tuple(rank + suit for suit in SUITS for rank in RANKS)
JOKERS: Final[tuple[Card, ...]] = ("BJ", "LJ")

_SPELLINGS: Final = {
    rank + suit: card
    for card in (*PLAIN_CARDS, *JOKERS)
    for rank in (card[0], card[0].lower(), card[0].replace("T", "10"))
    for suit in (card[1], card[1].lower())
}


class Deck(Struct, frozen=True, dict=True):
    """The cards that a set of rules plays with."""

    top_trumps: tuple[Card, ...] = ()
    removed_cards: tuple[Card, ...] = ()

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """By suit, and each suit from its lowest card to its highest."""
        plain = [card for card in PLAIN_CARDS if card not in self.top_trumps and card not in self.removed_cards]
        return (*plain, *reversed(self.top_trumps))

    @cached_property
    def order(self) -> dict[Card, int]:
        return {card: index for index, card in enumerate(self.cards)}

    def suit_of(self, card: Card) -> str:
        return SPADES if card in self.top_trumps else card[1]

    def parse(self, texts: Iterable[str], *, besides: Iterable[Card] = ()) -> tuple[Card, ...]:
        """Read cards of this deck that are all different, and none of them among `besides`."""
        cards: list[Card] = []
        seen = set(besides)
        for index, text in enumerate(texts):
            card = spelled(text)
            if card not in self.order:
                fault = "not in this deck; see top_trumps and removed_cards"
                if not is_card(card):
                    fault = "not a card. Write rank then suit, such as AS, TD or 2C"
                raise Malformed("unknown_card", f"Card {index + 1}, {text[:10]!r}, is {fault}.", f"/{index}")
            if card in seen:
                raise Malformed("repeated_card", f"Card {index + 1}, {card}, has appeared already.", f"/{index}")
            seen.add(card)
            cards.append(card)
        return tuple(cards)


_deck: Final = lru_cache(maxsize=64)(Deck)


def deck_of(rules: Rules | None) -> Deck:
    return _deck(tuple(rules.top_trumps), tuple(rules.removed_cards)) if rules else _deck()


def spelled(text: str) -> str:
    """`10D` and lower case are accepted. Text that is no card stays as it is."""
    return _SPELLINGS.get(text, text)


def is_card(text: str) -> bool:
    return _SPELLINGS.get(text) == text
