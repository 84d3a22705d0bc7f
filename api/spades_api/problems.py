"""Refusals by the service. Each has a stable code and says what to fix; one handler turns them into HTTP."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from msgspec import Struct


class FieldError(Struct, frozen=True, omit_defaults=True):
    """`pointer` is a JSON pointer into the body or the query. An imported file's errors add `row` and `column`."""

    pointer: str
    detail: str
    row: int | None = None
    column: str | None = None


class Problem(Exception):
    status: ClassVar[int]

    def __init__(
        self,
        code: str,
        detail: str,
        pointer: str = "",
        *,
        errors: Sequence[FieldError] = (),
        headers: Mapping[str, str] | None = None,
        **members: Any,
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.errors = [FieldError(pointer, detail)] if pointer else errors
        self.headers = headers or {}
        self.members = members


class Unreadable(Problem):
    status = 400


class Unauthenticated(Problem):
    status = 401


class Forbidden(Problem):
    status = 403


class NotFound(Problem):
    status = 404

    def __init__(self, noun: str) -> None:
        super().__init__("not_found", f"There is no such {noun}, or it is not yours to see.")


class Conflict(Problem):
    status = 409


class Gone(Problem):
    status = 410


class PreconditionFailed(Problem):
    status = 412


class TooLarge(Problem):
    status = 413


class UnsupportedMediaType(Problem):
    status = 415


class Invalid(Problem):
    status = 422


class PreconditionRequired(Problem):
    status = 428


class TooManyRequests(Problem):
    status = 429


class Unavailable(Problem):
    status = 503
