from typing import Final

from flask import Blueprint, Response

from spades_api.web.common.rendering import html_page

blp: Final = Blueprint("door", __name__, template_folder="templates")


@blp.get("/door")
def door() -> Response:
    return html_page("door.html")
