"""The tables that a sheet is written for, and the small pieces of its sentences."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, Self

from msgspec import Struct

from spades_rules.rules import Rules
from spades_rules.table import SEAT_COUNTS, Mode, ModeName, Table, tricks_in_round

Sentences = Iterator[tuple[str, str]]
"""Each sentence after its topic, by which two sheets are compared."""

_SHORTEST_RUN: Final = 3


class Readers(Struct, frozen=True):
    """Every kind of table that will read a sheet. A sentence must be true at all of them."""

    tables: tuple[Table, ...]

    @classmethod
    def of(cls, mode: Mode | ModeName | None, seats: int | Sequence[int] | None) -> Self:
        """None stands for every mode, or for every size that the mode has."""
        sizes = [seats] if isinstance(seats, int) else seats
        if mode is not None:
            return cls(tuple(Table.of(mode, size) for size in sizes or SEAT_COUNTS[Table.of(mode).mode]))
        solo = cls.of(Mode.SOLO, sizes).tables
        paired = (Table.of(Mode.PARTNERS, one.seats) for one in solo if one.seats in SEAT_COUNTS[Mode.PARTNERS])
        return cls((*solo, *paired))

    @property
    def partners(self) -> bool:
        return any(table.mode is Mode.PARTNERS for table in self.tables)

    @property
    def solo(self) -> bool:
        return any(table.mode is Mode.SOLO for table in self.tables)

    @property
    def side(self) -> str:
        return "player" if not self.partners else "side" if self.solo else "team"

    def of_partners(self, clause: str) -> str:
        """A sentence that holds only with partners, which says so if solo players will read it too."""
        return f"With partners, {clause}" if self.solo else clause[0].upper() + clause[1:]

    def tricks(self, rules: Rules) -> dict[int, int]:
        """The tricks in a round, by the number of seats."""
        return {table.seats: tricks_in_round(rules, table.seats) for table in self.tables}

    def contracts(self, rules: Rules) -> range:
        """Those that could be bid if the rules set no limit. Where there is nil, 0 is no contract."""
        return range(rules.nil_bonus is not None, max(self.tricks(rules).values()) + 1)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if abs(number) == 1 else f"{number} {noun}s"


def listed(items: Iterable[object], joiner: str) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {joiner} {last}" if others else last


def any_of(numbers: Iterable[int]) -> str:
    """Say which numbers, with a run as its two ends.

    >>> any_of([1, 2, 6, 7, 8])
    '1, 2 or 6 to 8'
    """
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    parts = [list(map(str, run)) if len(run) < _SHORTEST_RUN else [f"{run[0]} to {run[-1]}"] for run in runs]
    return listed((one for part in parts for one in part), "or")
