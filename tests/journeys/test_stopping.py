"""What a stopped server leaves on disk."""

import os
import shutil
import signal
import socket
import sqlite3
import time
from contextlib import closing

import pytest

from harness.processes import wait_until
from harness.server import ADMIN_TOKEN, Server
from tests.support.client import Client
from tests.support.commands import spades
from tests.support.league import League


def names_in(file):
    with closing(sqlite3.connect(file)) as connection:
        return {name for (name,) in connection.execute("SELECT name FROM players")}


def erase_someone(server):
    api = Client.of_server(server)
    players = f"{League(api).path}/players"
    api.post(players, {"name": "Ada"})
    api.post(f"/players/{api.post(players, {'name': 'Zebedee'}).id}/erase", expect=200)


def holds_the_name(folder):
    """Outside the folder of backups, which keep a name for a stated time."""
    return any(b"zebedee" in file.read_bytes().lower() for file in folder.glob("spades.db*") if file.is_file())


def begin_upload(server):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=20)
    head = f"POST /v1/leagues HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {ADMIN_TOKEN}\r\nExpect: 100-continue\r\n"
    connection.sendall(f"{head}Content-Type: application/json\r\nContent-Length: 20000\r\n\r\n".encode())
    assert connection.recv(100).startswith(b"HTTP/1.1 100")
    return connection


@pytest.mark.parametrize("how", ["SIGTERM", "Ctrl-C", "a stalled upload", "a frozen worker"])
def test_a_stop_is_quick_and_leaves_one_whole_file_with_no_erased_name(tmp_path, how):
    with Server(f"sqlite:///{tmp_path}/spades.db") as server, begin_upload(server) as upload:
        erase_someone(server)
        if how == "a frozen worker":
            os.kill(server.worker_ids[-1], signal.SIGSTOP)
        started = time.monotonic()
        if how == "Ctrl-C":
            os.killpg(server.process.pid, signal.SIGINT)
        else:
            server.process.terminate()
        if how in ("SIGTERM", "Ctrl-C"):
            time.sleep(0.5)
            upload.sendall(b'{"name": "Just in time"}'.ljust(20000))
            assert upload.recv(12) == b"HTTP/1.1 201"
        assert server.process.wait(20) == 0
        assert time.monotonic() - started < 10
    assert {file.name for file in tmp_path.glob("spades.db-*")} == set()
    assert not holds_the_name(tmp_path)
    assert names_in(shutil.copy(tmp_path / "spades.db", tmp_path / "copy.db")) == {"Ada", "Former player 2"}


def test_an_erased_name_leaves_the_disk_while_serving(tmp_path):
    with Server(f"sqlite:///{tmp_path}/spades.db") as server:
        erase_someone(server)
        wait_until(lambda: not holds_the_name(tmp_path), "the name to go", seconds=12)
        assert b"Former player 2" in (tmp_path / "spades.db").read_bytes()


def test_a_crashed_servers_log_is_not_replayed_over_another_file(tmp_path):
    file, log = tmp_path / "spades.db", tmp_path / "spades.db-wal"
    url = f"sqlite:///{file}"
    with Server(url) as server:
        erase_someone(server)
        server.process.terminate()
        server.process.wait()
    kept = file.read_bytes()
    with Server(url) as server:
        League(Client.of_server(server)).game("Eve+Fay", "Gus+Hal")
        Client.of_server(server).post("/leagues", {"name": "Last"})
    assert log.stat().st_size
    file.write_bytes(kept)
    assert "delete spades.db-wal" in spades(url, "check", expect=1)
    assert file.read_bytes() == kept
    log.unlink()
    spades(url, "check")
    assert names_in(file) == {"Ada", "Former player 2"}
