"""Moving a match, or a week's matches, to another date."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace
from sqlalchemy import select

from spades_api.db.paging import Page
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.problems import Conflict, Invalid
from spades_api.schedules.inputs import Postponement, StageRoundPostponement
from spades_api.tournament_engine import retiming, store
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.models import matches, stages
from spades_api.tournament_engine.progress import changing
from spades_api.tournament_engine.schedule import MAX_SKIPPED
from spades_api.tournament_engine.state import Match, Stage
from spades_api.tournaments.match_views import MatchView
from spades_api.tournaments.matches import get_match, get_matches
from spades_api.tournaments.stages import check_takes_matches


def postpone_match(tx: Transaction, match_id: int, given: Postponement) -> MatchView:
    with changing(tx, store.tournament_of(tx, matches, match_id)) as editor:
        match = editor.match(match_id)
        _postpone(editor, editor.tournament.stage(match.stage_id), [match], given)
    return get_match(tx, match_id)


def postpone_stage_round(tx: Transaction, stage_id: int, given: StageRoundPostponement) -> Page[MatchView]:
    tournament, stage = store.load_stage(tx, stage_id)
    stage.check_started()
    with changing(tx, tournament) as editor:
        week = store.load_matches(tx, matches.c.stage_id == stage_id, matches.c.stage_round == given["stage_round"])
        moved = _postpone(editor, stage, editor.hold(week), given)
    return get_matches(tx, *(match.id for match in moved))


def _postpone(editor: MatchEditor, stage: Stage, meant: Sequence[Match], given: Postponement) -> list[Match]:
    there = [match for match in meant if match.scheduled_at == given["was_at"]]
    if not there:
        detail = "It is not at that time, and may have been moved already. Read the matches again."
        raise Conflict("not_postponed", detail, "/was_at", cause="moved")
    if not (movable := [match for match in there if not match.begun]):
        raise Conflict("not_postponed", "A match that has begun keeps its date.", cause="begun")
    if given.get("push_later"):
        _push(editor, stage, movable, given["was_at"])
    else:
        retiming.move(editor, [(match, given["scheduled_at"]) for match in movable])
    return movable


def _push(editor: MatchEditor, stage: Stage, moving: Sequence[Match], was_at: datetime) -> None:
    """The schedule skips that day, so legs added later follow on, and taking the day out of `skip` undoes it."""
    check_takes_matches(editor.tournament, stage)
    tx, before, number = editor.tx, stage.settings, moving[0].stage_round
    if not (schedule := before.schedule) or schedule.times(number)[number] != was_at:
        detail = "Only what is at its time in a round robin's `schedule` can push the later ones back."
        raise Conflict("not_postponed", detail, "/push_later", cause="off_schedule")
    if len(schedule.skip) >= MAX_SKIPPED:
        raise Invalid("bad_schedule", f"A schedule skips at most {MAX_SKIPPED} days.", "/push_later", cause="skips")
    pushed = replace(schedule, skip=sorted({*schedule.skip, was_at.astimezone(schedule.zone).date()}))
    stage.settings = replace(before, schedule=pushed)
    as_set = replace(tx.get(stages, stage.id).settings, schedule=pushed)
    tx.update(stages, stage.id, settings=as_set, settings_as_drawn=stage.settings)
    events.log(tx, "stage.changed", stage.id, before={"settings": before}, after={"settings": stage.settings})
    in_week = select(matches.c.id).filter_by(stage_id=stage.id, stage_round=number)
    week = set(tx.execute(in_week).scalars())
    retiming.follow_schedule(editor, stage, schedule, staying=week - {match.id for match in moving})
