import gzip
import hashlib
from functools import cache, lru_cache
from pathlib import Path
from typing import Final

from flask import Blueprint, Response, jsonify, request

from spades_api.web.common.joining import joined
from spades_api.web.common.rendering import compressed, html_page, protected

blp: Final = Blueprint("pad", __name__, template_folder="templates")

_WEB: Final = Path(__file__).parent.parent
_SCRIPTS: Final = ("early", "main")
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


@blp.get(f"/static/pad/<any{_SCRIPTS}:name>.joined.js")
def script(name: str) -> Response:
    response = Response(_script(name), mimetype="text/javascript")
    response.set_etag(_version())
    compressed(protected(response), _smallest).make_conditional(request)
    return response


@blp.get("/pad.webmanifest")
def manifest() -> Response:
    response = jsonify(_MANIFEST)
    response.mimetype = "application/manifest+json"
    return protected(response)


@blp.get("/pad-worker.js")
def worker() -> Response:
    """A browser installs a worker afresh when its text changes, so the text names the version of the files."""
    source = (_WEB / "pad" / "worker.js").read_text(encoding="utf-8")
    return protected(Response(f"{source}// {_version()}\n", mimetype="text/javascript"))


@blp.get("/pad-files.json")
def files_to_keep() -> Response:
    scripts = [f"/static/pad/{name}.joined.js" for name in _SCRIPTS]
    others = [f"/static/{path.relative_to(_WEB).as_posix()}" for path in _files(".css", ".svg")]
    return protected(jsonify(version=_version(), files=[*scripts, *others]))


@cache
def _script(name: str) -> str:
    return joined(_WEB / "pad" / f"{name}.js")


@lru_cache(maxsize=len(_SCRIPTS))
def _smallest(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=9)


@cache
def _version() -> str:
    """It changes with any file of the scorepad's."""
    sources = _files(".js", ".css", ".svg", ".html", ".py")
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]


def _files(*suffixes: str) -> list[Path]:
    return [path for part in ("common", "pad") for path in sorted((_WEB / part).rglob("*")) if path.suffix in suffixes]
