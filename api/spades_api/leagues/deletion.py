"""Deleting a league, which only hides it, then restoring it or erasing it for good."""

from datetime import timedelta
from typing import Final

from sqlalchemy import select

from spades_api.access.service import check_not_revoked
from spades_api.actor import Role
from spades_api.db.columns import now
from spades_api.db.database import Database
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.leagues.models import leagues
from spades_api.leagues.service import get_league
from spades_api.leagues.views import LeagueView
from spades_api.problems import Forbidden, Invalid, NotFound

RESTORABLE_FOR: Final = timedelta(days=30)


def delete_league(tx: Transaction, confirm_name: str, permanent: bool = False) -> None:
    league = tx.get(leagues, tx.league_id)
    check_not_revoked(tx)
    if permanent and tx.actor.role is not Role.ADMIN and tx.actor.token_id != league.founder_token_id:
        raise Forbidden("not_founder", "Only the admin, or the token that the league was created with, can erase it.")
    if league.deleted_at and not permanent:
        raise NotFound("league")
    if confirm_name != league.name:
        raise Invalid("name_differs", "To delete the league, give its exact name.", "/confirm_name")
    if permanent:
        tx.delete(leagues, league.id)
    else:
        tx.update(leagues, league.id, deleted_at=now())
        events.log(tx, "league.deleted", league.id)


def restore_league(tx: Transaction) -> LeagueView:
    if tx.get(leagues, tx.league_id).deleted_at:
        tx.update(leagues, tx.league_id, deleted_at=None)
        events.log(tx, "league.restored", tx.league_id)
    return get_league(tx)


def erase_overdue_leagues(database: Database) -> None:
    overdue = leagues.c.deleted_at < now() - RESTORABLE_FOR
    with Transaction(database) as tx:
        league_ids = tx.execute(select(leagues.c.id).where(overdue)).scalars().all()
    for league_id in league_ids:
        with Transaction(database, league_id) as tx:
            tx.lock()
            # It may have been restored while this waited for the lock.
            tx.execute(leagues.delete().where(leagues.c.id == league_id, overdue))
            tx.commit()
