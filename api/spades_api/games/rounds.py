"""Recording a game round by round, in such a way that any request can safely arrive twice, or late."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from msgspec.structs import replace

from spades_api.db.transaction import Transaction
from spades_api.games import store
from spades_api.games.stored import Lineup, StoredGame
from spades_api.preconditions import Preconditions
from spades_api.problems import Conflict, NotFound
from spades_rules import Game, Round, RuleError
from spades_rules.entry import enter_bidding
from spades_rules.scoring import commitment

_TAKEN_BACK_KEPT: Final = 20


def record_round(
    tx: Transaction, game_id: int, number: int, given: Round, preconditions: Preconditions, *, seats_known: bool = False
) -> tuple[StoredGame, bool]:
    """The game, and whether the round is new to it."""
    game = store.load(tx, game_id)
    record = game.record
    if number <= len(record.rounds):
        if not _repeats(record, number, given, record.rounds[number - 1]):
            raise _round_differs(record, number)
        return game, False

    _check_next(game, number)
    if _was_taken_back(game, number, given, preconditions):
        detail = f"Round {number} was taken back just as it is here. To enter it again, send the current `If-Match`."
        raise Conflict("round_taken_back", detail, given=number)
    preconditions.check(game.valid_versions, required=False)
    played = record.add_round(given)
    facts = None, {"number": number, "round": played.rounds[-1]}
    after = replace(game, record=played, lineups=seated(game) if seats_known else game.lineups)
    return store.save(tx, game, after, "round_recorded", facts, void_dependents=preconditions.void_dependents), True


def correct_round(tx: Transaction, game_id: int, number: int, given: Round, preconditions: Preconditions) -> StoredGame:
    game = _load_with_round(tx, game_id, number)
    stored = game.record.rounds[number - 1]
    if _repeats(game.record, number, given, stored):
        return game
    check_not_void(game)
    preconditions.check(game.valid_versions, required=True)
    corrected = game.record.correct_round(number, given)
    facts = {"number": number, "round": stored}, {"number": number, "round": corrected.rounds[number - 1]}
    after = replace(game, record=corrected)
    return store.save(tx, game, after, "round_corrected", facts, void_dependents=preconditions.void_dependents)


def replace_rounds(tx: Transaction, game_id: int, given: Sequence[Round], preconditions: Preconditions) -> StoredGame:
    game = store.load(tx, game_id)
    stored = game.record.rounds
    # An unchanged list is answered first. Any other is judged only once its sender is known to have seen the game.
    with suppress(RuleError):
        if tuple(game.record.as_entered(number, one) for number, one in enumerate(given, 1)) == stored:
            return game
    check_not_void(game)
    preconditions.check(game.valid_versions, required=True)
    record = game.record.replace_rounds(given)
    dropped = list(enumerate(stored, 1))[len(given) :]
    after = replace(game, record=record, taken_back=(*game.taken_back, *reversed(dropped))[-_TAKEN_BACK_KEPT:])
    facts = {"rounds": stored}, {"rounds": record.rounds}
    return store.save(tx, game, after, "rounds_replaced", facts, void_dependents=preconditions.void_dependents)


def take_back_round(tx: Transaction, game_id: int, number: int, preconditions: Preconditions) -> StoredGame:
    game = _load_with_round(tx, game_id, number)
    check_not_void(game)
    preconditions.check(game.valid_versions, required=True)
    rounds = game.record.rounds
    if number != len(rounds):
        detail = f"Only the last round, {len(rounds)}, can be taken back. Correct round {number} instead."
        raise Conflict("not_last_round", detail, given=number, expected=len(rounds))
    taken_back = (*game.taken_back, (number, rounds[-1]))[-_TAKEN_BACK_KEPT:]
    after = replace(game, record=game.record.take_back_round(), taken_back=taken_back)
    facts = {"number": number, "round": rounds[-1]}, None
    return store.save(tx, game, after, "round_taken_back", facts, void_dependents=preconditions.void_dependents)


def place_bids(tx: Transaction, game_id: int, number: int, given: Round, preconditions: Preconditions) -> StoredGame:
    game = store.load(tx, game_id)
    record = game.record
    if number <= len(record.rounds):
        stored, entered = record.rounds[number - 1], enter_bidding(record.rules, record.table, number, given)
        if (entered.bids, entered.blind) != (stored.bids, stored.blind):
            raise _round_differs(record, number)
        return game
    _check_next(game, number)
    placed = record.place_bids(given.bids or (), given.blind)
    if placed == record:
        return game
    preconditions.check(game.valid_versions, required=False)
    facts = {"number": number, "round": record.bidding}, {"number": number, "round": placed.bidding}
    return store.save(tx, game, replace(game, record=placed), "bids_placed", facts)


def withdraw_bids(tx: Transaction, game_id: int, preconditions: Preconditions) -> StoredGame:
    game = store.load(tx, game_id)
    if game.record.bidding is None:
        return game
    check_not_void(game)
    preconditions.check(game.valid_versions, required=False)
    after = replace(game, record=replace(game.record, bidding=None))
    return store.save(tx, game, after, "bids_withdrawn", ({"round": game.record.bidding}, None))


def check_not_void(game: StoredGame) -> None:
    if game.voided:
        advice = "Play on in its match's next game." if game.match_id else "Restore it before changing it."
        raise Conflict("game_void", f"This game is void. {advice}")


def _load_with_round(tx: Transaction, game_id: int, number: int) -> StoredGame:
    game = store.load(tx, game_id)
    if number > len(game.record.rounds):
        raise NotFound("round")
    return game


def _check_next(game: StoredGame, number: int) -> None:
    check_not_void(game)
    expected = len(game.record.rounds) + 1
    if number != expected:
        raise Conflict(
            "round_gap",
            f"The next round is number {expected}, so send that one first.",
            "/number",
            given=number,
            expected=expected,
        )


def seated(game: StoredGame) -> tuple[Lineup, ...]:
    """The lineups, with each full side's players taken to sit in the order listed.

    A side that has bid nil already stays as it is, since nobody said which of its players that was.
    """
    record, table = game.record, game.record.table

    def can_be_seated(side: int, lineup: Lineup) -> bool:
        return len(lineup.player_ids) == table.seats // table.sides and not any(
            commitment(record.rules, round_.bids or (), round_.blind or (), side, table.sides).nil_seats
            for round_ in record.rounds
        )

    return tuple(
        replace(lineup, seats_known=lineup.seats_known or can_be_seated(side, lineup))
        for side, lineup in enumerate(game.lineups)
    )


def _repeats(record: Game, number: int, given: Round, earlier: Round) -> bool:
    return record.as_entered(number, given, earlier) == earlier


def _was_taken_back(game: StoredGame, number: int, given: Round, preconditions: Preconditions) -> bool:
    """Whether this may be a late retry of a round that has been undone since."""
    if preconditions.names_one_of(game.valid_versions):
        return False
    record = game.record
    undone = [round_ for undone_number, round_ in game.taken_back if undone_number == number]
    return any(record.as_entered(number, given, record.bidding or round_) == round_ for round_ in undone)


def _round_differs(record: Game, number: int) -> Conflict:
    detail = f"Round {number} is already recorded, differently. If yours is right, send it as a correction with PUT."
    return Conflict("round_differs", detail, stored_round=record.scoresheet.rounds[number - 1], given=number)
