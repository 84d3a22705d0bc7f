"""A deal in play, for an app that hosts the game."""

from collections.abc import Sequence
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from spades_rules.errors import Illegal, Malformed
from spades_rules.play.cards import DECK, SPADES, Card, parse_cards, suit_of
from spades_rules.play.tricks import legal_cards, trick_winner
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

    @classmethod
    def shuffled(cls, random: Random, seats: int = FULL_TABLE, *, leader: int = 0, rules: Rules | None = None) -> Self:
        """Shuffle and deal. With three seats, one card is left out."""
        Table.of(Mode.SOLO, seats, leader)
        rules = rules or Rules()
        cards = random.sample(DECK, cards_in_play(rules, seats))
        hands = tuple(tuple(sorted(cards[seat::seats], key=DECK.index)) for seat in range(seats))
        return cls(hands, leader, rules.spades_lead_any_time)

    @property
    def trick(self) -> Sequence[Card]:
        """The cards on the table."""
        return self.plays[len(self.plays) - len(self.plays) % len(self.hands) :]

    @property
    def finished(self) -> bool:
        return not any(self.hands)

    def legal_cards(self) -> list[Card]:
        """What the seat whose `turn` it is may play."""
        return legal_cards(self.hands[self.turn], self.trick, spades_broken=self.spades_broken)

    def play(self, text: str) -> Self:
        (card,) = parse_cards([text])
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
        to_winner = trick_winner((*trick, card)) if len(trick) == seats - 1 else 0
        return replace(
            self,
            hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]),
            turn=(seat + 1 + to_winner) % seats,
            spades_broken=self.spades_broken or suit_of(card) == SPADES,
            plays=(*self.plays, card),
        )


def cards_in_play(rules: Rules, seats: int) -> int:
    count = seats * tricks_in_round(rules, seats)
    if count > len(DECK):
        raise Malformed("jokers_needed", f"tricks_per_round needs {count} cards, and card play has no jokers.")
    return count
