"""A person who mistypes an address gets a page. Programs, and the pages' own scripts, get a problem document."""

from http import HTTPStatus
from typing import Final

from flask import Response, render_template, request

from spades_api.rest.errors import answer_failure
from spades_api.web.common.rendering import protected

_FOR_PROGRAMS: Final = ("v1", "fragments", "health", "openapi.json")
_WORDING: Final[dict[int, tuple[str, str]]] = {
    HTTPStatus.NOT_FOUND: ("There is no page at this address", "Check it for a slip, or ask for the link again."),
    HTTPStatus.METHOD_NOT_ALLOWED: ("This address can't be used in that way", "Open it as an ordinary link."),
    HTTPStatus.SERVICE_UNAVAILABLE: ("The server is busy", "Try again in a moment."),
    HTTPStatus.INTERNAL_SERVER_ERROR: ("Something went wrong", "Try again, and tell the organizer if it goes on."),
}
_ANY_OTHER: Final = ("This page can't be opened", "Check the address, and try again.")


def answer_or_page(error: Exception) -> Response:
    response = answer_failure(error)
    if request.path.lstrip("/").partition("/")[0] in _FOR_PROGRAMS:
        return response
    title, advice = _WORDING.get(response.status_code, _ANY_OTHER)
    response.set_data(render_template("failure.html", title=title, advice=advice))
    response.mimetype = "text/html"
    return protected(response)
