"""Installed outside the checkout, the service migrates, scores a game and serves its pages."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness.server import Server
from tests.support.client import Client
from tests.support.league import League

pytestmark = pytest.mark.skipif(not (shutil.which("git") and Path(".git").exists()), reason="This is no git clone")


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder / "dist")
    return next((folder / "dist").glob("*.whl"))


def git_url(_folder):
    return f"git+{Path.cwd().as_uri()}@{run('git', 'rev-parse', 'HEAD').strip()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_a_fresh_environment(source, tmp_path, monkeypatch):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv/bin"
    run(programs / "pip", "install", "--quiet", "--no-compile", "--constraint", "constraints.txt", source(tmp_path))
    (installed,) = tmp_path.glob("venv/lib/*/site-packages/spades_api/web")
    pages_files = run("git", "-C", "api/spades_api/web", "ls-files").splitlines()
    assert [name for name in pages_files if not (installed / name).is_file()] == []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)

    with Server("", [programs / "spades", "serve"]) as server:
        api = Client.of_server(server)
        game = League(api, public=True).game("Ada+Cy", "Ben+Dee", rounds=["10/10 3/3"] * 5)
        pages = [api.http.get(page) for page in ("/docs", "/openapi.json", "/desk", f"/games/{game.id}")]
        assert (game.winner, [page.status_code for page in pages]) == (0, [200] * 4)
        assert str(next(tmp_path.glob("**/spades/spades.db"))) in server.output
