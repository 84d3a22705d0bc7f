"""Four simple players, so that the demo's scores come from cards that were dealt and played."""

from collections.abc import Sequence
from random import Random
from typing import Final

from spades_rules import Deal, Game, Round, trick_winner
from spades_rules.play.cards import RANKS, SPADES, Card

_WORTH: Final = {"A": 1.0, "K": 0.7, "Q": 0.3}
_NIL_BELOW: Final = 0.65


def play_round(game: Game, random: Random) -> Round:
    """The game's next round, with its bids and tricks."""
    number, seats = len(game.rounds) + 1, game.table.seats
    deal = Deal.shuffled(random, seats, leader=game.table.first_bidder(number), rules=game.rules)
    bids, tricks = [_bid(hand) for hand in deal.hands], [0] * seats
    while not deal.finished:
        deal = deal.play(_choose(deal, wants_tricks=bids[deal.turn] > 0))
        if not deal.trick:
            # A trick's winner leads the next.
            tricks[deal.turn] += 1
    return Round(bids=bids, tricks=tricks)


def play_on(game: Game, random: Random, rounds: int | None = None) -> Game:
    """To the end, or until the game has so many rounds."""
    while not game.finished and len(game.rounds) != rounds:
        game = game.add_round(play_round(game, random))
    return game


def _bid(hand: Sequence[Card]) -> int:
    spades = sum(card[1] == SPADES for card in hand)
    expected = sum(_WORTH.get(card[0], 0) for card in hand) + 0.9 * max(0, spades - 2.5)
    return 0 if expected < _NIL_BELOW else min(6, max(1, round(expected)))


def _choose(deal: Deal, *, wants_tricks: bool) -> Card:
    cards, trick = sorted(deal.legal_cards(), key=_strength), deal.trick
    if not trick:
        return cards[-1] if wants_tricks else cards[0]
    winning = [card for card in cards if trick_winner((*trick, card)) == len(trick)]
    if wants_tricks:
        return (winning or cards)[0]
    return next((card for card in reversed(cards) if card not in winning), cards[0])


def _strength(card: Card) -> tuple[bool, int]:
    return card[1] == SPADES, RANKS.index(card[0])
