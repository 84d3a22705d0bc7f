"""Sharing one reckoning of the room among all the phones that ask about it."""

from itertools import count
from threading import Lock, Semaphore
from typing import Final
from weakref import WeakKeyDictionary, WeakValueDictionary

from cachetools import LRUCache
from msgspec import Struct
from sqlalchemy import bindparam, select

from spades_api.db.database import Database
from spades_api.db.transaction import Transaction
from spades_api.problems import NotFound
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import entries, tournaments
from spades_api.tournament_engine.state import Tournament
from spades_api.tournaments.now import everyone_now
from spades_api.tournaments.now_answers import Everyone
from spades_api.tournaments.now_views import EntryNowView

_ENTRIES_KEPT: Final = 16_384
_TOURNAMENT_OF: Final = (
    select(tournaments.c.id, tournaments.c.version)
    .join_from(entries, tournaments, tournaments.c.id == entries.c.tournament_id)
    .where(entries.c.id == bindparam("entry_id"), entries.c.league_id == bindparam("league"))
)


class Outlook(Struct, frozen=True):
    """One version of a tournament. Many threads read it, so nothing that it shows may be changed."""

    tournament: Tournament
    everyone: Everyone
    begun: int
    """The one of `_moments` that came just before its snapshot."""


class _Kept:
    """The latest outlook of each of a database's tournaments."""

    def __init__(self) -> None:
        self.outlooks: LRUCache[int, Outlook] = LRUCache(
            _ENTRIES_KEPT, lambda outlook: len(outlook.everyone.entries) + 16
        )
        self.turns: WeakValueDictionary[int, Semaphore] = WeakValueDictionary()


_lock: Final = Lock()
_moments: Final = count()
_kept: Final[WeakKeyDictionary[Database, _Kept]] = WeakKeyDictionary()


def outlook_of(tx: Transaction, tournament_id: int, version: int) -> Outlook:
    """At `version`, or later. For a transaction that only reads: its snapshot may be given up for a newer one."""
    with _lock:
        kept = _kept.get(tx.database) or _kept.setdefault(tx.database, _Kept())
        found = kept.outlooks.get(tournament_id)
        if found and found.tournament.version == version:
            return found
        turn = kept.turns.setdefault(tournament_id, Semaphore())
        asked = next(_moments)
    # After a result, a room of phones waits for one of them to do the work, and holds no connection meanwhile.
    tx.release()
    with turn:
        with _lock:
            found, begun = kept.outlooks.get(tournament_id), next(_moments)
        # One that was begun after this request came is new enough. Otherwise a busy room would never catch up.
        if found and (found.tournament.version == version or found.begun > asked):
            return found
        tournament = store.load_tournament(tx, tournament_id)
        if found and found.tournament.version == tournament.version:
            everyone = found.everyone
        else:
            everyone = everyone_now(tx, tournament, found.everyone if found else None)
        with _lock:
            found = kept.outlooks[tournament_id] = Outlook(tournament, everyone, begun)
        return found


def entry_outlook(tx: Transaction, entry_id: int) -> tuple[Tournament, EntryNowView]:
    row = tx.execute(_TOURNAMENT_OF, entry_id=entry_id, league=tx.league_id).first()
    outlook = outlook_of(tx, row.id, row.version) if row else None
    if outlook is None or entry_id not in outlook.everyone.entries:
        raise NotFound("entry")
    return outlook.tournament, outlook.everyone.answer_for(entry_id)
