"""Calling the dated matches whose day has come, although nobody has changed their tournament."""

from sqlalchemy import select

from spades_api.db.columns import now
from spades_api.db.database import Database
from spades_api.db.transaction import Transaction
from spades_api.leagues.models import leagues
from spades_api.leagues.service import TimeZoneChanged
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import tournaments
from spades_api.tournament_engine.progress import changing


def call_due_matches(database: Database) -> None:
    with Transaction(database) as tx:
        due = tournaments.c.next_call_at <= now(), leagues.c.deleted_at.is_(None)
        league_of = tx.lookup(select(tournaments.c.id, tournaments.c.league_id).join(leagues).where(*due))
    for tournament_id, league_id in league_of.items():
        with Transaction(database, league_id) as tx:
            tx.lock()
            _fill_tables(tx, tournament_id)
            tx.commit()


def on_time_zone_changed(tx: Transaction, _message: TimeZoneChanged) -> None:
    waiting = tournaments.c.league_id == tx.league_id, tournaments.c.next_call_at.is_not(None)
    for tournament_id in tx.execute(select(tournaments.c.id).where(*waiting)).scalars().all():
        _fill_tables(tx, tournament_id)


def _fill_tables(tx: Transaction, tournament_id: int) -> None:
    with changing(tx, store.load_tournament(tx, tournament_id)):
        pass
