"""Solo Swiss tables: the fewest repeat meetings, and then the closest points. Players are their ranks."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from random import Random
from typing import Final

from spades_rules.formats.tables import Players, TableCost, improve, split, table_sizes

_LARGEST_EXACT_FIELD: Final = 12
_EXCHANGES: Final = 5_000
_NEAREST_TABLES: Final = 4
_MOST_SWEEPS: Final = 40


def tables_by_standing(
    points: Sequence[int], met: Sequence[Counter[int]], may_rest: Sequence[int], *, threes: bool = False
) -> list[Players]:
    """Exact for a small field, and a bounded search for a large one."""
    field = len(points)
    sizes = table_sizes(field, solo=True, threes=threes)
    if not sizes:
        return []
    # Each unit outweighs the most that all the lesser priorities can add up to.
    per_meeting = 2 * field * (max(points) - min(points)) ** 2 + 1
    per_repeat = per_meeting * (sum(times.total() for times in met) + 1)
    repeat_costs = [{other: per_repeat + per_meeting * n for other, n in times.items()} for times in met]

    def repeats(table: Players) -> int:
        return sum([second in met[first] for first, second in combinations(table, 2)])

    def cost(table: Players) -> int:
        return sum([repeat_costs[a].get(b, 0) + (points[a] - points[b]) ** 2 for a, b in combinations(table, 2)])

    if sum(sizes) < field:
        without_one = (tuple(rank for rank in range(field) if rank != resting) for resting in reversed(may_rest))
        return [min(without_one, key=repeats)]
    if field <= _LARGEST_EXACT_FIELD:
        return _cheapest_split(field, sizes, cost)

    tables = split(range(field), sizes)
    _descend(tables, cost)
    wander = Random(0)
    for _ in range(_MOST_SWEEPS):
        if not (repeating := sum(map(bool, map(repeats, tables)))):
            break
        reach = max(_NEAREST_TABLES, _EXCHANGES // _MOST_SWEEPS // repeating)
        if not improve(tables, repeats, reach):
            improve(tables, repeats, reach, wander=wander)
    _descend(tables, cost)
    return tables


def _descend(tables: list[Players], cost: TableCost) -> None:
    for _ in range(max(1, _EXCHANGES // _NEAREST_TABLES // len(tables))):
        if not improve(tables, cost, _NEAREST_TABLES):
            break


def _cheapest_split(field: int, sizes: Sequence[int], cost: TableCost) -> list[Players]:
    @cache
    def best(players: Players, sizes: tuple[int, ...]) -> tuple[int, list[Players]]:
        if len(sizes) == 1:
            return cost(players), [players]
        options = []
        for size in dict.fromkeys(sizes):
            used = sizes.index(size)
            for others in combinations(players[1:], size - 1):
                left = tuple(player for player in players[1:] if player not in others)
                rest_cost, rest = best(left, sizes[:used] + sizes[used + 1 :])
                options.append((cost((players[0], *others)) + rest_cost, [(players[0], *others), *rest]))
        return min(options, key=lambda option: option[0])

    return best(tuple(range(field)), tuple(sizes))[1]
