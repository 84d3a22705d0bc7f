"""Tournament matches, played by the bots."""

from random import Random

from spades_api.db.transaction import Transaction
from spades_api.demo.bots import play_on
from spades_api.games.rounds import record_round
from spades_api.preconditions import ANY_VERSION
from spades_api.tournaments.match_games import start_game


def play_match(tx: Transaction, random: Random, match_id: int, rounds: int | None) -> None:
    """Its first game, from wherever that has got to."""
    game, _ = start_game(tx, match_id, number=1)
    played = len(game.record.rounds)
    for number, round_ in enumerate(play_on(game.record, random, rounds).rounds[played:], played + 1):
        record_round(tx, game.id, number, round_, ANY_VERSION)
