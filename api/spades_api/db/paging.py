"""Lists, a page at a time."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Final, Generic, TypedDict, TypeVar

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Select

from spades_api.db.transaction import AnyRow, Transaction
from spades_api.problems import Invalid

DEFAULT_LIMIT: Final = 100
MAX_LIMIT: Final = 1000

T = TypeVar("T")
AnySelect = Select[*tuple[Any, ...]]


class Page(Struct, Generic[T], frozen=True):
    """Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last."""

    items: Sequence[T]
    next_cursor: str | None = None


class Window(Struct, frozen=True):
    """Which part of a list is wanted. A `limit` of None asks for all of it."""

    limit: int | None = DEFAULT_LIMIT
    cursor: str | None = None

    def position(self, parts: int = 1) -> list[int] | None:
        """The numbers in the cursor, which is where the page before this one ended."""
        if self.cursor is None:
            return None
        if not re.fullmatch("_".join(["-?[0-9]{1,16}"] * parts), self.cursor):
            raise Invalid("bad_cursor", "Pass the `next_cursor` of this list's previous page, unchanged.", "/cursor")
        return [int(part) for part in self.cursor.split("_")]

    def fetch(self, tx: Transaction, query: AnySelect, cursor_of: Callable[[AnyRow], object]) -> Page[AnyRow]:
        """Run an ordered query that already starts at `position`."""
        rows = tx.execute(query.limit(self.limit and self.limit + 1)).all()
        if self.limit is None or len(rows) <= self.limit:
            return Page(rows)
        return Page(rows[:-1], str(cursor_of(rows[-2])))


EVERYTHING: Final = Window(limit=None)


class PageInput(TypedDict):
    """What the query of any list loads."""

    window: Window


def page_by(
    tx: Transaction, query: AnySelect, key: ColumnElement[int], window: Window, *, descending: bool = False
) -> Page[AnyRow]:
    """Page through rows in the order of a unique column, so that rows added meanwhile shift nothing."""
    if position := window.position():
        query = query.where(key < position[0] if descending else key > position[0])
    return window.fetch(tx, query.order_by(key.desc() if descending else key), lambda row: row._mapping[key])


def page_of(items: Sequence[T], window: Window) -> Page[T]:
    """Page through a list that is worked out whole."""
    start = max(0, *window.position() or [0])
    end = start + (window.limit or len(items))
    return Page(items[start:end], str(end) if end < len(items) else None)


def view_of(row: AnyRow, shape: type[T]) -> T:
    """A row as the answer whose fields are named after its columns."""
    return msgspec.convert(dict(zip(map(str, row._fields), row, strict=True)), shape)


def views_of(page: Page[AnyRow], shape: type[T]) -> Page[T]:
    return Page([view_of(row, shape) for row in page.items], page.next_cursor)


def in_batches(items: Sequence[T], size: int = MAX_LIMIT) -> list[Sequence[T]]:
    """For an `IN` list or a bulk write, since each database bounds the parameters of one statement."""
    return [items[start : start + size] for start in range(0, len(items), size)]
