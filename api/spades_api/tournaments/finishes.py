"""Where each player and team finished in a tournament, by who sat in its games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from threading import Lock
from typing import Final

from cachetools import LRUCache, cached
from sqlalchemy import bindparam, select

from spades_api.competitors import LEAGUE_KINDS, Kind
from spades_api.db.transaction import Transaction
from spades_api.games.models import game_sides, games
from spades_api.players.pairs import pair_of
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import matches
from spades_api.tournament_engine.state import UNFINISHED, EntryStatus, Tournament
from spades_api.tournaments.lineups import listed_lineups
from spades_api.tournaments.standings import placings
from spades_api.tournaments.views import PlacingView
from spades_rules.formats.plan import EntryIds
from spades_rules.standings.records import has_scores
from spades_rules.standings.season_points import Finishes, Outing, finishes

_FINISHES_KEPT: Final = 100_000
_COST_OF_A_NIGHT: Final = 10
_MATCHES: Final = select(*matches.c["games", "status", "slots"]).where(
    matches.c.tournament_id == bindparam("tournament_id")
)
_SIDES: Final = select(game_sides).join(games).where(games.c.tournament_id == bindparam("tournament_id"))


@cached(
    LRUCache(_FINISHES_KEPT, getsizeof=lambda night: _COST_OF_A_NIGHT + sum(map(len, night.values()))),
    key=lambda _tx, tournament_id, version: (tournament_id, version),
    lock=Lock(),
)
def finishes_in(tx: Transaction, tournament_id: int, version: int) -> Mapping[Kind, Finishes]:
    """Kept by the tournament's `version`, so that tonight's results don't have the season's other nights ranked again.

    A game holds its own players, so a later change to a team, or to an entry's stand-ins, moves nothing here. Only an
    entry that needed no game goes by who is listed for it now.
    """
    tournament = store.load_tournament(tx, tournament_id)
    rows = placings(tx, tournament)
    places = {
        entry_id: None if row.status is EntryStatus.DISQUALIFIED else row.rank
        for row in rows
        for entry_id in filter(None, (row.id, row.team_entry_id))
    }
    entry_games: Counter[int] = Counter()
    sat: dict[Kind, Counter[tuple[int, int]]] = defaultdict(Counter)
    for entry_ids, team_id, playing in _sides_that_came(tx, tournament, rows):
        entry_games.update(entry_ids)
        # Partners who entered alone sit in the order of their entries.
        seats = entry_ids if len(entry_ids) > 1 else entry_ids * len(playing)
        sat[Kind.PLAYERS].update(zip(playing, seats, strict=False))
        if team_id:
            sat[Kind.TEAMS][team_id, entry_ids[0]] += 1
    return {
        kind: finishes(
            Outing(id_, places[entry_id], count, entry_games[entry_id])
            for (id_, entry_id), count in sat[kind].items()
            if entry_id in places
        )
        for kind in LEAGUE_KINDS
    }


def _sides_that_came(
    tx: Transaction, tournament: Tournament, rows: Sequence[PlacingView]
) -> Iterator[tuple[EntryIds, int | None, Sequence[int]]]:
    """The entries, team and players of each side of each finished game, and then of each entry that needed no game."""
    sides = {(row.game_id, row.side): row for row in tx.execute(_SIDES, tournament_id=tournament.id).all()}
    in_a_game: set[int] = set()
    let_through: set[int] = set()
    for held, status, slots in tx.execute(_MATCHES, tournament_id=tournament.id).all():
        if status not in UNFINISHED:
            let_through.update(id_ for slot in slots if not slot.absent for id_ in slot.entry_ids or ())
        for game in (game for game in held if game.side_results and not game.void):
            for side, (entry_ids, result) in enumerate(zip(game.sides, game.side_results, strict=True)):
                in_a_game.update(entry_ids)
                # A side that forfeited with nothing played may never have come. One that walked out was there.
                if not result.forfeited or game.abandoned or has_scores(game.side_results):
                    yield entry_ids, sides[game.game_id, side].team_id, pair_of(sides[game.game_id, side])

    # A mixer's sit-outs have no match to show for it.
    if tournament.stages[0].kind.enters_alone:
        let_through.update(store.load_field(tx, tournament.stages[0].id))
    stayed = {row.id for row in rows if row.status is EntryStatus.ACTIVE}
    formed = {row.team_entry_id for row in rows if row.team_entry_id}
    for entry_id, lineup in listed_lineups(tx, ((let_through & stayed) | formed) - in_a_game).items():
        yield (entry_id,), lineup.team_id, lineup.player_ids
