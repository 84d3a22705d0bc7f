"""The scripts, styles and pictures of every page. Each is served from beside the code that uses it."""

from pathlib import Path
from typing import Final

from flask import Blueprint, Response, abort, send_from_directory
from flask.blueprints import BlueprintSetupState
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException

from spades_api.web.common import words
from spades_api.web.common.failures import answer_or_page

MEDIA_TYPES: Final = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
"""Python would take these from the Windows registry, which may say text/plain. A browser then refuses the file."""

_WEB: Final = Path(__file__).parents[1]

blp: Final = Blueprint("common", __name__, template_folder="templates")
blp.app_errorhandler(Exception)(answer_or_page)
blp.app_errorhandler(HTTPException)(answer_or_page)


@blp.record_once
def _set_up_templates(state: BlueprintSetupState) -> None:
    templates = state.app.jinja_env
    templates.trim_blocks = templates.lstrip_blocks = True
    templates.undefined = StrictUndefined
    templates.globals["words"] = words


@blp.get("/static/<path:name>")
def static_file(name: str) -> Response:
    return send_from_directory(_WEB, name, mimetype=MEDIA_TYPES.get(Path(name).suffix) or abort(404))
