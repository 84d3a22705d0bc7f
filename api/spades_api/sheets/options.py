"""What an organizer can say about a sheet that the sheet itself doesn't."""

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, tzinfo
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Final

from msgspec import Struct

if TYPE_CHECKING:
    # The command line loads this module to describe its options, and must start quickly.
    from spades_api.mappings import SheetMapping
    from spades_rules import Mode

SEPARATORS: Final = {"comma": ",", "semicolon": ";", "tab": "\t", "pipe": "|"}
ENCODINGS: Final = (
    "utf-8", "utf-16", "mac-roman", "cp850", "cp932", "cp949", "cp950", "gb18030",
    *(f"cp{page}" for page in range(1250, 1259)),
)  # fmt: skip


class Step(StrEnum):
    WAITING = "waiting"
    OPENING = "opening"
    READING = "reading"
    SCORING = "scoring"
    MATCHING = "matching"
    COMPARING = "comparing"
    PREPARING = "preparing"
    UNDOING = "undoing"
    SAVING = "saving"


Track = Callable[[Sequence[Any], Step], Iterable[Any]]
"""Yields the items of a long step, so that its progress can be shown. A step that can't be counted is given none."""


def untracked(items: Sequence[Any], _step: Step) -> Iterable[Any]:
    return items


class ImportKind(StrEnum):
    PLAYERS = "players"
    TEAMS = "teams"
    RESULTS = "results"
    ROUNDS = "rounds"
    ENTRIES = "entries"
    FIXTURES = "fixtures"


class DateOrder(StrEnum):
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"
    YEAR_FIRST = "ymd"


class ReadOptions(Struct, frozen=True, kw_only=True):
    """`recall` gives the mapping remembered for a header's fingerprint. The options are in `imports.schemas`."""

    mode: "Mode | None" = None
    date_order: DateOrder | None = None
    time_zone: tzinfo = UTC
    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    mapping: "SheetMapping | None" = None
    recall: "Callable[[str], SheetMapping | None]" = lambda _fingerprint: None
    track: Track = untracked
