"""The rows of a CSV file, or of pasted text."""

import codecs
import csv
import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, TextIO

from spades_api.problems import FieldError, Unreadable
from spades_api.sheets.limits import MAX_ROW_LENGTH, too_large
from spades_api.sheets.options import ENCODINGS, SEPARATORS, ReadOptions

WESTERN_WINDOWS: Final = "Windows-1252"
_UNICODE: Final = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_PLAIN_ASCII: Final = bytes(range(32, 127)) + b"\t\r\n"
_SAMPLE_LENGTH: Final = 4000
_NO_SEPARATOR: Final = "\x1f"


class TextFile:
    """`separator` is empty for a plain list. With a `likelier_encoding`, the text is fit only to be shown."""

    def __init__(self, data: bytes, options: ReadOptions) -> None:
        self._data = data
        self._row_length = 0
        self.encoding, self.likelier_encoding = (options.encoding, None) if options.encoding else _encoding_of(data)
        with self._opened() as text:
            self.separator = SEPARATORS[options.separator] if options.separator else _separator_of(text)

    def rows(self) -> Iterator[list[str]]:
        number = 1
        with self._opened() as text:
            # In a table, a stray quote would swallow the rows below it. In a list, it is likely part of a nickname.
            reader = csv.reader(
                self._lines(text),
                delimiter=self.separator or _NO_SEPARATOR,
                skipinitialspace=True,
                strict=bool(self.separator),
            )
            try:
                for cells in reader:
                    yield cells
                    number, self._row_length = number + 1, 0
            except csv.Error as error:
                detail = f"Row {number} can't be read as CSV: {error}. Check its quotation marks."
                raise Unreadable("unreadable_file", detail, errors=[FieldError("", detail, number)]) from None

    def _lines(self, text: TextIO) -> Iterator[str]:
        """A row is measured before it is split, as each of its cells takes many times its length in memory."""
        while line := text.readline(MAX_ROW_LENGTH + 1):
            self._row_length += len(line)
            if self._row_length > MAX_ROW_LENGTH:
                raise too_large(f"A row can have at most {MAX_ROW_LENGTH:,} characters.")
            yield line.removeprefix("\ufeff")

    @contextmanager
    def _opened(self) -> Iterator[TextIO]:
        try:
            yield io.TextIOWrapper(io.BytesIO(self._data), self.encoding, newline="")
        except UnicodeError:
            detail = f"This is not text in {self.encoding}. Save it as CSV in UTF-8, or give its `encoding`."
            raise Unreadable("unreadable_file", detail) from None


def _encoding_of(data: bytes) -> tuple[str, str | None]:
    """A few accents can't tell one old encoding from another, so none but the commonest is taken unasked."""
    # The detector's tables take 34 MB for as long as the server runs, and most sheets have no need of them.
    if data and not data.translate(None, _PLAIN_ASCII):
        return "ascii", None
    import chardet

    found = chardet.detect_all(
        data, ignore_threshold=True, include_encodings=(*_UNICODE, *ENCODINGS), max_bytes=len(data) + 1
    )
    if (best := found[0]["encoding"]) is None:
        raise Unreadable("unreadable_file", "This is neither text nor a workbook. Save it as CSV or xlsx.")
    if best.lower() in _UNICODE:
        return best, None
    if any(one["encoding"] == WESTERN_WINDOWS and one["confidence"] * 3 >= found[0]["confidence"] for one in found):
        return WESTERN_WINDOWS, None
    return best, option_name(best)


def option_name(encoding: str) -> str:
    """An encoding as the `encoding` option spells it."""
    name = codecs.lookup(encoding).name
    return next((one for one in ENCODINGS if name.startswith(one)), "utf-8")


def _separator_of(text: TextIO) -> str:
    import clevercsv

    sample = text.read(_SAMPLE_LENGTH)
    lines = sample.splitlines()
    whole_lines = lines[:-1] or lines if len(sample) == _SAMPLE_LENGTH else lines
    # The detector stops at a NUL, which is better reported with its row and column.
    dialect = clevercsv.Detector().detect("\n".join(whole_lines).replace("\0", ""), delimiters=SEPARATORS.values())
    return (dialect and dialect.delimiter) or ""
