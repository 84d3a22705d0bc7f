"""All that follows from a change to a tournament, in the same transaction as the change."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from msgspec.structs import replace
from sqlalchemy import bindparam, func, select

from spades_api.access.service import expire_table_links
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.games.endings import set_voided
from spades_api.games.stored import OutcomesChanged, StoredGame
from spades_api.preconditions import ANY_VERSION
from spades_api.problems import Conflict, NotFound
from spades_api.tournaments import store
from spades_api.tournaments.board import Board
from spades_api.tournaments.models import matches, stages
from spades_api.tournaments.qualifying import requalify
from spades_api.tournaments.seating import seat_matches
from spades_api.tournaments.state import UNFINISHED, Match, MatchGame, Stage, StageStatus, Tournament, TournamentStatus
from spades_rules.formats.plan import Format

_IN_STAGE: Final = matches.c.stage_id == bindparam("stage_id")
_ANY_UNFINISHED: Final = select(matches.c.id).where(_IN_STAGE, matches.c.status.in_(UNFINISHED)).limit(1)
_LAST_STAGE_ROUND: Final = select(func.coalesce(func.max(matches.c.stage_round), 0)).where(_IN_STAGE)


@contextmanager
def changing(tx: Transaction, tournament: Tournament, *, void_dependents: bool = False) -> Iterator[Board]:
    """Change matches on the board. On leaving, later stages are refilled, statuses set and free tables filled."""
    board = Board(tx, tournament)
    yield board
    for stage in tournament.stages:
        if stage.id in board.touched_stages and stage.started:
            board.flush()
            _set_stage_status(board, stage)
            if (following := tournament.after(stage)) and following.started:
                requalify(board, stage, following)
    board.flush()
    if board.overturned and not void_dependents:
        detail = (
            "This changes who moved on, and later matches have begun with the wrong sides. "
            "An organizer can repeat it with `?void_dependents=true` to void those matches."
        )
        raise Conflict("would_void_matches", detail, matches=sorted(board.overturned))
    for game_ids in board.overturned.values():
        for game_id in game_ids:
            set_voided(tx, game_id, ANY_VERSION, voided=True)
    seat_matches(board)
    _set_tournament_status(tx, tournament)


def has_unfinished_matches(tx: Transaction, stage: Stage) -> bool:
    return tx.execute(_ANY_UNFINISHED, stage_id=stage.id).first() is not None


def last_stage_round(tx: Transaction, stage: Stage) -> int:
    return int(tx.execute(_LAST_STAGE_ROUND, stage_id=stage.id).scalar_one())


def on_outcomes_changed(tx: Transaction, message: OutcomesChanged) -> None:
    # A new game is entered in its match by whoever starts it.
    for game in (change.after for change in message.changes if change.before and change.after.match_id):
        try:
            match, tournament_id = store.load_match(tx, game.match_id or 0)
        except NotFound:
            # Its match has been dropped, which leaves an ordinary league game.
            continue
        games = tuple(_as_now(match, held, game) if held.game_id == game.id else held for held in match.games)
        if games != match.games:
            with changing(
                tx, store.load_tournament(tx, tournament_id), void_dependents=message.void_dependents
            ) as board:
                board.put(replace(board.hold([match])[0], games=games))


def with_outcome(held: MatchGame, game: StoredGame) -> MatchGame:
    return replace(held, void=game.voided, side_results=tuple(game.side_results or ()) or None)


def _as_now(match: Match, held: MatchGame, game: StoredGame) -> MatchGame:
    if held.void and not game.voided:
        replaced = any(other.number == held.number and other.game_id > held.game_id for other in match.games)
        sides = {slot.entry_ids for slot in match.slots if slot.entry_ids != () and not slot.absent}
        if replaced or set(held.sides) != sides:
            detail = "This game's match has other sides now, or another game in its place, so it can't be restored."
            raise Conflict("game_replaced", detail)
    return with_outcome(held, game)


def _set_stage_status(board: Board, stage: Stage) -> None:
    finished = not has_unfinished_matches(board.tx, stage) and not _expects_more(board, stage)
    status = StageStatus.FINISHED if finished else StageStatus.RUNNING
    if status is not stage.status:
        board.tx.update(stages, stage.id, status=status)
        events.log(board.tx, "stage.changed", stage.id, before={"status": stage.status}, after={"status": status})
        stage.status = status


def _expects_more(board: Board, stage: Stage) -> bool:
    """Whether a stage whose matches have all been played is still to be given others."""
    if stage.closed or board.tournament.is_settled(stage):
        return False
    if stage.format is Format.SWISS:
        enough_left = sum(member.active for member in board.field(stage.id).values()) >= board.tournament.fewest_entries
        return enough_left and last_stage_round(board.tx, stage) < (stage.settings.stage_rounds or 0)
    return stage.format is Format.OPEN_PLAY or (
        stage.format is Format.FIXTURES and not last_stage_round(board.tx, stage)
    )


def _set_tournament_status(tx: Transaction, tournament: Tournament) -> None:
    finished = all(stage.status is StageStatus.FINISHED for stage in tournament.stages)
    status = TournamentStatus.RUNNING if tournament.stages[0].started else TournamentStatus.REGISTERING
    status = TournamentStatus.FINISHED if finished else status
    store.touch(tx, tournament.id, status=status)
    if status is not tournament.status:
        expire_table_links(tx, tournament.id, expired=finished)
        events.log(
            tx, "tournament.changed", tournament.id, before={"status": tournament.status}, after={"status": status}
        )
        tournament.status = status
