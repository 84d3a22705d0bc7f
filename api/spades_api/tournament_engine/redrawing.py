"""Keeping a mixer in step with who is here. The current stage round is only mended; later ones are drawn again."""

from collections import Counter
from collections.abc import Sequence

from spades_api.tournament_engine import dropping
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.state import UNFINISHED, Match, Stage
from spades_rules.formats.kind import Field
from spades_rules.formats.plan import PlannedMatch


def follow_attendance(editor: MatchEditor, stage: Stage) -> None:
    if stage.kind.redraw is None:
        return
    drawn = editor.matches_of(stage)
    first_unfinished = min((match.stage_round for match in drawn if match.status in UNFINISHED), default=0)
    current = max(first_unfinished, _last_in_play(drawn))
    editor.drop([match for match in drawn if match.stage_round > current])
    if stage.closed:
        later = [match for match in dropping.kept_aside(editor.tx, stage) if match.stage_round > current]
        dropping.discard(editor.tx, later)
    for match in drawn:
        if match.stage_round <= current and match.status in UNFINISHED and not match.begun:
            _mend(editor, stage, match)
    fill(editor, stage)


def fill(editor: MatchEditor, stage: Stage) -> None:
    """Bring back the dropped matches that can still be played, and draw the stage rounds that are missing."""
    if stage.closed:
        return
    kept = dropping.kept_aside(editor.tx, stage)
    if stage.kind.redraw is None:
        dropping.bring_back(editor, stage, kept)
        return
    drawn, active = editor.matches_of(stage), editor.active_ids(stage)
    seated = {(match.stage_round, entry_id) for match in drawn for entry_id in match.entry_ids}
    first_open = min([_last_in_play(drawn), *(match.stage_round for match in drawn if match.status in UNFINISHED)])
    wanted, here = [], set(active)
    for match in kept:
        seats = {(match.stage_round, entry_id) for entry_id in match.entry_ids}
        is_open = first_open <= match.stage_round <= (stage.settings.stage_rounds or 0)
        if is_open and here.issuperset(match.entry_ids) and seated.isdisjoint(seats):
            wanted.append(match)
            seated |= seats
    dropping.bring_back(editor, stage, wanted)

    history = [
        PlannedMatch(match.stage_round, tuple(slot.entry_ids or () for slot in match.slots))
        for match in (*drawn, *wanted)
    ]
    field = Field(active, editor.tournament.mode, stage.seed or 0)
    editor.add(stage, stage.kind.redraw(field, stage.settings, history))


def _last_in_play(drawn: Sequence[Match]) -> int:
    return max((match.stage_round for match in drawn if match.begun or match.called), default=0)


def _mend(editor: MatchEditor, stage: Stage, match: Match) -> None:
    """A walkover would punish a leaver's partner. Someone who was to sit out steps in, or the match is called off."""
    field = editor.field(stage.id)
    gone = [id_ for slot in match.slots if not slot.absent for id_ in slot.entry_ids or () if not field[id_].active]
    if not gone:
        return
    drawn = editor.matches_of(stage)
    seated = {id_ for other in drawn if other.stage_round == match.stage_round for id_ in other.entry_ids}
    busy = {id_ for other in drawn if other.holds_table for id_ in other.entry_ids}
    games = Counter(id_ for other in drawn for id_ in other.entry_ids)
    sitting_out = [entry_id for entry_id in editor.active_ids(stage) if entry_id not in seated]
    sitting_out.sort(key=lambda entry_id: (entry_id in busy, games[entry_id]))
    editor.asked.add(match.id)
    if len(sitting_out) >= len(gone):
        editor.substitute([match], dict(zip(gone, sitting_out, strict=False)))
    elif not editor.tournament.solo:
        dropping.set_aside(editor, [match])
