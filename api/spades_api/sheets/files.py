"""A file as a sheet: rows of text, with a header somewhere near the top."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import Final

from msgspec.structs import replace

from spades_api.mappings import Layout, SheetMapping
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
from spades_api.sheets.notation import PLACEHOLDERS
from spades_api.sheets.options import ReadOptions
from spades_api.sheets.text_files import WESTERN_WINDOWS, TextFile, option_name
from spades_api.sheets.values import whole_number
from spades_api.sheets.workbooks import ZIP_SIGNATURE, Workbook

HEADER_DEPTH: Final = 30
"""How many filled rows from the top the header may be."""

_OLD_OR_LOCKED_WORKBOOK: Final = b"\xd0\xcf\x11\xe0"
_TOTAL: Final = re.compile(
    r"(?:(?P<plainly>(?:grand |sub-? ?)?totals?)|sum|average|final(?: scores?)?):?", re.IGNORECASE
)
_ROWS_LISTED: Final = 8
_TABS_TRIED: Final = 12


class Sheet:
    """Until a mapping is applied, `rows` are all the filled rows. Afterwards they are those that hold data."""

    mapping: SheetMapping

    def __init__(self, lines: Iterable[list[str]], notes: Iterable[str] = ()) -> None:
        self.rows = self._all_rows = _filled_rows(lines)
        self.width = max((len(row.cells) for row in self.rows), default=0)
        self.notes = list(notes)
        self.tabs: Sequence[str] = ()
        self.tab: str | None = None
        self.separator = ""
        self.encoding: str | None = None
        self.likelier_encoding: str | None = None
        self.detected = False
        self.vouched_for = False
        """Whether the mapping was given for this very sheet. One that is remembered says nothing of new rows."""
        self.fingerprint: str | None = None
        self.above = Row(0, (), 0)
        self.totals: list[Row] = []
        self.roles: list[tuple[Column, str]] = []
        self.unused: list[Column] = []
        self.skipped: dict[str, list[int]] = defaultdict(list)

    @property
    def used(self) -> list[Column]:
        return [column for column, _ in self.roles]

    def apply(self, mapping: SheetMapping) -> None:
        if mapping.header_row > self.rows[-1].number:
            raise bad_mapping(f"`header_row` is past the sheet's last row, which is {self.rows[-1].number}.")
        if any(mapping.columns[self.width :]):
            raise bad_mapping(f"It has a role for a column past the sheet's last, {Column(self.width - 1, '').letter}.")
        self.mapping = replace(mapping, columns=[*mapping.columns, *[None] * self.width][: self.width])
        above = [row for row in self.rows if row.number < mapping.header_row]
        header = self._row(mapping.header_row)
        self.above = above[-1] if above else self.above
        self.fingerprint = fingerprint_of(header) if header.cells else None
        self.skipped["above the header"] += [row.number for row in above]
        below, self.rows = [row for row in self.rows if row.number > mapping.header_row], []
        with Faults() as faults:
            for row in below:
                if row.repeats(header):
                    self.skip(row, "the header again")
                elif row.number in self._total_rows:
                    self.skip(row, "totals")
                    self.totals.append(row)
                elif mapping.layout is Layout.LINES:
                    # In a single column, a comma is part of a name, as in "Sam Smith, Jr.".
                    self.rows.append(replace(row, cells=[(", " if self.separator == "," else " ").join(row.filled)]))
                elif len(row.cells) > header.width > 1 and not any(mapping.columns[len(row.cells) - 1 :]):
                    cause = f"It has more cells than the header. Put a cell that holds {self.separator!r} in quotes."
                    faults.add(row_fault(row.number, cause))
                else:
                    self.rows.append(row)
        roles = list(zip(self.columns_under(mapping.header_row), self.mapping.columns, strict=True))
        self.roles = [(column, role) for column, role in roles if role]
        self.unused = [
            column for column, role in roles if not role and (column.title or any(row.at(column) for row in self.rows))
        ]

    def _row(self, number: int) -> Row:
        return next((row for row in self._all_rows if row.number == number), Row(number, (), 0))

    @cached_property
    def _total_rows(self) -> set[int]:
        return {row.number for row in self._all_rows if _is_total(row)}

    def columns_under(self, header_row: int) -> list[Column]:
        """All the sheet's columns, with the titles that this row gives them."""
        titles = dict(enumerate(self._row(header_row).cells if header_row else ()))
        return [Column(index, titles.get(index, "")) for index in range(self.width)]

    def data_below(self, header_row: int) -> Iterator[Row]:
        return (row for row in self._all_rows if row.number > header_row and row.number not in self._total_rows)

    def sample(self, header_row: int, column: Column, most: int = 200) -> list[str]:
        """The first values of a column, however far down they are."""
        at = column.index
        texts = (row.cells[at] for row in self.data_below(header_row) if at < len(row.cells))
        return list(islice((one for one in texts if one.lower() not in PLACEHOLDERS and one != column.title), most))

    def mostly(self, header_row: int, column: Column, fits: Callable[[str], object]) -> bool:
        sample = self.sample(header_row, column)
        return 2 * sum(bool(fits(text)) for text in sample) > len(sample)

    def skip(self, row: Row, reason: str) -> None:
        self.skipped[reason].append(row.number)

    def note_rows(self, numbers: Sequence[int], remark: str) -> None:
        if numbers:
            more = f" and {len(numbers) - _ROWS_LISTED} more" if len(numbers) > _ROWS_LISTED else ""
            listed = ", ".join(map(str, numbers[:_ROWS_LISTED]))
            self.notes.append(f"Row{'s' * (len(numbers) > 1)} {listed}{more}: {remark}")


def columns_of(header: Row) -> list[Column]:
    return [Column(index, title) for index, title in enumerate(header.cells) if title]


def title_key(title: str) -> str:
    """A column's title without its case, spaces and punctuation. "Team #" is "Team no", and not "Team"."""
    return re.sub(r"[\W_]+", "", re.sub("#$", "no", unicodedata.normalize("NFKC", title[:200]).casefold()))


def fingerprint_of(header: Row) -> str:
    """Equal for headers with the same titles in the same columns, however they are saved."""
    return hashlib.sha256("\n".join(title_key(title) or title for title in header.cells).encode()).hexdigest()


def bad_mapping(flaw: str) -> Invalid:
    return Invalid("bad_mapping", f"This mapping can't be used. {flaw}", "/mapping")


def sheets_in(data: bytes, options: ReadOptions, kind: str) -> Iterator[Sheet]:
    if len(data) > MAX_FILE_BYTES:
        raise too_large(f"A file can be at most {MAX_FILE_BYTES // 2**20} MB.")
    if data.startswith(_OLD_OR_LOCKED_WORKBOOK):
        raise Unreadable("unreadable_file", "This is an xls workbook, or has a password. Save it as plain xlsx or CSV.")
    if not data.startswith(ZIP_SIGNATURE):
        text = TextFile(data, options)
        guessed = f"The text was read as {WESTERN_WINDOWS}. If its accents look wrong, give its `encoding`."
        sheet = Sheet(text.rows(), [guessed] * (text.encoding == WESTERN_WINDOWS))
        sheet.separator, sheet.likelier_encoding = text.separator, text.likelier_encoding
        sheet.encoding = option_name(text.encoding)
        yield sheet
        return
    book = Workbook(data)
    names = book.tab_names
    chosen = [name for name in names if name_key(name) == name_key(options.sheet or kind)]
    if options.sheet and not chosen:
        detail = f"The workbook has no tab {options.sheet!r}. It has: {', '.join(map(shortened, names[:20]))}."
        raise Invalid("unknown_sheet", detail, "/sheet")
    for name in chosen or names[:_TABS_TRIED]:
        which = f"The tab {shortened(name)!r} was read. For one of the others, give `sheet`."
        sheet = Sheet(book.rows(name), [which] * (len(names) > 1))
        sheet.tabs, sheet.tab = names, name
        yield sheet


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
