from typing import Final

from spades_api.access.guard import requires
from spades_api.actor import Role
from spades_api.db.transaction import Transaction
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.etags import cached
from spades_api.tournaments import clocks, inputs, schemas, slips
from spades_api.tournaments.clocks import ClockView
from spades_api.tournaments.match_views import MatchView
from spades_api.tournaments.routes.scopes import STAGE, TOURNAMENT

blp: Final = Blueprint("paper", "For a room that plays on paper: one clock for every table, and score slips.")


@blp.get("/stages/<id:stage_id>/clock")
@requires(Role.VIEWER, STAGE, also=[Role.ENTRANT])
@cached
@answers(ClockView)
def get_clock(tx: Transaction, stage_id: int) -> ClockView:
    """Read the room's clock"""
    return clocks.get_clock(tx, stage_id)


@blp.post("/stages/<id:stage_id>/clock")
@requires(Role.ORGANIZER, STAGE)
@blp.body(schemas.ClockChangeSchema, required=False)
@answers(
    ClockView,
    reread=clocks.get_clock,
    edits=clocks.get_clock,
    conflict="`clock_running`, `clock_stopped`, `stage_not_started`, `stage_closed`.",
)
def change_clock(tx: Transaction, body: inputs.ClockChange, stage_id: int) -> ClockView:
    """Start, pause, resume, extend or stop the room's clock

    Until it is stopped, it takes the place of the own clock of each of the stage's games. A repeat changes nothing,
    since `extra_minutes` is the extra time in all. When it runs out, a person still calls time.
    """
    return clocks.change_clock(tx, stage_id, **body)


@blp.get("/tournaments/<id:tournament_id>/slip")
@requires(Role.VIEWER, TOURNAMENT)
@blp.query(schemas.SlipQuery)
@answers(MatchView, conflict="`slip_outdated`.")
def find_slip(tx: Transaction, query: inputs.SlipFilter, tournament_id: int) -> MatchView:
    """Find the match of a score slip, by its code

    It is refused if the match's sides have changed since the slip was printed. Send the answer's `version` in
    `If-Match` with the result, so that they can't change in between.
    """
    return slips.find_slip(tx, tournament_id, query["code"])
