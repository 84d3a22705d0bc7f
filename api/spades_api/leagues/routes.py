from typing import Final

from msgspec.structs import asdict

from spades_api.access import service as access
from spades_api.access.guard import LEAGUE, identifies, requires
from spades_api.access.scope import Scope
from spades_api.actor import Role
from spades_api.db.paging import Page, PageInput
from spades_api.db.transaction import Transaction
from spades_api.leagues import deletion, hosting, service
from spades_api.leagues.inputs import HostingChanges, LeagueChanges, LeagueFilter, LeagueRemoval, NewLeague
from spades_api.leagues.models import leagues
from spades_api.leagues.schemas import (
    HostingChangesSchema,
    LeagueChangesSchema,
    LeagueListQuery,
    NewLeagueSchema,
    RemoveLeagueQuery,
)
from spades_api.leagues.views import CreatedLeagueView, HostedLeagueView, LeagueView
from spades_api.problems import Conflict
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.context import context
from spades_api.rest.fields import PageQuery
from spades_api.rest.rate_limit import caller_address
from spades_api.scoring.inputs import SheetForTables
from spades_api.scoring.schemas import SheetForTablesQuery
from spades_api.scoring.service import sheet_view
from spades_api.scoring.views import RuleSheetView
from spades_rules import describe

blp: Final = Blueprint("leagues", "A league holds players, teams, games and tournaments, under one set of rules.")

LEAGUE_EVEN_DELETED: Final = Scope(leagues, even_deleted=True)


def _reread(tx: Transaction, _league_id: int) -> LeagueView:
    return service.get_league(tx)


def _created_earlier(tx: Transaction, _league_id: int, secret: str) -> CreatedLeagueView:
    league = service.get_league(tx)
    if tx.actor.role is not Role.ADMIN:
        access.check_still_works(tx, secret)
        return CreatedLeagueView(**asdict(league), token=secret)
    if league.deleted_at:
        raise Conflict("league_deleted", "This Idempotency-Key created a league that has since been deleted.")
    return CreatedLeagueView(**asdict(league))


@blp.post("/leagues")
@identifies(Role.ADMIN, or_open_signup=True)
@blp.body(NewLeagueSchema)
@answers(
    CreatedLeagueView,
    location="/v1/leagues/{0.id}",
    reread=_created_earlier,
    sign_up=True,
    conflict="It repeats the creation of a league that has since been deleted.",
)
def create_league(tx: Transaction, body: NewLeague, secret: str) -> CreatedLeagueView:
    """Create a league

    Under open sign-up, each address may create 10 an hour, unless the host sets another rate. A repeat with the same
    `Idempotency-Key`, of at least 32 characters, answers with the same league and token while that token works.
    A league from a sign-up is capped and unlisted until the admin changes its hosting.
    """
    league = service.create_league(tx, **body)
    if tx.actor.role is Role.ADMIN:
        return CreatedLeagueView(**asdict(league))
    # Counted here, so that neither a repeat nor a refused request uses up the allowance.
    context().signup_limit.count(caller_address())
    service.issue_founder_token(tx, secret)
    return CreatedLeagueView(**asdict(league), token=secret)


@blp.get("/leagues")
@identifies(None)
@blp.query(LeagueListQuery)
@answers(Page[LeagueView])
def list_leagues(tx: Transaction, query: LeagueFilter) -> Page[LeagueView]:
    """List leagues

    The admin sees all of them, a league's token sees its own, and anyone else sees those that are public and listed.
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
@requires(Role.ORGANIZER, LEAGUE_EVEN_DELETED)
@blp.query(RemoveLeagueQuery)
@answers(None, edits=_reread)
def remove_league(tx: Transaction, query: LeagueRemoval, league_id: int) -> None:
    """Delete a league

    It vanishes at once, and its tokens stop working. The admin can restore it for 30 days, and then it is erased.
    With `permanent`, it is erased now, even if it has been deleted already.
    """
    deletion.delete_league(tx, **query)


@blp.post("/leagues/<id:league_id>/restore")
@requires(Role.ADMIN, LEAGUE_EVEN_DELETED)
@answers(LeagueView)
def restore_league(tx: Transaction, league_id: int) -> LeagueView:
    """Restore a deleted league

    It comes back as it was, and its tokens work again.
    """
    return deletion.restore_league(tx)


@blp.get("/leagues/<id:league_id>/rules")
@requires(Role.VIEWER, LEAGUE)
@blp.query(SheetForTablesQuery)
@answers(RuleSheetView)
def describe_league_rules(tx: Transaction, query: SheetForTables, league_id: int) -> RuleSheetView:
    """Read a league's rules in plain English"""
    rules = service.get_league(tx).rules
    return sheet_view(rules, describe(rules, **query))


@blp.get("/hosted-leagues")
@identifies(Role.ADMIN)
@blp.query(PageQuery)
@answers(Page[HostedLeagueView])
def list_hosted_leagues(tx: Transaction, query: PageInput) -> Page[HostedLeagueView]:
    """List leagues with their sizes and last activity"""
    return hosting.list_hosted(tx, context().caps, **query)


@blp.get("/leagues/<id:league_id>/hosting")
@requires(Role.ORGANIZER, LEAGUE)
@answers(HostedLeagueView)
def get_hosting(tx: Transaction, league_id: int) -> HostedLeagueView:
    """Read a league's sizes and caps, and whether it is listed"""
    return hosting.get_hosting(tx, context().caps)


@blp.patch("/leagues/<id:league_id>/hosting")
@requires(Role.ADMIN, LEAGUE)
@blp.body(HostingChangesSchema)
@answers(HostedLeagueView)
def change_hosting(tx: Transaction, body: HostingChanges, league_id: int) -> HostedLeagueView:
    """List a league on the home page, or lift its caps"""
    return hosting.change_hosting(tx, context().caps, **body)
