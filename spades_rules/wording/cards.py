"""The deck and the play of the cards, in words."""

from collections import defaultdict
from typing import Final

from spades_rules.play.cards import JOKERS, Card
from spades_rules.rules import Rules
from spades_rules.table import FULL_TABLE, MOST_SEATS, Mode
from spades_rules.wording.phrases import Readers, Sentences, count, listed

_JOKERS: Final = {"BJ": "big joker", "LJ": "little joker"}
_RANKS: Final = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_SUITS: Final = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def play(rules: Rules, readers: Readers, *, in_full: bool) -> Sentences:
    """Tables play their cards in many ways that change no score, so the usual way is given only `in_full`."""
    tricks, removed = readers.tricks(rules), [card for card in rules.removed_cards if card not in JOKERS]
    if [(table.mode, table.seats) for table in readers.tables] == [(Mode.PARTNERS, MOST_SEATS)]:
        yield "seating", "Three pairs play, and partners sit three seats apart."
    if rules.top_trumps:
        above = "the other spades" if "AS" in (*rules.top_trumps, *removed) else "the ace"
        ranked = listed(map(_name, rules.top_trumps), "and")
        if len(rules.top_trumps) == 1:
            yield "top_trumps", f"The highest trump is {ranked}, which counts as a spade, above {above}."
        else:
            yield "top_trumps", f"The top trumps count as spades, above {above}. Highest first, they are {ranked}."
    if removed:
        yield "removed_cards", f"The deck is played without {listed(map(_name, removed), 'and')}."
    unusual_table = len(tricks) == 1 and FULL_TABLE not in tricks
    if in_full or unusual_table or rules.tricks_per_round or removed or set(JOKERS) & set(rules.top_trumps):
        yield "tricks", f"A round has {_tricks(tricks)}."
    if in_full:
        yield "lead", "The player after the dealer leads first, and the winner of each trick leads to the next."
        yield "follow", "Follow suit if you can."
        highest = "The highest top trump wins the trick; with none, the highest spade"
        highest = highest if rules.top_trumps else "The highest spade wins the trick"
        yield "trick_winner", f"{highest}; with no spade, the highest card of the suit led."
    if rules.spades_lead_any_time:
        yield "spades_led", "Spades may be led at any time."
    elif in_full:
        yield "spades_led", "A spade may not be led until one has been played, unless the leader holds only spades."


def _name(card: Card) -> str:
    return "the " + (_JOKERS.get(card) or f"{_RANKS.get(card[0], card[0])} of {_SUITS[card[1]]}")


def _tricks(by_seats: dict[int, int]) -> str:
    sizes = defaultdict(list)
    for seats, tricks in by_seats.items():
        sizes[tricks].append(seats)
    (first, its_sizes), *others = sizes.items()
    if not others:
        return count(first, "trick")
    rest = (f"{tricks} with {listed(seats, 'or')}" for tricks, seats in others)
    return listed([f"{count(first, 'trick')} with {listed(its_sizes, 'or')} players", *rest], "and")
