"""Conditional requests."""

import zlib
from functools import wraps
from importlib.metadata import version
from typing import Any, Final

from flask import Response, request
from werkzeug.http import parse_etags

from spades_api.db.transaction import Transaction
from spades_api.rest.context import KeptAnswer, context
from spades_api.rest.documenting import View, notes_of
from spades_api.rest.responses import EncodedResponse

VERSION_KEY: Final = "spades.version"
"""Where the access check leaves the version of the resource that it looked up."""

_RELEASE: Final = zlib.crc32(version("spades-api").encode())


def versioned(view: View) -> View:
    """For a resource whose `version` is stored: answer 304 from the access check's query, without running the view."""

    @wraps(view)
    def wrapper(tx: Transaction, **path: Any) -> Any:
        tag = str(request.environ[VERSION_KEY])
        return _sending(None, tag) if client_holds(tag) else view(tx, **path)

    return wrapper


def cached(view: View) -> View:
    """For an answer that depends only on its address and a `fresh_version`: 304, or the bytes sent last time.

    The version is read before the view's snapshot begins, so an answer may be newer than its tag but never older.
    An answer that has a `version` of its own keeps that as its tag, so that its ETag can be sent in `If-Match`.
    """
    has_own_tag = notes_of(view).has_etag

    @wraps(view)
    def wrapper(tx: Transaction, **path: Any) -> Any:
        environ = request.environ
        address = f"{environ['PATH_INFO']}?{environ['QUERY_STRING']}"
        key = address, environ[VERSION_KEY]
        tag = None if has_own_tag else f"{key[1]:x}-{zlib.crc32(address.encode(), _RELEASE):x}"
        if tag and client_holds(tag):
            return _sending(None, tag)
        answers = context().answers
        if (kept := answers.get(key)) is None:
            with answers.turn_at(address):
                if (kept := answers.get(key)) is None:
                    response = view(tx, **path)
                    kept = KeptAnswer(response.get_data(), response.content_type, tag or response.get_etag()[0])
                    answers.put(key, kept)
                    if not (has_own_tag and client_holds(kept.tag)):
                        return _tagged(response, kept.tag)
        if has_own_tag and client_holds(kept.tag):
            return _sending(None, kept.tag)
        return _sending(kept, kept.tag)

    notes_of(wrapper).has_etag = True
    return wrapper


def versions_matched() -> frozenset[str] | None:
    """The tags in `If-Match`, weak ones included, since a proxy that compresses makes them so. `*` stands for any."""
    header = request.environ.get("HTTP_IF_MATCH")
    if not header:
        return None
    tags = parse_etags(header)
    # The parser gives None for an empty tag.
    return frozenset(["*"] if tags.star_tag else filter(None, tags.as_set(include_weak=True)))


def client_holds(tag: str) -> bool:
    header = request.environ.get("HTTP_IF_NONE_MATCH")
    return header is not None and (header == f'"{tag}"' or parse_etags(header).contains_weak(tag))


def _sending(kept: KeptAnswer | None, tag: str) -> Response:
    """With nothing to send, it is a 304."""
    if kept is None:
        return _tagged(EncodedResponse(status=304, content_type="application/json"), tag)
    return _tagged(EncodedResponse(kept.body, content_type=kept.content_type), tag)


def _tagged(response: Response, tag: str) -> Response:
    response.headers["ETag"] = f'"{tag}"'
    response.headers["Cache-Control"] = "private, no-cache"
    return response
