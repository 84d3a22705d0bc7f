"""A deal in play, for an app that hosts the game."""

from collections.abc import Sequence
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from spades_rules.errors import Illegal, Malformed
from spades_rules.play.cards import SPADES, Card, Deck, deck_of
from spades_rules.play.tricks import playable, winning_position
from spades_rules.rules import Rules
from spades_rules.table import FULL_TABLE, Mode, Table, tricks_in_round


class Deal(Struct, frozen=True):
    """Playing a card returns a new deal. When it is `finished`, its `plays` can be recorded as a round.

    >>> deal = Deal.shuffled(Random(1))
    >>> deal.play(deal.legal_cards()[0]).turn
    1
    """

    hands: tuple[tuple[Card, ...], ...]
    turn: int
    spades_broken: bool = False
    plays: tuple[Card, ...] = ()
    deck: Deck = deck_of(None)

    @classmethod
    def shuffled(cls, random: Random, seats: int = FULL_TABLE, *, leader: int = 0, rules: Rules | None = None) -> Self:
        """Shuffle and deal. Any cards that can't be shared out evenly are left out."""
        Table.of(Mode.SOLO, seats, leader)
        rules = rules or Rules()
        deck = deck_of(rules)
        cards = random.sample(deck.cards, cards_in_play(rules, seats))
        hands = tuple(tuple(sorted(cards[seat::seats], key=deck.cards.index)) for seat in range(seats))
        return cls(hands, leader, rules.spades_lead_any_time, deck=deck)

    @property
    def trick(self) -> Sequence[Card]:
        """The cards on the table."""
        return self.plays[len(self.plays) - len(self.plays) % len(self.hands) :]

    @property
    def finished(self) -> bool:
        return not any(self.hands)

    def legal_cards(self) -> list[Card]:
        """What the seat whose `turn` it is may play."""
        return playable(self.deck, self.hands[self.turn], self.trick, may_lead_spades=self.spades_broken)

    def play(self, text: str) -> Self:
        (card,) = self.deck.parse([text])
        seats, seat, trick, legal = len(self.hands), self.turn, self.trick, self.legal_cards()
        if card not in legal:
            fault = f"Trick {len(self.plays) // seats + 1}: seat {seat}"
            if card not in self.hands[seat]:
                raise Illegal("card_not_held", f"{fault} doesn't hold {card}.", seat=seat)
            if trick:
                raise Illegal(
                    "renege", f"{fault} played {card}, but held {legal[0]} and had to follow suit.", seat=seat
                )
            raise Illegal(
                "spades_not_broken", f"{fault} led {card} before spades were broken, but held {legal[0]}.", seat=seat
            )

        position = self.hands[seat].index(card)
        hand = self.hands[seat][:position] + self.hands[seat][position + 1 :]
        # After the last card of a trick, the next seat is its leader, from whom the winner is counted.
        to_winner = winning_position(self.deck, (*trick, card)) if len(trick) == seats - 1 else 0
        return replace(
            self,
            hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]),
            turn=(seat + 1 + to_winner) % seats,
            spades_broken=self.spades_broken or self.deck.suit_of(card) == SPADES,
            plays=(*self.plays, card),
        )


def cards_in_play(rules: Rules, seats: int) -> int:
    count = seats * tricks_in_round(rules, seats)
    if count > (held := len(deck_of(rules).cards)):
        detail = f"tricks_per_round needs {count} cards, and the deck has {held}. List any jokers in top_trumps."
        raise Malformed("jokers_needed", detail)
    return count
