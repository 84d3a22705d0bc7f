from typing import Final

from flask import Response

from spades_api.access.guard import requires
from spades_api.access.scope import Scope
from spades_api.actor import Role
from spades_api.db.paging import Page
from spades_api.db.transaction import Transaction
from spades_api.leagues.models import leagues
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.documenting import View, notes_of
from spades_api.rest.etags import cached
from spades_api.schedules import calendars, inputs, listing, postponing, schemas
from spades_api.schedules.views import LeagueMatchView
from spades_api.tournaments.match_views import MatchView
from spades_api.tournaments.matches import get_match, get_matches
from spades_api.tournaments.routes.scopes import MATCH, STAGE

blp: Final = Blueprint("schedules", "A league's matches by date, postponing them, and their calendar.")

SCHEDULE: Final = Scope(leagues, listing.VERSION)
_NOT_POSTPONED: Final = "`not_postponed`, with its `cause`; `stage_not_started`; `stage_closed`."


def _answers_calendar(view: View) -> View:
    notes_of(view).answers[200] = "The calendar.", "text/calendar"
    return view


@blp.get("/leagues/<id:league_id>/matches")
@requires(Role.VIEWER, SCHEDULE)
@cached
@blp.query(schemas.LeagueMatchQuery)
@answers(Page[LeagueMatchView])
def list_league_matches(tx: Transaction, query: inputs.LeagueMatchFilter, league_id: int) -> Page[LeagueMatchView]:
    """List the matches of all of a league's tournaments, by date

    Those with no date come last.
    """
    return listing.list_league_matches(tx, **query)


@blp.get("/leagues/<id:league_id>/calendar.ics")
@requires(Role.VIEWER, SCHEDULE, also=[Role.CALENDAR])
@cached
@blp.query(schemas.CalendarQuery)
@_answers_calendar
def read_calendar(tx: Transaction, query: inputs.CalendarFilter, league_id: int) -> Response:
    """Subscribe to a league's dated matches

    It holds at most 2,000: the earliest that are still to be finished, and then the latest that are over.
    Byes and walkovers are left out. For a private league, issue a token with the role `calendar`, and use its `url`.
    """
    return Response(calendars.calendar_file(tx, query), mimetype="text/calendar")


@blp.post("/matches/<id:match_id>/postpone")
@requires(Role.ORGANIZER, MATCH)
@blp.body(schemas.PostponementSchema)
@answers(MatchView, reread=get_match, edits=get_match, conflict=_NOT_POSTPONED)
def postpone_match(tx: Transaction, body: inputs.Postponement, match_id: int) -> MatchView:
    """Postpone a match

    With `push_later`, the other matches of its stage round stay where they are.
    """
    return postponing.postpone_match(tx, match_id, body)


@blp.post("/stages/<id:stage_id>/postpone")
@requires(Role.ORGANIZER, STAGE)
@blp.body(schemas.StageRoundPostponementSchema)
@answers(Page[MatchView], reread=get_matches, conflict=_NOT_POSTPONED)
def postpone_stage_round(tx: Transaction, body: inputs.StageRoundPostponement, stage_id: int) -> Page[MatchView]:
    """Postpone a week

    It moves the stage round's matches that are at `was_at` and have not begun, and answers with them.
    """
    return postponing.postpone_stage_round(tx, stage_id, body)
