"""Changing a stage that has started, as far as that contradicts nothing that has been played."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Final

import msgspec
from msgspec.structs import replace

from spades_api.problems import Conflict
from spades_api.tournament_engine import redrawing, retiming
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.qualifying import opening_matches
from spades_api.tournament_engine.settings import StageSettings
from spades_api.tournament_engine.state import Match, Stage, Tournament
from spades_rules.formats.plan import PlannedMatch
from spades_rules.formats.shape import SHAPING

_SHAPING: Final = frozenset(option.name for option in SHAPING)
_FIXED: Final = frozenset(["format", "form_teams", *(option.name for option in SHAPING if option.fixed)])


def as_drawn(tournament: Tournament, stage: Stage, as_set: StageSettings, wanted: StageSettings) -> StageSettings:
    """The wanted settings, fitted to the field as they were at the start. What can no longer change is refused."""
    fitted = {
        name: getattr(stage.settings, name)
        for name in stage.kind.fit(stage.settings, tournament.mode, tournament.fewest_entries(stage))
        if getattr(wanted, name) in (None, getattr(as_set, name))
    }
    wanted = replace(wanted, **fitted)
    changed = differences(stage.settings, wanted)
    if tournament.is_settled(stage):
        _refuse(stage, changed - {"name"}, "next_stage_started", "The next stage has started from this one's table")
    _refuse(stage, changed & _FIXED, "stage_drawn", "This stage has been drawn")
    if stage.closed:
        _refuse(stage, changed & {*_SHAPING, "schedule"}, "stage_closed", "This stage is closed until you reopen it")
    return wanted


def differences(one: StageSettings, other: StageSettings) -> set[str]:
    # As JSON, a list that was given equals the tuple that was stored.
    encode = msgspec.json.Encoder(order="sorted").encode
    return {name for name in one.__struct_fields__ if encode(getattr(one, name)) != encode(getattr(other, name))}


def follow_settings(editor: MatchEditor, stage: Stage, before: StageSettings) -> None:
    """Add and drop matches until the stage is as its settings now say."""
    drawn, rules = editor.matches_of(stage), editor.tournament.rules
    editor.touched_stages.add(stage.id)
    for place in {(match.stage_round, match.bracket) for match in drawn if match.begun}:
        if before.terms_for(rules, *place) != stage.settings.terms_for(rules, *place):
            detail = f"Stage round {place[0]} has begun, so its rules, length and clock can't change."
            raise Conflict(
                "already_started",
                f"{detail} Give the later ones theirs with `by_stage_round` or `final`.",
                cause="stage_round_begun",
                stage_round=place[0],
            )
    if stage.settings.stage_rounds is not None:
        _drop(editor, [match for match in drawn if match.stage_round > stage.settings.stage_rounds])
        if stage.settings.stage_rounds != before.stage_rounds:
            redrawing.draw_the_rest(editor, stage)
    elif stage.kind.is_knockout or differences(before, stage.settings) & _SHAPING:
        # A knockout's length depends on its cut too, and on whether any stage follows.
        follow_plan(editor, stage)
    if "schedule" in differences(before, stage.settings):
        # Matches that have just been added are on the new schedule already.
        added = {match.id for match in editor.matches_of(stage)} - {match.id for match in drawn}
        retiming.follow_schedule(editor, stage, before.schedule, staying=added)


def follow_plan(editor: MatchEditor, stage: Stage) -> None:
    """A longer or shorter plan has the same stage rounds as the old one, as far as both go."""
    tournament = editor.tournament
    earlier = editor.field(tournament.stages[stage.position - 1].id) if stage.position else {}
    plan = opening_matches(tournament, stage, list(editor.field(stage.id)), earlier)
    unclaimed = defaultdict(list)
    for match in reversed(editor.matches_of(stage)):
        unclaimed[_place(stage, match, [slot.entry_ids for slot in match.slots])].append(match.id)
    existing = {
        at: ids.pop() for at, planned in enumerate(plan) if (ids := unclaimed[_place(stage, planned, planned.sides)])
    }
    _drop(editor, [editor.match(match_id) for ids in unclaimed.values() for match_id in ids])
    if len(existing) < len(plan):
        editor.add(stage, plan, existing={at: editor.match(match_id) for at, match_id in existing.items()})


def _place(stage: Stage, match: Match | PlannedMatch, sides: Iterable[object]) -> tuple[object, ...]:
    """A knockout's matches are known by their order, since their sides change. Others are known by who meets."""
    return match.group, match.bracket, match.stage_round, None if stage.kind.is_knockout else frozenset(sides)


def _drop(editor: MatchEditor, unwanted: Sequence[Match]) -> None:
    if in_play := sorted(match.id for match in unwanted if match.begun or match.called):
        detail = "This would drop matches that have been called or begun. Close the stage instead, or void them first."
        raise Conflict("already_started", detail, matches=in_play, cause="matches_in_play")
    editor.drop(unwanted)


def _refuse(stage: Stage, changed: set[str], cause: str, reason: str) -> None:
    if changed:
        detail = f"{reason}, so its `{min(changed)}` can't change."
        raise Conflict(
            "already_started", detail, f"/stages/{stage.position}/{min(changed)}", cause=cause, options=sorted(changed)
        )
