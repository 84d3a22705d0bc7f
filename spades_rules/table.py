"""Who sits where, who deals, and how many tricks there are."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Final, Literal

from msgspec import Struct

from spades_rules.errors import Malformed
from spades_rules.play.cards import deck_of
from spades_rules.rules import Rules

SMALLEST_SOLO_TABLE: Final = 3
FULL_TABLE: Final = 4
"""The base game is for 3 or 4, and so are a tournament's tables."""
FEWEST_SEATS: Final = 2
MOST_SEATS: Final = 6
_TRICKS_FOR_TWO: Final = 13


class Mode(StrEnum):
    """`solo`: everyone keeps a score. `partners`: each seat plays with the one opposite."""

    SOLO = "solo"
    PARTNERS = "partners"

    @property
    def seats_a_side(self) -> int:
        return 2 if self is Mode.PARTNERS else 1


ModeName = Literal["solo", "partners"]

SEAT_COUNTS: Final[Mapping[Mode, Sequence[int]]] = {
    Mode.PARTNERS: (FULL_TABLE, MOST_SEATS),
    Mode.SOLO: range(FEWEST_SEATS, MOST_SEATS + 1),
}


class Table(Struct, frozen=True):
    mode: Mode
    seats: int
    first_dealer: int

    @classmethod
    def of(cls, mode: Mode | ModeName, seats: int = FULL_TABLE, first_dealer: int | None = None) -> "Table":
        if mode not in tuple(Mode):
            raise Malformed("unknown_mode", "The mode is solo or partners.", "/mode")
        if seats not in SEAT_COUNTS[Mode(mode)]:
            detail = "A solo game has 2 to 6 seats, and a partners game has 4 or 6."
            raise Malformed("wrong_seat_count", detail, "/seats")
        if first_dealer is not None and first_dealer not in range(seats):
            raise Malformed("no_such_seat", f"The first dealer is a seat from 0 to {seats - 1}.", "/first_dealer")
        return cls(Mode(mode), seats, seats - 1 if first_dealer is None else first_dealer)

    @property
    def sides(self) -> int:
        return self.seats // 2 if self.mode is Mode.PARTNERS else self.seats

    def dealer(self, round_number: int) -> int:
        return (self.first_dealer + round_number - 1) % self.seats

    def first_bidder(self, round_number: int) -> int:
        """The seat after the dealer, which also leads to the first trick."""
        return self.dealer(round_number + 1)


def tricks_in_round(rules: Rules, seats: int) -> int:
    share = len(deck_of(rules).cards) // seats
    return rules.tricks_per_round or (min(share, _TRICKS_FOR_TWO) if seats == FEWEST_SEATS else share)
