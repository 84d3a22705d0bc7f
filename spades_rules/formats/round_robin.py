"""Everyone meets everyone else in their group, once a leg."""

from collections.abc import Sequence
from math import comb
from typing import Final, TypeVar

from spades_rules.errors import ImpossibleSetup
from spades_rules.formats.kind import (
    FormatKind,
    Size,
)
from spades_rules.formats.plan import PlannedMatch
from spades_rules.formats.shape import (
    GROUPS,
    LEGS,
    MAX_MATCHES,
    StageShape,
)
from spades_rules.table import Mode

MAX_GROUP: Final = 128

Seeded = TypeVar("Seeded")


def snake_groups(entries: Sequence[Seeded], groups: int) -> list[list[Seeded]]:
    """Deal the seeds out to and fro: 1, 4, 5, 8 and 2, 3, 6, 7."""
    dealt: list[list[Seeded]] = [[] for _ in range(groups)]
    for rank, entry in enumerate(entries):
        row, column = divmod(rank, groups)
        dealt[-1 - column if row % 2 else column].append(entry)
    return dealt


def leg_length(field: int) -> int:
    """The stage rounds it takes for everyone to meet. An odd field needs one for each entry to rest in."""
    return field if field % 2 else field - 1


def circle_pairs(field: int, centre: int) -> list[tuple[int, int]]:
    """One turn of the circle method, as indexes. `centre` meets the last index or, in an odd field, rests."""
    ring = leg_length(field)
    pairs = [((centre + step) % ring, (centre - step) % ring) for step in range(1, ring // 2 + 1)]
    if ring == field:
        return pairs
    return [(centre, ring) if centre % 2 == 0 else (ring, centre), *pairs]


def plan(entries: Sequence[int], *, groups: int = 1, legs: int = 1) -> list[PlannedMatch]:
    matches = []
    for group, members in enumerate(snake_groups(entries, groups), 1):
        length = leg_length(len(members))
        sides = [(entry,) for entry in members]
        for turn in range(legs * length):
            leg, centre = divmod(turn, length)
            for first, second in circle_pairs(len(members), centre):
                pair = (sides[second], sides[first]) if leg % 2 else (sides[first], sides[second])
                matches.append(PlannedMatch(turn + 1, pair, group if groups > 1 else None))
    return sorted(matches, key=lambda match: match.stage_round)


def _size(shape: StageShape, _mode: Mode, entries: int) -> Size:
    groups = [len(group) for group in snake_groups(range(entries), shape.groups)]
    figures = sum(comb(size, 2) for size in groups), leg_length(max(groups)), min(groups) - 1, max(groups) - 1
    return Size(*(shape.legs * figure for figure in figures))


def _check(shape: StageShape, mode: Mode, entries: int, pointer: str) -> None:
    if entries < 2 * shape.groups:
        detail = f"A group needs at least 2 entries, so {entries} entries can fill at most {entries // 2}."
        raise ImpossibleSetup("too_many_groups", detail, f"{pointer}/groups", given=shape.groups, most=entries // 2)
    if entries > MAX_GROUP * shape.groups:
        fewest = -(-entries // MAX_GROUP)
        detail = (
            f"A round-robin group takes at most {MAX_GROUP} entries. "
            f"Split these {entries} into {fewest} groups or more, or use swiss."
        )
        raise ImpossibleSetup("group_too_large", detail, f"{pointer}/groups", given=shape.groups, least=fewest)
    if (matches := _size(shape, mode, entries).matches) > MAX_MATCHES:
        detail = f"That makes {matches} matches, and a stage takes {MAX_MATCHES}. Use more groups or fewer legs."
        raise ImpossibleSetup(
            "too_many_matches",
            detail,
            f"{pointer}/{'legs' if shape.legs > 1 else 'groups'}",
            given=matches,
            most=MAX_MATCHES,
        )


KIND: Final = FormatKind(
    title="Round robin",
    summary="Everyone plays everyone",
    modes=(Mode.PARTNERS,),
    options=(GROUPS, LEGS),
    swaps_between_matches=False,
    draw=lambda field, shape: plan(field.entries, groups=shape.groups, legs=shape.legs),
    fit=lambda shape, mode, entries: {"groups": max(1, min(shape.groups, entries // 2))},
    check=_check,
    most_advancing=lambda entries: min(entries, MAX_GROUP),
    size=_size,
)
