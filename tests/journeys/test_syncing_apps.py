"""Apps that sync with a real server: a TypeScript client typed from the spec, and the example of an offline sync."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness.server import Server
from tests.support.client import Client
from tests.support.commands import spades
from tests.support.league import League, as_sent

EXAMPLE = Path("examples/offline_sync.py")
US_AND_THEM = {"mode": "partners", "sides": [{"team_name": "Us"}, {"team_name": "Them"}]}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=180, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    search = os.pathsep.join([str(Path("node_modules/.bin").resolve()), os.environ["PATH"]])
    generator, tsc = (shutil.which(name, path=search) for name in ("openapi-typescript", "tsc"))
    if not (generator and tsc):
        pytest.skip("The JavaScript tools are not installed: `make lint` installs them")
    folder = tmp_path_factory.mktemp("typescript")
    run(generator, "openapi.yaml", "--output", folder / "spades.d.ts")
    shutil.copy(Path(__file__).with_name("typescript_client.ts"), folder / "client.mts")
    run(tsc, "--strict", "--target", "es2022", "--module", "nodenext", "client.mts", cwd=folder)
    return folder / "client.mjs"


def test_a_generated_typescript_client_syncs_a_game(compiled, server, remote):
    league = League(remote)
    printed = run("node", compiled, server.url, league.client("scorekeeper").token, str(league.id))
    assert json.loads(printed) == [[["Us", 71 - 40], ["Them", 50 + 64]]]


class App:
    def __init__(self, server, league, file):
        self.file, self.command = file, (sys.executable, EXAMPLE, server.url, str(league.id), file)
        self.environment = os.environ | {"SPADES_TOKEN": league.client("scorekeeper").token, "NO_PROXY": "127.0.0.1"}
        self.state = {"games": {}, "after": 0}

    def sync(self, *outbox):
        """Returns each game's scores."""
        self.file.write_text(json.dumps(self.state | {"outbox": outbox}))
        run(*self.command, env=self.environment)
        self.state = json.loads(self.file.read_text())
        return [[side["score"] for side in game["sides"]] for game in self.state["games"].values()]


def test_the_offline_example_uploads_edits_and_mirrors(server, remote, tmp_path):
    assert len(EXAMPLE.read_text().splitlines()) < 60
    league = League(remote)
    app, other = App(server, league, tmp_path / "app.json"), league.result({"Ada+Cy": 500, "Ben+Dee": 0})
    new = US_AND_THEM | {"external_id": "phone-1", "rounds": [as_sent("7/8 5/5")]}
    assert app.sync(new, new) == [[500, 0], [71, 50]]

    held = list(app.state["games"].values())[1]
    edit, stale = (held | {"rounds": [*held["rounds"], as_sent(more)]} for more in ("4/3 6/10", "4/4 6/9"))
    remote.delete(f"/games/{other.id}", version=other.version)
    remote.post(f"/games/{other.id}/remove")
    assert app.sync(edit, edit, stale) == [[31, 114]]
    assert [one["problem"]["code"] for one in app.state["refused"]] == ["version_differs"]


def test_an_upload_that_names_its_season_is_stored_once_though_another_begins(remote):
    league = League(remote)
    winter = league.add("seasons", name="Winter")
    body = US_AND_THEM | {"external_id": "phone-1", "season_id": winter.id, "rounds": [as_sent("7/8 5/5")]}
    first = league.add("games", **body)
    league.add("seasons", name="Spring")
    assert remote.post(f"{league.path}/games", body, expect=200).id == first.id


def test_the_offline_example_goes_on_past_a_game_that_a_full_league_refuses(tmp_path):
    with Server(f"sqlite:///{tmp_path / 'full.db'}", open_signup="on", league_caps="games=1") as server:
        api = Client.of_server(server)
        league = League(Client.of_server(server, None))
        league.api = api
        app = App(server, league, tmp_path / "app.json")
        outbox = (US_AND_THEM | {"external_id": key, "rounds": [as_sent("7/8 5/5")]} for key in "ab")
        assert app.sync(*outbox) == [[71, 50]]
        assert [one["problem"]["code"] for one in app.state["refused"]] == ["league_full"]


def test_a_restore_loses_a_position_and_brings_back_no_removed_game_or_erased_key(database_url, tmp_path):
    with Server(database_url) as server:
        api = Client.of_server(server)
        league = League(api)
        ada = league.add("players", name="Ada", external_id="ada@example.org")
        app, games = App(server, league, tmp_path / "app.json"), f"{league.path}/games"
        kept, _, removed = (league.result({"Ada+Cy": score, "Ben+Dee": 0}) for score in (500, 501, 502))
        early = api.get(games, changed_after=0).next_after
        spades(database_url, "backup", tmp_path / "copy.db")
        league.result({"Ada+Cy": 503, "Ben+Dee": 0})
        api.delete(f"/games/{removed.id}", version=removed.version)
        api.post(f"/games/{removed.id}/remove")
        api.post(f"/players/{ada.id}/erase")
        assert app.sync() == [[500, 0], [501, 0], [503, 0]]
        cursor = api.get(games, changed_after=0, limit=1).next_cursor

        spades(database_url, "restore", tmp_path / "copy.db", "--overwrite")
        assert api.get(games, changed_after=app.state["after"], expect=410).code == "history_lost"
        assert api.get(games, changed_after=0, cursor=cursor, expect=410).code == "history_lost"
        assert api.get(games, changed_after=early)["items"][0].version > kept.version
        assert app.sync() == [[500, 0], [501, 0]]
        assert api.get(f"/players/{ada.id}").external_id is None
        assert "Differences: 0." in spades(database_url, "check")
