"""Holding a follower's request until its league has news.

One thread looks at the log for all who wait, and only while some do. Looking, rather than being told, costs a writer
nothing, and sees the commits of other servers and of commands, on either database.
"""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from threading import Event, Lock, Thread
from typing import Final

from sqlalchemy import Connection, bindparam, func, select

from spades_api.db.database import Database
from spades_api.db.leagues import leagues
from spades_api.events.kinds import public_kinds
from spades_api.events.models import events

MAX_WAIT_SECONDS: Final = 25
MAX_WAITERS: Final = 128
MAX_WAITERS_IN_A_LEAGUE: Final = 16
_SECONDS_BETWEEN_LOOKS: Final = 0.04
_OF_ACCESS: Final = ("token.revoked", "league.changed", "league.deleted", "league.restored_from_backup")
"""These wake every waiter of the league, since it may have lost its right to read, or its place in the log."""

_LAST: Final = select(events.c.seq).where(events.c.league_id == leagues.c.id).order_by(events.c.seq.desc()).limit(1)
_NEWEST: Final = select(leagues.c.id, _LAST.scalar_subquery()).where(
    leagues.c.id.in_(bindparam("league_ids", expanding=True))
)
_KINDS_SINCE: Final = (
    select(events.c.kind, func.max(events.c.seq))
    .where(events.c.league_id == bindparam("league_id"), events.c.seq > bindparam("after"))
    .group_by(events.c.kind)
)


class Waiter:
    def __init__(self, league_id: int, kinds: Collection[str], seconds: float) -> None:
        self.league_id = league_id
        self.kinds = {*public_kinds(kinds), *_OF_ACCESS}
        self.seen: int | None = None
        """How far the log is known to hold nothing for it. None while it is awake."""
        self.woken = Event()
        self.until = time.monotonic() + seconds


class Waiters:
    """Those of one process. Each holds a thread of the server, so there is a limit to them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = Lock()
        self._waiters: set[Waiter] = set()
        self._watching = False
        self._stopping = False

    def __len__(self) -> int:
        return len(self._waiters)

    @contextmanager
    def place(self, league_id: int, kinds: Collection[str], seconds: float) -> Iterator[Waiter | None]:
        """None if there is no room."""
        waiter = Waiter(league_id, kinds, seconds)
        with self._lock:
            in_league = sum(other.league_id == league_id for other in self._waiters)
            if has_room := len(self._waiters) < MAX_WAITERS and in_league < MAX_WAITERS_IN_A_LEAGUE:
                if not self._watching:
                    Thread(target=self._watch, name="waiters", daemon=True).start()
                    self._watching = True
                self._waiters.add(waiter)
        try:
            yield waiter if has_room else None
        finally:
            with self._lock:
                self._waiters.discard(waiter)

    def sleep(self, waiter: Waiter, after: int) -> bool:
        """Return once there may be news after that event. False if it is not to sleep again."""
        with self._lock:
            if self._stopping:
                return False
            waiter.woken.clear()
            waiter.seen = after
        waiter.woken.wait(waiter.until - time.monotonic())
        return time.monotonic() < waiter.until

    def stop(self) -> None:
        """End every wait, so that a server that is stopping can answer them and need not cut them off."""
        with self._lock:
            self._stopping = True
            for waiter in self._waiters:
                waiter.woken.set()

    def _watch(self) -> None:
        while True:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            with self._lock:
                if not self._waiters:
                    self._watching = False
                    return
                asleep = {waiter: waiter.seen for waiter in self._waiters if waiter.seen is not None}
            try:
                with self._database.readers.connect() as connection:
                    reached = _look(connection, asleep)
            except Exception:
                # Each waiter then reads for itself, and answers with the failure.
                reached = dict.fromkeys(asleep)
            with self._lock:
                for waiter, seq in reached.items():
                    waiter.seen = seq
                    if seq is None:
                        waiter.woken.set()


def _look(connection: Connection, asleep: dict[Waiter, int]) -> dict[Waiter, int | None]:
    """For each waiter whose league has moved on, None if it should wake, or else how far it has missed nothing."""
    league_ids = list({waiter.league_id for waiter in asleep})
    newest = {row[0]: row[1] for row in connection.execute(_NEWEST, {"league_ids": league_ids})}
    reached: dict[Waiter, int | None] = {}
    for league_id in league_ids:
        last = newest.get(league_id) or 0
        behind = {waiter: seen for waiter, seen in asleep.items() if waiter.league_id == league_id and seen != last}
        if behind:
            since = connection.execute(_KINDS_SINCE, {"league_id": league_id, "after": min(behind.values())}).all()
            for waiter, seen in behind.items():
                # A log that has shrunk is that of a league that was erased.
                has_news = last < seen or any(seq > seen and kind in waiter.kinds for kind, seq in since)
                reached[waiter] = None if has_news else last
    return reached
