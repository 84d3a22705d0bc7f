from typing import Final

from spades_api.access.guard import requires
from spades_api.access.scope import Scope
from spades_api.actor import Role
from spades_api.db.transaction import Transaction
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.etags import cached
from spades_api.seasons.models import seasons
from spades_api.standings.inputs import PointsPageFilter
from spades_api.standings.schemas import PointsPageQuery
from spades_api.tournaments.season_points import VERSION, SeasonPointsView, season_points

blp: Final = Blueprint("season points", "A season's points for each night's finish.")

SEASON_POINTS: Final = Scope(seasons, VERSION)


@blp.get("/seasons/<id:season_id>/points")
@requires(Role.VIEWER, SEASON_POINTS)
@cached
@blp.query(PointsPageQuery)
@answers(SeasonPointsView)
def get_season_points(tx: Transaction, query: PointsPageFilter, season_id: int) -> SeasonPointsView:
    """Read a season's points

    Each finished, ranked tournament of the season is a night. Whoever played in it takes the season's
    `attendance_points`, and its `finish_points` for their final place. A team's finish counts for those who played for
    it on that night. Rows that are level on points share a rank.
    """
    return season_points(tx, season_id, **query)
