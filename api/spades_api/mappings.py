"""How a sheet is read, in the words that requests, answers and refusals share."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Annotated, Final

from msgspec import Meta, Struct

from spades_rules.table import MOST_SEATS

MAX_SIDES: Final = MOST_SEATS


class Layout(StrEnum):
    """What a row of a sheet stands for."""

    LIST = auto()
    LINES = auto()
    ROW_PER_GAME = auto()
    WINNER_FIRST = auto()
    ROW_PER_ROUND = auto()
    ROW_PER_SIDE = auto()
    COLUMN_PER_NAME = auto()


class GameField(StrEnum):
    """A column about a whole game, or a whole round. `GAME` tells the games of one night apart."""

    ID = auto()
    GAME = auto()
    DATE = auto()
    TIME = auto()
    WEEK = auto()
    ROUND = auto()
    SEASON = auto()
    SEAT = auto()
    WINNER = auto()
    BOTH_SCORES = auto()
    BOTH_WINS = auto()
    MODE = auto()
    RANKED = auto()
    RULES = auto()
    DETAILS = auto()


class SideField(StrEnum):
    """A column about one side or seat. A `NAME` may be a team's, a player's, or those of two partners."""

    NAME = "side"
    TEAM = auto()
    PLAYER = auto()
    PARTNER = auto()
    SCORE = auto()
    WINS = auto()
    BID = auto()
    TRICKS = auto()
    BLIND = auto()
    PARTNER_BID = auto()
    PARTNER_TRICKS = auto()
    BID_AND_TRICKS = auto()

    def of_side(self, index: int) -> str:
        return f"{self}_{index + 1}"


class ListField(StrEnum):
    TEAM = auto()
    CODE = auto()
    PLAYER = auto()
    PARTNER = auto()
    PLAYERS = auto()
    TEAM_AND_PLAYERS = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    DIVISION = auto()
    SEED = auto()
    CHECKED_IN = auto()
    CONTACT = auto()
    PAID = auto()
    NOTE = auto()


_NUMBERED: Final = [field.of_side(index) for index in range(MAX_SIDES) for field in SideField]
ROLES: Final = list(dict.fromkeys(map(str, [*ListField, *GameField, *SideField, *_NUMBERED])))
ColumnRole = Annotated[str, Meta(extra_json_schema={"enum": ROLES})]


class SheetMapping(Struct, frozen=True, forbid_unknown_fields=True):
    """How to read a sheet. `header_row` counts from 1, and is 0 if there is no header. Rows above it are passed over.

    `columns` has a role for each column from A on, or null for one that is not used.
    """

    header_row: Annotated[int, Meta(ge=0)]
    layout: Layout
    columns: Sequence[ColumnRole | None]


class SheetColumnView(Struct, frozen=True):
    """A column of a sheet, with the first few of its values."""

    letter: str
    title: str
    samples: Sequence[str]


class CandidateMappingView(Struct, frozen=True):
    """One way to read a sheet. To choose it, send `mapping` back as it is."""

    mapping: SheetMapping
    description: str
