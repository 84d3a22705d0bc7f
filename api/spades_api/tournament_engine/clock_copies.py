"""Storing the room's clock. A stage holds it, and each game under way keeps a copy, so that a table sees only one."""

from typing import Final

from sqlalchemy import select

from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.games import store as game_store
from spades_api.games.models import games
from spades_api.games.room_clock import RoomClock
from spades_api.games.stored import OutcomesChanged
from spades_api.tournament_engine.models import matches, stages
from spades_api.tournament_engine.state import UNFINISHED, Stage
from spades_rules import Status

_OVER: Final = Status.FINISHED, Status.VOID


def set_clock(tx: Transaction, stage: Stage, clock: RoomClock | None) -> None:
    if clock == stage.clock:
        return
    before, stage.clock = stage.clock, clock
    tx.update(stages, stage.id, clock=clock)
    events.log(tx, "stage.clock_changed", stage.id, before={"clock": before}, after={"clock": clock})
    playing = select(matches.c.id).where(matches.c.stage_id == stage.id, matches.c.status.in_(UNFINISHED))
    under_way = games.c.league_id == tx.league_id, games.c.status.in_(set(Status) - set(_OVER))
    game_store.renew(tx, *under_way, games.c.match_id.in_(playing), room_clock=clock)


def on_outcomes_changed(tx: Transaction, message: OutcomesChanged) -> None:
    """A game that can be played on again has missed whatever happened to the clock while it was over."""
    for change in message.changes:
        game = change.after
        if change.before and game.match_id and game.status not in _OVER:
            query = select(stages.c.clock).join(matches).where(matches.c.id == game.match_id)
            if (clock := tx.execute(query).scalar()) != game.room_clock:
                game_store.renew(tx, games.c.id == game.id, room_clock=clock)
