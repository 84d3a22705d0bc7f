"""What a mixer remembers of earlier nights: who has met whom, and who has sat out more than their share."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import Final

from msgspec import Struct

from spades_rules.table import FULL_TABLE

ONE_SIT_OUT: Final = 720
"""Shares of a sit-out are whole numbers of these parts, so that equal shares are exactly equal."""


class PastMatch(Struct, frozen=True):
    """`sides` hold players. One that was not `played` gave them a seat, but they did not meet."""

    stage_round: int
    sides: Sequence[Sequence[int]]
    played: bool = True


class Visit(Struct, frozen=True):
    """`arrived_in` is the stage round in which a player came, or last came back."""

    arrived_in: int = 1
    stayed: bool = True


class Night(Struct, frozen=True):
    """An earlier mixer. `visits` has everyone who was in it, by player."""

    matches: Sequence[PastMatch]
    visits: Mapping[int, Visit]


class Memory(Struct, frozen=True):
    """By tonight's entries. A pair has its lower id first.

    `rested` is how much more an entry has sat out than its share of the stage rounds that it was there for. A missed
    night adds nothing to either, so a newcomer or a returner is neither owed games nor owes any.
    """

    partnered: Mapping[tuple[int, int], int]
    opposed: Mapping[tuple[int, int], int]
    rested: Mapping[int, int]


def remember(nights: Iterable[Night], entry_of: Mapping[int, int]) -> Memory | None:
    """`entry_of` gives tonight's entry for each player who is here. None if the nights say nothing of them."""
    partnered: Counter[tuple[int, int]] = Counter()
    opposed: Counter[tuple[int, int]] = Counter()
    rested: Counter[int] = Counter()
    for night in nights:
        for match in (match for match in night.matches if match.played):
            sides = [[entry_of[player] for player in side if player in entry_of] for side in match.sides]
            partnered.update(_pair(*side) for side in sides if len(side) > 1)
            opposed.update(_pair(a, b) for one, other in combinations(sides, 2) for a, b in product(one, other))
        for seated, idle in _sit_outs(night):
            rested.subtract(dict.fromkeys((*seated, *idle), ONE_SIT_OUT * len(idle) // (len(seated) + len(idle))))
            rested.update(dict.fromkeys(idle, ONE_SIT_OUT))
    of_tonight = {entry: rested[player] for player, entry in entry_of.items() if rested[player]}
    return Memory(partnered, opposed, of_tonight) if partnered or opposed or of_tonight else None


def _pair(one: int, other: int) -> tuple[int, int]:
    return (one, other) if one < other else (other, one)


def _sit_outs(night: Night) -> Iterator[tuple[set[int], list[int]]]:
    """Who had a seat and who sat out, in each stage round that was played."""
    seated: dict[int, set[int]] = defaultdict(set)
    rounds_of: dict[int, list[int]] = defaultdict(list)
    for match in night.matches:
        for player in (player for side in match.sides for player in side):
            seated[match.stage_round].add(player)
            rounds_of[player].append(match.stage_round)
    for number in {match.stage_round for match in night.matches if match.played}:
        unseated = night.visits.keys() - seated[number]
        idle = [player for player in unseated if _was_there(night.visits[player], rounds_of[player], number)]
        # A whole table is idle only if its match was dropped, and then who was drawn to sit out is not known.
        if 0 < len(idle) < FULL_TABLE:
            yield seated[number], idle


def _was_there(visit: Visit, seated_in: Collection[int], number: int) -> bool:
    """When somebody left is not recorded, so they are taken to have left after their last game."""
    if number < visit.arrived_in:
        return any(number < later < visit.arrived_in for later in seated_in)
    return visit.stayed or any(number < later for later in seated_in)
