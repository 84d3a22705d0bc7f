from collections.abc import Sequence
from typing import Unpack

from msgspec import Struct
from sqlalchemy import select

from spades_api.access.service import store_token
from spades_api.actor import Role
from spades_api.db.columns import fresh_version, now
from spades_api.db.leagues import WHOLE
from spades_api.db.paging import Page, Window, page_by, view_of, views_of
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.leagues.inputs import LeagueChanges
from spades_api.leagues.models import leagues
from spades_api.leagues.views import LeagueView
from spades_api.problems import Forbidden
from spades_api.scoring.inputs import RuleChanges
from spades_api.scoring.service import resolve_rules
from spades_rules.presets import DEFAULT_RULES
from spades_rules.standings.ranking import DEFAULT_PLACE_POINTS, DEFAULT_TIE_BREAKS, TieBreak


class TimeZoneChanged(Struct, frozen=True):
    """The league's days now begin at another time."""


def create_league(
    tx: Transaction,
    name: str,
    public: bool = False,
    rules: RuleChanges | None = None,
    tie_breaks: Sequence[TieBreak] = DEFAULT_TIE_BREAKS,
    place_points: Sequence[int] = DEFAULT_PLACE_POINTS,
    time_zone: str = "UTC",
) -> LeagueView:
    """The transaction then belongs to the new league."""
    settings = {
        "name": name,
        "public": public,
        "rules": resolve_rules(DEFAULT_RULES, rules),
        "tie_breaks": tie_breaks,
        "place_points": place_points,
        "time_zone": time_zone,
    }
    creation = leagues.insert().returning(leagues.c.id)
    tx.league_id = tx.execute(creation, **settings, standings_version=fresh_version(), created_at=now()).scalar_one()
    events.log(tx, "league.created", tx.league_id, after=settings)
    return get_league(tx)


def issue_founder_token(tx: Transaction, secret: str) -> None:
    """For a sign-up. Nobody has vouched for its league, so that is capped and kept off the home page."""
    token_id = store_token(tx, secret, "First organizer", Role.ORGANIZER)
    tx.update(leagues, tx.league_id, founder_token_id=token_id, listed=False, capped=True)


def get_league(tx: Transaction) -> LeagueView:
    return view_of(tx.get(leagues, tx.league_id), LeagueView)


def list_leagues(tx: Transaction, window: Window, deleted: bool = False) -> Page[LeagueView]:
    """All for the admin, its own for a league's token, and the public, listed ones for anyone else."""
    if deleted and tx.actor.role is not Role.ADMIN:
        raise Forbidden("wrong_role", "Only the admin can list deleted leagues.", role="admin")
    query = select(leagues).where(
        WHOLE, leagues.c.deleted_at.is_not(None) if deleted else leagues.c.deleted_at.is_(None)
    )
    if tx.actor.role in (Role.VIEWER, Role.SCOREKEEPER, Role.ORGANIZER):
        query = query.where(leagues.c.id == tx.actor.league_id)
    elif tx.actor.role is not Role.ADMIN:
        query = query.where(leagues.c.public, leagues.c.listed)
    return views_of(page_by(tx, query, leagues.c.id, window), LeagueView)


def change_league(tx: Transaction, **changes: Unpack[LeagueChanges]) -> LeagueView:
    row = tx.get(leagues, tx.league_id)
    columns = dict(changes)
    if columns == {"public": False}:
        tx.waive_caps()
    if "rules" in changes:
        columns["rules"] = resolve_rules(row.rules, changes["rules"])
    tx.update(leagues, row.id, **columns)
    events.log_edit(tx, "league.changed", row, columns)
    if changes.get("time_zone", row.time_zone) != row.time_zone:
        tx.tell(TimeZoneChanged())
    return get_league(tx)
