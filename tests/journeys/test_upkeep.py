"""The commands that look after the data."""

import re
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from harness.server import SPADES, Server, environment
from spades_api.db.database import Database
from tests.support.client import Client
from tests.support.commands import spades
from tests.support.league import League, as_sent


def filled(server):
    league = League(Client.of_server(server))
    league.add("seasons", name="Saison d'été")
    league.game("Zoë+Cy", "Ben+Dee", rounds=["10/10 3/3"] * 5)
    league.tournament(5, "double_elimination", tables=2).play_by_seed(bracket="winners")
    league.all("ratings")
    return league


def contents(league):
    """Less what a restore changes on purpose, and the tokens' last use, which is noted in the background."""
    games = [{**game, "version": None} for game in league.all("games")]
    events = [event for event in league.all("events") if event.kind != "league.restored_from_backup"]
    tokens = [{**token, "last_used_at": None} for token in league.all("tokens")]
    return [games, events, tokens, *(league.all(part) for part in ("standings", "ratings", "tournaments"))]


def test_a_backup_made_while_serving_is_consistent(database_url, tmp_path):
    with Server(database_url) as server, ThreadPoolExecutor(1) as pool:
        league = filled(server)
        backing_up = pool.submit(spades, database_url, "backup", tmp_path / "copy.db")
        while not backing_up.done():
            league.result({"Zoë+Cy": 500, "Ben+Dee": 0})
    restored = f"sqlite:///{tmp_path}/restored.db"
    spades(restored, "restore", tmp_path / "copy.db")
    games = re.search(r"(\d+) games", backing_up.result())[1]
    assert f"Games replayed: {games}. Differences: 0." in spades(restored, "check")
    assert "exists" in spades(database_url, "backup", tmp_path / "copy.db", expect=1)


def test_a_backup_from_sqlite_restores_into_either_database_and_never_overwrites_unasked(database_url, tmp_path):
    laptop = f"sqlite:///{tmp_path}/laptop.db"
    with Server(laptop) as server:
        league = filled(server)
        scorer, removed = league.client("scorekeeper").token, league.add("players", name="Typo").id
        league.api.delete(f"/players/{removed}")
        before = contents(league)
    spades(laptop, "backup", tmp_path / "copy.db")
    spades(database_url, "restore", tmp_path / "copy.db")

    with Server(database_url) as server:
        league.api = Client.of_server(server)
        assert contents(league) == before
        assert league.api.holding(scorer).post(f"{league.path}/players", {"name": "New"}).id > removed
        assert "--overwrite" in spades(database_url, "restore", tmp_path / "copy.db", expect=1)
        assert ("New",) in league.table()
        spades(database_url, "restore", tmp_path / "copy.db", "--overwrite")
        assert contents(league) == before


def test_no_answer_is_stale_after_a_restore_under_a_running_server(database_url, tmp_path):
    with Server(database_url) as server:
        api = Client.of_server(server)
        game = f"/games/{League(api, public=True).game('Ada+Cy', 'Ben+Dee').id}"
        spades(database_url, "backup", tmp_path / "copy.db")
        lost = api.post(f"{game}/rounds", as_sent("12/12 1/1", number=1))
        page = api.http.get(game).text
        spades(database_url, "restore", tmp_path / "copy.db", "--overwrite")
        api.post(f"{game}/rounds", as_sent("7/7 6/6", number=1))
        assert api.get(game, headers={"If-None-Match": f'"{lost.version}"'}, expect=200).sides[0].score == 70
        assert api.http.get(game).text != page


@pytest.mark.parametrize("content", [b"", b"Date,Home,Away\n", b"SQLite format 3\0" + bytes(5000)])
def test_a_file_that_is_no_backup_is_refused(tmp_path, content):
    (tmp_path / "copy.db").write_bytes(content)
    assert "not a Spades backup" in spades(f"sqlite:///{tmp_path}/spades.db", "restore", tmp_path / "copy.db", expect=1)
    assert not (tmp_path / "spades.db").exists()


def test_check_names_a_stored_total_that_differs(database_url):
    with Server(database_url) as server:
        filled(server)
    assert "Differences: 0" in spades(database_url, "check")
    database = Database(database_url)
    with database.locked(0) as connection:
        connection.exec_driver_sql("UPDATE totals SET points_for = 499 WHERE kind = 'players' AND subject_id = 1")
        connection.commit()
    database.close()
    assert "totals.points_for is 499, but the games give 500 (kind players, subject_id 1" in spades(
        database_url, "check", expect=1
    )


def test_the_admin_token_is_shown_once_and_can_be_replaced(database_url):
    with Server(database_url, admin_token="") as server:
        first = re.search(r"Admin token: +(\S+)", server.output)[1]
        assert f"{server.url}/desk#token={first}" in server.output
    with Server(database_url, admin_token="") as server:
        assert "spades_" not in server.output.replace(database_url.rpartition("/")[2], "")
        assert Client.of_server(server, first).get("/me").role == "admin"
        second = spades(database_url, "token").strip()
        Client.of_server(server, first).get("/me", expect=401)
        assert Client.of_server(server, second).get("/me").role == "admin"


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"admin_token": "secret"}, "at least 20 characters"),
        ({"rate_limit": "fast"}, "3000/minute"),
        ({"open_signup": "maybe"}, "on or off"),
        ({"database_url": "mysql://localhost/spades"}, "postgresql://"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, settings, says):
    others = dict(settings)
    printed = spades(others.pop("database_url", f"sqlite:///{tmp_path}/spades.db"), "migrate", expect=1, **others)
    assert f"SPADES_{next(iter(settings)).upper()}" in printed and says in printed


@pytest.mark.parametrize("command", ["token", "check", "rebuild", "backup copy.db"])
def test_a_command_under_another_home_folder_makes_no_database(tmp_path, command):
    elsewhere = environment() | {"HOME": str(tmp_path), "XDG_DATA_HOME": ""}
    done = subprocess.run([*SPADES, *command.split()], env=elsewhere, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (1, "", [])
    assert f"There is no database at {tmp_path}" in done.stderr


def test_a_command_names_its_database_apart_from_its_result_and_without_a_password(database_url):
    assert "There is no database" in spades(database_url, "token", expect=1)
    spades(database_url, "migrate")
    with_password = environment(database_url=database_url.replace("@", ":hunter2@"))
    done = subprocess.run([*SPADES, "token"], env=with_password, capture_output=True, text=True, check=True)
    assert re.fullmatch(r"spades_\S+\n", done.stdout) and "hunter2" not in done.stderr
    assert re.fullmatch(f"Database: .*/{database_url.rpartition('/')[2]}\n", done.stderr)


def test_a_command_never_checkpoints_beside_a_server(tmp_path):
    """SQLite's WAL-reset bug can't be had at will, so this shows that the second process's checkpoint never comes."""
    file, url = tmp_path / "spades.db", f"sqlite:///{tmp_path}/spades.db"
    spades(url, "migrate")
    shutil.copyfile(file, tmp_path / "large.db")
    with closing(sqlite3.connect(tmp_path / "large.db")) as large, large:
        large.execute("INSERT INTO health_probes VALUES (hex(randomblob(4000000)))")
    before = file.read_bytes()
    with closing(sqlite3.connect(file)) as as_a_server:
        as_a_server.execute("SELECT * FROM leagues").fetchall()
        spades(url, "restore", tmp_path / "large.db")
        # Closing a file that this process opened would drop its lock, so another process reads it.
        assert subprocess.run(["cat", file], capture_output=True, check=True).stdout == before
        assert (tmp_path / "spades.db-wal").stat().st_size > 8_000_000


def test_a_server_does_not_checkpoint_while_a_command_is_writing(tmp_path):
    file, url = tmp_path / "spades.db", f"sqlite:///{tmp_path}/spades.db"
    spades(url, "migrate")
    size = file.stat().st_size
    with closing(Database(url)) as server, closing(sqlite3.connect(file, isolation_level=None)) as command:
        command.execute("INSERT INTO health_probes VALUES (hex(randomblob(400000)))")
        command.execute("BEGIN IMMEDIATE")
        server.fold_log()
        assert file.stat().st_size == size
        command.execute("COMMIT")
        server.fold_log()
        assert (tmp_path / "spades.db-wal").stat().st_size == 0
