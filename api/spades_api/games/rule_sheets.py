"""A game's rules in words, for its own table and clock."""

from datetime import timedelta

from spades_api.games.stored import StoredGame
from spades_rules.wording import RuleSheet


def game_sheet(game: StoredGame, card_play: bool = False) -> RuleSheet:
    # A clock starts when its game is made, and only its end is stored.
    minutes = round((game.clock_ends_at - game.created_at) / timedelta(minutes=1)) if game.clock_ends_at else None
    if game.room_clock:
        minutes = game.room_clock.minutes + game.room_clock.extra_minutes
    return RuleSheet(game.record.rules, game.record.table.mode, game.record.table.seats, card_play, minutes)
