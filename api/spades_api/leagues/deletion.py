"""Deleting a league, which only hides it, then restoring it or erasing it for good."""

from datetime import timedelta
from typing import Final

from sqlalchemy import Connection, select

from spades_api.access.service import check_not_revoked
from spades_api.actor import Role
from spades_api.db.columns import now
from spades_api.db.database import Database
from spades_api.db.erasing import erase_rows
from spades_api.db.installation import erased_leagues
from spades_api.db.leagues import BEING_ERASED, WHOLE
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events import service as events
from spades_api.leagues.models import leagues
from spades_api.leagues.service import get_league
from spades_api.leagues.views import LeagueView
from spades_api.problems import Forbidden, Invalid, NotFound

RESTORABLE_FOR: Final = timedelta(days=30)


def delete_league(tx: Transaction, confirm_name: str, permanent: bool = False) -> None:
    tx.waive_caps()
    league = _whole_league(tx)
    check_not_revoked(tx)
    if permanent and tx.actor.role is not Role.ADMIN and tx.actor.token_id != league.founder_token_id:
        raise Forbidden("not_founder", "Only the admin, or the token that the league was created with, can erase it.")
    if league.deleted_at and not permanent:
        raise NotFound("league")
    if confirm_name != league.name:
        raise Invalid("name_differs", "To delete the league, give its exact name.", "/confirm_name")
    if permanent:
        _erase(tx, league)
    else:
        tx.update(leagues, league.id, deleted_at=now())
        events.log(tx, "league.deleted", league.id)


def restore_league(tx: Transaction) -> LeagueView:
    tx.waive_caps()
    if _whole_league(tx).deleted_at:
        tx.update(leagues, tx.league_id, deleted_at=None)
        events.log(tx, "league.restored", tx.league_id)
    return get_league(tx)


def restart_days_to_restore(writer: Connection) -> None:
    """For a backup that is being loaded, whose deleted leagues might otherwise be erased at once."""
    writer.execute(leagues.update().where(leagues.c.deleted_at.is_not(None), WHOLE).values(deleted_at=now()))


def erase_overdue_leagues(database: Database) -> None:
    overdue = leagues.c.deleted_at < now() - RESTORABLE_FOR
    with Transaction(database) as tx:
        league_ids = tx.execute(select(leagues.c.id).where(overdue)).scalars().all()
    for league_id in league_ids:
        with Transaction(database, league_id) as tx:
            tx.lock()
            # It may have been restored while this waited for the lock.
            if league := tx.execute(select(leagues).where(leagues.c.id == league_id, overdue)).first():
                _erase(tx, league)


def _whole_league(tx: Transaction) -> AnyRow:
    """Its erasing may have begun while this waited for the lock."""
    league = tx.get(leagues, tx.league_id)
    if league.deleted_at == BEING_ERASED:
        raise NotFound("league")
    return league


def _erase(tx: Transaction, league: AnyRow) -> None:
    """It commits first. From then on nobody can see or restore the league, however long its rows take to remove."""
    tx.database.erasures_begun.add(league.id)
    if league.deleted_at != BEING_ERASED:
        tx.update(leagues, league.id, deleted_at=BEING_ERASED)
        tx.execute(erased_leagues.insert(), erased_id=league.id, created_at=league.created_at)
    tx.commit()
    erase_rows(tx.database, league.id)
