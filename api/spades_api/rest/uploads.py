"""Taking in a request's body, within a limit of size."""

from typing import Final

from flask import request
from werkzeug.exceptions import ClientDisconnected

from spades_api.problems import TooLarge, Unreadable

MAX_JSON_BYTES: Final = 2**20
_BODY_KEY: Final = "spades.body"


def read_body(limit: int = MAX_JSON_BYTES) -> bytes:
    """The whole body. Call it while holding no database connection, since a client may stall."""
    environ = request.environ
    if _BODY_KEY not in environ:
        declared = request.content_length or 0
        # One byte more than the limit tells a chunked body that is too long from one that just fits.
        request.max_content_length = limit + 1
        body = b"" if declared > limit else request.get_data(cache=False)
        if max(declared, len(body)) > limit:
            raise TooLarge("body_too_large", f"The body can be at most {limit // 2**20} MB.", most=limit)
        if len(body) < declared:
            raise ClientDisconnected
        environ[_BODY_KEY] = body
    return bytes(environ[_BODY_KEY])


def read_file(limit: int) -> bytes:
    """A body that, unlike JSON, would still make sense if it were cut short.

    Granian ends a chunked body that broke off just as it ends a whole one, so only a length can tell them apart.
    """
    body = read_body(limit)
    if body and request.content_length is None:
        raise Unreadable("length_needed", "Send the file with a Content-Length, so that a broken upload can be told.")
    return body
