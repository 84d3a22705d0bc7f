"""Who is at each table of a tournament, with their scores as they stand, and who is next."""

from collections.abc import Sequence

from msgspec import Struct

from spades_api.db.transaction import Transaction
from spades_api.games import store as game_store
from spades_api.games.views import GameView, game_view
from spades_api.tournaments.floor import floor
from spades_api.tournaments.match_views import MatchView
from spades_api.web.common import words


class Sitting(Struct, frozen=True):
    """A match in the room. `game` is its latest, if it has begun."""

    match: MatchView
    title: str
    game: GameView | None


class Room(Struct, frozen=True):
    playing: Sequence[Sitting]
    free_tables: Sequence[int]
    up_next: Sequence[Sitting]


def room(tx: Transaction, tournament_id: int) -> Room:
    now = floor(tx, tournament_id)
    playing = [*(table.match for table in now.tables if table.match), *now.elsewhere]
    latest = game_store.load_many(tx, [match.game_ids[-1] for match in playing if match.game_ids])
    games = {game.match_id: game_view(game) for game in latest}

    def sitting(match: MatchView) -> Sitting:
        title = f"{words.group(match.group)} · {match.title}" if match.group else match.title
        return Sitting(match, title, games.get(match.id))

    free = [table.number for table in now.tables if not table.match]
    return Room(list(map(sitting, playing)), free, list(map(sitting, now.up_next)))
