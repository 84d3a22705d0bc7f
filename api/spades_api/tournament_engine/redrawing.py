"""Keeping a mixer in step with who is here. The current stage round is only mended; later ones are drawn again."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace
from sqlalchemy import select

from spades_api.db.unlocked import outside_lock
from spades_api.tournament_engine import dropping, store
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.models import entries
from spades_api.tournament_engine.remembering import season_memory
from spades_api.tournament_engine.state import UNFINISHED, Match, Stage
from spades_rules.formats.kind import Field
from spades_rules.formats.plan import EntryIds, PlannedMatch, Source


def follow_attendance(editor: MatchEditor, stage: Stage, *, someone_is_back: bool = False) -> None:
    if stage.kind.redraw is None:
        return
    if someone_is_back and not stage.closed:
        _bring_back(editor, stage, reopening=False)
    editor.flush()
    in_play = {match.stage_round for match in editor.touched_matches(stage) if match.begun or match.called}
    current = max([store.first_unfinished_round(editor.tx, stage.id), *in_play])
    editor.drop_after(stage, current)
    drawn = editor.matches_of(stage)
    unfinished = {match.stage_round for match in drawn if match.status in UNFINISHED}
    if stage.closed:
        later = [match for match in dropping.kept_aside(editor.tx, stage) if match.stage_round > current]
        dropping.discard(editor.tx, later)
    for match in drawn:
        if match.status in UNFINISHED and not match.begun:
            _mend(editor, stage, match)
    if someone_is_back and not stage.closed:
        # These stage rounds may have been drawn while the player was away, with a table too few.
        for stage_round in sorted(unfinished):
            _seat_the_idle(editor, stage, stage_round)
    draw_the_rest(editor, stage)


def reopen(editor: MatchEditor, stage: Stage) -> None:
    if stage.kind.redraw is None:
        dropping.bring_back(editor, stage, dropping.kept_aside(editor.tx, stage))
    else:
        _bring_back(editor, stage, reopening=True)
        draw_the_rest(editor, stage)


def draw_the_rest(editor: MatchEditor, stage: Stage) -> None:
    """The stage rounds after the last that has any match."""
    if not stage.kind.redraw or stage.closed:
        return
    # A late entry gets another id when its change starts over, so the draw knows entries by their order instead.
    tx, tournament = editor.tx, editor.tournament
    in_order = select(entries.c.id).filter_by(tournament_id=tournament.id).order_by(entries.c.id)
    id_of = dict(enumerate(tx.execute(in_order).scalars(), 1))
    number_of = {id_: number for number, id_ in id_of.items()}
    here = [number_of[id_] for id_ in editor.active_ids(stage)]
    field = Field(here, tournament.mode, stage.seed or 0, memory=season_memory(tx, tournament, stage, number_of))
    inputs = field, stage.settings, _relabelled(_as_planned(editor.matches_of(stage)), number_of)
    editor.add(stage, _relabelled(outside_lock(tx, inputs, partial(stage.kind.redraw, *inputs)), id_of))


def _bring_back(editor: MatchEditor, stage: Stage, *, reopening: bool) -> None:
    """The dropped matches whose players are all here, and have no other seat in that stage round."""
    if not (kept := dropping.kept_aside(editor.tx, stage)):
        return
    drawn, here, wanted = editor.matches_of(stage), set(editor.active_ids(stage)), []
    seated = {(match.stage_round, entry_id) for match in drawn for entry_id in match.entry_ids}
    for match in kept:
        seats = {(match.stage_round, entry_id) for entry_id in match.entry_ids}
        is_open = match.stage_round <= (stage.settings.stage_rounds or 0) and (reopening or not _gone_by(match, drawn))
        if is_open and here.issuperset(match.entry_ids) and seated.isdisjoint(seats):
            wanted.append(match)
            seated |= seats
    dropping.bring_back(editor, stage, wanted)


def _gone_by(called_off: Match, drawn: Sequence[Match]) -> bool:
    if any(match.status in UNFINISHED for match in drawn if match.stage_round == called_off.stage_round):
        return False
    since = max(slot.absent_since for slot in called_off.slots)
    later = (match for match in drawn if match.stage_round > called_off.stage_round)
    return any(game.game_id > since for match in later for game in match.live_games)


def _mend(editor: MatchEditor, stage: Stage, match: Match) -> None:
    """A walkover would punish a leaver's partner. Someone who was to sit out steps in, or the match is called off."""
    field = editor.field(stage.id)
    gone = [id_ for slot in match.slots if not slot.absent for id_ in slot.entry_ids or () if not field[id_].active]
    if not gone:
        return
    sitting_out = _sitting_out(editor, stage, match.stage_round)
    editor.asked.add(match.id)
    if len(sitting_out) >= len(gone):
        editor.substitute([match], dict(zip(gone, sitting_out, strict=False)))
    elif not editor.tournament.solo:
        dropping.set_aside(editor, [editor.with_leavers_absent(match)])


def _seat_the_idle(editor: MatchEditor, stage: Stage, stage_round: int) -> None:
    idle = _sitting_out(editor, stage, stage_round)
    if stage.kind.redraw and len(idle) >= editor.tournament.fewest_entries(stage):
        history = _as_planned(editor.matches_of(stage))
        one_more = replace(stage.settings, stage_rounds=max(match.stage_round for match in history) + 1)
        plan = stage.kind.redraw(_field(editor, stage, idle), one_more, history)
        editor.add(stage, [replace(match, stage_round=stage_round) for match in plan])


def _sitting_out(editor: MatchEditor, stage: Stage, stage_round: int) -> list[int]:
    """Those who are free come first, and then those with the fewest matches."""
    drawn = editor.matches_of(stage)
    seated = {id_ for match in drawn if match.stage_round == stage_round for id_ in match.entry_ids}
    busy = {id_ for match in drawn if match.holds_table for id_ in match.entry_ids}
    games = Counter(id_ for match in drawn for id_ in match.entry_ids)
    idle = [entry_id for entry_id in editor.active_ids(stage) if entry_id not in seated]
    return sorted(idle, key=lambda entry_id: (entry_id in busy, games[entry_id]))


def _field(editor: MatchEditor, stage: Stage, entry_ids: Sequence[int]) -> Field:
    tournament = editor.tournament
    return Field(entry_ids, tournament.mode, stage.seed or 0, memory=season_memory(editor.tx, tournament, stage))


def _as_planned(drawn: Sequence[Match]) -> list[PlannedMatch]:
    return [PlannedMatch(match.stage_round, tuple(slot.entry_ids or () for slot in match.slots)) for match in drawn]


def _relabelled(plan: Sequence[PlannedMatch], label: Mapping[int, int]) -> list[PlannedMatch]:
    def side_of(side: EntryIds | Source) -> EntryIds | Source:
        return side if isinstance(side, Source) else tuple([label[entry] for entry in side])

    return [replace(match, sides=tuple(map(side_of, match.sides))) for match in plan]
