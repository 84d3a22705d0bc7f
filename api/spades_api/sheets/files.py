"""A file as a sheet: rows of text, with a header somewhere near the top."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Final, TypeVar

from spades_api.names import name_key
from spades_api.problems import Invalid, Unreadable
from spades_api.sheets.cells import Column, Faults, Row, row_fault, shortened
from spades_api.sheets.limits import (
    MAX_CELLS,
    MAX_CHARACTERS,
    MAX_COLUMNS,
    MAX_FILE_BYTES,
    MAX_LINES,
    MAX_ROWS,
    too_large,
)
from spades_api.sheets.options import ReadOptions
from spades_api.sheets.text_files import WESTERN_WINDOWS, TextFile
from spades_api.sheets.values import is_blank, whole_number
from spades_api.sheets.workbooks import ZIP_SIGNATURE, Workbook

HEADER_DEPTH: Final = 30
"""How many filled rows from the top the header may be."""

_OLD_OR_LOCKED_WORKBOOK: Final = b"\xd0\xcf\x11\xe0"
_TOTAL: Final = re.compile(
    r"(?:(?P<plainly>(?:grand |sub-? ?)?totals?)|sum|average|final(?: scores?)?):?", re.IGNORECASE
)
_ROWS_LISTED: Final = 8
_TABS_TRIED: Final = 12

Layout = TypeVar("Layout")


class Sheet:
    """Until `start_below` is called, `rows` are all the filled rows. Afterwards they are those that hold data."""

    def __init__(self, lines: Iterable[list[str]], separator: str = "", notes: Iterable[str] = ()) -> None:
        self.rows = _filled_rows(lines)
        self.separator = separator
        self.notes = list(notes)
        self.used: list[Column] = []
        self.unused: list[Column] = []
        self.skipped: dict[str, list[int]] = defaultdict(list)

    def start_below(self, position: int, used: Iterable[Column]) -> None:
        """Take the row at this position as the header."""
        header, below = self.rows[position], self.rows[position + 1 :]
        self.skipped["above the header"] += [row.number for row in self.rows[:position]]
        self.rows = []
        with Faults() as faults:
            for row in below:
                if row.cells == header.cells:
                    self.skip(row, "the header again")
                elif _is_total(row):
                    self.skip(row, "totals")
                elif len(row.cells) > header.width > 1:
                    cause = f"It has more cells than the header. Put a cell that holds {self.separator!r} in quotes."
                    faults.add(row_fault(row.number, cause))
                else:
                    self.rows.append(row)
        self.used = sorted(set(used), key=lambda column: column.index)
        filled = {index for row in (header, *self.rows) for index, text in enumerate(row.cells) if text}
        titles = dict(enumerate(header.cells))
        unused = sorted(filled - {column.index for column in self.used})
        self.unused = [Column(index, titles.get(index, "")) for index in unused]

    def skip(self, row: Row, reason: str) -> None:
        self.skipped[reason].append(row.number)

    def note_rows(self, numbers: Sequence[int], remark: str) -> None:
        if numbers:
            more = f" and {len(numbers) - _ROWS_LISTED} more" if len(numbers) > _ROWS_LISTED else ""
            listed = ", ".join(map(str, numbers[:_ROWS_LISTED]))
            self.notes.append(f"Row{'s' * (len(numbers) > 1)} {listed}{more}: {remark}")

    def sample(self, position: int, column: Column) -> list[str]:
        """Some of what a column holds, below the row at this position."""
        cells = (row.at(column) for row in self.rows[position + 1 : position + 201])
        return [cell.text for cell in cells if not is_blank(cell)]


def columns_of(header: Row) -> list[Column]:
    return [Column(index, title) for index, title in enumerate(header.cells) if title]


def title_key(title: str) -> str:
    """A column's title without its case, spaces and punctuation. "Team #" is "Team no", and not "Team"."""
    return re.sub(r"[\W_]+", "", re.sub("#$", "no", unicodedata.normalize("NFKC", title[:200]).casefold()))


def open_sheet(
    data: bytes, options: ReadOptions, kind: str, find_layout: Callable[[Sheet], Layout | None], needs: str
) -> tuple[Sheet, Layout]:
    """The file's sheet in which `find_layout` finds a header. `needs` says what that header should have."""
    first_row = None
    for sheet in _sheets(data, options, kind):
        if sheet.rows:
            first_row = first_row or max(sheet.rows[:HEADER_DEPTH], key=lambda row: len(row.filled))
            if (layout := find_layout(sheet)) is not None:
                return sheet, layout
    if first_row is None:
        raise Invalid("empty_sheet", "The sheet is empty. Send the file itself as the body.")
    has = ", ".join(map(shortened, first_row.filled[:12]))
    with Faults():
        raise row_fault(first_row.number, f"A sheet of {kind} needs {needs} This has: {has}.", "columns_missing")


def _sheets(data: bytes, options: ReadOptions, kind: str) -> Iterator[Sheet]:
    if len(data) > MAX_FILE_BYTES:
        raise too_large(f"A file can be at most {MAX_FILE_BYTES // 2**20} MB.")
    if data.startswith(_OLD_OR_LOCKED_WORKBOOK):
        raise Unreadable("unreadable_file", "This is an xls workbook, or has a password. Save it as plain xlsx or CSV.")
    if not data.startswith(ZIP_SIGNATURE):
        text = TextFile(data, options)
        guessed = f"The text was read as {WESTERN_WINDOWS}. If its accents look wrong, give its `encoding`."
        yield Sheet(text.rows(), text.separator, [guessed] * (text.encoding == WESTERN_WINDOWS))
        return
    book = Workbook(data)
    names = book.tab_names
    chosen = [name for name in names if name_key(name) == name_key(options.sheet or kind)]
    if options.sheet and not chosen:
        detail = f"The workbook has no tab {options.sheet!r}. It has: {', '.join(map(shortened, names[:20]))}."
        raise Invalid("unknown_sheet", detail, "/sheet")
    for name in chosen or names[:_TABS_TRIED]:
        which = f"The tab {shortened(name)!r} was read. For one of the others, give `sheet`."
        yield Sheet(book.rows(name), notes=[which] * (len(names) > 1))


def _filled_rows(lines: Iterable[list[str]]) -> list[Row]:
    rows: list[Row] = []
    # Names and scores recur all through a sheet, and each need be held only once.
    shared = lru_cache(2**14)(str)
    cell_count = characters = 0
    for number, line in enumerate(lines, 1):
        if number > MAX_LINES or len(rows) > MAX_ROWS + HEADER_DEPTH:
            raise too_large(f"A sheet can have at most {MAX_ROWS:,} rows.")
        if not any(line):
            continue
        # A workbook can use one long text in any number of cells.
        if (characters := characters + sum(map(len, line))) > MAX_CHARACTERS:
            raise too_large(f"A sheet can have at most {MAX_CHARACTERS:,} characters.")
        if any(map(str.strip, line[MAX_COLUMNS:])):
            advice = "If it has lost its line ends, send it with curl's --data-binary, and not -d."
            raise too_large(f"A sheet can have at most {MAX_COLUMNS} columns. {advice}")
        cells = [text.strip().strip("\u200b\ufeff") for text in line[:MAX_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        cell_count += len(cells) - cells.count("")
        if cell_count > MAX_CELLS:
            raise too_large(f"A sheet can have at most {MAX_CELLS:,} filled cells.")
        # A code fence comes along with text that is copied from a chat, and `sep=` is a hint for Excel.
        if cells and not cells[0].startswith(("```", "sep=")):
            rows.append(Row(number, tuple(map(shared, cells)), len(line)))
    return rows


def _is_total(row: Row) -> bool:
    label, *figures = row.filled
    word = _TOTAL.fullmatch(label)
    # A team may well be called Average, and have a number for its code.
    if word is None or (len(figures) < 2 and not word["plainly"]):
        return False
    return all(whole_number(text.partition(".")[0]) is not None for text in figures)
