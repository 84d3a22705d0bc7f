"""The options that shape a stage, and their limits."""

from enum import StrEnum
from typing import Final

from msgspec import Struct

from spades_rules.formats.plan import Format
from spades_rules.table import FULL_TABLE, Mode

MAX_ENTRIES: Final = 2048
MAX_MATCHES: Final = 40_000
MAX_STAGE_ROUNDS: Final = 64
LARGEST_DRAWN_ROUND: Final = MAX_ENTRIES
"""No draw puts more matches in one stage round, even counting byes and both brackets of a double elimination."""


class TeamForming(StrEnum):
    """How ranked players are made into teams: `high_low` puts the first with the last, and `by_lot` draws them."""

    HIGH_LOW = "high_low"
    BY_LOT = "by_lot"


class StageShape(Struct, frozen=True, kw_only=True):
    """`advance` is how many go on from each group; with None, everyone does."""

    format: Format
    groups: int = 1
    legs: int = 1
    stage_rounds: int | None = None
    advance: int | None = None
    third_place: bool = False
    final_reset: bool = True
    advance_per_table: int | None = None
    tables_of_three: bool = False
    remember_season: bool = True
    form_teams: TeamForming | None = None


class FormatOption(Struct, frozen=True):
    """A field of a stage that only some formats take. A number runs from 1 to `most`.

    One that is `fixed` can't change once the stage has started.
    """

    name: str
    modes: tuple[Mode, ...] = tuple(Mode)
    most: int | None = None
    fixed: bool = False


GROUPS: Final = FormatOption("groups", most=MAX_ENTRIES // 2, fixed=True)
LEGS: Final = FormatOption("legs", most=MAX_STAGE_ROUNDS)
STAGE_ROUNDS: Final = FormatOption("stage_rounds", most=MAX_STAGE_ROUNDS)
THIRD_PLACE: Final = FormatOption("third_place", (Mode.PARTNERS,))
FINAL_RESET: Final = FormatOption("final_reset")
ADVANCE_PER_TABLE: Final = FormatOption("advance_per_table", (Mode.SOLO,), most=FULL_TABLE - 1, fixed=True)
TABLES_OF_THREE: Final = FormatOption("tables_of_three", (Mode.SOLO,), fixed=True)
REMEMBER_SEASON: Final = FormatOption("remember_season", fixed=True)
SHAPING: Final = (
    GROUPS, LEGS, STAGE_ROUNDS, THIRD_PLACE, FINAL_RESET, ADVANCE_PER_TABLE, TABLES_OF_THREE, REMEMBER_SEASON,
)  # fmt: skip

# These two hold other terms for some of a knockout's matches, and leave its shape alone.
FINAL: Final = FormatOption("final")
LOSERS_BRACKET: Final = FormatOption("losers_bracket")
