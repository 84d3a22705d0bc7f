"""Every failure, as an RFC 9457 problem document."""

import logging
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any, Final, NotRequired

import msgspec
from flask import Response, request
from sqlalchemy import exc
from werkzeug.exceptions import HTTPException

from spades_api.problem_facts import Facts
from spades_api.problems import Conflict, FieldError, Invalid, Problem, Unavailable
from spades_api.rest.middleware import REQUEST_ID_KEY
from spades_rules.errors import OutOfTurn, RuleError

PROBLEM_TYPE: Final = "application/problem+json"

_READ_ONLY_OR_TIMED_OUT: Final = ("25006", "25P03")
"""PostgreSQL's outages that its driver doesn't class as operational."""
_RENAMED_IN_PYTHON_3_13: Final = {413: "Content Too Large", 416: "Range Not Satisfiable", 422: "Unprocessable Content"}
_log: Final = logging.getLogger("spades")


class ProblemView(Facts):
    """What went wrong. `code` is stable, and the other fields hold the facts that go with it.

    Word it for people from those. `detail` says what to fix, in words for programmers.
    """

    type: str
    title: str
    status: int
    code: str
    detail: str
    errors: NotRequired[Sequence[FieldError]]


def answer_failure(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status = error.code or 500
        headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
        return _document(status, _title(status).lower().replace(" ", "_"), error.description or "", headers)
    problem = _as_problem(error)
    if problem is None or (problem.status >= 500 and problem is not error):
        _log.error("Request %s failed", request.environ.get(REQUEST_ID_KEY), exc_info=error)
    if problem is None:
        return _document(500, "internal_error", "The server failed. Its log has more, under this X-Request-Id.", [])
    errors = problem.errors or None
    return _document(problem.status, problem.code, problem.detail, problem.headers, errors=errors, **problem.facts)


def _as_problem(error: Exception) -> Problem | None:
    if isinstance(error, Problem):
        return error
    if isinstance(error, RuleError):
        return (Conflict if isinstance(error, OutOfTurn) else Invalid)(
            error.code, error.detail, error.pointer, **error.facts
        )
    if isinstance(error, exc.IntegrityError):
        return Conflict("changed_meanwhile", "Something that this request relies on has just changed. Try again.")
    is_outage = getattr(getattr(error, "orig", None), "sqlstate", None) in _READ_ONLY_OR_TIMED_OUT
    if is_outage or isinstance(error, (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)):
        detail = "The database is out of reach, busy or full. Send the same request again shortly."
        return Unavailable("database_unavailable", detail, headers={"Retry-After": "2"})
    return None


def _title(status: int) -> str:
    return _RENAMED_IN_PYTHON_3_13.get(status) or HTTPStatus(status).phrase


def _document(status: int, code: str, detail: str, headers: Any, **members: Any) -> Response:
    problem = {"type": "about:blank", "title": _title(status), "status": status, "code": code, "detail": detail}
    problem |= {name: value for name, value in members.items() if value is not None}
    response = Response(msgspec.json.encode(problem), status, headers, content_type=PROBLEM_TYPE)
    if status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
