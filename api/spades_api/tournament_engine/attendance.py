"""Entries that leave, come back or arrive late, and what becomes of their matches."""

from collections.abc import Sequence

from spades_api.db.transaction import Transaction
from spades_api.games import store as game_store
from spades_api.games.endings import set_result, set_voided
from spades_api.preconditions import ANY_VERSION
from spades_api.problems import Conflict
from spades_api.tournament_engine import redrawing, store
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.judging import is_walkover, marked_absent, marked_present, with_outcome
from spades_api.tournament_engine.models import matches
from spades_api.tournament_engine.progress import changing
from spades_api.tournament_engine.state import UNFINISHED, Match, Slot, Stage, Tournament
from spades_rules import Result
from spades_rules.formats.catalog import FORMATS
from spades_rules.formats.kind import Matchmaking


def admit_late(tx: Transaction, tournament: Tournament, entry_ids: Sequence[int]) -> None:
    """Bring entries into the first stage, if it has started. They get nothing for what they have missed."""
    stage = tournament.stages[0]
    if not stage.started:
        return
    if not stage.kind.takes_late_entries or stage.closed or tournament.is_settled(stage):
        formats = ", ".join(name for name, kind in FORMATS.items() if kind.takes_late_entries)
        detail = f"Late entries can join only a first stage that is still open, and one of {formats}."
        raise Conflict("too_late_to_enter", detail)
    with changing(tx, tournament) as editor:
        editor.set_field(stage, [*editor.field(stage.id), *entry_ids], {})
        editor.mark_arrived(stage, entry_ids)
        redrawing.follow_attendance(editor, stage)


def leave(editor: MatchEditor, entry_id: int) -> None:
    """For an entry just marked as no longer active: its game under way is forfeited, and its matches walked over."""
    given_up = []
    if editor.tournament.solo:
        _void_unplayed_games(editor, entry_id)
    if stage := _current_stage(editor, entry_id):
        editor.touched_stages.add(stage.id)
        given_up = _won_by_absence(editor, stage, entry_id)
        redrawing.follow_attendance(editor, stage)
    own = _matches_of(editor, entry_id)
    left = [match for match in own if match.status in UNFINISHED or match.id in given_up]
    editor.asked.update(match.id for match in left)
    _put_with_games(editor, [marked_absent(match, {entry_id}, editor.newest_game_id) for match in left], entry_id)


def come_back(editor: MatchEditor, entry_id: int) -> None:
    """For an entry just marked as active again: all that its leaving did is undone, unless play has moved on."""
    _rejoin_reopened(editor, entry_id)
    if not any(entry_id in editor.field(stage.id) for stage in editor.tournament.stages):
        admit_late(editor.tx, editor.tournament, [entry_id])
    elif stage := _current_stage(editor, entry_id):
        editor.touched_stages.add(stage.id)
        rounds, active = store.stage_rounds(editor.tx, stage.id), set(editor.active_ids(stage))
        missed = [
            marked_present(match, active)
            for match in _matches_of(editor, entry_id, stage)
            for slot in match.slots
            if slot.absent
            and entry_id in (slot.entry_ids or ())
            and not _has_gone_by(stage, rounds, match, slot)
            and entry_id in match.playing_ids
        ]
        _put_with_games(editor, missed, None)
        redrawing.follow_attendance(editor, stage, someone_is_back=True)
        editor.mark_arrived(stage, [entry_id])


def _rejoin_reopened(editor: MatchEditor, entry_id: int) -> None:
    """A correction may have reopened matches in any stage, and one may hold a game that the entry's leaving ended."""
    rejoined = [
        marked_present(match, editor.active_ids(editor.tournament.stage(match.stage_id)))
        for match in _matches_of(editor, entry_id)
        if match.status in UNFINISHED and entry_id in match.playing_ids
    ]
    _put_with_games(editor, rejoined, None)


def _void_unplayed_games(editor: MatchEditor, entry_id: int) -> None:
    """A solo table may have opened its game before noticing a no-show. The others can still play without them."""
    for match in _matches_of(editor, entry_id):
        if len(live := match.live_games) == 1 and not live[0].side_results:
            game = game_store.load(editor.tx, live[0].game_id)
            if not game.record.rounds and any(entry_id in side for side in live[0].sides):
                set_voided(editor.tx, game.id, ANY_VERSION, voided=True)


def _current_stage(editor: MatchEditor, entry_id: int) -> Stage | None:
    """The latest stage to have started, if the entry is in it."""
    started = [stage for stage in editor.tournament.stages if stage.started]
    return started[-1] if started and entry_id in editor.field(started[-1].id) else None


def _matches_of(editor: MatchEditor, entry_id: int, stage: Stage | None = None) -> list[Match]:
    editor.flush()
    in_stage = [matches.c.stage_id == stage.id] if stage else []
    return editor.hold(store.load_matches(editor.tx, store.involves(entry_id), *in_stage))


def _won_by_absence(editor: MatchEditor, stage: Stage, entry_id: int) -> list[int]:
    """The matches that a leaver gives up again, so that it doesn't matter which of two entries left first."""
    own, rounds = _matches_of(editor, entry_id, stage), store.stage_rounds(editor.tx, stage.id)

    def is_given_up(match: Match) -> bool:
        if match.status in UNFINISHED or (absent := _decided_by_absence(editor, match)) is None:
            return False
        later_games = (game for other in own if _is_later(stage, other, match) for game in other.live_games)
        played_on = any(game.game_id > absent.absent_since for game in later_games)
        return not played_on and not _has_gone_by(stage, rounds, match, absent)

    return [match.id for match in own if is_given_up(match)]


def _is_later(stage: Stage, one: Match, other: Match) -> bool:
    """The two halves of a bracket number their stage rounds apart, but its matches are stored in playing order."""
    return one.id > other.id if stage.kind.is_knockout else one.stage_round > other.stage_round


def _decided_by_absence(editor: MatchEditor, match: Match) -> Slot | None:
    """The side whose leaving decided a match: one of its own, or one that left it with nobody to play."""
    abandoned = any(game.abandoned for game in match.live_games)
    if abandoned or is_walkover(editor.tournament, match):
        return max((slot for slot in match.slots if slot.absent), key=lambda slot: slot.absent_since, default=None)
    return None if match.begun else _emptied_by(editor, match)


def _emptied_by(editor: MatchEditor, match: Match) -> Slot | None:
    for slot in match.slots:
        if slot.entry_ids == () and slot.source:
            earlier = editor.match(slot.source.match_id)
            if absent := next((one for one in earlier.slots if one.absent), None) or _emptied_by(editor, earlier):
                return absent
    return None


def _has_gone_by(stage: Stage, rounds: Sequence[store.StageRound], match: Match, absent: Slot) -> bool:
    """Whether play has moved past a match's stage round since a side of it left."""
    later = [one for one in rounds if one.number > match.stage_round]
    if stage.kind.is_knockout or any(one.unfinished for one in rounds if one.number == match.stage_round):
        return False
    if stage.kind.matchmaking is Matchmaking.PAIRED:
        return bool(later)
    return any(one.newest_game_id > absent.absent_since for one in later)


def _put_with_games(editor: MatchEditor, changed: Sequence[Match], leaver_id: int | None) -> None:
    """The leaver's game under way, and any that a withdrawal ended, is forfeited by just the sides now absent."""
    editor.put(*changed)
    for match in changed:
        absent = {slot.entry_ids for slot in match.slots if slot.absent}
        # A surplus game may be needed again, and must not bring back a forfeit that has been undone.
        for game in (game for game in editor.match(match.id).games if game.surplus or not game.void):
            forfeited = [side for side, entry_ids in enumerate(game.sides) if entry_ids in absent]
            is_left = not game.side_results and not game.void and leaver_id in sum(game.sides, ())
            if game.abandoned or is_left:
                result = Result(forfeited=forfeited) if forfeited else None
                ended = with_outcome(game, set_result(editor.tx, game.game_id, result, ANY_VERSION, even_if_void=True))
                editor.amend_game(match.id, game.game_id, abandoned=bool(forfeited), side_results=ended.side_results)
