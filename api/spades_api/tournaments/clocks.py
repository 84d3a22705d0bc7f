"""The room's clock. An organizer starts, pauses, extends and stops it."""

from datetime import datetime, timedelta
from enum import StrEnum
from math import ceil
from typing import Final

from msgspec import Struct
from msgspec.structs import asdict, replace
from sqlalchemy import select

from spades_api.db.columns import now
from spades_api.db.transaction import Transaction
from spades_api.editable import set_version
from spades_api.games.room_clock import RoomClock
from spades_api.problems import Conflict, Invalid
from spades_api.tournament_engine import store
from spades_api.tournament_engine.clock_copies import set_clock
from spades_api.tournament_engine.models import matches
from spades_api.tournament_engine.state import UNFINISHED, Stage, StageStatus, Tournament
from spades_rules.formats.plan import Bracket

_DOUBLE_TAP: Final = timedelta(seconds=30)
"""A second start of the same length, this soon after the first, is taken for the same one."""


class ClockAction(StrEnum):
    START = "start"
    PAUSE = "pause"
    RESUME = "resume"
    EXTEND = "extend"
    STOP = "stop"


class ClockStatus(StrEnum):
    STOPPED = "stopped"
    RUNNING = "running"
    PAUSED = "paused"


class ClockView(Struct, frozen=True):
    """A stage's countdown for the whole room. It stays `running` once `ends_at` has passed: a person calls time.

    Count down by the `Date` header of the answers, since a phone's own clock may be wrong.
    """

    stage_id: int
    status: ClockStatus
    started_at: datetime | None = None
    minutes: int | None = None
    extra_minutes: int = 0
    ends_at: datetime | None = None
    paused_seconds_left: int | None = None
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)

    @property
    def id(self) -> int:
        """What a remembered request reads it again by."""
        return self.stage_id


def clock_view(stage: Stage) -> ClockView:
    if stage.clock is None or stage.status is not StageStatus.RUNNING:
        return ClockView(stage.id, ClockStatus.STOPPED)
    return ClockView(
        stage.id, ClockStatus.RUNNING if stage.clock.ends_at else ClockStatus.PAUSED, **asdict(stage.clock)
    )


def room_clock(tournament: Tournament) -> ClockView | None:
    """The clock that is on, if one is. Reopening an earlier stage leaves it on."""
    timed = [stage for stage in tournament.stages if stage.status is StageStatus.RUNNING and stage.clock]
    return clock_view(timed[-1]) if timed else None


def get_clock(tx: Transaction, stage_id: int) -> ClockView:
    return clock_view(store.load_stage(tx, stage_id)[1])


def change_clock(
    tx: Transaction,
    stage_id: int,
    action: ClockAction | None = None,
    minutes: int | None = None,
    extra_minutes: int | None = None,
) -> ClockView:
    """Each action names the state that is wanted, so none does anything more when it is repeated."""
    tournament, stage = store.load_stage(tx, stage_id)
    action = action or (ClockAction.START if extra_minutes is None else ClockAction.EXTEND)
    if action is not ClockAction.STOP:
        stage.check_started()
    if action is ClockAction.STOP:
        set_clock(tx, stage, None)
    elif stage.status is StageStatus.FINISHED:
        raise Conflict("stage_closed", "This stage is over, and needs no clock.")
    elif action is ClockAction.START:
        _take_over(tx, tournament, stage)
        set_clock(tx, stage, _started(stage.clock, minutes or _usual_minutes(tx, tournament, stage), now()))
    elif stage.clock is None:
        raise Conflict("clock_stopped", "This stage's clock is stopped. Start it first.")
    elif action is ClockAction.EXTEND:
        set_clock(tx, stage, _extended(stage.clock, extra_minutes or 0, now()))
    else:
        set_clock(tx, stage, (_paused if action is ClockAction.PAUSE else _resumed)(stage.clock, now()))
    return clock_view(stage)


def stop_if_run_out(tx: Transaction, stage: Stage) -> None:
    """So that a new stage round does not begin under the last one's "Time is up"."""
    if stage.clock and stage.clock.has_run_out(now()):
        set_clock(tx, stage, None)


def _take_over(tx: Transaction, tournament: Tournament, stage: Stage) -> None:
    """Two stages run at once when a correction reopens one, but the room still has one clock."""
    for other in tournament.stages:
        if other is not stage and other.status is StageStatus.RUNNING:
            stop_if_run_out(tx, other)
            if other.clock:
                raise Conflict("clock_running", f"Stage {other.id}'s clock has time left. Stop it first.")


def _usual_minutes(tx: Transaction, tournament: Tournament, stage: Stage) -> int:
    """The time limit of the first match that is still to be decided."""
    query = select(matches.c.stage_round, matches.c.bracket).where(
        matches.c.stage_id == stage.id, matches.c.status.in_(UNFINISHED)
    )
    first = tx.execute(query.order_by(matches.c.id).limit(1)).first()
    stage_round, bracket = (first.stage_round, first.bracket and Bracket(first.bracket)) if first else (0, None)
    if not (minutes := stage.settings.terms_for(tournament.rules, stage_round, bracket)[2]):
        raise Invalid("minutes_needed", "These matches have no `time_limit_minutes`, so give `minutes`.", "/minutes")
    return minutes


def _started(clock: RoomClock | None, minutes: int, moment: datetime) -> RoomClock:
    if clock is None or clock.has_run_out(moment):
        return RoomClock(moment, minutes, ends_at=moment + timedelta(minutes=minutes))
    if clock.minutes == minutes and moment - clock.started_at <= _DOUBLE_TAP:
        return clock
    raise Conflict("clock_running", "This stage's clock has time left. Stop it before starting it afresh.")


def _paused(clock: RoomClock, moment: datetime) -> RoomClock:
    if clock.ends_at is None or clock.has_run_out(moment):
        return clock
    return replace(clock, ends_at=None, paused_seconds_left=ceil((clock.ends_at - moment).total_seconds()))


def _resumed(clock: RoomClock, moment: datetime) -> RoomClock:
    if clock.paused_seconds_left is None:
        return clock
    return replace(clock, ends_at=moment + timedelta(seconds=clock.paused_seconds_left), paused_seconds_left=None)


def _extended(clock: RoomClock, extra_minutes: int, moment: datetime) -> RoomClock:
    added, clock = extra_minutes - clock.extra_minutes, replace(clock, extra_minutes=extra_minutes)
    if clock.ends_at is None:
        return replace(clock, paused_seconds_left=max(0, (clock.paused_seconds_left or 0) + 60 * added))
    # Five more minutes are five from now, however long ago the clock ran out.
    counted_from = max(clock.ends_at, moment) if added > 0 else clock.ends_at
    return replace(clock, ends_at=counted_from + timedelta(minutes=added))
