"""Where each player and team finished in a tournament, by who sat in its games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from threading import Lock
from typing import Final

from cachetools import LRUCache, cached
from sqlalchemy import bindparam, select

from spades_api.competitors import LEAGUE_KINDS, Kind
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.games.models import game_sides, games
from spades_api.players.pairs import pair_of
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import matches
from spades_api.tournament_engine.state import EntryStatus
from spades_api.tournaments.standings import placings
from spades_rules.formats.plan import EntryIds
from spades_rules.standings.records import has_scores
from spades_rules.standings.season_points import Finishes, Outing, finishes

_FINISHES_KEPT: Final = 100_000
_COST_OF_A_NIGHT: Final = 10
_GAMES: Final = select(matches.c.games).where(matches.c.tournament_id == bindparam("tournament_id"))
_SIDES: Final = select(game_sides).join(games).where(games.c.tournament_id == bindparam("tournament_id"))


@cached(
    LRUCache(_FINISHES_KEPT, getsizeof=lambda night: _COST_OF_A_NIGHT + sum(map(len, night.values()))),
    key=lambda _tx, tournament_id, version: (tournament_id, version),
    lock=Lock(),
)
def finishes_in(tx: Transaction, tournament_id: int, version: int) -> Mapping[Kind, Finishes]:
    """Kept by the tournament's `version`, so that tonight's results don't have the season's other nights ranked again.

    A game holds its own players, so a later change to a team, or to an entry's stand-ins, moves nothing here.
    """
    places = {
        entry_id: None if row.status is EntryStatus.DISQUALIFIED else row.rank
        for row in placings(tx, store.load_tournament(tx, tournament_id))
        for entry_id in filter(None, (row.id, row.team_entry_id))
    }
    entry_games: Counter[int] = Counter()
    sat: dict[Kind, Counter[tuple[int, int]]] = defaultdict(Counter)
    for entry_ids, side in _sides_that_came(tx, tournament_id):
        entry_games.update(entry_ids)
        playing = pair_of(side)
        # Partners who entered alone sit in the order of their entries.
        seats = entry_ids if len(entry_ids) > 1 else entry_ids * len(playing)
        sat[Kind.PLAYERS].update(zip(playing, seats, strict=False))
        if side.team_id:
            sat[Kind.TEAMS][side.team_id, entry_ids[0]] += 1
    return {
        kind: finishes(
            Outing(id_, places[entry_id], count, entry_games[entry_id])
            for (id_, entry_id), count in sat[kind].items()
            if entry_id in places
        )
        for kind in LEAGUE_KINDS
    }


def _sides_that_came(tx: Transaction, tournament_id: int) -> Iterator[tuple[EntryIds, AnyRow]]:
    """Each side of each finished game, but for one that forfeited with nothing played: it may never have come."""
    sides = {(row.game_id, row.side): row for row in tx.execute(_SIDES, tournament_id=tournament_id).all()}
    for held in tx.execute(_GAMES, tournament_id=tournament_id).scalars().all():
        for game in held:
            if game.void or not game.side_results:
                continue
            for side, (entry_ids, result) in enumerate(zip(game.sides, game.side_results, strict=True)):
                # Whoever walks out of a game was there for it.
                if not result.forfeited or game.abandoned or has_scores(game.side_results):
                    yield entry_ids, sides[game.game_id, side]
