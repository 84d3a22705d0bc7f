"""The only pages that another site may frame. They run no script and take no token, so a frame can do nothing."""

from collections.abc import Callable
from typing import Final

from flask import Blueprint, Response, request
from marshmallow import Schema

from spades_api.access.guard import requires
from spades_api.access.scope import Scope
from spades_api.actor import Role
from spades_api.db.transaction import Transaction
from spades_api.problems import NotFound, Unauthenticated
from spades_api.rest.etags import cached
from spades_api.web.common.rendering import compressed, html_page, protected
from spades_api.web.live.page import Values
from spades_api.web.live.queries import read_query

_HEADERS: Final = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors *"
    ),
    "Refresh": "60",
}


def serve_embed(
    blp: Blueprint, rule: str, template: str, scope: Scope, gather: Callable[..., Values], query: Schema
) -> None:
    def view(tx: Transaction, **path: int) -> Response:
        values = gather(tx, **path, **read_query(query))
        tx.release()
        return html_page(f"embeds/{template}.html", **values)

    guarded = requires(Role.VIEWER, scope)(cached(view))

    def page(**path: int) -> Response:
        # With no token, the access check lets only a public league through.
        request.environ.pop("HTTP_AUTHORIZATION", None)
        try:
            response = compressed(protected(guarded(**path)))
        except Unauthenticated:
            raise NotFound(scope.noun) from None
        response.headers.update(_HEADERS)
        return response

    blp.add_url_rule(f"/embed{rule}", f"embedded_{template}", page)
