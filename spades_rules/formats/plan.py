"""What every format returns: matches whose sides are entries, or places in earlier matches."""

from enum import StrEnum

from msgspec import Struct


class Format(StrEnum):
    ROUND_ROBIN = "round_robin"
    SWISS = "swiss"
    SINGLE_ELIMINATION = "single_elimination"
    DOUBLE_ELIMINATION = "double_elimination"
    MIXER = "mixer"
    OPEN_PLAY = "open_play"
    FIXTURES = "fixtures"


class Bracket(StrEnum):
    """The part of a knockout that a match belongs to. `reset` is the second final of a double elimination."""

    WINNERS = "winners"
    LOSERS = "losers"
    THIRD_PLACE = "third_place"
    FINAL = "final"
    RESET = "reset"


class Source(Struct, frozen=True):
    """Whoever takes `place` (1 is the winner) in an earlier match, given by its index in the plan."""

    match: int
    place: int


EntryIds = tuple[int, ...]
"""One side: a single entry, two partners in a mixer, or nobody."""


class PlannedMatch(Struct, frozen=True):
    stage_round: int
    sides: tuple[EntryIds | Source, ...]
    group: int | None = None
    bracket: Bracket | None = None
    advancing: int = 1
