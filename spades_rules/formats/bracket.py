"""What the knockouts share: who opens where, and how a stage round feeds the next."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from math import inf

from spades_rules.formats.plan import Bracket, EntryIds, PlannedMatch, Source

Side = EntryIds | Source


def add_stage_round(
    matches: list[PlannedMatch], sides: Sequence[Side], stage_round: int, bracket: Bracket
) -> tuple[list[Side], list[Side]]:
    """Append a match for each two neighbouring sides, and return their winners and their losers."""
    first = len(matches)
    matches.extend(
        PlannedMatch(stage_round, pair, bracket=bracket) for pair in zip(sides[::2], sides[1::2], strict=True)
    )
    added = range(first, len(matches))
    return [Source(index, 1) for index in added], [Source(index, 2) for index in added]


def knockout_size(plan: Sequence[PlannedMatch]) -> tuple[int, int]:
    """The matches that are played, and the longest run of them that must follow one another."""
    played = 0
    runs: list[list[int]] = []
    for match in plan:
        arriving = [
            runs[side.match][0] if isinstance(side, Source) else 0
            for side in match.sides
            if (side.place <= len(runs[side.match]) if isinstance(side, Source) else side)
        ]
        is_played = len(arriving) > match.advancing
        played += is_played
        runs.append([max(arriving) + is_played for _ in arriving])
    return played, runs[-1][0]


def opening_sides(entries: Sequence[int], group_of: Mapping[int, int] | None) -> list[Side]:
    """The bracket's lines from the top: 1, 8, 4, 5, 2, 7, 3, 6, with nobody where a top seed has a bye."""
    return _lines(entries, max(2, 1 << (len(entries) - 1).bit_length()), group_of)


def _lines(entries: Sequence[int], size: int, group_of: Mapping[int, int] | None) -> list[Side]:
    if size == 1:
        return [tuple(entries)]
    halves = [1 if rank % 4 in (0, 3) else -1 for rank in range(len(entries))]
    if group_of and size > 2:
        groups = [group_of.get(entry, (entry,)) for entry in entries]
        _Halving(halves, groups, byes=size - len(entries)).even_out()
    return [
        line
        for wanted in (1, -1)
        for line in _lines([e for e, half in zip(entries, halves, strict=True) if half == wanted], size // 2, group_of)
    ]


class _Halving:
    """Seeds, by rank, in the top (1) or bottom (-1) half. Two change places only if both or neither have a bye."""

    def __init__(self, halves: list[int], groups: Sequence[Hashable], byes: int) -> None:
        self.halves = halves
        self.groups = groups
        self.byes = byes
        # The best two stay in opposite halves, whatever their groups.
        self.movable = range(2, len(halves))
        self.balance: Counter[tuple[Hashable, bool]] = Counter()
        for rank, half in enumerate(halves):
            self.balance[groups[rank], rank < byes] += half

    def even_out(self) -> None:
        """Share each group between the halves as evenly as can be, moving the lowest seeds first."""
        moved = True
        while moved:
            moved = False
            for mover in reversed(self.movable):
                if max(self._surplus(mover)) > 1:
                    for rank in self._exchange(mover):
                        self.halves[rank] *= -1
                        self.balance[self.groups[rank], rank < self.byes] += 2 * self.halves[rank]
                        moved = True

    def _surplus(self, rank: int) -> tuple[int, int]:
        """How many more of its group are in this seed's half than the other: of all, and of those alike as to byes."""
        alike = self.balance[self.groups[rank], rank < self.byes]
        unlike = self.balance[self.groups[rank], rank >= self.byes]
        return self.halves[rank] * (alike + unlike), self.halves[rank] * alike

    def _exchange(self, mover: int) -> tuple[int, ...]:
        of_all, of_alike = self._surplus(mover)
        if (other := self._counterpart(mover, above=(2 - of_all, 2 - of_alike))) is not None:
            return mover, other
        # Failing that, a third group can pass the move between those with byes and those without.
        across = {self.groups[rank]: rank for rank in self._across(mover)}
        for relay in reversed(self.movable):
            is_unlike = (relay < self.byes) != (mover < self.byes)
            if is_unlike and self.halves[relay] == self.halves[mover] and self.groups[relay] in across:
                other = self._counterpart(relay, above=(2 - of_all, inf))
                return () if other is None else (mover, across[self.groups[relay]], relay, other)
        return ()

    def _counterpart(self, rank: int, above: tuple[int, float]) -> int | None:
        """The nearest seed across with a surplus so large that changing places leaves things more even."""
        lowest_of_group = {self.groups[other]: other for other in self._across(rank)}
        helpful = (other for other in lowest_of_group.values() if self._surplus(other) > above)
        return min(helpful, key=lambda other: abs(other - rank), default=None)

    def _across(self, rank: int) -> list[int]:
        has_bye, half = rank < self.byes, self.halves[rank]
        return [other for other in self.movable if (other < self.byes) == has_bye and self.halves[other] != half]
