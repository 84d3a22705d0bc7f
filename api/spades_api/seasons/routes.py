from typing import Final

from spades_api.access.guard import LEAGUE, requires
from spades_api.access.scope import Scope
from spades_api.actor import Role
from spades_api.db.paging import Page, PageInput
from spades_api.db.transaction import Transaction
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.fields import PageQuery
from spades_api.seasons import service
from spades_api.seasons.inputs import NewSeason, SeasonChanges
from spades_api.seasons.models import seasons
from spades_api.seasons.schemas import NewSeasonSchema, SeasonChangesSchema
from spades_api.seasons.views import SeasonView

blp: Final = Blueprint("seasons", "Each season has standings of its own.")

SEASON: Final = Scope(seasons)
_NAME_TAKEN: Final = "`name_taken`: another season has this name."


@blp.post("/leagues/<id:league_id>/seasons")
@requires(Role.ORGANIZER, LEAGUE)
@blp.body(NewSeasonSchema)
@answers(
    SeasonView,
    location="/v1/seasons/{0.id}",
    reread=service.get_season,
    conflict=f"{_NAME_TAKEN} `external_id_taken`: two of the games to adopt have the same key.",
)
def create_season(tx: Transaction, body: NewSeason, league_id: int) -> SeasonView:
    """Start a season"""
    return service.create_season(tx, **body)


@blp.get("/leagues/<id:league_id>/seasons")
@requires(Role.VIEWER, LEAGUE)
@blp.query(PageQuery)
@answers(Page[SeasonView])
def list_seasons(tx: Transaction, query: PageInput, league_id: int) -> Page[SeasonView]:
    """List seasons"""
    return service.list_seasons(tx, **query)


@blp.get("/seasons/<id:season_id>")
@requires(Role.VIEWER, SEASON)
@answers(SeasonView)
def get_season(tx: Transaction, season_id: int) -> SeasonView:
    """Read a season"""
    return service.get_season(tx, season_id)


@blp.patch("/seasons/<id:season_id>")
@requires(Role.ORGANIZER, SEASON)
@blp.body(SeasonChangesSchema)
@answers(SeasonView, edits=service.get_season, conflict=_NAME_TAKEN)
def change_season(tx: Transaction, body: SeasonChanges, season_id: int) -> SeasonView:
    """Rename, close or reopen a season, make it current, or set its points"""
    return service.change_season(tx, season_id, **body)


@blp.delete("/seasons/<id:season_id>")
@requires(Role.ORGANIZER, SEASON)
@answers(None, edits=service.get_season, conflict="`in_use`: it has games or tournaments.")
def remove_season(tx: Transaction, season_id: int) -> None:
    """Remove a season that has no games"""
    service.remove_season(tx, season_id)
