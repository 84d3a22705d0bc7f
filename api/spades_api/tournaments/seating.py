"""Keeping the numbered tables busy."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from typing import Final

from msgspec.structs import replace
from sqlalchemy import ColumnElement, bindparam, select

from spades_api.db.transaction import AnyRow, Transaction
from spades_api.tournaments import store
from spades_api.tournaments.board import Board
from spades_api.tournaments.models import entries, match_entries, matches
from spades_rules.formats.calling import Seat, seat
from spades_rules.formats.match import MatchStatus


def at_the_tables(tournament_id: int | ColumnElement[int]) -> ColumnElement[bool]:
    """Matches that hold a table or their entries: those in progress, and the ready ones that are seated."""
    own = matches.c.tournament_id == tournament_id
    in_progress = select(matches.c.id).where(own, matches.c.status == MatchStatus.IN_PROGRESS)
    seated = select(matches.c.id).where(own, matches.c.status == MatchStatus.READY, matches.c.table.is_not(None))
    return matches.c.id.in_(in_progress.union_all(seated))


def up_next(tournament_id: int | ColumnElement[int]) -> list[ColumnElement[bool]]:
    """Ready matches that wait for a table."""
    return [matches.c.tournament_id == tournament_id, matches.c.status == MatchStatus.READY, matches.c.table.is_(None)]


_TOURNAMENT: Final[ColumnElement[int]] = bindparam("tournament_id")
_SEATS: Final = select(matches.c.id, matches.c.slots, matches.c.table, matches.c.status).order_by(matches.c.id)
_OCCUPIED: Final = _SEATS.where(at_the_tables(_TOURNAMENT))
_ANY_WAITING: Final = select(matches.c.id).where(*up_next(_TOURNAMENT)).limit(1)
# In a large round robin nearly every waiting match has an entry that is playing, so the database leaves those out.
_BLOCKED: Final = select(match_entries).where(
    match_entries.c.match_id == matches.c.id, match_entries.c.entry_id.in_(bindparam("playing", expanding=True))
)
_WAITING: Final = _SEATS.where(*up_next(_TOURNAMENT), ~_BLOCKED.exists())
_FIXED: Final = select(entries.c.id, entries.c.fixed_table).where(
    entries.c.tournament_id == _TOURNAMENT, entries.c.fixed_table.is_not(None)
)


def seat_matches(board: Board) -> None:
    tx, tournament = board.tx, board.tournament
    if not tournament.tables:
        return
    occupied = list(_seats(tx.execute(_OCCUPIED, tournament_id=tournament.id).all()))
    fixed = tx.lookup(_FIXED, tournament_id=tournament.id)
    with closing(_queue(tx, tournament.id, occupied)) as queue:
        moves = seat(occupied, queue, tournament.tables, fixed)
    if moves:
        moved = board.hold(store.load_matches(tx, matches.c.id.in_(moves)))
        board.put(*(replace(match, table=moves[match.id]) for match in moved))
        board.flush()


def _queue(tx: Transaction, tournament_id: int, occupied: Iterable[Seat]) -> Generator[Seat, None, None]:
    if tx.execute(_ANY_WAITING, tournament_id=tournament_id).first():
        playing = [entry_id for match in occupied if match.begun for entry_id in match.entry_ids]
        with tx.execute(_WAITING, tournament_id=tournament_id, playing=playing) as waiting:
            yield from _seats(waiting)


def _seats(rows: Iterable[AnyRow]) -> Iterator[Seat]:
    for match_id, slots, table, status in rows:
        entry_ids = tuple([entry_id for slot in slots for entry_id in slot.entry_ids])
        yield Seat(match_id, entry_ids, table, begun=status == MatchStatus.IN_PROGRESS)
