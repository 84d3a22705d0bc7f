"""Sending HTML under the policy that every page shares."""

import gzip
from collections.abc import Callable
from contextlib import nullcontext
from threading import RLock
from typing import Any, Final

from flask import Response, render_template, request

CONTENT_SECURITY_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS: Final = {
    "Content-Security-Policy": CONTENT_SECURITY_POLICY,
    "Referrer-Policy": "no-referrer",
}
_compiling: Final = RLock()
_compiled: Final[set[str]] = set()


def protected(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-cache")
    return response


def _quickly(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=1)


def compressed(response: Response, compress: Callable[[bytes], bytes] = _quickly) -> Response:
    """A room of phones fetches a board again after each round, over one wifi. Its HTML shrinks about tenfold.

    Not for a page that holds a secret, whose compressed length could give it away.
    """
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"]:
        response.set_etag(response.get_etag()[0] or "", weak=True)
        if body := response.get_data():
            response.set_data(compress(body))
            response.content_encoding = "gzip"
    return response


def html_page(template: str, /, **values: Any) -> Response:
    # Jinja compiles a template in every thread that finds it missing. After a restart, that would be a room of phones.
    with nullcontext() if template in _compiled else _compiling:
        html = render_template(template, **values)
    _compiled.add(template)
    return protected(Response(html, mimetype="text/html"))
