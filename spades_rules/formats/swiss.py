"""Pairing one Swiss stage round from the records so far."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, islice
from typing import Final

from msgspec import Struct

from spades_rules.errors import ImpossibleSetup
from spades_rules.formats.kind import (
    Field,
    FormatKind,
    Matchmaking,
    Size,
    check_match_count,
    size_of_stage_rounds,
)
from spades_rules.formats.plan import PlannedMatch
from spades_rules.formats.round_robin import leg_length, snake_groups
from spades_rules.formats.shape import (
    STAGE_ROUNDS,
    TABLES_OF_THREE,
    StageShape,
)
from spades_rules.formats.swiss_solo import tables_by_standing
from spades_rules.formats.tables import Players, table_sizes
from spades_rules.table import Mode

_NEAREST: Final = 12
_LARGEST_WHOLE_GRAPH: Final = 64


class Record(Struct, frozen=True):
    """`opponents` names an entry once for each meeting."""

    entry_id: int
    points: int
    opponents: tuple[int, ...]
    byes: int


class Pairing(Struct, frozen=True):
    """A bye is a match with one side. `rematches` counts the pairs of entries that meet again."""

    matches: tuple[PlannedMatch, ...]
    rematches: int


def pair(
    records_best_first: Sequence[Record], stage_round: int, *, solo: bool = False, threes: bool = False
) -> Pairing:
    records = records_best_first
    rank_of = {record.entry_id: rank for rank, record in enumerate(records)}
    met = [Counter(rank_of[entry] for entry in record.opponents if entry in rank_of) for record in records]
    points = [record.points for record in records]
    fewest_byes = min((record.byes for record in records), default=0)
    may_rest = [rank for rank, record in enumerate(records) if record.byes == fewest_byes]

    if stage_round == 1:
        tables = _opening(len(records), solo, threes)
    elif solo:
        tables = tables_by_standing(points, met, may_rest, threes=threes)
    else:
        tables = _closest_pairs(points, met, may_rest)
    resting = set(range(len(records))).difference(*tables)
    in_order = sorted(sorted(table) for table in tables) + [[rank] for rank in sorted(resting)]
    return Pairing(
        tuple(PlannedMatch(stage_round, tuple((records[rank].entry_id,) for rank in table)) for table in in_order),
        rematches=sum(second in met[first] for table in tables for first, second in combinations(table, 2)),
    )


def _opening(field: int, solo: bool, threes: bool) -> list[Players]:
    """The top seeds are kept apart."""
    if solo:
        sizes = table_sizes(field, solo=True, threes=threes)
        return [tuple(table) for table in snake_groups(range(sum(sizes)), len(sizes))]
    return [(rank, rank + field // 2) for rank in range(field // 2)]


def _closest_pairs(points: Sequence[int], met: Sequence[Counter[int]], may_rest: Sequence[int]) -> list[Players]:
    """The fewest rematches; then the bye as low as it can go; then the closest points; then the closest ranks."""
    field = len(points)
    if field < 2:
        return []
    # Each unit outweighs the most that all the lesser priorities can add up to.
    per_gap = field * field
    per_bye_rank = per_gap * (field * (max(points) - min(points)) ** 2 + 1)
    per_rematch = per_bye_rank * field

    def edge(high: int, low: int) -> tuple[int, int, int]:
        return high, low, per_rematch * (low in met[high]) + per_gap * (points[high] - points[low]) ** 2 + low - high

    # The bye is one more vertex, below the field.
    byes = [(rank, field, per_bye_rank * (field - 1 - rank)) for rank in may_rest] if field % 2 else []
    reach = _NEAREST
    while field > max(reach, _LARGEST_WHOLE_GRAPH):
        near = [
            edge(high, low)
            for high in range(field)
            for low in islice((low for low in range(high + 1, field) if low not in met[high]), reach)
        ]
        pairs = _cheapest_matching(near + byes)
        if 2 * len(pairs) >= field and (not byes or (may_rest[-1], field) in pairs):
            break
        reach *= 4
    else:
        pairs = _cheapest_matching([edge(high, low) for high, low in combinations(range(field), 2)] + byes)
    return [ranks for ranks in pairs if field not in ranks]


def _cheapest_matching(edges: Sequence[tuple[int, int, int]]) -> list[Players]:
    # It brings in numpy, which would slow the start of every command.
    import rustworkx

    ceiling = max((cost for _, _, cost in edges), default=0) + 1
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list([(high, low, ceiling - cost) for high, low, cost in edges])
    return [tuple(sorted(ends)) for ends in rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)]


def _draw(field: Field, shape: StageShape) -> list[PlannedMatch]:
    records = [Record(entry, 0, (), 0) for entry in field.entries]
    return list(pair(records, 1, solo=field.mode == Mode.SOLO, threes=shape.tables_of_three).matches)


def _length(shape: StageShape, entries: int) -> int:
    """By default, enough to leave one entry unbeaten."""
    return shape.stage_rounds or max(1, (entries - 1).bit_length())


def _size(shape: StageShape, mode: Mode, entries: int) -> Size:
    solo = mode == Mode.SOLO
    seats = table_sizes(entries, solo=True, threes=shape.tables_of_three) if solo else [2] * (entries // 2)
    return size_of_stage_rounds(seats, _length(shape, entries), entries)


def _check(shape: StageShape, mode: Mode, entries: int, pointer: str) -> None:
    if (length := _length(shape, entries)) > leg_length(entries):
        detail = (
            f"{entries} entries have all met after {leg_length(entries)} stage rounds, "
            f"so Swiss can't take {length}. Play {leg_length(entries)} or fewer."
        )
        raise ImpossibleSetup(
            "too_many_stage_rounds", detail, f"{pointer}/stage_rounds", given=length, most=leg_length(entries)
        )
    check_match_count(_size(shape, mode, entries), entries, pointer)


KIND: Final = FormatKind(
    title="Swiss",
    summary="Entries with like records meet, and nobody is knocked out",
    options=(STAGE_ROUNDS, TABLES_OF_THREE),
    matchmaking=Matchmaking.PAIRED,
    takes_late_entries=True,
    bye_is_a_win=True,
    draw=_draw,
    expects_more=lambda shape, paired, enough_left: enough_left and paired < (shape.stage_rounds or 0),
    fit=lambda shape, mode, entries: {"stage_rounds": min(_length(shape, entries), leg_length(entries))},
    check=_check,
    size=_size,
)
