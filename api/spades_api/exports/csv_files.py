"""CSV that a spreadsheet opens as it is."""

import csv
import io
from collections.abc import Iterable, Sequence

from spades_api.sheets.notation import as_plain_text

Value = str | int | float | None


def as_csv(header: Sequence[str], rows: Iterable[Sequence[Value]]) -> bytes:
    data = io.BytesIO()
    # Without the byte order mark, Excel reads UTF-8 as the system's own encoding.
    text = io.TextIOWrapper(data, encoding="utf-8-sig", newline="")
    # Excel takes a file that starts with a bare ID for another format, so text is always in quotes.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(header)
    writer.writerows([as_plain_text(value) if isinstance(value, str) else value for value in row] for row in rows)
    text.flush()
    return data.getvalue()
