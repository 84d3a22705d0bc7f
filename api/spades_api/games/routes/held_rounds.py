from typing import Final

from spades_api.access.guard import LEAGUE, requires
from spades_api.actor import SCORERS, Role
from spades_api.db.paging import Page
from spades_api.db.transaction import Transaction
from spades_api.games import held_rounds, schemas
from spades_api.games.guards import CHANGE_REFUSED, GAME, HELD_ROUND, with_preconditions
from spades_api.games.inputs import (
    HeldRoundFilter,
    NextRound,
)
from spades_api.games.views import HeldRoundView
from spades_api.preconditions import Preconditions
from spades_api.rest.answers import Unchanged, answers, made
from spades_api.rest.blueprint import Blueprint

blp: Final = Blueprint("held-rounds", "Rounds that came after time was called, which an organizer counts or dismisses.")


@blp.post("/games/<id:game_id>/held-rounds")
@requires(Role.SCOREKEEPER, GAME, also=SCORERS)
@blp.body(schemas.NewRoundSchema)
@answers(
    HeldRoundView,
    location="/v1/held-rounds/{0.id}",
    reread=held_rounds.get_held_round,
    repeatable=True,
    conflict="`not_ended_on_time`, `round_recorded`, `too_many_held`, `game_void`.",
)
def hold_round(tx: Transaction, body: NextRound, game_id: int) -> HeldRoundView | Unchanged[HeldRoundView]:
    """Hand the organizer a round that came after time was called

    Safe to repeat. The game stays as it is unless an organizer counts the round.
    """
    held, new = held_rounds.hold_round(tx, game_id, body)
    return made(held, new=new)


@blp.get("/leagues/<id:league_id>/held-rounds")
@requires(Role.SCOREKEEPER, LEAGUE)
@blp.query(schemas.HeldRoundQuery)
@answers(Page[HeldRoundView])
def list_held_rounds(tx: Transaction, query: HeldRoundFilter, league_id: int) -> Page[HeldRoundView]:
    """List the held rounds that are waiting for an organizer"""
    return held_rounds.list_held_rounds(tx, **query)


@blp.get("/held-rounds/<id:held_round_id>")
@requires(Role.SCOREKEEPER, HELD_ROUND)
@answers(HeldRoundView)
def get_held_round(tx: Transaction, held_round_id: int) -> HeldRoundView:
    """Read a held round"""
    return held_rounds.get_held_round(tx, held_round_id)


@blp.post("/held-rounds/<id:held_round_id>/count")
@requires(Role.ORGANIZER, HELD_ROUND)
@with_preconditions(blp)
@answers(
    HeldRoundView,
    reread=held_rounds.get_held_round,
    conflict=f"`earlier_round_missing`, `round_recorded`, `game_finished`. {CHANGE_REFUSED}",
)
def count_held_round(tx: Transaction, preconditions: Preconditions, held_round_id: int) -> HeldRoundView:
    """Count a held round

    It is recorded, and the time call moves to its end. `If-Match`, if sent, is the game's version.
    """
    return held_rounds.count_held_round(tx, held_round_id, preconditions)


@blp.delete("/held-rounds/<id:held_round_id>")
@requires(Role.ORGANIZER, HELD_ROUND)
@answers(HeldRoundView, conflict="`round_counted`.")
def dismiss_held_round(tx: Transaction, held_round_id: int) -> HeldRoundView:
    """Dismiss a held round

    It leaves the list, and can still be read and counted.
    """
    return held_rounds.dismiss_held_round(tx, held_round_id)
