from typing import Final

from flask import Blueprint, Response

from spades_api.web.common.rendering import html_page

blp: Final = Blueprint("pad", __name__, template_folder="templates")


@blp.get("/pad")
def scorepad() -> Response:
    return html_page("pad.html")
