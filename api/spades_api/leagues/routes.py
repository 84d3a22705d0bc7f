from typing import Final

from msgspec.structs import asdict

from spades_api.access import service as access
from spades_api.access.guard import LEAGUE, identifies, requires
from spades_api.actor import Role
from spades_api.db.paging import Page, PageInput
from spades_api.db.transaction import Transaction
from spades_api.leagues import service
from spades_api.leagues.inputs import LeagueChanges, LeagueRemoval, NewLeague
from spades_api.leagues.schemas import LeagueChangesSchema, NewLeagueSchema, RemoveLeagueQuery
from spades_api.leagues.views import CreatedLeagueView, LeagueView
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.fields import PageQuery
from spades_api.scoring.service import rule_sheet
from spades_api.scoring.views import RuleSheetView

blp: Final = Blueprint("leagues", "A league holds players, teams, games and tournaments, under one set of rules.")


def _reread(tx: Transaction, _league_id: int) -> CreatedLeagueView:
    return CreatedLeagueView(**asdict(service.get_league(tx)))


@blp.post("/leagues")
@identifies(Role.ADMIN, or_open_signup=True)
@blp.body(NewLeagueSchema)
@answers(CreatedLeagueView, location="/v1/leagues/{0.id}", reread=_reread)
def create_league(tx: Transaction, body: NewLeague) -> CreatedLeagueView:
    """Create a league"""
    league = service.create_league(tx, **body)
    token = None if tx.actor.role is Role.ADMIN else access.issue_token(tx, "First organizer", Role.ORGANIZER)[1]
    return CreatedLeagueView(**asdict(league), token=token)


@blp.get("/leagues")
@identifies(None)
@blp.query(PageQuery)
@answers(Page[LeagueView])
def list_leagues(tx: Transaction, query: PageInput) -> Page[LeagueView]:
    """List leagues

    The admin sees all of them, a league's token sees its own, and anyone else sees the public ones.
    """
    return service.list_leagues(tx, **query)


@blp.get("/leagues/<id:league_id>")
@requires(Role.VIEWER, LEAGUE)
@answers(LeagueView)
def get_league(tx: Transaction, league_id: int) -> LeagueView:
    """Read a league"""
    return service.get_league(tx)


@blp.patch("/leagues/<id:league_id>")
@requires(Role.ORGANIZER, LEAGUE)
@blp.body(LeagueChangesSchema)
@answers(LeagueView, edits=_reread)
def change_league(tx: Transaction, body: LeagueChanges, league_id: int) -> LeagueView:
    """Change a league

    Rules that are left out stay as they are. Games and tournaments that exist keep their own copy of the rules.
    """
    return service.change_league(tx, **body)


@blp.delete("/leagues/<id:league_id>")
@requires(Role.ORGANIZER, LEAGUE)
@blp.query(RemoveLeagueQuery)
@answers(None, edits=_reread)
def remove_league(tx: Transaction, query: LeagueRemoval, league_id: int) -> None:
    """Remove a league, and all that it holds, for good"""
    service.remove_league(tx, **query)


@blp.get("/leagues/<id:league_id>/rules")
@requires(Role.VIEWER, LEAGUE)
@answers(RuleSheetView)
def describe_league_rules(tx: Transaction, league_id: int) -> RuleSheetView:
    """Read a league's rules in plain English"""
    return rule_sheet(service.get_league(tx).rules)
