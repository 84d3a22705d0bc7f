from typing import Final

from spades_api.access.guard import LEAGUE, requires
from spades_api.actor import Role
from spades_api.competitors import Kind
from spades_api.db.paging import Page, PageInput, page_of
from spades_api.db.transaction import Transaction
from spades_api.players.routes import PLAYER
from spades_api.ratings.inputs import RatingsFilter
from spades_api.ratings.schemas import RatingsQuery
from spades_api.ratings.service import rating_history, ratings
from spades_api.ratings.views import RatingStepView, RatingView
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.etags import cached
from spades_api.rest.fields import PageQuery
from spades_api.teams.routes import TEAM

blp: Final = Blueprint(
    "ratings", "Skill ratings over every season, from finished, ranked games. A side that forfeited is not rated."
)


@blp.get("/leagues/<id:league_id>/ratings")
@requires(Role.VIEWER, LEAGUE)
@cached
@blp.query(RatingsQuery)
@answers(Page[RatingView])
def list_ratings(tx: Transaction, query: RatingsFilter, league_id: int) -> Page[RatingView]:
    """List skill ratings, best first"""
    return page_of(ratings(tx, query.get("by", Kind.PLAYERS)), query["window"])


@blp.get("/players/<id:player_id>/ratings")
@requires(Role.VIEWER, PLAYER)
@cached
@blp.query(PageQuery)
@answers(Page[RatingStepView])
def list_player_ratings(tx: Transaction, query: PageInput, player_id: int) -> Page[RatingStepView]:
    """List a player's rating after each game, in played order"""
    return rating_history(tx, Kind.PLAYERS, player_id, **query)


@blp.get("/teams/<id:team_id>/ratings")
@requires(Role.VIEWER, TEAM)
@cached
@blp.query(PageQuery)
@answers(Page[RatingStepView])
def list_team_ratings(tx: Transaction, query: PageInput, team_id: int) -> Page[RatingStepView]:
    """List a team's rating after each game, in played order"""
    return rating_history(tx, Kind.TEAMS, team_id, **query)
