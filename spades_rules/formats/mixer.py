"""Players enter alone, and meet as many others as they can."""

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, cycle, islice
from math import ceil
from random import Random
from typing import Final

from spades_rules.formats import designs
from spades_rules.formats.casting import recast
from spades_rules.formats.kind import (
    Field,
    FormatKind,
    Ranking,
    Size,
    check_match_count,
    size_of_stage_rounds,
)
from spades_rules.formats.lots import shuffled
from spades_rules.formats.memory import Memory
from spades_rules.formats.plan import EntryIds, PlannedMatch, Source
from spades_rules.formats.round_robin import leg_length
from spades_rules.formats.shape import (
    REMEMBER_SEASON,
    STAGE_ROUNDS,
    TABLES_OF_THREE,
    StageShape,
)
from spades_rules.formats.tables import Players, improve, seat_swaps, split, table_sizes
from spades_rules.standings.ranking import TieBreak
from spades_rules.table import FULL_TABLE, SMALLEST_SOLO_TABLE, Mode

Schedule = list[list[Players]]

_USUAL_LENGTH: Final = {Mode.PARTNERS: 7, Mode.SOLO: 5}
_REPEAT_PARTNER: Final = 1_000_000
_EXCHANGES: Final = 10_000
_LEAST_REACH: Final = 3
_MOST_REACH: Final = 8
_LEAST_SWEEPS: Final = 2
_MOST_SWEEPS: Final = 6
_MOST_ATTEMPTS: Final = 60


def plan(
    entries: Sequence[int],
    stage_rounds: int,
    *,
    solo: bool,
    seed: int,
    history: Sequence[PlannedMatch] = (),
    threes: bool = False,
    memory: Memory | None = None,
) -> list[PlannedMatch]:
    """The stage rounds after those of `history`, which may name entries that have since left."""
    played = max((match.stage_round for match in history), default=0)
    wanted = stage_rounds - played
    sizes = table_sizes(len(entries), solo=solo, threes=threes)
    if wanted < 1 or not sizes:
        return []
    players = shuffled(entries, seed)
    number = {entry: index for index, entry in enumerate(players)}
    past = [
        [tuple(number[e] for e in side if e in number) for side in match.sides if not isinstance(side, Source)]
        for match in history
    ]
    schedule = _schedule(len(players), sizes, wanted, solo, past, Random(seed))
    drawn = [
        PlannedMatch(stage_round, _sides(tuple(players[index] for index in table), solo))
        for stage_round, tables in enumerate(schedule, played + 1)
        for table in tables
    ]
    return recast(drawn, players, memory, history, Random(seed)) if memory else drawn


def _sides(table: Players, solo: bool) -> tuple[EntryIds, ...]:
    return tuple((player,) for player in table) if solo else (table[:2], table[2:])


def _schedule(
    field: int, sizes: Sequence[int], wanted: int, solo: bool, past: Sequence[Sequence[Players]], rng: Random
) -> Schedule:
    # The designs are for a fresh start at the fewest tables.
    suits = not past and sizes == table_sizes(field, solo=solo)
    design = list(islice((designs.affine_tables if solo else designs.whist)(field), wanted + 1)) if suits else []
    if design and (solo or len(design) <= wanted):
        return list(islice(cycle(design), wanted))

    # The effort is counted in exchanges, not time, so that a seed always gives the same draw.
    tables = len(sizes)
    reach = min(tables, _MOST_REACH, max(_LEAST_REACH, _EXCHANGES // (wanted * tables)))
    affordable = max(_LEAST_SWEEPS, _EXCHANGES // (wanted * tables * reach))
    sweeps = min(affordable, _MOST_SWEEPS)
    attempts = []
    for _ in range(min(affordable // sweeps, _MOST_ATTEMPTS)):
        search = _Search(field, solo, reach, rng, past)
        search.draw(design[:wanted] or ([] if solo or past else _fresh_partners(field, wanted, rng)), wanted, sizes)
        search.refine(sweeps)
        attempts.append((search.cost, search.schedule))
        if not search.cost:
            break
    return min(attempts)[1]


def _fresh_partners(field: int, wanted: int, rng: Random) -> Schedule:
    shuffles = (rng.sample(pairs, len(pairs)) for pairs in islice(designs.fresh_partners(field), wanted))
    return [[first + second for first, second in zip(pairs[::2], pairs[1::2], strict=True)] for pairs in shuffles]


def _partner_exchanges(first: Players, second: Players) -> Iterator[tuple[Players, Players]]:
    yield from seat_swaps(first, second)
    yield first[:2] + second[:2], first[2:] + second[2:]
    yield first[:2] + second[2:], first[2:] + second[:2]


class _Search:
    """A schedule and who has met whom in it. A meeting costs more the more often it has happened."""

    def __init__(self, field: int, solo: bool, reach: int, rng: Random, past: Sequence[Sequence[Players]]) -> None:
        self.field, self.solo, self.reach, self.rng = field, solo, reach, rng
        self.partnered = [array("H", [0]) * field for _ in range(field)]
        self.opposed = [array("H", [0]) * field for _ in range(field)]
        self.games: Counter[int] = Counter()
        self.schedule: Schedule = []
        self.cost = 0
        for sides in past:
            self._count(sides, 1)

    def draw(self, start: Schedule, wanted: int, sizes: Sequence[int]) -> None:
        """Build on `start`. After it, those who have played most sit out, so a newcomer never has to catch up."""
        for tables in start:
            self._add(list(tables))
        while len(self.schedule) < wanted:
            by_games = sorted(self.rng.sample(range(self.field), self.field), key=self.games.__getitem__)
            self._add(self._improved(split(by_games, sizes)))

    def refine(self, sweeps: int) -> None:
        """Take each stage round out in turn, and put it back improved."""
        for tables in self.schedule * sweeps:
            if not self.cost:
                break
            for table in tables:
                self._count(_sides(table, self.solo), -1)
                self.cost -= self._cost(table)
            self._put_in(self._improved(tables))

    def _add(self, tables: list[Players]) -> None:
        self.schedule.append(tables)
        self._put_in(tables)

    def _improved(self, tables: list[Players]) -> list[Players]:
        self.rng.shuffle(tables)
        if not self.solo:
            tables[:] = [min((a, b, c, d), (a, c, b, d), (a, d, b, c), key=self._cost) for a, b, c, d in tables]
        improve(
            tables, self._cost, self.reach, exchanges=seat_swaps if self.solo else _partner_exchanges, wander=self.rng
        )
        return tables

    def _put_in(self, tables: list[Players]) -> None:
        for table in tables:
            self.cost += self._cost(table)
            self._count(_sides(table, self.solo), 1)

    def _cost(self, table: Players) -> int:
        opposed = self.opposed
        if self.solo:
            return sum([opposed[a][b] for a, b in combinations(table, 2)])
        a, b, c, d = table
        partnered = self.partnered[a][b] + self.partnered[c][d]
        return _REPEAT_PARTNER * partnered + opposed[a][c] + opposed[a][d] + opposed[b][c] + opposed[b][d]

    def _count(self, sides: Sequence[Players], change: int) -> None:
        seats = [(player, index) for index, side in enumerate(sides) for player in side]
        for player, _ in seats:
            self.games[player] += change
        for (a, side_a), (b, side_b) in combinations(seats, 2):
            times = self.partnered if side_a == side_b else self.opposed
            times[a][b] += change
            times[b][a] += change


def _length(shape: StageShape, mode: Mode, entries: int) -> int:
    """By default an evening, or less once everyone has met."""
    at_threes = shape.tables_of_three and SMALLEST_SOLO_TABLE in table_sizes(entries, solo=True, threes=True)
    company = (SMALLEST_SOLO_TABLE if at_threes else FULL_TABLE) - 1
    to_meet_everyone = ceil((entries - 1) / company) if mode == Mode.SOLO else leg_length(entries)
    return shape.stage_rounds or max(1, min(to_meet_everyone, _USUAL_LENGTH[mode]))


def _draw(field: Field, shape: StageShape, history: Sequence[PlannedMatch] = ()) -> list[PlannedMatch]:
    length = _length(shape, field.mode, len(field.entries))
    solo, threes = field.mode == Mode.SOLO, shape.tables_of_three
    return plan(field.entries, length, solo=solo, seed=field.seed, history=history, threes=threes, memory=field.memory)


def _size(shape: StageShape, mode: Mode, entries: int) -> Size:
    seats = table_sizes(entries, solo=mode == Mode.SOLO, threes=shape.tables_of_three)
    return size_of_stage_rounds(seats, _length(shape, mode, entries), entries)


def _by_the_game(leagues: Ranking) -> Ranking:
    """Total points would count a sit-out against the player."""
    others = [rule for rule in leagues.tie_breaks if rule not in (TieBreak.POINTS_PER_GAME, TieBreak.POINTS)]
    return Ranking([TieBreak.POINTS_PER_GAME, *others], leagues.place_points)


KIND: Final = FormatKind(
    title="Mixer",
    summary="Players enter alone and change company every game",
    options=(STAGE_ROUNDS, TABLES_OF_THREE, REMEMBER_SEASON),
    enters_alone=True,
    takes_late_entries=True,
    draw=_draw,
    redraw=_draw,
    fit=lambda shape, mode, entries: {"stage_rounds": _length(shape, mode, entries)},
    check=lambda shape, mode, entries, pointer: check_match_count(_size(shape, mode, entries), entries, pointer),
    size=_size,
    ranking=_by_the_game,
)
