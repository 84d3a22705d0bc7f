"""The desk's page, and the one thing that it needs drawn for it."""

from typing import Final

from flask import Blueprint, Response

from spades_api.access.guard import identifies
from spades_api.actor import Role
from spades_api.db.transaction import Transaction
from spades_api.problems import Invalid
from spades_api.rest.context import context
from spades_api.rest.uploads import read_body
from spades_api.web.common.rendering import html_page, protected
from spades_api.web.live.cards import qr_code

_LONGEST_LINK: Final = 1000

blp: Final = Blueprint("desk", __name__, template_folder="templates")


@blp.get("/desk")
def desk() -> Response:
    return html_page("desk.html", open_signup=context().settings.open_signup)


@blp.post("/desk/qr-code")
@identifies(Role.ORGANIZER)
def draw_qr_code(tx: Transaction) -> Response:
    """The link is the body, since it holds a token and addresses end up in logs."""
    link = read_body()
    if not 0 < len(link) <= _LONGEST_LINK or not link.isascii():
        raise Invalid("not_a_link", f"Send a link of at most {_LONGEST_LINK:,} ASCII characters.")
    return protected(Response(qr_code(link.decode()), mimetype="text/html", headers={"Cache-Control": "no-store"}))
