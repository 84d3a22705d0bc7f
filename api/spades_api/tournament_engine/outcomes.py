"""Keeping each match in step with its games."""

from datetime import timedelta
from typing import Final

from msgspec.structs import replace

from spades_api.actor import Role
from spades_api.db.columns import now
from spades_api.db.transaction import Transaction
from spades_api.games.stored import OutcomesChanged, StoredGame
from spades_api.problems import Conflict, Invalid, NotFound
from spades_api.tournament_engine import store
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.judging import unsigned_once_void, with_outcome
from spades_api.tournament_engine.progress import changing
from spades_api.tournament_engine.state import Match, MatchGame
from spades_rules.formats.match import SignOff

TIME_TO_FIX_A_TYPO: Final = timedelta(minutes=2)


def on_outcomes_changed(tx: Transaction, message: OutcomesChanged) -> None:
    for change in message.changes:
        # A new game is entered in its match by whoever starts it.
        if change.before is None or change.after.match_id is None:
            continue
        try:
            match, tournament_id = store.load_match(tx, change.after.match_id)
        except NotFound:
            detail = "This game's match has been dropped. Reopen its stage, or bring back its player, first."
            raise Conflict("game_replaced", detail) from None
        tournament, typo = store.load_tournament(tx, tournament_id), _is_fixing_typo(tx, change.before)
        with changing(tx, tournament, void_dependents=message.void_dependents, fixing_typo=typo) as editor:
            (match,) = editor.hold([match])
            held = next(held for held in match.games if held.game_id == change.after.id)
            if held.void and not change.after.voided:
                _check_may_restore(match, held)
            if with_outcome(held, change.after) != held:
                timed = change.before.record.last_round != change.after.record.last_round
                enter_game(editor, match, replace(held, abandoned=False), change.after, by_the_clock=timed)


def enter_game(
    editor: MatchEditor, match: Match, held: MatchGame, game: StoredGame, *, by_the_clock: bool = False
) -> None:
    """Put a game in its match as it now stands. One that a time call ends has the table's scores, whoever called it."""
    length, result = editor.tournament.length_of(match), game.record.result
    only_winner = result and result.final_scores is None and not result.forfeited and not game.record.rounds
    if only_winner and length.total_points and length.games > 1 and not game.voided:
        raise Invalid("scores_needed", "This match is decided on total points, so each game needs its final scores.")
    entered = with_outcome(held, game)
    if not any(result.forfeited for result in entered.side_results or ()) and not entered.void:
        entered = replace(entered, forfeits_match=False)
    entered = replace(entered, unsigned=entered.void and unsigned_once_void(match, held))
    games = {one.game_id: one for one in match.games} | {entered.game_id: entered}
    match = replace(match, games=tuple(games.values()))
    tables_scores = by_the_clock or held.unsigned
    editor.put(match if held.void and entered.void else as_entered(editor, match, tables_scores=tables_scores))


def as_entered(editor: MatchEditor, match: Match, *, tables_scores: bool = False) -> Match:
    """A match whose games have just been changed. Judging it drops the wait for a sign-off if it has no result."""
    from_a_table = tables_scores or not editor.tx.actor.is_at_least(Role.ORGANIZER)
    return replace(match, sign_off=SignOff.HOLDING if editor.tournament.sign_off and from_a_table else None)


def _is_fixing_typo(tx: Transaction, before: StoredGame) -> bool:
    """An organizer can see who else is affected, and is always asked."""
    just_ended = before.finished_at is not None and now() - before.finished_at <= TIME_TO_FIX_A_TYPO
    return just_ended and not tx.actor.is_at_least(Role.ORGANIZER)


def _check_may_restore(match: Match, held: MatchGame) -> None:
    replaced = any(
        other.number == held.number and other.game_id != held.game_id and (not other.void or other.surplus)
        for other in match.games
    )
    sides = {slot.entry_ids for slot in match.slots if slot.entry_ids != ()}
    present = {slot.entry_ids for slot in match.slots if slot.entry_ids != () and not slot.absent}
    others = {frozenset(game.sides) for game in match.live_games} | {frozenset(held.sides)}
    if replaced or held.surplus or not present <= set(held.sides) <= sides or len(others) > 1:
        detail = "This game's match has other sides or another game now, or no need of it, so it can't be restored."
        raise Conflict("game_replaced", detail)
