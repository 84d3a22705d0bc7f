from typing import Final

from spades_api.access.guard import LEAGUE, requires
from spades_api.actor import Role
from spades_api.db.paging import Page
from spades_api.db.transaction import Transaction
from spades_api.events import feed, service
from spades_api.events.inputs import ChangeFilter, EventFilter
from spades_api.events.schemas import ChangeQuery, EventQuery
from spades_api.events.views import ChangesView, EventView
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
    """
    after = query.get("after", None if query.get("from_now") else 0)
    return feed.changes_after(tx, after, query.get("kind", ()), query["limit"])
