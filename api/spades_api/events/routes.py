from typing import Final

from flask import current_app

from spades_api.access.guard import LEAGUE, requires
from spades_api.actor import Role
from spades_api.db.paging import Page
from spades_api.db.transaction import Transaction
from spades_api.events import feed, service
from spades_api.events.inputs import ChangeFilter, EventFilter
from spades_api.events.schemas import ChangeQuery, EventQuery
from spades_api.events.views import ChangesView, EventView
from spades_api.events.waiting import Waiters
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint

blp: Final = Blueprint("events", "The log of every change in a league.")

_HISTORY_LOST: Final = "`history_lost`: a restore undid that event. Read the league again, then use `resume_after`."


@blp.get("/leagues/<id:league_id>/events")
@requires(Role.ORGANIZER, LEAGUE)
@blp.query(EventQuery)
@answers(Page[EventView], gone=_HISTORY_LOST)
def list_events(tx: Transaction, query: EventFilter, league_id: int) -> Page[EventView]:
    """Read the league's full log

    `seq` follows commit order and is never used twice, so a reader that resumes with `after` misses nothing. It goes
    up by one, except that it leaps at the event `league.restored_from_backup`.
    """
    return service.list_events(tx, **query)


@blp.get("/leagues/<id:league_id>/changes")
@requires(Role.VIEWER, LEAGUE)
@blp.query(ChangeQuery)
@answers(ChangesView, gone=_HISTORY_LOST)
def list_changes(tx: Transaction, query: ChangeFilter, league_id: int) -> ChangesView:
    """Follow the league's changes

    A thin view of the log, with nothing about tokens or who acted. Pass each answer's `next_after` as the next call's
    `after`, and nothing is missed or repeated.

    With `wait`, a call that finds nothing is held until there is something. If too many are waiting, it answers at
    once, so pause for a second after an answer with no items.
    """
    after, kinds = query.get("after", None if query.get("from_now") else 0), query.get("kind", ())
    found = feed.changes_after(tx, after, kinds, query["limit"])
    if found.items or not query["wait"]:
        return found
    tx.release()
    waiters: Waiters = current_app.extensions["spades.waiters"]
    with waiters.place(league_id, kinds, query["wait"]) as waiter:
        while waiter and not found.items:
            has_time = waiters.sleep(waiter, found.next_after)
            try:
                found = feed.changes_after(tx, found.next_after, kinds, query["limit"])
            finally:
                # After the reading, so that nothing newer than the check is told. A refusal outranks lost history.
                tx.release()
                _check_still_a_reader(league_id=league_id)
            if not has_time:
                break
    return found


@requires(Role.VIEWER, LEAGUE)
def _check_still_a_reader(_tx: Transaction, league_id: int) -> None:
    """The decorator does it all."""
