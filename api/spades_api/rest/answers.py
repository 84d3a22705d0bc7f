"""Running a view in its transaction, and sending what it returns."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Generic, TypeVar

import msgspec
from flask import Response, request
from msgspec import Struct

from spades_api.db.transaction import Transaction
from spades_api.preconditions import Preconditions
from spades_api.rest.documenting import View, notes_of
from spades_api.rest.etags import client_holds, versions_matched
from spades_api.rest.idempotency import Attempt
from spades_api.rest.responses import EncodedResponse
from spades_api.token_secrets import new_secret

T = TypeVar("T")


class Unchanged(Struct, Generic[T], frozen=True):
    """What a creation returns when the thing was there already: 200 in place of 201."""

    resource: T


def made(resource: T, *, new: bool) -> T | Unchanged[T]:
    return resource if new else Unchanged(resource)


def json_response(answer: Any, status: int = 200) -> Response:
    return EncodedResponse(msgspec.json.encode(answer), status, content_type="application/json")


def answers(
    shape: Any,
    *,
    location: str | None = None,
    reread: Callable[..., Any] | None = None,
    sign_up: bool = False,
    repeatable: bool = False,
    conflict: str | None = None,
    gone: str | None = None,
    locks: bool = True,
    edits: Callable[..., Any] | None = None,
) -> Callable[[View], View]:
    """Declare a view's answer. Any method but GET runs as the league's only writer, and commits if it returns.

    shape: the type of the answer, or None for 204. If it has a `version`, that is its ETag, and a GET may be 304.
    location: makes this a creation, answering 201. A template, given the path's ids and the answer as `{0}`.
    reread: lets a POST carry an Idempotency-Key. Given the transaction and the answer's ids, it reads them afresh.
    sign_up: the view gives a token to someone who may have none. Both it and `reread` are passed that token's `secret`,
        which is the same for a repeat. `reread` must refuse if the token no longer works.
    repeatable: the view may return `Unchanged`.
    conflict: when the view answers 409.
    gone: when the view answers 410.
    locks: False for a view that has slow work to do first, and calls `tx.lock()` itself.
    edits: makes the view honour `If-Match`. Given the path's ids, it reads the answer whose `version` is meant.
    """
    usual_status = 204 if shape is None else 201 if location else 200
    has_version = "version" in getattr(shape, "__struct_fields__", ())

    def decorator(view: View) -> View:
        def run(tx: Transaction, arguments: tuple[Any, ...], path: dict[str, Any]) -> tuple[int, Any]:
            if edits and (versions := versions_matched()):
                tx.lock()
                version = edits(tx, *path.values()).version
                Preconditions(versions).check(range(version, version + 1), required=False, noun=None)
            answer = view(tx, *arguments, **path)
            return (200, answer.resource) if isinstance(answer, Unchanged) else (usual_status, answer)

        @wraps(view)
        def wrapper(tx: Transaction, *arguments: Any, **path: Any) -> Response:
            attempt = Attempt.of_request(tx, sign_up=sign_up) if reread else None
            if attempt or (locks and request.method not in ("GET", "HEAD")):
                tx.lock()
            earlier = attempt.recall(tx) if attempt else None
            granted = {"secret": attempt.secret if attempt else new_secret()} if sign_up else {}
            if reread and earlier:
                status, answer = earlier[0], reread(tx, *earlier[1], **granted)
            else:
                status, answer = run(tx, arguments, path | granted)
                if attempt:
                    attempt.remember(tx, status, [item.id for item in getattr(answer, "items", [answer])])
            tx.commit()

            response = Response(status=204) if shape is None else json_response(answer, status)
            response.headers["Cache-Control"] = "private, no-cache" if has_version else "no-store"
            if location:
                response.headers["Location"] = location.format(answer, **path)
            if has_version:
                response.headers["ETag"] = f'"{answer.version}"'
                if request.method in ("GET", "HEAD") and client_holds(str(answer.version)):
                    # No body is sent with a 304. It stays in the response for `cached` to keep.
                    response.status_code = 304
            return response

        notes = notes_of(wrapper)
        notes.answers[usual_status] = {200: "Done.", 201: "Created.", 204: "Done."}[usual_status], shape
        if repeatable:
            notes.answers[200] = "It was there already, and nothing has changed.", shape
        if conflict:
            notes.problems[409] = conflict
        if gone:
            notes.problems[410] = gone
        if edits:
            notes.request_headers.append("If-Match")
            notes.problems[412] = None
        if reread:
            notes.request_headers.append("Idempotency-Key")
        notes.answer_headers += ["Location"] * bool(location)
        notes.has_etag = has_version
        return wrapper

    return decorator
