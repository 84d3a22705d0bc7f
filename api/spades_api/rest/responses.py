"""The response that carries an encoded answer."""

from collections.abc import Iterable
from typing import Final, cast
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Response

_BODY_HEADERS: Final = ("Content-Type", "Content-Length")


class EncodedResponse(Response):
    """Its body is bytes and its headers are final, so it is sent as it stands.

    Werkzeug would copy and inspect the headers and wrap the body, which takes a tenth of an unchanged poll.
    """

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        headers, bodiless = self.headers.to_wsgi_list(), self.status_code in (204, 304)
        start_response(self.status, [one for one in headers if one[0] not in _BODY_HEADERS] if bodiless else headers)
        return [] if bodiless or environ["REQUEST_METHOD"] == "HEAD" else cast(list[bytes], self.response)
