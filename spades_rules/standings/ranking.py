"""Putting records in order by a list of tie-breaks, and saying which one decided each place."""

from collections.abc import Callable, Container, Mapping, Sequence
from enum import StrEnum
from functools import partial
from itertools import groupby, pairwise, permutations, zip_longest
from math import inf
from operator import attrgetter
from typing import Final, Protocol

from msgspec import Struct
from msgspec.structs import replace

from spades_rules.standings.records import Meetings, Record
from spades_rules.table import MOST_SEATS


class TieBreak(StrEnum):
    POINTS = "points"
    WIN_RATE = "win_rate"
    HEAD_TO_HEAD = "head_to_head"
    POINT_DIFFERENCE = "point_difference"
    POINTS_FOR = "points_for"
    WINS = "wins"
    FEWEST_FORFEITS = "fewest_forfeits"
    AVERAGE_PLACE = "average_place"
    POINTS_PER_GAME = "points_per_game"
    HEAD_TO_HEAD_DIFFERENCE = "head_to_head_difference"
    BUCHHOLZ = "buchholz"
    SONNEBORN_BERGER = "sonneborn_berger"


DEFAULT_TIE_BREAKS: Final = (
    TieBreak.POINTS,
    TieBreak.WIN_RATE,
    TieBreak.HEAD_TO_HEAD,
    TieBreak.POINT_DIFFERENCE,
    TieBreak.POINTS_FOR,
)
STAGE_TIE_BREAKS: Final = (TieBreak.BUCHHOLZ, TieBreak.SONNEBORN_BERGER)
DEFAULT_PLACE_POINTS: Final = (1,)
ORGANIZER: Final = "organizer"
PLAYED: Final = "played"


class Competitor(Struct, frozen=True):
    """`points` are those for places, plus the `adjustment`."""

    id: int
    record: Record
    points: int
    adjustment: int = 0

    @property
    def points_per_game(self) -> float:
        return self.points / (self.record.played or 1)


class Ranked(Struct):
    """`figures` holds what was looked up to break this row's tie, such as its share of head-to-head meetings."""

    competitor: Competitor
    rank: int
    decided_by: str | None
    figures: dict[TieBreak, float] = {}


Pair = tuple[int, int]
Merits = Mapping[int, float]


class History(Protocol):
    """Looks up who has met whom. It is asked only about those who are tied, and about all of them at once."""

    def meetings_of(self, ids: Sequence[int], /) -> Mapping[Pair, Meetings]: ...

    def meetings_between(self, pairs: Sequence[Pair], /) -> Mapping[Pair, Meetings]: ...


_OWN_MERITS: Final[Mapping[TieBreak, Callable[[Competitor], float]]] = {
    TieBreak.POINTS: lambda c: c.points,
    TieBreak.WIN_RATE: lambda c: c.record.win_rate,
    TieBreak.POINT_DIFFERENCE: lambda c: c.record.points_for - c.record.points_against,
    TieBreak.POINTS_FOR: lambda c: c.record.points_for,
    TieBreak.WINS: lambda c: c.record.firsts,
    TieBreak.FEWEST_FORFEITS: lambda c: -c.record.forfeits,
    TieBreak.AVERAGE_PLACE: lambda c: -(c.record.average_place or inf),
    TieBreak.POINTS_PER_GAME: lambda c: c.points_per_game,
}
_MERITS_AMONG_TIED: Final[Mapping[TieBreak, Callable[[Meetings], float]]] = {
    TieBreak.HEAD_TO_HEAD: lambda meetings: meetings.above / meetings.met,
    TieBreak.HEAD_TO_HEAD_DIFFERENCE: lambda meetings: meetings.margin,
}


def rank(competitors: Sequence[Competitor], tie_breaks: Sequence[TieBreak], history: History) -> list[Ranked]:
    """Best first, with those who have no games last.

    Those level on everything share a rank, and keep the order in which they were given.
    """
    table = [Ranked(competitor, 1, None) for competitor in competitors]
    for rule in tie_breaks:
        ties = [tied for _, rows in groupby(table, attrgetter("rank")) if len(tied := list(rows)) > 1]
        while ties:
            merits = _merits(rule, [[row.competitor for row in tied] for tied in ties], competitors, history)
            smaller = [
                still for tied in ties if tied[0].competitor.id in merits for still in _split(tied, rule, merits)
            ]
            ties = smaller if rule in _MERITS_AMONG_TIED else []
        table.sort(key=attrgetter("rank"))
    return send_to_foot(table, {one.id for one in competitors if not one.record.played}, PLAYED, tie_breaks)


def send_to_foot(table: Sequence[Ranked], ids: Container[int], reason: str, precedence: Sequence[str]) -> list[Ranked]:
    """Move some rows below all the others, keeping the order within each part.

    New neighbours are parted by the first rule in `precedence` that lay between them before. The two parts are
    parted by `reason`, unless a rule had them in that order already.
    """
    weight = {rule: index for index, rule in enumerate(precedence)}
    at_foot = [row.competitor.id in ids for row in table]
    if not any(at_foot):
        return list(table)

    def parted_by(upper: int, lower: int) -> str | None:
        rules = [row.decided_by for row in table[upper:lower] if row.decided_by]
        otherwise = reason if at_foot[upper] != at_foot[lower] else None
        return min(rules, key=lambda rule: weight.get(rule, inf), default=otherwise)

    order = sorted(range(len(table)), key=at_foot.__getitem__)
    moved, place = [], 1
    for count, (index, below) in enumerate(zip_longest(order, order[1:]), 1):
        decided_by = None if below is None else parted_by(index, below)
        moved.append(replace(table[index], rank=place, decided_by=decided_by))
        place = count + 1 if decided_by else place
    return moved


def _split(tied: list[Ranked], rule: TieBreak, merits: Merits) -> list[list[Ranked]]:
    """Rank some who were level, and return any smaller groups that still are."""

    def merit(row: Ranked) -> float:
        return merits[row.competitor.id]

    if rule not in _OWN_MERITS:
        for row in tied:
            # Head-to-head may be applied again to a smaller group. Only the first figures compare across the tie.
            row.figures.setdefault(rule, merit(row))
    place, above_next = tied[0].rank, tied[-1].decided_by
    tied[-1].decided_by = None
    groups = [list(rows) for _, rows in groupby(sorted(tied, key=merit, reverse=True), merit)]
    for group in groups:
        for row in group:
            row.rank = place
        place += len(group)
        group[-1].decided_by = above_next if group is groups[-1] else rule
    return [group for group in groups if 1 < len(group) < len(tied)]


def _merits(
    rule: TieBreak, ties: Sequence[Sequence[Competitor]], everyone: Sequence[Competitor], history: History
) -> Merits:
    if among_tied := _MERITS_AMONG_TIED.get(rule):
        return {id_: among_tied(meetings) for id_, meetings in _head_to_head(ties, history).items()}
    tied = [competitor for group in ties for competitor in group]
    if rule in STAGE_TIE_BREAKS:
        return _opponents_points(tied, everyone, history, beaten_only=rule is TieBreak.SONNEBORN_BERGER)
    merit_of = _OWN_MERITS[rule]
    return {competitor.id: merit_of(competitor) for competitor in tied}


def _head_to_head(ties: Sequence[Sequence[Competitor]], history: History) -> dict[int, Meetings]:
    """Each one's meetings with the rest of its group, in the groups where all have met."""
    # Someone with too few games to have met all the others settles it without a look-up.
    groups = [
        [one.id for one in tied]
        for tied in ties
        if min(one.record.played for one in tied) * (MOST_SEATS - 1) >= len(tied) - 1
    ]
    # In a large league, a chain of neighbours nearly always shows a gap, so few groups need every pair looked up.
    for pairs_in in (pairwise, partial(permutations, r=2)):
        pairs = [pair for group in groups for pair in pairs_in(group)]
        found = history.meetings_between(pairs) if pairs else {}
        groups = [group for group in groups if all(pair in found and found[pair].met for pair in pairs_in(group))]
    return {
        one: Meetings.total(found[one, other] for other in group if other != one) for group in groups for one in group
    }


def opponents_points(competitors: Sequence[Competitor], history: History, *, beaten_only: bool) -> dict[int, int]:
    """Everyone's Buchholz score or, with `beaten_only`, their Sonneborn-Berger score."""
    return _opponents_points(competitors, competitors, history, beaten_only=beaten_only)


def _opponents_points(
    tied: Sequence[Competitor], everyone: Sequence[Competitor], history: History, *, beaten_only: bool
) -> dict[int, int]:
    points = {competitor.id: competitor.points for competitor in everyone}
    totals = {competitor.id: 0 for competitor in tied}
    for (one, other), pair in history.meetings_of(list(totals)).items():
        totals[one] += points.get(other, 0) * (pair.above if beaten_only else pair.met)
    return totals


def settle_ties(table: Sequence[Ranked], order: Sequence[int]) -> list[Ranked]:
    """Split shared ranks by an organizer's order. Those that it leaves out stay level, below those that it names."""
    position = {competitor_id: index for index, competitor_id in enumerate(order)}
    settled: list[Ranked] = []
    for shared_rank, sharing in groupby(table, lambda row: row.rank):
        level = list(sharing)
        ordered = sorted(level, key=lambda row: position.get(row.competitor.id, inf))
        named = sum(row.competitor.id in position for row in ordered)
        for index, row in enumerate(ordered):
            above_next = level[-1].decided_by if row is ordered[-1] else ORGANIZER if index < named else None
            settled.append(replace(row, rank=shared_rank + min(index, named), decided_by=above_next))
    return settled
