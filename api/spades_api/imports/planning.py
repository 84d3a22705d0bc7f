"""Work that is planned on a snapshot, and written under the lock only if what it read still holds."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, Final, TypeVar

from sqlalchemy import or_, select

from spades_api.access.service import check_not_revoked
from spades_api.db.leagues import leagues
from spades_api.db.transaction import Transaction
from spades_api.events.models import events
from spades_api.games.models import games
from spades_api.problems import Conflict, NotFound
from spades_api.sheets.options import Step, Track

T = TypeVar("T")

TRIES: Final = 3
MOST_UNDER_THE_LOCK: Final = 500
"""Rows. So few can be planned under the lock without holding anyone up."""

_MOST_EVENTS: Final = 500
_SUBJECTS: Final = ("league", "season", "player", "team", "import")
_OF_SCORING: Final = ("player.created", "team.created", "game.removed")


class Outdated(Exception):
    """Something that the plan relies on has changed, so it must be made again."""


def until_it_holds(tx: Transaction, rows: int, attempt: Callable[[], T]) -> T:
    """`attempt` plans, locks, checks and writes. Nothing that it wrote before raising `Outdated` is kept."""
    for _ in range(TRIES):
        _check_access(tx)
        try:
            return attempt()
        except Outdated:
            tx.release()
    if rows > MOST_UNDER_THE_LOCK:
        detail = "The games or names that this concerns keep changing, and nothing was stored. Send it again."
        raise Conflict("changed_meanwhile", detail)
    tx.lock()
    _check_access(tx)
    return attempt()


def _check_access(tx: Transaction) -> None:
    """The request may have been let in long ago, before it waited for its turn and read its file."""
    if tx.get(leagues, tx.league_id).deleted_at:
        raise NotFound("league")
    check_not_revoked(tx)


def giving_way(tx: Transaction, track: Track) -> Track:
    """Tracks as `track` does, and takes turns with other long work between one item and the next."""

    def in_turns(items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            tx.give_way()
            yield item

    def tracked(items: Sequence[Any], step: Step) -> Iterable[Any]:
        return in_turns(track(items, step))

    return tracked


class Meanwhile:
    """What has happened since the event `seq`, read under the lock.

    Scoring adds and changes games, and may add names. Each plan judges for itself whether those concern it, so that a
    busy room can't keep it from finishing. Any other change to the league's names, seasons or imports outdates it.
    """

    def __init__(self, tx: Transaction, seq: int) -> None:
        _check_access(tx)
        self._tx, self._seq = tx, seq
        watched = or_(events.c.kind == "game.removed", *(events.c.kind.startswith(f"{one}.") for one in _SUBJECTS))
        query = select(events.c.kind, events.c.subject_id).filter_by(league_id=tx.league_id)
        self._events = tx.execute(query.where(events.c.seq > seq, watched).limit(_MOST_EVENTS)).all()
        if len(self._events) == _MOST_EVENTS or any(kind not in _OF_SCORING for kind, _ in self._events):
            raise Outdated

    def subjects(self, kind: str) -> list[int]:
        return [event.subject_id for event in self._events if event.kind == kind]

    @cached_property
    def games(self) -> dict[int, str | None]:
        """The status of each game that was added or changed, and None for each that was removed."""
        changed = games.c.league_id == self._tx.league_id, games.c.changed_seq > self._seq
        found = self._tx.lookup(select(games.c.id, games.c.status).where(*changed))
        return found | dict.fromkeys(self.subjects("game.removed"))
