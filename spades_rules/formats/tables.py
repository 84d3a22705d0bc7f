"""Splitting a field into tables, and improving a split by exchanging seats."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from spades_rules.table import FULL_TABLE, SMALLEST_SOLO_TABLE

Players = tuple[int, ...]
"""Those at one table. With partners, the first two play the last two."""

TableCost = Callable[[Players], int]
Exchanges = Callable[[Players, Players], Iterable[tuple[Players, Players]]]


def table_counts(field: int, *, threes: bool = False) -> range:
    """Every number of solo tables that seats exactly this many. The fewest come first or, with `threes`, the most."""
    counts = range(-(-field // FULL_TABLE), field // SMALLEST_SOLO_TABLE + 1)
    return counts[::-1] if threes else counts


def table_sizes(field: int, *, solo: bool, threes: bool = False) -> list[int]:
    """Tables of four and then of three: as few as solo play needs or, with `threes`, as many as it allows.

    They may not seat everyone.
    """
    if solo and (counts := table_counts(field, threes=threes)):
        small = counts[0] * FULL_TABLE - field
        return [FULL_TABLE] * (counts[0] - small) + [SMALLEST_SOLO_TABLE] * small
    return [FULL_TABLE] * (field // FULL_TABLE)


def split(players: Iterable[int], sizes: Sequence[int]) -> list[Players]:
    queue = iter(players)
    return [tuple(islice(queue, size)) for size in sizes]


def seat_swaps(first: Players, second: Players) -> Iterator[tuple[Players, Players]]:
    for i, leaving in enumerate(first):
        before, after = first[:i], first[i + 1 :]
        for j, coming in enumerate(second):
            yield (*before, coming, *after), (*second[:j], leaving, *second[j + 1 :])


def improve(
    tables: list[Players],
    cost: TableCost,
    reach: int,
    *,
    exchanges: Exchanges = seat_swaps,
    wander: Random | None = None,
) -> int:
    """Let each costly table make its best exchange with each of its `reach` nearest, and return the saving.

    With `wander`, exchanges that save nothing are made too, which leads out of dead ends.
    """
    saving = 0
    for here in range(len(tables)):
        for there in islice(_outwards(here, len(tables)), reach):
            if not (cost_here := cost(tables[here])):
                break
            options = list(exchanges(tables[here], tables[there]))
            if wander:
                wander.shuffle(options)
            costs = [cost(first) + cost(second) for first, second in options]
            saved = cost_here + cost(tables[there]) - min(costs)
            if saved > 0 or (saved == 0 and wander):
                tables[here], tables[there] = options[costs.index(min(costs))]
                saving += saved
    return saving


def _outwards(start: int, stop: int) -> Iterator[int]:
    return (index for step in range(1, stop) for index in (start + step, start - step) if 0 <= index < stop)
