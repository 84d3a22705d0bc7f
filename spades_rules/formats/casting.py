"""Evening out a season by choosing who takes which part in a night's schedule.

A part is all the seats that one player has in the schedule. Two players who exchange parts leave its pattern as it
was, so whatever the draw guarantees for the night still holds.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from typing import Final

from msgspec.structs import replace

from spades_rules.formats.memory import Memory
from spades_rules.formats.plan import EntryIds, PlannedMatch, Source

# What is at stake, least first. An earlier night's opponent counts 1.
_PARTNER: Final = 12
_REST: Final = 10**12
_OPPONENT_TONIGHT: Final = 10**24
_PARTNER_TONIGHT: Final = 10**30

# The effort is counted in exchanges tried, and in the seats that they look at, so that a seed always gives one draw.
_MOST_TRIES: Final = 6_000
_MOST_SEATS: Final = 150_000
_TRIES_FOR_EACH_PART: Final = 40
_REACH: Final = 16


def recast(
    plan: Sequence[PlannedMatch], entries: Sequence[int], memory: Memory, tonight: Sequence[PlannedMatch], rng: Random
) -> list[PlannedMatch]:
    """The plan with its parts given out afresh. `tonight` holds the night's matches that come before it."""
    cast = _Cast(plan, entries, memory, tonight, rng)
    cast.share_sit_outs()
    taken_by = cast.best()
    return [
        replace(match, sides=tuple(tuple(taken_by[part] for part in side) for side in _sides(match))) for match in plan
    ]


def _sides(match: PlannedMatch) -> list[EntryIds]:
    return [side for side in match.sides if not isinstance(side, Source)]


def _meetings(matches: Sequence[PlannedMatch]) -> Iterator[tuple[int, int, bool]]:
    """Each two who share a table, and whether they are partners."""
    for match in matches:
        seats = [(entry, side) for side in _sides(match) for entry in side]
        for (a, side_a), (b, side_b) in combinations(seats, 2):
            yield a, b, side_a == side_b


def _games(matches: Sequence[PlannedMatch]) -> Counter[int]:
    return Counter(entry for match in matches for side in _sides(match) for entry in side)


class _Cast:
    """Who takes each part. A part is known by the entry that it was first drawn for."""

    def __init__(
        self,
        plan: Sequence[PlannedMatch],
        entries: Sequence[int],
        memory: Memory,
        tonight: Sequence[PlannedMatch],
        rng: Random,
    ) -> None:
        self.rng, self.rested, self.games = rng, memory.rested, _games(plan)
        self.taken_by = {entry: entry for entry in entries}
        self.partners: dict[int, list[int]] = defaultdict(list)
        self.opponents: dict[int, list[int]] = defaultdict(list)
        for a, b, together in _meetings(plan):
            company = self.partners if together else self.opponents
            company[a].append(b)
            company[b].append(a)

        self.as_partners: dict[int, dict[int, int]] = defaultdict(dict)
        self.as_opponents: dict[int, dict[int, int]] = defaultdict(dict)
        for (a, b), times in memory.partnered.items():
            self._charge(a, b, _PARTNER * times * (times + 1), together=True)
        for (a, b), times in memory.opposed.items():
            self._charge(a, b, times * (times + 1) // 2, together=False)
        for a, b, together in _meetings(tonight):
            self._charge(a, b, _PARTNER_TONIGHT if together else _OPPONENT_TONIGHT, together=together)

        # Only those who have had as many games tonight may exchange parts, or the night's sit-outs would be uneven.
        so_far = _games(tonight)
        level = defaultdict(list)
        for entry in entries:
            level[so_far[entry]].append(entry)
        self.peers = {entry: level[so_far[entry]] for entry in entries}
        self.most_games = max(self.games.values())
        self.tries = max(min(_MOST_TRIES, _TRIES_FOR_EACH_PART * len(entries) ** 2), _REACH * len(entries))
        self.tries = min(self.tries, _MOST_SEATS // self.most_games)

    def share_sit_outs(self) -> None:
        """Give the parts with the fewest games to those who have sat out least."""
        short = [part for part in self.taken_by if self.games[part] < self.most_games]
        for part in sorted(short, key=self.games.__getitem__):
            fuller = [other for other in self.peers[part] if self.games[other] > self.games[part]]
            for other in sorted(fuller, key=self._rested)[:_REACH]:
                if self._rested(other) >= self._rested(part) or self._exchange_if_better(part, other):
                    break

    def best(self) -> dict[int, int]:
        """Improve the cast until it is stuck, shake it up, and start again while the effort lasts."""
        lowest, best = self._total(), dict(self.taken_by)
        while self.tries > 0:
            while self._sweep():
                pass
            if (total := self._total()) <= lowest:
                lowest, best = total, dict(self.taken_by)
            self.taken_by = dict(best)
            for part in self.rng.choices(list(best), k=3):
                self._exchange(part, self.rng.choice(self.peers[part]))
                self.tries -= 1
        return best

    def _sweep(self) -> bool:
        improved = False
        for part in self.rng.sample(list(self.taken_by), len(self.taken_by)):
            if self.tries <= 0:
                return False
            peers = self.peers[part]
            for other in self.rng.sample(peers, min(len(peers), _REACH // 2)):
                self.tries -= 1
                improved |= self._exchange_if_better(part, other)
        return improved

    def _exchange_if_better(self, part: int, other: int) -> bool:
        before = self._cost(part) + self._cost(other)
        self._exchange(part, other)
        if self._cost(part) + self._cost(other) < before:
            return True
        self._exchange(part, other)
        return False

    def _exchange(self, part: int, other: int) -> None:
        self.taken_by[part], self.taken_by[other] = self.taken_by[other], self.taken_by[part]

    def _total(self) -> int:
        # Each meeting is in two parts' costs, so the sit-outs are counted twice as well.
        return sum(self._cost(part) + self._cost_of_sitting_out(part) for part in self.taken_by)

    def _cost(self, part: int) -> int:
        taken_by = self.taken_by
        as_partners, as_opponents = self.as_partners[taken_by[part]], self.as_opponents[taken_by[part]]
        cost = 0
        for other in self.partners[part]:
            cost += as_partners.get(taken_by[other], 0)
        for other in self.opponents[part]:
            cost += as_opponents.get(taken_by[other], 0)
        return cost + self._cost_of_sitting_out(part)

    def _cost_of_sitting_out(self, part: int) -> int:
        sit_outs = self.most_games - self.games[part]
        return _REST * sit_outs * self._rested(part) if sit_outs else 0

    def _rested(self, part: int) -> int:
        return self.rested.get(self.taken_by[part], 0)

    def _charge(self, a: int, b: int, cost: int, *, together: bool) -> None:
        costs = self.as_partners if together else self.as_opponents
        costs[a][b] = costs[b][a] = costs[a].get(b, 0) + cost
