"""A tournament's matches while they are being changed. Each change flows on to the matches that it supplies."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from functools import cached_property
from heapq import heappop, heappush
from typing import Final

from msgspec.structs import replace

from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.standings.ledger import Ledger
from spades_api.tournament_engine import drafting, store
from spades_api.tournament_engine.judging import (
    as_ready,
    count_match,
    is_reopened,
    judge,
    marked_absent,
    marked_present,
    refilled,
)
from spades_api.tournament_engine.lives import with_slot
from spades_api.tournament_engine.models import matches
from spades_api.tournament_engine.state import UNFINISHED, Match, Member, Slot, Stage, Tournament
from spades_rules.formats.plan import Bracket, PlannedMatch

_MOST_LOADED_APART: Final = 8
"""A change that reaches more of a stage's entries than this loads them all in one query."""


class MatchEditor:
    """Use it through `progress.changing`, which stores the changes and draws their consequences."""

    def __init__(self, tx: Transaction, tournament: Tournament, *, keeps_seats: bool = False) -> None:
        self.tx = tx
        self.tournament = tournament
        self.keeps_seats = keeps_seats
        """Whether those who have qualified, or been called to a match, stay there whatever the results now say."""
        self.touched_stages: set[int] = set()
        self.asked: set[int] = set()
        """Matches that the caller has asked to change, and which therefore need no further confirmation."""
        self.overturned: set[int] = set()
        """Begun matches that have lost a side, and with it their games."""
        self.voiding: dict[int, bool] = {}
        """Games that their match has voided (True) or brought back (False), for the league to follow."""
        self.former_members: dict[tuple[int, int], Member] = {}
        """Entries that have lost their place in a stage, by its id and theirs."""
        self.successors: dict[int, dict[int, int]] = {}
        """By stage: who has taken the place of each of its former members."""
        self.dropped: list[Match] = []
        """As they were at first."""
        self._original: dict[int, Match] = {}
        self._stored: dict[int, Match] = {}
        self._current: dict[int, Match] = {}
        self._fields: dict[int, dict[int, Member]] = {}
        self._some_members: dict[int, dict[int, Member]] = defaultdict(dict)
        self._ledger = Ledger()

    @cached_property
    def newest_game_id(self) -> int:
        return store.newest_game_id(self.tx)

    def field(self, stage_id: int) -> dict[int, Member]:
        if stage_id not in self._fields:
            self._fields[stage_id] = store.load_field(self.tx, stage_id)
        return self._fields[stage_id]

    def active_ids(self, stage: Stage) -> list[int]:
        """Best seed first."""
        return [member.entry_id for member in self.field(stage.id).values() if member.active]

    def set_field(self, stage: Stage, seeded: Sequence[int], group_of: Mapping[int, int | None]) -> None:
        before = self.field(stage.id)
        staying = set(seeded)
        gone, come = [id_ for id_ in before if id_ not in staying], [id_ for id_ in seeded if id_ not in before]
        self.former_members |= {(stage.id, id_): before[id_] for id_ in gone}
        self.successors[stage.id] = dict(zip(gone, come, strict=False))
        store.set_field(self.tx, stage.id, seeded, group_of, before)
        self._forget_field(stage)
        self.touched_stages.add(stage.id)

    def mark_arrived(self, stage: Stage, entry_ids: Sequence[int]) -> None:
        self.flush()
        store.mark_arrived(self.tx, stage.id, entry_ids)
        self._forget_field(stage)

    def match(self, match_id: int) -> Match:
        if match_id not in self._current:
            self.hold([store.load_match(self.tx, match_id)[0]])
        return self._current[match_id]

    def hold(self, loaded: Iterable[Match]) -> list[Match]:
        """Take in matches read from the store, and return them as they now stand."""
        held = []
        for match in loaded:
            if match.id not in self._current:
                self._original[match.id] = self._stored[match.id] = self._current[match.id] = match
            held.append(self._current[match.id])
        return held

    def matches_of(self, stage: Stage) -> list[Match]:
        return self.hold(store.load_matches(self.tx, matches.c.stage_id == stage.id))

    def touched_matches(self, stage: Stage) -> list[Match]:
        """All of a stage's matches that have a game, a table or a result, and perhaps some others."""
        self.hold(store.load_matches(self.tx, matches.c.stage_id == stage.id, ~store.UNTOUCHED))
        return [match for _, match in sorted(self._current.items()) if match.stage_id == stage.id]

    def changes(self) -> list[tuple[Match, Match]]:
        """Each changed match, as it was at first and as it is now, in playing order."""
        return [
            (self._original[id_], match) for id_, match in sorted(self._current.items()) if match != self._original[id_]
        ]

    def add(
        self,
        stage: Stage,
        plan: Sequence[PlannedMatch],
        *,
        times: Sequence[datetime | None] | None = None,
        existing: Mapping[int, Match] | None = None,
    ) -> list[Match]:
        """`existing` gives the matches that some of the plan's already are, by their position in it."""
        if times is None and (schedule := stage.settings.schedule):
            dates = schedule.times(max((planned.stage_round for planned in plan), default=0))
            times = [dates[planned.stage_round] for planned in plan]
        whole = dict(existing or {})
        new = [position for position in range(len(plan)) if position not in whole]
        drafts = [self._judged(drafting.draft(stage, plan[at], times[at] if times else None)) for at in new]
        added = self._insert(stage, drafts)
        whole.update(zip(new, added, strict=True))
        # A plan points at its own matches by position, and only now do they have ids.
        if stage.kind.is_knockout:
            self.put(*drafting.linked(whole, new))
        return [self._current[match.id] for match in added]

    def restore(self, stage: Stage, dropped: Sequence[Match]) -> None:
        """Store again, under their own ids, matches that were dropped."""
        self._insert(stage, [self._judged(self.with_leavers_absent(match)) for match in dropped])

    def drop(self, dropped: Sequence[Match], *, for_good: bool = True) -> None:
        """Remove matches that have not begun."""
        self.dropped += [self._original[match.id] for match in dropped]
        if for_good:
            store.release_games(self.tx, dropped)
        gone = {match.id for match in dropped}
        supplying = {slot.source.match_id for match in dropped for slot in match.slots if slot.source} - gone
        for match in map(self.match, supplying):
            self._current[match.id] = replace(match, feeds=tuple(id_ for id_ in match.feeds if id_ not in gone))
        for match in dropped:
            count_match(self._ledger, self.tournament, self._stored.pop(match.id), -1)
            del self._current[match.id]
            self.touched_stages.add(match.stage_id)
        store.delete_matches(self.tx, dropped)

    def drop_after(self, stage: Stage, stage_round: int) -> None:
        """Remove the later stage rounds for good. Untouched matches count for nothing, so they go unread."""
        known = self.matches_of(stage) if stage.kind.is_knockout else self.touched_matches(stage)
        self.drop([match for match in known if match.stage_round > stage_round])
        later = matches.delete().where(matches.c.stage_id == stage.id, matches.c.stage_round > stage_round)
        if self.tx.execute(later).rowcount:
            self.touched_stages.add(stage.id)

    def put(self, *changed: Match) -> None:
        """Judge these matches again, and then all that they supply, earliest first."""
        self._current.update({match.id: match for match in changed})
        queued = {match.id for match in changed}
        queue = sorted(queued)
        while queue:
            match = self.match(heappop(queue))
            judged = self._judged(self._refill(match, [self._supplied(match, slot) for slot in match.slots]))
            self._current[match.id] = judged
            self.touched_stages.add(match.stage_id)
            if (judged.verdict.moving_on, judged.verdict.winner) != (match.verdict.moving_on, match.verdict.winner):
                for later_id in set(match.feeds) - queued:
                    queued.add(later_id)
                    heappush(queue, later_id)

    def redate(self, match: Match, moment: datetime | None) -> None:
        """A date has no bearing on a verdict, so nothing is judged again."""
        self._current[match.id] = replace(match, scheduled_at=moment)
        self.touched_stages.add(match.stage_id)

    def substitute(self, among: Iterable[Match], replacement: Mapping[int, int]) -> None:
        """Put some entries in others' places, in the sides that no earlier match supplies."""
        self.put(*(self._refill(match, substituted(match.slots, replacement)) for match in among))

    def fill(self, match_id: int, side: int, slot: Slot) -> None:
        """Put an entry, or nobody, on a side that no earlier match supplies."""
        match = self.match(match_id)
        self.put(self._refill(match, with_slot(match, side, slot).slots))

    def amend_game(self, match_id: int, game_id: int, **changes: object) -> None:
        match = self.match(match_id)
        games = [replace(game, **changes) if game.game_id == game_id else game for game in match.games]
        self.put(replace(match, games=tuple(games)))

    def with_leavers_absent(self, match: Match) -> Match:
        field = self._members(match)
        gone = {entry_id for entry_id in match.entry_ids if not field[entry_id].active}
        return marked_absent(match, gone, self.newest_game_id) if gone else match

    def flush(self) -> None:
        changes = [(self._stored[id_], match) for id_, match in self._current.items() if match != self._stored[id_]]
        store.rewrite_matches(self.tx, changes)
        for before, after in changes:
            if (before.verdict, before.slots) != (after.verdict, after.slots):
                count_match(self._ledger, self.tournament, before, -1)
                count_match(self._ledger, self.tournament, after)
            self._stored[after.id] = after
        self._ledger.post(self.tx)
        self._ledger = Ledger()
        logged = [(after.id, _facts(before), _facts(after)) for before, after in changes]
        events.log_many(self.tx, "match.changed", [change for change in logged if change[1] != change[2]])

    def _members(self, match: Match) -> Mapping[int, Member]:
        """At least the match's own entries. One result then costs the same in a stage of any size."""
        held = self._some_members[match.stage_id]
        if match.stage_id in self._fields or len(held) > _MOST_LOADED_APART:
            return self.field(match.stage_id)
        if missing := [entry_id for entry_id in match.entry_ids if entry_id not in held]:
            held |= store.load_members(self.tx, match.stage_id, missing)
        return held

    def _forget_field(self, stage: Stage) -> None:
        self._fields.pop(stage.id, None)
        self._some_members.pop(stage.id, None)

    def _insert(self, stage: Stage, drafts: Sequence[Match]) -> list[Match]:
        ids = store.insert_matches(self.tx, self.tournament.id, drafts)
        added = self.hold(replace(draft, id=id_) for id_, draft in zip(ids, drafts, strict=True))
        for match in added:
            count_match(self._ledger, self.tournament, match)
        self.touched_stages.add(stage.id)
        return added

    def _supplied(self, match: Match, slot: Slot) -> Slot:
        if slot.source is None or (self.keeps_seats and (match.begun or match.called)):
            return slot
        verdict = self.match(slot.source.match_id).verdict
        entry_ids = verdict.supplies(slot.source.place, to_reset=match.bracket is Bracket.RESET)
        return slot if entry_ids == slot.entry_ids else Slot(entry_ids, slot.source)

    def _refill(self, match: Match, slots: Sequence[Slot]) -> Match:
        after = self._noting_games(match, refilled(match, slots, self.tournament.stage(match.stage_id).kind))
        if match.begun and not after.begun:
            self.overturned.add(match.id)
        # A leaver is absent on arrival. Otherwise it would win a walkover from whoever had left before it.
        has_newcomer = not set(after.entry_ids) <= set(match.entry_ids)
        return self.with_leavers_absent(after) if has_newcomer else after

    def _judged(self, match: Match) -> Match:
        field = self._members(match)
        if ready := as_ready(self.tournament, match, field):
            return ready
        judged = judge(self.tournament, match, field)
        # One that a correction has undecided is open again, if only for long enough to see who is here now.
        reopened = is_reopened(self.tournament, self._stored.get(match.id, match), judged)
        if judged.status in UNFINISHED or reopened:
            here = [entry_id for entry_id in judged.playing_ids if reopened or field[entry_id].active]
            if (marked := self.with_leavers_absent(marked_present(judged, here))) != judged:
                # Its result, if it has one after all, is weighed for sign-off against what it had before.
                marked = replace(marked, verdict=match.verdict, sign_off=match.sign_off)
                judged = judge(self.tournament, _keeping_forfeits(judged, marked), field)
        return self._noting_games(match, judged)

    def _noting_games(self, before: Match, after: Match) -> Match:
        for old, new in zip(before.games, after.games, strict=True):
            if old.void != new.void:
                self.voiding[new.game_id] = new.void
        return after


def _keeping_forfeits(before: Match, after: Match) -> Match:
    """A forfeit that stood when its side came back is an ordinary result, whoever leaves or returns later."""
    if any(old.absent and not new.absent for old, new in zip(before.slots, after.slots, strict=True)):
        return replace(after, games=tuple(replace(game, abandoned=False) for game in after.games))
    return after


def substituted(slots: Sequence[Slot], replacement: Mapping[int, int]) -> tuple[Slot, ...]:
    def swapped(slot: Slot) -> Slot:
        entry_ids = tuple(replacement.get(id_, id_) for id_ in slot.entry_ids or ())
        return slot if slot.source or entry_ids == slot.entry_ids else Slot(entry_ids)

    return tuple(map(swapped, slots))


def _facts(match: Match) -> dict[str, object]:
    sides = [slot.entry_ids for slot in match.slots]
    unsigned = {"awaiting_sign_off": True} if match.sign_off else {}
    dated = {"scheduled_at": match.scheduled_at} if match.scheduled_at else {}
    facts = {"status": match.status, "sides": sides, "winner": match.verdict.winner, "table": match.table}
    return {**facts, **unsigned, **dated}
