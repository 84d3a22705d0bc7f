from typing import Final

from spades_api.access.guard import requires
from spades_api.actor import Role
from spades_api.competitors import Kind
from spades_api.db.transaction import Transaction
from spades_api.players.routes import PLAYER
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.etags import cached
from spades_api.statistics.inputs import StatisticsFilter
from spades_api.statistics.schemas import StatisticsQuery
from spades_api.statistics.service import statistics
from spades_api.statistics.views import StatisticsView
from spades_api.teams.routes import TEAM

blp: Final = Blueprint("statistics", "Contracts, nils, bags, streaks, partners and opponents.")


@blp.get("/players/<id:player_id>/statistics")
@requires(Role.VIEWER, PLAYER)
@cached
@blp.query(StatisticsQuery)
@answers(StatisticsView)
def get_player_statistics(tx: Transaction, query: StatisticsFilter, player_id: int) -> StatisticsView:
    """Read a player's statistics"""
    return statistics(tx, Kind.PLAYERS, player_id, **query)


@blp.get("/teams/<id:team_id>/statistics")
@requires(Role.VIEWER, TEAM)
@cached
@blp.query(StatisticsQuery)
@answers(StatisticsView)
def get_team_statistics(tx: Transaction, query: StatisticsFilter, team_id: int) -> StatisticsView:
    """Read a team's statistics"""
    return statistics(tx, Kind.TEAMS, team_id, **query)
