from typing import Final

from spades_api.access.guard import requires
from spades_api.actor import SCORERS, Role
from spades_api.db.paging import Page
from spades_api.db.transaction import Transaction
from spades_api.rest.answers import Unchanged, answers, made
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.etags import cached
from spades_api.tournaments import inputs, organizer_calls, schemas
from spades_api.tournaments.organizer_calls import OrganizerCallView
from spades_api.tournaments.routes.scopes import ORGANIZER_CALL, TOURNAMENT

blp: Final = Blueprint("organizer-calls", "A table or an entrant asks for the organizer, who answers from the desk.")


@blp.post("/tournaments/<id:tournament_id>/organizer-calls")
@requires(Role.SCOREKEEPER, TOURNAMENT, also=SCORERS)
@blp.body(schemas.NewOrganizerCallSchema)
@answers(
    OrganizerCallView,
    location="/v1/organizer-calls/{0.id}",
    reread=organizer_calls.get_call,
    repeatable=True,
    conflict="`too_many_calls`.",
)
def call_organizer(
    tx: Transaction, body: inputs.NewOrganizerCall, tournament_id: int
) -> OrganizerCallView | Unchanged[OrganizerCallView]:
    """Call the organizer

    A table or an entry has one open call. Sending the same again changes nothing, and a different one replaces it.
    """
    call, new = organizer_calls.call_organizer(tx, tournament_id, **body)
    return made(call, new=new)


# Not cached, since each caller is given a different list.
@blp.get("/tournaments/<id:tournament_id>/organizer-calls")
@requires(Role.SCOREKEEPER, TOURNAMENT, also=SCORERS)
@blp.query(schemas.OrganizerCallQuery)
@answers(Page[OrganizerCallView])
def list_organizer_calls(
    tx: Transaction, query: inputs.OrganizerCallFilter, tournament_id: int
) -> Page[OrganizerCallView]:
    """List the calls for the organizer, the newest first

    A scoring link or an entrant is given only its own.
    """
    return organizer_calls.list_calls(tx, tournament_id, **query)


@blp.get("/organizer-calls/<id:organizer_call_id>")
@requires(Role.SCOREKEEPER, ORGANIZER_CALL, also=SCORERS)
@cached
@answers(OrganizerCallView)
def get_organizer_call(tx: Transaction, organizer_call_id: int) -> OrganizerCallView:
    """Read a call, to see whether it has been answered"""
    return organizer_calls.get_call(tx, organizer_call_id)


@blp.post("/organizer-calls/<id:organizer_call_id>/answer")
@requires(Role.ORGANIZER, ORGANIZER_CALL)
@blp.body(schemas.CallAnswerSchema, required=False)
@answers(OrganizerCallView, reread=organizer_calls.get_call, edits=organizer_calls.get_call, conflict="`call_closed`.")
def answer_organizer_call(tx: Transaction, body: inputs.CallAnswer, organizer_call_id: int) -> OrganizerCallView:
    """Tell the caller that the call was heard

    Safe to repeat. Another organizer's reply is never replaced.
    """
    return organizer_calls.answer_call(tx, organizer_call_id, **body)


@blp.delete("/organizer-calls/<id:organizer_call_id>")
@requires(Role.SCOREKEEPER, ORGANIZER_CALL, also=SCORERS)
@answers(OrganizerCallView)
def withdraw_organizer_call(tx: Transaction, organizer_call_id: int) -> OrganizerCallView:
    """Take a call back

    One that has been answered meanwhile stays answered.
    """
    return organizer_calls.withdraw_call(tx, organizer_call_id)
