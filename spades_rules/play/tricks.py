"""One trick: what may be played to it, and who wins it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from spades_rules.play.cards import SPADES, Card, Deck, deck_of
from spades_rules.rules import Rules


class Trick(Struct, frozen=True):
    """`cards` are in the order played, from the `leader`. Both `leader` and `winner` are seats."""

    leader: int
    cards: Sequence[Card]
    winner: int


def trick_winner(cards: Sequence[Card], rules: Rules | None = None) -> int:
    """The position of the winning card, the lead being 0."""
    deck = deck_of(rules)
    return winning_position(deck, deck.parse(cards))


def legal_cards(
    hand: Sequence[Card], trick: Sequence[Card], *, spades_broken: bool, rules: Rules | None = None
) -> list[Card]:
    """The cards of `hand` that may be played to `trick`, which holds those played to it so far."""
    deck, may_lead_spades = deck_of(rules), spades_broken or bool(rules and rules.spades_lead_any_time)
    return playable(deck, deck.parse(hand), deck.parse(trick), may_lead_spades=may_lead_spades)


def winning_position(deck: Deck, cards: Sequence[Card]) -> int:
    suits = list(map(deck.suit_of, cards))
    winning_suit = SPADES if SPADES in suits else suits[0]
    return max((deck.order[card], index) for index, card in enumerate(cards) if suits[index] == winning_suit)[1]


def playable(deck: Deck, hand: Sequence[Card], trick: Sequence[Card], *, may_lead_spades: bool) -> list[Card]:
    if trick:
        led = deck.suit_of(trick[0])
        preferred = [card for card in hand if deck.suit_of(card) == led]
    else:
        preferred = [card for card in hand if may_lead_spades or deck.suit_of(card) != SPADES]
    return preferred or list(hand)


def split_into_tricks(deck: Deck, plays: Sequence[Card], seats: int, leader: int) -> Iterator[Trick]:
    """The complete tricks among `plays`. The winner of each leads to the next."""
    for start in range(0, len(plays) - seats + 1, seats):
        cards = plays[start : start + seats]
        trick = Trick(leader, cards, (leader + winning_position(deck, cards)) % seats)
        yield trick
        leader = trick.winner
