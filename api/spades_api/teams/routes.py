from typing import Final

from spades_api.access.guard import LEAGUE, requires
from spades_api.access.scope import Scope
from spades_api.actor import Role
from spades_api.db.paging import Page
from spades_api.db.transaction import Transaction
from spades_api.players.inputs import MergeInput, RosterFilter
from spades_api.players.schemas import MergeSchema, RosterQuery
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.teams import service
from spades_api.teams.inputs import NewTeam, TeamChanges
from spades_api.teams.models import teams
from spades_api.teams.schemas import NewTeamSchema, TeamChangesSchema
from spades_api.teams.views import TeamView

blp: Final = Blueprint("teams", "Standing partnerships. A team needs no players, as many leagues track teams alone.")

TEAM: Final = Scope(teams)
_TAKEN: Final = "`name_taken`, `code_taken`, `external_id_taken`: another team has it."


@blp.post("/leagues/<id:league_id>/teams")
@requires(Role.SCOREKEEPER, LEAGUE)
@blp.body(NewTeamSchema)
@answers(TeamView, location="/v1/teams/{0.id}", reread=service.get_team, conflict=_TAKEN)
def create_team(tx: Transaction, body: NewTeam, league_id: int) -> TeamView:
    """Add a team"""
    return service.create_team(tx, **body)


@blp.get("/leagues/<id:league_id>/teams")
@requires(Role.VIEWER, LEAGUE)
@blp.query(RosterQuery)
@answers(Page[TeamView])
def list_teams(tx: Transaction, query: RosterFilter, league_id: int) -> Page[TeamView]:
    """List teams"""
    return service.list_teams(tx, **query)


@blp.get("/teams/<id:team_id>")
@requires(Role.VIEWER, TEAM)
@answers(TeamView)
def get_team(tx: Transaction, team_id: int) -> TeamView:
    """Read a team"""
    return service.get_team(tx, team_id)


@blp.patch("/teams/<id:team_id>")
@requires(Role.ORGANIZER, TEAM)
@blp.body(TeamChangesSchema)
@answers(TeamView, edits=service.get_team, conflict=_TAKEN)
def change_team(tx: Transaction, body: TeamChanges, team_id: int) -> TeamView:
    """Rename or retire a team, or change its players

    Games already stored keep the players that they had.
    """
    return service.change_team(tx, team_id, **body)


@blp.post("/teams/<id:team_id>/merge")
@requires(Role.ORGANIZER, TEAM)
@blp.body(MergeSchema)
@answers(
    TeamView,
    reread=service.get_team,
    edits=service.get_team,
    conflict="`not_duplicates`: the two share a game or a tournament.",
)
def merge_teams(tx: Transaction, body: MergeInput, team_id: int) -> TeamView:
    """Merge a duplicate into this team, keeping all games

    If this team has no code, or no players, it takes those of the duplicate.
    """
    return service.merge_teams(tx, team_id, **body)


@blp.delete("/teams/<id:team_id>")
@requires(Role.ORGANIZER, TEAM)
@answers(None, edits=service.get_team, conflict="`in_use`: it has games, an entry or a place in a closed season.")
def remove_team(tx: Transaction, team_id: int) -> None:
    """Remove a team that has never played"""
    service.remove_team(tx, team_id)
