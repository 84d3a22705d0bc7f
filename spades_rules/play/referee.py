"""Checking the record of a whole deal, card by card."""

from collections.abc import Sequence

from spades_rules.errors import Illegal, Malformed
from spades_rules.play.cards import Card, deck_of
from spades_rules.play.deal import Deal, cards_in_play
from spades_rules.play.tricks import Trick, split_into_tricks
from spades_rules.rules import Rules


def check_plays(plays: Sequence[Card], seats: int, leader: int, rules: Rules) -> list[Trick]:
    """The tricks of a deal in which every play was legal. A seat held exactly the cards that it went on to play."""
    expected = cards_in_play(rules, seats)
    if len(plays) != expected:
        detail = f"The record stops at card {len(plays)}, in trick {len(plays) // seats + 1}. A deal has {expected}."
        raise Malformed("wrong_card_count", detail)
    deck = deck_of(rules)
    tricks = list(split_into_tricks(deck, plays, seats, leader))
    hands = tuple(tuple(trick.cards[(seat - trick.leader) % seats] for trick in tricks) for seat in range(seats))
    deal = Deal(hands, leader, rules.spades_lead_any_time, deck=deck)
    for index, card in enumerate(plays):
        try:
            deal = deal.play(card)
        except Illegal as error:
            raise error.within(f"/{index}") from None
    return tricks
