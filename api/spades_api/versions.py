"""Moving the versions that tag cached answers. It is done here alone, from what a transaction has written.

No feature has to remember it, so none can leave a phone looking at an old table.
"""

from typing import Final

from spades_api.access.models import tokens
from spades_api.competitors import Renamed
from spades_api.db.columns import fresh_version
from spades_api.db.remembered import remembered
from spades_api.db.transaction import Committing, Transaction
from spades_api.events.models import events
from spades_api.games.lineups import played_by
from spades_api.games.models import games
from spades_api.games.store import renew
from spades_api.leagues.models import leagues
from spades_api.players.models import players
from spades_api.ratings.models import rating_backlogs, rating_steps
from spades_api.teams.models import teams
from spades_api.tournament_engine import models
from spades_api.webhooks.models import webhooks

_OF_TOURNAMENTS: Final = frozenset(models.TABLES)
_SHOWN_IN_TOURNAMENTS: Final = frozenset([leagues, players, teams])
# A round in mid-game writes only its game and the log. A game that finishes writes totals too.
_NOT_IN_STANDINGS: Final = _OF_TOURNAMENTS | {
    games,
    events,
    tokens,
    remembered,
    rating_backlogs,
    rating_steps,
    webhooks,
    models.registrations,
}


def on_committing(tx: Transaction, message: Committing) -> None:
    if not tx.league_id:
        return
    written, tournaments = message.added_to | message.changed, models.tournaments
    if message.changed & _SHOWN_IN_TOURNAMENTS:
        _move_tournaments(tx, set())
    elif written & _OF_TOURNAMENTS:
        _move_tournaments(tx, {row_id for table, row_id in message.rows_read if table is tournaments})
    if written - _NOT_IN_STANDINGS:
        tx.update(leagues, tx.league_id, standings_version=fresh_version())


def on_renamed(tx: Transaction, message: Renamed) -> None:
    """A game shows names."""
    renew(tx, played_by(message.kind, message.subject_id))


def _move_tournaments(tx: Transaction, ids: set[int]) -> None:
    """With no ids, all of the league's."""
    tournaments = models.tournaments
    for tournament_id in ids:
        tx.update(tournaments, tournament_id, version=fresh_version())
    if not ids:
        tx.execute(tournaments.update().where(tournaments.c.league_id == tx.league_id).values(version=fresh_version()))
