"""What is served outside `/v1`, besides the pages: the spec, its docs, the scoring vectors and the health check."""

from importlib.resources import files
from pathlib import Path
from typing import Final, cast

from flask import Blueprint, Response, current_app, send_from_directory

from spades_api.rest.answers import json_response
from spades_api.rest.api import Api
from spades_api.rest.context import context
from spades_api.upkeep.health import check_writable
from spades_api.web.common.routes import MEDIA_TYPES

blp: Final = Blueprint("site", __name__)

_DOCS_PAGE: Final = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Spades API</title>
<link rel="icon" href="/docs/favicon-32x32.png">
<link rel="stylesheet" href="/docs/swagger-ui.css">
<main id="docs"></main>
<script src="/docs/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script>
</html>
"""
_DOCS_POLICY: Final = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'"
)


@blp.get("/openapi.json")
def spec() -> Response:
    return json_response(cast(Api, current_app.extensions["spades.api"]).document)


@blp.get("/scoring-vectors.json")
def scoring_vectors() -> Response:
    return send_from_directory(str(files("spades_api.scoring")), "vectors.json", mimetype="application/json")


@blp.get("/docs", strict_slashes=False)
def docs() -> Response:
    return Response(_DOCS_PAGE, headers={"Content-Security-Policy": _DOCS_POLICY}, mimetype="text/html")


@blp.get("/docs/start.js")
def docs_start() -> Response:
    return send_from_directory(str(files("spades_api.rest")), "docs.js", mimetype=MEDIA_TYPES[".js"])


@blp.get("/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js', 'favicon-32x32.png'):name>")
def docs_asset(name: str) -> Response:
    return send_from_directory(str(files("flask_swagger_ui") / "dist"), name, mimetype=MEDIA_TYPES[Path(name).suffix])


@blp.get("/health")
def health() -> Response:
    """200 while the database can be read and written, and 503 otherwise."""
    check_writable(context().database)
    response = json_response({"status": "ok"})
    response.headers["Cache-Control"] = "no-store"
    return response
