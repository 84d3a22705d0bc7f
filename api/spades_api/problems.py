"""Refusals by the service. Each has a code from `problem_codes`, and one handler turns them into HTTP."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Unpack

from msgspec import Meta, Struct
from msgspec.structs import replace

from spades_api.problem_facts import Facts


class FieldError(Struct, frozen=True, omit_defaults=True):
    """`pointer` is a JSON pointer into the body or the query. An imported file's errors add `row` and `column`."""

    pointer: str
    detail: str
    row: int | None = None
    column: str | None = None
    code: Annotated[
        str, Meta(description="What is wrong with this field: one of these, or the problem's own code.")
    ] = ""
    least: Annotated[int | None, Meta(description="The smallest value, length or count that is allowed.")] = None
    most: Annotated[int | None, Meta(description="The largest value, length or count that is allowed.")] = None
    choices: Annotated[Sequence[str] | None, Meta(description="The values that are allowed.")] = None
    expected_type: Annotated[str | None, Meta(description="The JSON type that is needed, such as `integer`.")] = None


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
        **facts: Unpack[Facts],
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        errors = [FieldError(pointer, detail)] if pointer else errors
        self.errors = [replace(error, code=error.code or code) for error in errors]
        self.headers = headers or {}
        self.facts = facts


class Unreadable(Problem):
    status = 400


class Unauthenticated(Problem):
    status = 401


class Forbidden(Problem):
    status = 403


class NotFound(Problem):
    status = 404

    def __init__(self, noun: str) -> None:
        super().__init__("not_found", f"There is no such {noun}, or it is not yours to see.", noun=noun)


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
