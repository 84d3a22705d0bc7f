"""Ending a game other than by its rounds: time, a result, or voiding it. All but removing it can be undone."""

from msgspec.structs import replace

from spades_api.db.transaction import Transaction
from spades_api.games import store
from spades_api.games.rounds import check_not_void
from spades_api.games.stored import StoredGame
from spades_api.preconditions import Preconditions
from spades_api.problems import Conflict
from spades_rules import Result


def call_time(tx: Transaction, game_id: int, last_round: int | None, preconditions: Preconditions) -> StoredGame:
    """None withdraws the call."""
    game = store.load(tx, game_id)
    record = game.record
    if last_round == record.last_round:
        return game
    check_not_void(game)
    preconditions.check(game.valid_versions, required=last_round is None)
    timed = replace(record, last_round=None) if last_round is None else record.call_time(last_round)
    kind = "time_call_withdrawn" if last_round is None else "time_called"
    facts = {"last_round": record.last_round}, {"last_round": last_round}
    return store.save(tx, game, replace(game, record=timed), kind, facts, void_dependents=preconditions.void_dependents)


def set_result(
    tx: Transaction, game_id: int, result: Result | None, preconditions: Preconditions, *, even_if_void: bool = False
) -> StoredGame:
    """None removes the result, so that the rounds decide again."""
    game = store.load(tx, game_id)
    ended = game.record.with_result(result)
    if ended == game.record:
        return game
    if not even_if_void:
        check_not_void(game)
    preconditions.check(game.valid_versions, required=game.record.finished)
    kind = "result_removed" if result is None else "result_set"
    facts = {"result": game.record.result}, {"result": ended.result}
    return store.save(tx, game, replace(game, record=ended), kind, facts, void_dependents=preconditions.void_dependents)


def set_voided(tx: Transaction, game_id: int, preconditions: Preconditions, *, voided: bool) -> StoredGame:
    game = store.load(tx, game_id)
    if game.voided == voided:
        return game
    preconditions.check(game.valid_versions, required=voided)
    after = replace(game, voided=voided)
    facts = {"status": game.status}, {"status": after.status}
    kind = "voided" if voided else "restored"
    return store.save(tx, game, after, kind, facts, void_dependents=preconditions.void_dependents)


def remove_game(tx: Transaction, game_id: int, preconditions: Preconditions) -> None:
    game = store.load(tx, game_id)
    if not game.voided:
        raise Conflict("game_not_void", "Void this game before removing it for good.")
    if game.match_id is not None:
        raise Conflict("in_use", f"This game is part of the history of match {game.match_id}.", noun="game")
    preconditions.check(game.valid_versions, required=False)
    store.remove(tx, [game_id])


def take_back_start(tx: Transaction, game_id: int, preconditions: Preconditions) -> StoredGame:
    """Voids a match's game in which nothing is recorded, so that the match stands as it did before."""
    game = store.load(tx, game_id)
    if game.match_id is None:
        raise Conflict("not_of_a_match", "Only the start of a match's game can be taken back. Void this one instead.")
    if game.record.rounds or game.record.result:
        raise Conflict("game_has_scores", "This game has rounds or a result. Take those back first.")
    return set_voided(tx, game_id, preconditions, voided=True)
