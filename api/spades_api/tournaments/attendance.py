"""Entries that leave, come back or arrive late, and what becomes of their matches."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Final

from msgspec.structs import replace

from spades_api.db.transaction import Transaction
from spades_api.games.endings import set_result
from spades_api.preconditions import Preconditions
from spades_api.problems import Conflict
from spades_api.tournaments import store
from spades_api.tournaments.board import Board
from spades_api.tournaments.models import matches
from spades_api.tournaments.progress import changing
from spades_api.tournaments.state import UNFINISHED, Match, Stage, StageStatus, Tournament
from spades_rules import Result
from spades_rules.formats import mixer
from spades_rules.formats.match import MatchStatus
from spades_rules.formats.plan import Format, PlannedMatch

_TAKE_LATE_ENTRIES: Final = (Format.SWISS, Format.MIXER, Format.OPEN_PLAY, Format.FIXTURES)


def admit_late(tx: Transaction, tournament: Tournament, entry_ids: Sequence[int]) -> None:
    """Bring entries into the first stage, if it has started. They get nothing for what they have missed."""
    stage = tournament.stages[0]
    with changing(tx, tournament) as board:
        if not stage.started:
            return
        if stage.format not in _TAKE_LATE_ENTRIES or stage.closed or tournament.is_settled(stage):
            formats = ", ".join(_TAKE_LATE_ENTRIES)
            detail = f"Late entries can join only a first stage that is still open, and one of {formats}."
            raise Conflict("too_late_to_enter", detail)
        board.set_field(stage, [*board.field(stage.id), *entry_ids], {})
        if stage.format is Format.MIXER:
            _redraw_mixer(board, stage)


def leave(tx: Transaction, tournament_id: int, entry_id: int, *, void_dependents: bool) -> None:
    """For an entry just marked as no longer active: its game under way is forfeited, and its matches walked over."""
    to_play = store.involves(entry_id), matches.c.status.in_(UNFINISHED)
    for match in store.load_matches(tx, *to_play):
        for game in (game for game in match.live_games if not game.side_results):
            sides = [side for side, entry_ids in enumerate(game.sides) if entry_id in entry_ids]
            if sides:
                set_result(tx, game.game_id, Result(forfeited=sides), Preconditions(void_dependents=void_dependents))
    with changing(tx, store.load_tournament(tx, tournament_id), void_dependents=void_dependents) as board:
        if stage := _current_stage(board, entry_id):
            board.touched_stages.add(stage.id)
            if stage.format is Format.MIXER:
                _redraw_mixer(board, stage)
            elif stage.status is StageStatus.RUNNING:
                _give_up_walkovers(board, stage, entry_id)
        board.put(*board.hold(store.load_matches(tx, *to_play)))


def come_back(tx: Transaction, tournament_id: int, entry_id: int, *, void_dependents: bool) -> None:
    """For an entry just marked as active again: walkovers are undone, except in stage rounds that have gone by."""
    tournament = store.load_tournament(tx, tournament_id)
    if entry_id not in store.load_field(tx, tournament.stages[0].id):
        admit_late(tx, tournament, [entry_id])
        return
    with changing(tx, tournament, void_dependents=void_dependents) as board:
        stage = _current_stage(board, entry_id)
        if stage is None or stage.closed:
            return
        board.touched_stages.add(stage.id)
        missed = [match for match in _not_gone_by(board, stage, entry_id) if not match.begun]
        board.put(*(_marked(match, entry_id, absent=False) for match in missed))
        if stage.format is Format.MIXER:
            _redraw_mixer(board, stage)


def _current_stage(board: Board, entry_id: int) -> Stage | None:
    """The latest stage to have started, if the entry is in it."""
    started = [stage for stage in board.tournament.stages if stage.started]
    return started[-1] if started and entry_id in board.field(started[-1].id) else None


def _not_gone_by(board: Board, stage: Stage, entry_id: int) -> list[Match]:
    """An entry's matches in the stage rounds that are still open."""
    drawn = board.matches_of(stage)
    unfinished = [match.stage_round for match in drawn if match.status in UNFINISHED]
    first_open = 0 if stage.format.is_knockout else min([*unfinished, _last_begun(drawn) + 1])
    return [match for match in drawn if entry_id in match.entry_ids and match.stage_round >= first_open]


def _give_up_walkovers(board: Board, stage: Stage, entry_id: int) -> None:
    """Those since its last game become double forfeits, so that it doesn't matter which of two left first."""
    since_last_game = takewhile(lambda match: not match.begun, reversed(_not_gone_by(board, stage, entry_id)))
    board.put(
        *(_marked(match, entry_id, absent=True) for match in since_last_game if match.status is MatchStatus.FINISHED)
    )


def _last_begun(drawn: Sequence[Match]) -> int:
    return max((match.stage_round for match in drawn if match.begun), default=0)


def _marked(match: Match, entry_id: int, *, absent: bool) -> Match:
    slots = [replace(slot, absent=absent) if entry_id in (slot.entry_ids or ()) else slot for slot in match.slots]
    return replace(match, slots=tuple(slots))


def _redraw_mixer(board: Board, stage: Stage) -> None:
    """Draw afresh the stage rounds in which nobody has begun, for those who are now here."""
    if stage.closed:
        return
    drawn = board.matches_of(stage)
    active = [member.entry_id for member in board.field(stage.id).values() if member.active]
    last_begun = _last_begun(drawn)
    board.drop([match for match in drawn if match.stage_round > last_begun])
    # A walkover would punish the leaver's partner. Someone who was to sit out steps in, or the match is called off.
    for match in (m for m in drawn if m.stage_round <= last_begun and m.status in UNFINISHED and not m.begun):
        if gone := [entry_id for entry_id in match.entry_ids if entry_id not in active]:
            seated = {id_ for m in board.matches_of(stage) if m.stage_round == match.stage_round for id_ in m.entry_ids}
            sitting_out = [entry_id for entry_id in active if entry_id not in seated]
            if len(sitting_out) >= len(gone):
                board.substitute([match], dict(zip(gone, sitting_out, strict=False)))
            elif not board.tournament.solo:
                board.drop([match])
    history = [
        PlannedMatch(match.stage_round, tuple(slot.entry_ids or () for slot in match.slots))
        for match in board.matches_of(stage)
    ]
    length, solo = stage.settings.stage_rounds or 0, board.tournament.solo
    board.add(stage, mixer.plan(active, length, solo=solo, seed=stage.seed or 0, history=history))
