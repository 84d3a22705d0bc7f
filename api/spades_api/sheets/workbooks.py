"""The rows of an xlsx workbook, read in bounded memory."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import Any, Final, NoReturn
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from spades_api.problems import Problem, Unreadable
from spades_api.sheets.limits import MAX_COLUMNS, MAX_UNPACKED_BYTES, MAX_WORKBOOK_PARTS, too_large

ZIP_SIGNATURE: Final = b"PK\x03\x04"

# The reader lets go of each row and each shared string as it moves on, and keeps every other element.
_STREAMED: Final = (["sheetData", "row"], ["si"])
_MAX_ELEMENTS: Final = 1_200_000
_MAX_KEPT_ELEMENTS: Final = 100_000
_MAX_TAG_BYTES: Final = 2**20

# It warns of each feature that it would lose in saving a workbook, which is never done here.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


class Workbook:
    """A formula is read as the value that was saved with it."""

    def __init__(self, data: bytes) -> None:
        # It takes some 30 MB, which a server that is never sent a workbook need not spend.
        import openpyxl

        with _reading():
            book = openpyxl.load_workbook(_unpacked(data), read_only=True, data_only=True, keep_links=False)
            self._tabs: dict[str, Any] = {tab.title: tab for tab in book.worksheets if tab.sheet_state == "visible"}

    @property
    def tab_names(self) -> list[str]:
        return list(self._tabs)

    def rows(self, tab_name: str) -> Iterator[list[str]]:
        with _reading():
            tab = self._tabs[tab_name]
            # Some programs save a wrong size, which would cut the rows short.
            tab.reset_dimensions()
            for values in tab.iter_rows(max_col=MAX_COLUMNS + 1, values_only=True):
                blank = values.count(None) == len(values)
                yield [] if blank else ["" if value is None else _as_text(value) for value in values]


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Problem:
        raise
    except Exception as error:
        # A damaged workbook fails with whatever the zip, XML or cell reader happens to raise.
        detail = "This can't be read as an xlsx workbook. Open it in a spreadsheet, and save it again as xlsx or CSV."
        raise Unreadable("unreadable_file", detail) from error


def _as_text(value: object) -> str:
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    # Fifteen digits are what a spreadsheet shows, so a formula's 434.99999999999994 is 435.
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _unpacked(data: bytes) -> io.BytesIO:
    """The workbook's XML parts, checked and stored anew, since an archive can lie about their sizes."""
    copy, census = _RationedBytes(), _Census()
    with ZipFile(io.BytesIO(data)) as packed, ZipFile(copy, "w") as unpacked:
        parts = {part.filename: part for part in packed.infolist() if part.filename.endswith((".xml", ".rels"))}
        if len(parts) > MAX_WORKBOOK_PARTS or sum(part.file_size for part in parts.values()) > MAX_UNPACKED_BYTES:
            raise too_large(f"A workbook can unpack to at most {MAX_UNPACKED_BYTES // 2**20} MB.")
        for name, part in parts.items():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("Other methods unpack without a bound")
            with packed.open(part) as source:
                content = source.read(part.file_size)
            if not name.startswith(("xl/calcChain", "xl/pivotCache/", "xl/drawings/", "xl/charts/", "xl/comments")):
                census.count(content)
                unpacked.writestr(name, content)
    return copy


class _RationedBytes(io.BytesIO):
    """The reader goes through a part twice at most, unless the workbook lists the same part as many tabs."""

    _bytes_read = 0

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self._bytes_read += len(data)
        if self._bytes_read > 2 * MAX_UNPACKED_BYTES + 2**20:
            raise too_large("This workbook has too many tabs.")
        return data


class _Census:
    """Counts XML elements without keeping them, as each takes the reader far more memory than its few bytes."""

    def __init__(self) -> None:
        self._path: list[str] = []
        self._elements = self._kept = self._in_record = self._rows = 0

    def count(self, content: bytes) -> None:
        self._path = []
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda _name: self._path.pop()
        parser.StartDoctypeDeclHandler = _refuse_entities
        # A part that is not XML matters only if the reader needs it, and then fails there.
        with suppress(expat.ExpatError):
            for start in range(0, len(content), _MAX_TAG_BYTES):
                parser.Parse(content[start : start + _MAX_TAG_BYTES])
                if parser.CurrentByteIndex < start:
                    raise too_large("A part of this workbook is too long.")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._path.append(name.rpartition(":")[2])
        weight = 1 + len(attributes) // 8
        self._elements += weight
        if self._path[1:3] == _STREAMED[0] or self._path[1:2] == _STREAMED[1]:
            self._in_record = weight + (0 if len(self._path) <= 3 and self._path[1:] in _STREAMED else self._in_record)
        else:
            self._kept += weight
        # It also keeps the height of each row.
        self._rows += self._path[-1] == "row"
        if self._elements > _MAX_ELEMENTS or max(self._kept, self._in_record, self._rows) > _MAX_KEPT_ELEMENTS:
            raise too_large("This workbook has too many cells or styles. A CSV file can hold more.")


def _refuse_entities(*_declaration: object) -> NoReturn:
    raise ValueError("No workbook declares entities, and they can expand without a bound")
