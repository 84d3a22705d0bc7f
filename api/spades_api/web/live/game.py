"""A game's page."""

from collections.abc import Sequence

from msgspec import Struct

from spades_api.db.transaction import Transaction
from spades_api.games import store
from spades_api.games.rule_sheets import game_sheet
from spades_api.games.views import GameView, game_view
from spades_api.leagues.service import get_league
from spades_api.problems import NotFound
from spades_api.tournament_engine.models import matches
from spades_api.tournament_engine.state import Tournament
from spades_api.tournament_engine.store import tournament_of
from spades_api.tournaments.matches import get_match
from spades_api.web.common.words import NOTATION
from spades_api.web.live.charts import line_chart
from spades_api.web.live.page import Values
from spades_rules.rounds import Figures, Flags
from spades_rules.scoring import commitment


class Written(Struct, frozen=True):
    """A side's part of a round as a scorer writes it, such as "4+nil" and "5+0"."""

    bid: str
    took: str


def game_page(tx: Transaction, game_id: int, card_play: bool = False) -> Values:
    stored = store.load(tx, game_id)
    game = game_view(stored)
    counted = [round_ for round_ in game.rounds if round_.counted]
    running = [[0, *(round_.sides[side].score for round_ in counted)] for side in range(len(game.sides))]
    coming = game.next_round
    tournament = _tournament(tx, game.match_id)
    return {
        "game": game,
        "league": get_league(tx),
        "tournament": tournament,
        "match": get_match(tx, game.match_id) if tournament and game.match_id else None,
        "seat_names": [_seat_name(game, seat) for seat in range(game.seats)],
        "written": [_written(game, round_.bids, round_.blind, round_.tricks) for round_ in game.rounds],
        "bids_placed": _written(game, coming.bids, coming.blind, ()) if coming and coming.bids else None,
        "chart": line_chart(running, goal=game.rules.target_score),
        "rules": game_sheet(stored, card_play).sections(),
        "card_play": card_play,
    }


def _tournament(tx: Transaction, match_id: int | None) -> Tournament | None:
    try:
        return tournament_of(tx, matches, match_id) if match_id else None
    except NotFound:
        # Its match has been dropped, which leaves an ordinary league game.
        return None


def _seat_name(game: GameView, seat: int) -> str:
    position, index = divmod(seat, len(game.sides))
    side = game.sides[index]
    return side.player_names[position] if side.seats_known else side.name


def _written(game: GameView, bids: Figures | None, blind: Flags | None, tricks: Figures) -> Sequence[Written]:
    sides = len(game.sides)

    def bid_of(side: int) -> str:
        if not bids or not blind:
            return NOTATION["unbid"]
        nil_seats = commitment(game.rules, bids, blind, side, sides).nil_seats
        seats = [seat for seat in range(side, game.seats, sides) if bids[seat] is not None]
        return NOTATION["partners"].join(
            NOTATION["blind"] * bool(blind[seat]) + (NOTATION["nil"] if seat in nil_seats else str(bids[seat]))
            for seat in seats
        )

    return [
        Written(
            bid_of(side), NOTATION["partners"].join(str(taken) for taken in tricks[side::sides] if taken is not None)
        )
        for side in range(sides)
    ]
