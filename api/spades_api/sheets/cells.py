"""Places in a sheet, and what is wrong at them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final, Self

from msgspec import Struct

from spades_api.problems import Conflict, FieldError, Invalid, Problem
from spades_rules import RuleError

MAX_FAULTS: Final = 20
_SHOWN_LENGTH: Final = 60


class Column(Struct, frozen=True):
    index: int
    title: str

    @property
    def letter(self) -> str:
        turns, place = divmod(self.index, 26)
        return (chr(ord("A") + turns - 1) if turns else "") + chr(ord("A") + place)

    @property
    def label(self) -> str:
        return shortened(self.title) or self.letter


class Cell(Struct, frozen=True, gc=False):
    """With no `column`, it stands for its whole row, or for a column that the sheet doesn't have."""

    text: str
    row: int
    column: Column | None = None

    def __bool__(self) -> bool:
        return bool(self.text)

    def __str__(self) -> str:
        return repr(shortened(self.text)) if self.text else "An empty cell"

    def fault(self, cause: str, code: str = "bad_rows") -> "Fault":
        column = self.column
        place = f", column {column.letter}{f' ({column.label})' if column.title else ''}" if column else ""
        detail = f"Row {self.row}{place}: {cause}"
        return Fault(code, FieldError("", detail, self.row, column.label if column else None))


class Row(Struct, frozen=True, gc=False):
    """`number` is as a spreadsheet shows it. `cells` end at the last filled one, and `width` counts the rest too."""

    number: int
    cells: Sequence[str]
    width: int

    def text_at(self, column: Column) -> str:
        return self.cells[column.index] if column.index < len(self.cells) else ""

    def at(self, column: Column | None) -> Cell:
        return Cell(self.text_at(column) if column else "", self.number, column)

    @property
    def filled(self) -> list[str]:
        return [text for text in self.cells if text]

    def repeats(self, other: "Row") -> bool:
        return len(self.cells) == len(other.cells) and all(
            one.lower() == two.lower() for one, two in zip(self.cells, other.cells, strict=True)
        )


class Fault(Exception):
    def __init__(self, code: str, error: FieldError) -> None:
        super().__init__(error.detail)
        self.code = code
        self.error = error


def row_fault(row: int, cause: str, code: str = "bad_rows") -> Fault:
    return Cell("", row).fault(cause, code)


def difference(row: int, cause: str) -> Fault:
    return row_fault(row, f"{cause} To overwrite it, give `update=true`. To leave it, give `keep=true`.", "rows_differ")


class Faults:
    """Gathers the faults of many rows, so that one answer names them together. Leaving the `with` block raises it."""

    def __init__(self) -> None:
        self._found: dict[str, Fault] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, Fault):
            self._found[str(error)] = error
        if self._found and (error is None or isinstance(error, Fault)):
            raise self._problem() from None

    @contextmanager
    def at(self, row: int) -> Iterator[None]:
        """Give up on this row at its first fault, or at a refusal by the rules or by a service."""
        try:
            yield
        except Fault as fault:
            self.add(fault)
        except (RuleError, Invalid, Conflict) as refusal:
            self.add(row_fault(row, refusal.detail, refusal.code))

    def add(self, fault: Fault) -> None:
        self._found[str(fault)] = fault
        if len(self._found) >= MAX_FAULTS:
            raise fault

    def _problem(self) -> Problem:
        faults = sorted(self._found.values(), key=lambda fault: fault.error.row or 0)
        codes = {fault.code for fault in faults}
        code = faults[0].code if len(codes) == 1 else "bad_rows"
        more = f" {len(faults) - 1} more under `errors`." if len(faults) > 1 else ""
        kind = Conflict if code in ("rows_differ", "season_closed") else Invalid
        return kind(code, f"{faults[0]}{more} Nothing was imported.", errors=[fault.error for fault in faults])


@contextmanager
def rows_for_pointers(rows: Sequence[int]) -> Iterator[None]:
    """For a service that takes a list, and points its refusal at an item: name that item's row instead."""
    try:
        yield
    except (Invalid, Conflict) as refusal:
        item = re.match(r"/\w+/(\d+)", refusal.errors[0].pointer) if refusal.errors else None
        if item is None:
            raise
        error = row_fault(rows[int(item[1])], refusal.detail).error
        raise type(refusal)(refusal.code, f"{error.detail} Nothing was imported.", errors=[error]) from None


def shortened(text: str) -> str:
    return text if len(text) <= _SHOWN_LENGTH else f"{text[:_SHOWN_LENGTH]}…"
