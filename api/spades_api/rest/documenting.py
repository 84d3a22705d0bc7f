"""How a decorator adds what it enforces to its operation in the spec."""

from collections.abc import Callable
from typing import Any, TypeVar

from marshmallow import Schema
from msgspec import Struct

View = Callable[..., Any]
V = TypeVar("V", bound=View)


class Notes(Struct):
    """Gathered from a view's decorators, and written into the spec when its blueprint is registered."""

    body: Schema | None = None
    query: Schema | None = None
    answers: dict[int, tuple[str, Any]] = {}
    problems: dict[int, str | None] = {}
    request_headers: list[str] = []
    answer_headers: list[str] = []
    has_etag: bool = False
    access: str = ""
    operation: dict[str, Any] = {}


def notes_of(view: View) -> Notes:
    """`functools.wraps` copies a view's attributes, so all of its wrappers share one `Notes`."""
    notes: Notes = view.__dict__.setdefault("notes", Notes())
    return notes
