"""Keeping the numbered tables busy, with one match at each and no entry at two."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from datetime import datetime, time
from functools import cached_property
from itertools import chain, islice
from typing import Final
from zoneinfo import ZoneInfo

from msgspec.structs import replace
from sqlalchemy import ColumnElement, bindparam, func, select

from spades_api.db.columns import now
from spades_api.db.paging import AnySelect
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events import service as events
from spades_api.leagues.models import leagues
from spades_api.problems import Conflict
from spades_api.tournament_engine import store
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.models import entries, match_entries, matches, stage_entries, stages, tournaments
from spades_api.tournament_engine.state import Match, Tournament
from spades_rules.formats.calling import Room, Sitting, call, calling_order, turned_away
from spades_rules.formats.kind import Matchmaking
from spades_rules.formats.match import MatchStatus

_FORECAST_FROM: Final = 2048
"""How many waiting matches the order of calling is worked out from."""


def being_played(tournament_id: int | ColumnElement[int]) -> ColumnElement[bool]:
    """Matches that are called or in progress."""
    own = matches.c.tournament_id == tournament_id
    in_progress = select(matches.c.id).where(own, matches.c.status == MatchStatus.IN_PROGRESS)
    called = select(matches.c.id).where(own, matches.c.status == MatchStatus.READY, matches.c.table.is_not(None))
    return matches.c.id.in_(in_progress.union_all(called))


_TOURNAMENT: Final[ColumnElement[int]] = bindparam("tournament_id")
_SITTINGS: Final = select(*matches.c["id", "stage_id", "slots", "table", "former_table", "scheduled_at"])
_PLAYING: Final = _SITTINGS.where(being_played(_TOURNAMENT)).order_by(matches.c.called_at.nulls_first(), matches.c.id)
# In a large round robin nearly every waiting match has an entry that is playing, so the database leaves those out.
_BLOCKED: Final = select(match_entries).where(
    match_entries.c.match_id == matches.c.id, match_entries.c.entry_id.in_(bindparam("busy", expanding=True))
)
_UNCALLED: Final = _SITTINGS.where(matches.c.status == MatchStatus.READY, matches.c.table.is_(None))
_WAITING: Final = _UNCALLED.where(matches.c.tournament_id == _TOURNAMENT, ~_BLOCKED.exists())
# With tables to spare the queue is read to its end, and then it is far quicker to start from the few who are idle.
_IDLE_MEET: Final = (
    select(match_entries.c.match_id)
    .where(match_entries.c.entry_id.in_(bindparam("idle", expanding=True)))
    .group_by(match_entries.c.match_id)
    .having(func.count() > 1)
)
_WAITING_AMONG_IDLE: Final = _UNCALLED.where(matches.c.id.in_(_IDLE_MEET), ~_BLOCKED.exists())
_WHOLE_QUEUE, _QUEUE_OF_IDLE = (
    (
        query.where(matches.c.scheduled_at.is_not(None)).order_by(matches.c.scheduled_at, matches.c.id),
        query.where(matches.c.scheduled_at.is_(None)).order_by(matches.c.id),
    )
    for query in (_WAITING, _WAITING_AMONG_IDLE)
)
_BUSY_FOR_EACH_IDLE: Final = 4
_ENTRY_IDS: Final = select(stage_entries.c.entry_id).join(stages).where(stages.c.tournament_id == _TOURNAMENT)
_FIXED: Final = select(entries.c.id, entries.c.fixed_table).where(
    entries.c.tournament_id == _TOURNAMENT, entries.c.fixed_table.is_not(None)
)


class Calendar:
    """Days as the schedule of the tournament's current stage counts them, or else the league."""

    def __init__(self, tx: Transaction, tournament: Tournament) -> None:
        self._tx, self._tournament = tx, tournament

    @cached_property
    def _zone(self) -> ZoneInfo:
        schedule = self._tournament.current_stage.settings.schedule
        return schedule.zone if schedule else ZoneInfo(self._tx.get(leagues, self._tx.league_id).time_zone)

    def day_begins(self, moment: datetime) -> datetime:
        return datetime.combine(moment.astimezone(self._zone).date(), time(), self._zone)

    def is_due(self, scheduled_at: datetime | None) -> bool:
        return scheduled_at is None or self.day_begins(scheduled_at) <= now()


class _Queue:
    """The ready matches that wait for a table, read only as far as they are needed."""

    def __init__(self, tx: Transaction, tournament: Tournament, busy: Sequence[int] = ()) -> None:
        self._tx, self._tournament, self._busy = tx, tournament, busy
        self._idle: list[int] = []
        self.next_day: datetime | None = None
        """When the first match that was found not yet due will be."""

    def rows(self) -> Generator[AnyRow, None, None]:
        """All of them: dated ones by date, and then the rest as drawn."""
        for query in self._queries():
            yield from self._read(query)

    def callable_now(self) -> Generator[Sitting, None, None]:
        calendar, held_back = Calendar(self._tx, self._tournament), self._tournament.held_back_stage_ids
        for query in self._queries():
            with closing(self._read(query)) as rows:
                for row in rows:
                    if not calendar.is_due(row.scheduled_at):
                        self.next_day = calendar.day_begins(row.scheduled_at)
                        break
                    if row.stage_id not in held_back:
                        yield _sitting(row)

    def _queries(self) -> Sequence[AnySelect]:
        stage = self._tournament.current_stage
        if not self._busy or stage.kind.is_knockout or stage.kind.matchmaking is Matchmaking.PAIRED:
            return _WHOLE_QUEUE
        idle = set(self._tx.execute(_ENTRY_IDS, tournament_id=self._tournament.id).scalars()).difference(self._busy)
        if len(idle) * _BUSY_FOR_EACH_IDLE > len(self._busy):
            return _WHOLE_QUEUE
        self._idle = list(idle)
        return _QUEUE_OF_IDLE

    def _read(self, query: AnySelect) -> Generator[AnyRow, None, None]:
        with self._tx.execute(query, tournament_id=self._tournament.id, busy=self._busy, idle=self._idle) as rows:
            yield from rows


def settle_claims(editor: MatchEditor) -> None:
    """A match that is reopened, or has new sides, keeps its table only if that takes nothing from another match."""
    claims = {
        after.id: after
        for before, after in editor.changes()
        if after.holds_table
        and not (before.holds_table and (before.table, {*before.entry_ids}) == (after.table, {*after.entry_ids}))
    }
    if not claims:
        return
    holders = [one for one in _playing(editor.tx, editor.tournament) if one.match_id not in claims]
    refused = {one.match_id for one in turned_away(holders, map(_sitting, claims.values()))}
    held_back = editor.tournament.held_back_stage_ids
    losing = [one for one in claims.values() if one.id in refused or (one.stage_id in held_back and not one.begun)]
    editor.put(*map(off_its_table, losing))
    editor.flush()


def call_matches(editor: MatchEditor) -> None:
    tx, tournament = editor.tx, editor.tournament
    called, next_day = [], None
    if tournament.tables:
        playing = _playing(tx, tournament)
        queue = _Queue(tx, tournament, [entry_id for match in playing for entry_id in match.entry_ids])
        with closing(queue.callable_now()) as waiting:
            called = call(playing, waiting, _room(tx, tournament))
        next_day = queue.next_day
    if next_day != tournament.next_call_at:
        tx.update(tournaments, tournament.id, next_call_at=next_day)
        tournament.next_call_at = next_day
    if called:
        table_of, called_at = {match.match_id: match.table for match in called}, now()
        loaded = editor.hold(store.load_matches(tx, matches.c.id.in_(table_of)))
        editor.put(*(replace(match, table=table_of[match.id], called_at=called_at) for match in loaded))
        editor.flush()


def log_calls(editor: MatchEditor) -> None:
    """Once all is settled, so that nobody hears of a table that a match held only for a moment.

    A match that a correction reopens at its own table is not called again.
    """
    called = [
        (after.id, None, {"table": after.table})
        for before, after in editor.changes()
        if after.holds_table and (before.table, {*before.entry_ids}) != (after.table, {*after.entry_ids})
    ]
    events.log_many(editor.tx, "match.called", called)


def move(editor: MatchEditor, match: Match, table: int, pointer: str, *, confirmed: bool) -> None:
    if match.stage_id in editor.tournament.held_back_stage_ids and not match.begun:
        raise Conflict(
            "earlier_stage_unfinished", "A correction has reopened an earlier stage. Finish that first.", pointer
        )
    others = in_the_way(editor, match, table)
    if others and not confirmed:
        raise table_busy(others, pointer)
    editor.put(*map(off_its_table, others), replace(match, table=table, called_at=match.called_at or now()))


def in_the_way(editor: MatchEditor, match: Match, table: int) -> list[Match]:
    """The matches that are being played at that table, or by one of this match's entries."""
    others = editor.hold(store.load_matches(editor.tx, being_played(editor.tournament.id), matches.c.id != match.id))
    return [other for other in others if other.table == table or set(other.entry_ids) & set(match.entry_ids)]


def table_busy(disturbed: Iterable[Match], pointer: str) -> Conflict:
    detail = (
        "This would take a match that is being played off its table. "
        "To do that all the same, repeat it with `?void_dependents=true`."
    )
    return Conflict("table_busy", detail, pointer, matches=[match.id for match in disturbed])


def off_its_table(match: Match) -> Match:
    """One that has begun remembers the table, whose link must still reach its games."""
    return replace(match, table=None, former_table=match.table or match.former_table, called_at=None)


def up_next(tx: Transaction, tournament: Tournament, most: int) -> list[int]:
    """The ids of the first matches to be called. Those that can't be called yet follow, by date or as drawn."""
    queue = _Queue(tx, tournament)
    with closing(queue.callable_now()) as waiting:
        callable_now = list(islice(waiting, _FORECAST_FROM if tournament.tables else most))
    soonest: Iterator[int] = (match.match_id for match in callable_now)
    if tournament.tables:
        soonest = calling_order(_playing(tx, tournament), callable_now, _room(tx, tournament))
    first = list(islice(soonest, most))
    if len(first) == most:
        return first
    with closing(queue.rows()) as rows:
        return list(islice(chain(first, (row.id for row in rows if row.id not in first)), most))


def _playing(tx: Transaction, tournament: Tournament) -> list[Sitting]:
    """The longest at its table first."""
    return list(map(_sitting, tx.execute(_PLAYING, tournament_id=tournament.id).all()))


def _room(tx: Transaction, tournament: Tournament) -> Room:
    return Room(tournament.tables or 0, tx.lookup(_FIXED, tournament_id=tournament.id))


def _sitting(match: AnyRow | Match) -> Sitting:
    entry_ids = tuple([entry_id for slot in match.slots if not slot.absent for entry_id in slot.entry_ids or ()])
    return Sitting(match.id, entry_ids, match.table, match.former_table)
