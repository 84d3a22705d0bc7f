"""Where every entry of a tournament plays now. It is worked out for the whole room at once, in a few queries."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import timedelta
from functools import cached_property
from typing import Any, Final

from msgspec.structs import replace
from sqlalchemy import ColumnElement, bindparam, case, func, select

from spades_api.db.columns import now
from spades_api.db.paging import in_batches
from spades_api.db.prepared import Prepared
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.tournament_engine import formed_teams, store
from spades_api.tournament_engine.models import entries, match_entries, matches, stage_entries
from spades_api.tournament_engine.state import (
    UNFINISHED,
    EntryStatus,
    Match,
    StageStatus,
    Tournament,
    TournamentStatus,
)
from spades_api.tournament_engine.tables import Calendar, up_next
from spades_api.tournaments.match_views import match_views
from spades_api.tournaments.now_answers import Everyone, ShownMatches, Whereabouts
from spades_api.tournaments.now_ranks import entry_ranks, ranks_in_doubt
from spades_api.tournaments.now_views import EntryState, RankView
from spades_api.tournaments.signing_off import unsigned_matches
from spades_api.tournaments.sit_outs import sit_outs
from spades_rules.formats.kind import Matchmaking
from spades_rules.formats.match import MatchStatus
from spades_rules.formats.plan import Bracket

_LONGEST_QUEUE: Final = 256
"""How far ahead the order of calling is forecast."""
_SHORTEST_QUEUE: Final = 24
_UNDER_WAY: Final = (EntryState.CALLED, EntryState.READY, EntryState.PLAYING, EntryState.QUEUED)
"""In these states the next match goes ahead, whether or not the last is signed off."""
_FOR_A_MEDAL: Final = (Bracket.FINAL, Bracket.RESET, Bracket.THIRD_PLACE)
_ENTRIES: Final = Prepared(
    store.NAMES.add_columns(*entries.c["status", "checked_in", "missed_start"])
    .where(entries.c.tournament_id == bindparam("tournament_id"), store.NOT_BROKEN_UP)
    .order_by(entries.c.seed)
)
_FIELD: Final = select(stage_entries.c.entry_id).where(stage_entries.c.stage_id == bindparam("stage_id"))
_SEATS: Final = match_entries.join(matches)


def everyone_now(tx: Transaction, tournament: Tournament, earlier: Everyone | None) -> Everyone:
    """A result changes few of a room's matches, so the others keep the views that they had `earlier`."""
    rows = tx.rows(_ENTRIES, tournament_id=tournament.id)
    room = _Room(tx, tournament, {row.id for row in rows if row.status == EntryStatus.ACTIVE})
    unsigned = unsigned_matches(tx, tournament)
    shown = {match.id: match for match in (*room.next.values(), *room.last.values(), *unsigned)}
    teams = formed_teams.members(tx, tournament.id) if tournament.has_formed_teams else {}
    finals = store.final_rounds(tx, {stage.id for stage in tournament.stages if stage.kind.is_knockout})
    setting = replace(tournament, version=0), {row.id: row.name for row in rows}, teams, finals
    views = earlier.matches.unchanged(setting, shown) if earlier else {}
    changed = [match for match in shown.values() if match.id not in views]
    views |= {view.id: view for view in match_views(tx, tournament, changed)}
    to_sign = defaultdict(list)
    for one in unsigned:
        for entry_id in one.playing_ids:
            to_sign[entry_id].append(one.id)
    in_line = [row.id for row in rows if row.status == EntryStatus.WAITING]
    line = {entry_id: place for place, entry_id in enumerate(in_line, 1)}

    def whereabouts(row: AnyRow) -> Whereabouts:
        state, match, last = room.state_of(row), room.next.get(row.id), room.last.get(row.id)
        if state is EntryState.AWAITING_SIGN_OFF:
            match = last
        position = room.queue.get(match.id) if match else line.get(row.id)
        return Whereabouts(row.name, state, room.ranks.get(row.id), match, position, last, to_sign.get(row.id, ()))

    places = {row.id: whereabouts(row) for row in rows}
    return Everyone(tournament.id, places, ShownMatches(setting, shown, views), teams)


class _Room:
    """`next` is the match that each active entry is in or will play next, and `last` the one it finished last."""

    def __init__(self, tx: Transaction, tournament: Tournament, active: set[int]) -> None:
        self._tx, self._tournament, self._calendar = tx, tournament, Calendar(tx, tournament)
        self._stage = tournament.current_stage
        self._held_back = tournament.held_back_stage_ids
        self._in_doubt = ranks_in_doubt(tx, tournament)
        self.ranks = entry_ranks(tx, tournament) | self._in_doubt
        self.next = self._loaded({id_: match_id for id_, match_id in self._first_unfinished().items() if id_ in active})
        self.last = self._loaded(self._last_finished())
        self.queue = self._follow_queue({entry_id for entry_id, match in self.next.items() if not _is_on(match)})

    def state_of(self, entry: AnyRow) -> EntryState:
        tournament = self._tournament
        if entry.status == EntryStatus.WAITING:
            return EntryState.WAITING_LIST
        if entry.status == EntryStatus.DISQUALIFIED:
            return EntryState.DISQUALIFIED
        if entry.status != EntryStatus.ACTIVE:
            return EntryState.MISSED_START if entry.missed_start else EntryState.WITHDRAWN
        if tournament.status is TournamentStatus.REGISTERING:
            return EntryState.NOT_CHECKED_IN if tournament.check_in and not entry.checked_in else EntryState.NOT_STARTED
        if tournament.status is TournamentStatus.FINISHED:
            return EntryState.FINISHED
        match, last = self.next.get(entry.id), self.last.get(entry.id)
        state = self._with_a_match(entry.id, match) if match else self._with_no_match(entry.id)
        return EntryState.AWAITING_SIGN_OFF if last and last.sign_off and state not in _UNDER_WAY else state

    def _with_a_match(self, entry_id: int, match: Match) -> EntryState:
        if match.status is MatchStatus.IN_PROGRESS:
            return EntryState.PLAYING if entry_id in match.playing_ids else EntryState.WAITING_FOR_MATCH
        if match.called:
            return EntryState.CALLED
        if match.status is MatchStatus.WAITING or match.stage_id in self._held_back:
            return EntryState.BYE if self._has_bye(entry_id) else EntryState.WAITING_FOR_MATCH
        # With no tables to call it to, nothing is stored when its day comes, so the state can't depend on the day.
        if match.scheduled_at and not (self._tournament.tables and self._calendar.is_due(match.scheduled_at)):
            return EntryState.SCHEDULED
        if any(self.next[other].id != match.id for other in match.entry_ids if other in self.next):
            return EntryState.SITTING_OUT if self._sits_out(entry_id) else EntryState.WAITING_FOR_MATCH
        if self._tournament.tables:
            return EntryState.QUEUED
        return EntryState.READY

    def _with_no_match(self, entry_id: int) -> EntryState:
        stage, last, standing = self._stage, self.last.get(entry_id), self.ranks.get(entry_id, RankView())
        is_last_stage = self._tournament.after(stage) is None
        if entry_id not in self._field:
            return EntryState.WAITING_FOR_STAGE if entry_id in self._in_doubt else EntryState.OUT
        if stage.kind.is_knockout:
            still_in = standing.rank == 1 or (not is_last_stage and standing.goes_on is not False)
            if not still_in and not (last and last.stage_id == stage.id and last.bracket in _FOR_A_MEDAL):
                return EntryState.OUT
        if stage.status is StageStatus.RUNNING:
            if self._has_bye(entry_id):
                return EntryState.BYE
            if self._sits_out(entry_id):
                return EntryState.SITTING_OUT
            if self._more_to_come:
                return EntryState.FREE if stage.kind.on_demand else EntryState.WAITING_FOR_PAIRING
        return EntryState.PLAYED_ALL if is_last_stage else EntryState.WAITING_FOR_STAGE

    def _has_bye(self, entry_id: int) -> bool:
        bye, last = self._byes.get(entry_id), self.last.get(entry_id)
        if bye is None or (last and last.id > bye.id):
            return False
        return self._stage.kind.is_knockout or bye.stage_round == self._current_round

    def _sits_out(self, entry_id: int) -> bool:
        """One that has gone ahead and played a later stage round is not waiting for this one."""
        last = self.last.get(entry_id)
        is_ahead = last and last.stage_id == self._stage.id and last.stage_round > self._current_round
        return entry_id in self._sitting_out and not is_ahead

    @cached_property
    def _field(self) -> set[int]:
        return set(self._tx.execute(_FIELD, stage_id=self._stage.id).scalars())

    @cached_property
    def _current_round(self) -> int:
        """The first that is unfinished, or 0."""
        return store.first_unfinished_round(self._tx, self._stage.id)

    @cached_property
    def _sitting_out(self) -> set[int]:
        number = self._current_round
        return {one.entry_id for one in sit_outs(self._tx, self._stage, number)} if number else set()

    @cached_property
    def _byes(self) -> dict[int, AnyRow]:
        """Each entry's latest."""
        query = select(match_entries.c.entry_id, matches.c.id, matches.c.stage_round).select_from(_SEATS)
        byes = query.where(matches.c.stage_id == self._stage.id, matches.c.status == MatchStatus.BYE)
        return {row.entry_id: row for row in self._tx.execute(byes.order_by(matches.c.id))}

    @cached_property
    def _more_to_come(self) -> bool:
        stage = self._stage
        if stage.closed or stage.kind.matchmaking is Matchmaking.DRAWN:
            return False
        return stage.kind.expects_more(stage.settings, store.last_stage_round(self._tx, stage.id), True)

    def _first_unfinished(self) -> dict[int, int]:
        """For each entry: the match at a table, or else in progress, or else the first that could be called."""
        tomorrow = self._calendar.day_begins(self._calendar.day_begins(now()) + timedelta(hours=36))
        urgency = case(
            (matches.c.table.is_not(None), 0),
            (matches.c.status == MatchStatus.IN_PROGRESS, 1),
            (matches.c.scheduled_at < tomorrow, 2),
            (matches.c.scheduled_at.is_(None), 3),
            else_=4,
        )
        return self._first_of_each(matches.c.status.in_(UNFINISHED), urgency, matches.c.scheduled_at, matches.c.id)

    def _last_finished(self) -> dict[int, int]:
        """For each entry: a match that awaits sign-off, or else that of its newest game among those that are over."""
        played = (matches.c.status == MatchStatus.FINISHED) & matches.c.last_game_id.is_not(None)
        return self._first_of_each(played, matches.c.sign_off.is_(None), matches.c.last_game_id.desc())

    def _first_of_each(self, wanted: ColumnElement[bool], *order: ColumnElement[Any]) -> dict[int, int]:
        """A round robin has thousands of matches, so the database picks each entry's one."""
        turn = func.row_number().over(partition_by=match_entries.c.entry_id, order_by=order)
        theirs = select(match_entries, turn.label("turn")).select_from(_SEATS)
        found = theirs.where(matches.c.tournament_id == self._tournament.id, wanted).subquery()
        return self._tx.lookup(select(found.c.entry_id, found.c.match_id).where(found.c.turn == 1))

    def _follow_queue(self, idle: set[int]) -> dict[int, int]:
        """Each match's place in the order of calling. An idle entry's next match becomes its first in that order."""
        if not (self._tournament.tables and idle):
            return {}
        ids = up_next(self._tx, self._tournament, min(max(len(idle), _SHORTEST_QUEUE), _LONGEST_QUEUE))
        loaded = self._load(ids)
        queue = [
            match
            for match in map(loaded.__getitem__, ids)
            if match.stage_id not in self._held_back and self._calendar.is_due(match.scheduled_at)
        ]
        for match in reversed(queue):
            self.next |= dict.fromkeys(idle.intersection(match.entry_ids), match)
        return {match.id: place for place, match in enumerate(queue, 1)}

    def _loaded(self, match_ids: Mapping[int, int]) -> dict[int, Match]:
        loaded = self._load(match_ids.values())
        return {entry_id: loaded[match_id] for entry_id, match_id in match_ids.items()}

    def _load(self, match_ids: Iterable[int]) -> dict[int, Match]:
        batches = in_batches(list(set(match_ids)))
        return {match.id: match for batch in batches for match in store.load_matches(self._tx, matches.c.id.in_(batch))}


def _is_on(match: Match) -> bool:
    return match.called or match.status is MatchStatus.IN_PROGRESS
