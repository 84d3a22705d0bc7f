"""Rounds that reached the server after time was called. They count only if an organizer says so."""

from typing import Final

from msgspec.structs import replace
from sqlalchemy import select

from spades_api.db.columns import now
from spades_api.db.paging import Page, Window, page_by
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events import service as events
from spades_api.games import store
from spades_api.games.inputs import NextRound
from spades_api.games.models import held_rounds
from spades_api.games.rounds import check_not_void, seated
from spades_api.games.stored import HeldStatus, StoredGame
from spades_api.games.views import HeldRoundView
from spades_api.preconditions import Preconditions
from spades_api.problems import Conflict
from spades_rules import Ending

MOST_HELD: Final = 20


def hold_round(tx: Transaction, game_id: int, given: NextRound) -> tuple[HeldRoundView, bool]:
    """The held round, and whether it is new."""
    game, number = store.load(tx, game_id), given.number
    entered = game.record.as_entered(number, given.round)
    earlier = tx.execute(select(held_rounds).where(held_rounds.c.game_id == game_id)).all()
    if repeated := next((row for row in earlier if (row.number, row.round) == (number, entered)), None):
        return _view(repeated), False
    _check_ended_on_time(game)
    _check_not_recorded(game, number)
    if sum(row.status == HeldStatus.WAITING for row in earlier) >= MOST_HELD:
        raise Conflict("too_many_held", f"This game has {MOST_HELD} rounds waiting for the organizer already.")
    held_id = tx.insert(
        held_rounds,
        game_id=game_id,
        number=number,
        round=entered,
        seats_known=given.seats_known,
        status=HeldStatus.WAITING,
        created_at=now(),
    )
    events.log(tx, "game.round_held", game_id, after={"number": number, "round": entered})
    return get_held_round(tx, held_id), True


def get_held_round(tx: Transaction, held_id: int) -> HeldRoundView:
    return _view(tx.get(held_rounds, held_id))


def list_held_rounds(tx: Transaction, window: Window, game_id: int | None = None) -> Page[HeldRoundView]:
    waiting = held_rounds.c.league_id == tx.league_id, held_rounds.c.status == HeldStatus.WAITING
    of_game = [held_rounds.c.game_id == game_id] if game_id else []
    page = page_by(tx, select(held_rounds).where(*waiting, *of_game), held_rounds.c.id, window)
    return Page([_view(row) for row in page.items], page.next_cursor)


def count_held_round(tx: Transaction, held_id: int, preconditions: Preconditions) -> HeldRoundView:
    """The time call moves to the end of this round, in the same change, so the game ends only once more."""
    held = tx.get(held_rounds, held_id)
    if held.status == HeldStatus.COUNTED:
        return _view(held)
    game, number = store.load(tx, held.game_id), held.number
    _check_not_recorded(game, number)
    if number > (expected := len(game.record.rounds) + 1):
        raise Conflict("earlier_round_missing", f"Count or enter round {expected} first.", expected=expected)
    preconditions.check(game.valid_versions, required=False)
    last_round = game.record.last_round and max(game.record.last_round, number)
    record = replace(game.record, last_round=last_round).add_round(held.round)
    after = replace(game, record=record, lineups=seated(game) if held.seats_known else game.lineups)
    facts = {"last_round": game.record.last_round}, {"number": number, "round": held.round, "last_round": last_round}
    store.save(tx, game, after, "held_round_counted", facts, void_dependents=preconditions.void_dependents)
    tx.update(held_rounds, held_id, status=HeldStatus.COUNTED)
    return get_held_round(tx, held_id)


def dismiss_held_round(tx: Transaction, held_id: int) -> HeldRoundView:
    held = tx.get(held_rounds, held_id)
    if held.status == HeldStatus.COUNTED:
        raise Conflict("round_counted", "This round has been counted. Take it back from its game instead.")
    if held.status == HeldStatus.WAITING:
        tx.update(held_rounds, held_id, status=HeldStatus.DISMISSED)
        events.log(tx, "game.held_round_dismissed", held.game_id, before={"number": held.number, "round": held.round})
    return get_held_round(tx, held_id)


def _check_ended_on_time(game: StoredGame) -> None:
    if not game.record.finished or game.record.scoresheet.ended_by is not Ending.TIME:
        raise Conflict("not_ended_on_time", "A round is held only for a game that has ended on a time call.")


def _check_not_recorded(game: StoredGame, number: int) -> None:
    check_not_void(game)
    if number <= len(game.record.rounds):
        raise Conflict("round_recorded", f"Round {number} is on the sheet already. Correct it there instead.")


def _view(row: AnyRow) -> HeldRoundView:
    played = row.round
    return HeldRoundView(
        id=row.id,
        game_id=row.game_id,
        number=row.number,
        bids=played.bids,
        tricks=played.tricks,
        blind=played.blind,
        rulings=played.rulings,
        status=HeldStatus(row.status),
        created_at=row.created_at,
    )
