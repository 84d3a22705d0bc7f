"""Playing a plan out through `settle`, as the service does."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from random import Random

from spades_rules.formats.match import Contender, MatchStatus, PlayedGame, SideResult, settle
from spades_rules.formats.placings import Contested
from spades_rules.formats.plan import Bracket, PlannedMatch, Source

Result = Callable[[PlannedMatch, dict[int, int]], PlayedGame | None]
"""From a match and the entry on each side that is present, its game; or None to leave it unplayed."""


def field(size: int) -> list[int]:
    """Entries whose ids are their seeds."""
    return list(range(1, size + 1))


def finishing(order: Sequence[int]) -> PlayedGame:
    return {side: SideResult(place) for place, side in enumerate(order, 1)}


def all_forfeit(present: dict[int, int]) -> PlayedGame:
    return dict.fromkeys(present, SideResult(None, forfeited=True))


def by_seed(_: PlannedMatch, present: dict[int, int]) -> PlayedGame:
    return finishing(sorted(present, key=present.__getitem__))


def by_chance(rng: Random, forfeits: float = 0) -> Result:
    def result(_: PlannedMatch, present: dict[int, int]) -> PlayedGame:
        if rng.random() < forfeits / 2:
            return all_forfeit(present)
        order = rng.sample(list(present), len(present))
        return {**finishing(order), order[-1]: SideResult(len(order), forfeited=rng.random() < forfeits)}

    return result


def withdrawals(rng: Random, entries: Sequence[int], plan: Sequence[PlannedMatch]) -> dict[int, int]:
    return {entry: rng.randrange(len(plan)) for entry in rng.sample(entries, rng.randint(0, len(entries)))}


def play(
    plan: Sequence[PlannedMatch], result: Result = by_seed, *, solo: bool = False, leaving: dict[int, int] | None = None
) -> list[Contested]:
    """`leaving` gives the index of the first match that an entry has withdrawn before."""
    contested: list[Contested] = []
    for index, planned in enumerate(plan):
        entry_ids = tuple(
            contested[side.match].verdict.supplies(side.place, to_reset=planned.bracket is Bracket.RESET)
            if isinstance(side, Source)
            else side
            for side in planned.sides
        )
        gone = {entry for entry, when in (leaving or {}).items() if when <= index}
        sides = [Contender(ids, not gone.isdisjoint(ids or ()), ids[0] if ids else 0) for ids in entry_ids]
        verdict = settle(sides, solo=solo, advancing=planned.advancing)
        if verdict.status is MatchStatus.READY:
            present = {i: side.entry_ids[0] for i, side in enumerate(sides) if side.entry_ids and not side.absent}
            if game := result(planned, present):
                verdict = settle(sides, [game], solo=solo, advancing=planned.advancing)
        contested.append(Contested(planned, entry_ids, verdict))
    return contested


def played(contested: Sequence[Contested]) -> list[Contested]:
    return [match for match in contested if match.verdict.status is MatchStatus.FINISHED]


def is_over(contested: Sequence[Contested]) -> bool:
    return all(match.verdict.status in (MatchStatus.FINISHED, MatchStatus.BYE) for match in contested)


def entries_of(match: PlannedMatch) -> list[int]:
    return [entry for side in match.sides for entry in side]


def stage_rounds(plan: Sequence[PlannedMatch]) -> Iterator[list[PlannedMatch]]:
    for number in sorted({match.stage_round for match in plan}):
        yield [match for match in plan if match.stage_round == number]


def opponents(plan: Sequence[PlannedMatch]) -> Counter[frozenset[int]]:
    return Counter(
        frozenset((a, b)) for match in plan for us, them in combinations(match.sides, 2) for a in us for b in them
    )
