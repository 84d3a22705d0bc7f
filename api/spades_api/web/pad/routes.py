import hashlib
from functools import cache
from pathlib import Path
from typing import Final

from flask import Blueprint, Response, jsonify

from spades_api.web.common.rendering import html_page, protected

blp: Final = Blueprint("pad", __name__, template_folder="templates")

_WEB: Final = Path(__file__).parent.parent
_MANIFEST: Final = {
    "name": "Spades scorepad",
    "short_name": "Scorepad",
    "start_url": "/pad",
    "scope": "/pad",
    # Not "standalone", for which an iPhone keeps storage apart from the browser's, where the link and rounds are.
    "display": "minimal-ui",
    "theme_color": "#0b3527",
    "background_color": "#0b3527",
    "icons": [
        {"src": f"/static/pad/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in (192, 512)
    ],
}


@blp.get("/pad")
def scorepad() -> Response:
    return html_page("pad.html")


@blp.get("/pad.webmanifest")
def manifest() -> Response:
    response = jsonify(_MANIFEST)
    response.mimetype = "application/manifest+json"
    return protected(response)


@blp.get("/pad-worker.js")
def worker() -> Response:
    """A browser installs a worker afresh when its text changes, so the text names the version of the files."""
    script = (_WEB / "pad" / "worker.js").read_text(encoding="utf-8")
    return protected(Response(f"{script}// {_contents()[0]}\n", mimetype="text/javascript"))


@blp.get("/pad-files.json")
def files_to_keep() -> Response:
    version, files = _contents()
    return protected(jsonify(version=version, files=files))


@cache
def _contents() -> tuple[str, list[str]]:
    """A version that changes with any file of the scorepad's, and the addresses of those that a phone needs."""
    found = [path for part in ("common", "pad") for path in sorted((_WEB / part).rglob("*"))]
    sources = [path for path in found if path.suffix in (".js", ".css", ".svg", ".html", ".py")]
    version = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    needed = [path for path in sources if path.suffix not in (".html", ".py")]
    return version, [f"/static/{path.relative_to(_WEB).as_posix()}" for path in needed]
