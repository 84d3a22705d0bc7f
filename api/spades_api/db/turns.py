"""Sharing out whatever is scarce, such as connections, so that no league can keep it from the others."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock
from typing import Final

from spades_api.problems import Unavailable

WAIT_SECONDS: Final = 30


class Turns:
    """A queue for a number of places, within one process.

    A league's own callers are served in the order that they came. The leagues are served in rotation, so one with
    many waiting takes a single turn and then goes to the back. A league holds one place at a time, except that
    `extras` of the places may go to leagues that have one already.
    """

    def __init__(self, places: int, *, extras: int = 0, seconds: float = WAIT_SECONDS) -> None:
        self._places, self._extras, self._seconds = places, extras, seconds
        self._lock = Lock()
        self._taken = 0
        self._held: dict[int, int] = {}
        self._queues: dict[int, deque[Event]] = {}
        """By league, in the order that the leagues will be served."""

    @property
    def waiting(self) -> int:
        with self._lock:
            return sum(map(len, self._queues.values()))

    @contextmanager
    def turn(self, league_id: int) -> Iterator[None]:
        self.take(league_id)
        try:
            yield
        finally:
            self.give_back(league_id)

    def take(self, league_id: int) -> None:
        """Wait for a place, or raise `Unavailable` if none comes in time."""
        with self._lock:
            # This jumps no queue: a place that anyone waiting could use is handed over as soon as it is given back.
            if self._has_place(league_id):
                self._hold(league_id)
                return
            called = Event()
            self._queues.setdefault(league_id, deque()).append(called)
        try:
            called.wait(self._seconds)
        except BaseException:
            if not self._leave_queue(league_id, called):
                self.give_back(league_id)
            raise
        if self._leave_queue(league_id, called):
            raise _busy(f"The server was still busy with earlier work after {self._seconds:g} seconds.")

    def give_back(self, league_id: int) -> None:
        with self._lock:
            self._taken -= 1
            if left := self._held.pop(league_id) - 1:
                self._held[league_id] = left
            if league_id in self._queues:
                self._queues[league_id] = self._queues.pop(league_id)
            while (next_id := next(filter(self._has_place, self._queues), None)) is not None:
                queue = self._queues.pop(next_id)
                self._hold(next_id)
                queue.popleft().set()
                if queue:
                    self._queues[next_id] = queue

    def _has_place(self, league_id: int) -> bool:
        extras_taken = self._taken - len(self._held)
        return self._taken < self._places and (league_id not in self._held or extras_taken < self._extras)

    def _hold(self, league_id: int) -> None:
        self._taken += 1
        self._held[league_id] = self._held.get(league_id, 0) + 1

    def _leave_queue(self, league_id: int, called: Event) -> bool:
        """False if it has been given a place, and so is no longer in the queue."""
        with self._lock:
            if called.is_set():
                return False
            self._queues[league_id].remove(called)
            if not self._queues[league_id]:
                del self._queues[league_id]
            return True


class Crowd:
    """The requests that are under way. Each holds a thread even while it waits, so too many are refused, not queued.

    Once there are `most` in all, only a league that has fewer than `assured` may add another.
    """

    def __init__(self, most: int, assured: int) -> None:
        self._most, self._assured = most, assured
        self._lock = Lock()
        self._total = 0
        self._inside: dict[int, int] = {}

    def enter(self, league_id: int) -> None:
        with self._lock:
            own = self._inside.get(league_id, 0)
            if self._total >= self._most and own >= self._assured:
                raise _busy("The server is full, and this league has many requests under way already.")
            self._total += 1
            self._inside[league_id] = own + 1

    def leave(self, league_id: int) -> None:
        with self._lock:
            self._total -= 1
            if left := self._inside.pop(league_id) - 1:
                self._inside[league_id] = left


def _busy(cause: str) -> Unavailable:
    return Unavailable(
        "database_unavailable", f"{cause} Send the same request again shortly.", headers={"Retry-After": "2"}
    )
