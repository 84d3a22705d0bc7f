"""A page that follows its league: served whole to anyone who may see it, and as a fragment to the script that polls."""

from collections.abc import Callable, Mapping
from typing import Any, Final

from flask import Blueprint, Response, render_template
from markupsafe import Markup
from marshmallow import Schema
from msgspec import Struct, field

from spades_api.access.guard import requires
from spades_api.access.scope import Scope
from spades_api.actor import Role
from spades_api.db.transaction import Transaction
from spades_api.problems import Forbidden, Invalid, NotFound, Unauthenticated
from spades_api.rest.context import KeptAnswer, context
from spades_api.rest.documenting import notes_of
from spades_api.rest.etags import cached
from spades_api.web.common.rendering import compressed, html_page, protected
from spades_api.web.live.queries import read_query

FRAGMENTS: Final = "/fragments"

Values = Mapping[str, Any]


class LivePage(Struct, frozen=True):
    """`gather` takes the transaction, the path's id and the query, and returns the template's values.

    A page with its `own_tag` is tagged by what it shows, so it is not sent again for a change that doesn't touch it.
    """

    template: str
    scope: Scope
    gather: Callable[..., Values]
    query: Schema = field(default_factory=Schema)
    tv: bool = False
    script: str = "main"
    own_tag: bool = False

    def serve(self, blp: Blueprint, rule: str) -> None:
        whole = self._view("live.html")

        def page(**path: int) -> Response:
            try:
                return whole(**path)
            except (Unauthenticated, Forbidden, NotFound):
                # The token is after the #, so only the page's script can send it. The shell is the same for every
                # id, and so doesn't tell a private league from none.
                return html_page("live.html", tv=self.tv, script=self.script)
            except Invalid as problem:
                response = html_page("refusal.html")
                response.status_code = problem.status
                return response

        blp.add_url_rule(rule, self.gather.__name__, page)
        self.serve_fragment(blp, rule)

    def serve_fragment(self, blp: Blueprint, rule: str) -> None:
        blp.add_url_rule(FRAGMENTS + rule, f"{self.gather.__name__}_fragment", self._view("fragment.html"))

    def _view(self, layout: str) -> Callable[..., Response]:
        def view(tx: Transaction, **path: int) -> Response:
            values = self.gather(tx, **path, **read_query(self.query))
            tx.release()
            response = html_page(self.template, layout=layout, tv=self.tv, script=self.script, **values)
            if self.own_tag:
                response.add_etag()
            return response

        notes_of(view).has_etag = self.own_tag
        guarded = requires(Role.VIEWER, self.scope, also=[Role.ENTRANT])(cached(view))
        return lambda **path: compressed(protected(guarded(**path)))


def kept_part(template: str, choices: tuple[object, ...], version: int, gather: Callable[[], Values]) -> Markup:
    """A slow part of a page, drawn again only when its own `version` moves, and not for every round that is played."""
    answers, key = context().answers, (f"{template} {choices}", version)
    if found := answers.get(key):
        return Markup(found.body.decode())
    html = render_template(template, **gather())
    answers.put(key, KeptAnswer(html.encode(), "text/html"))
    return Markup(html)
