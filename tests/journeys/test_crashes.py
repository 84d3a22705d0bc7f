"""Every acknowledged write survives, nothing is left half done, and the server recovers by itself."""

import resource
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from random import Random

import httpx
import pytest

from harness.postgresql import Cluster
from harness.processes import is_listening, wait_until
from harness.server import ADMIN_TOKEN, Server, environment
from tests.support.client import Client
from tests.support.commands import spades
from tests.support.league import League, as_sent, side

GAME = {"mode": "partners", "sides": [side("Ada+Cy"), side("Ben+Dee")], "rounds": [as_sent("10/10 3/3")] * 5}

DIE_WHILE_MIGRATING = """
import os, signal, sqlalchemy
from spades_api.cli import main

@sqlalchemy.event.listens_for(sqlalchemy.Engine, "after_cursor_execute")
def die(connection, cursor, statement, *_):
    if "CREATE TABLE matches" in statement:
        os.kill(os.getpid(), signal.SIGKILL)

main(["migrate"])
"""


def start_again(server):
    server.launch()
    server.wait()


def health(server):
    return httpx.get(f"{server.url}/health", trust_env=False).status_code


@pytest.mark.soak
def test_a_kill_in_the_middle_of_writes(database_url, soak_factor):
    acknowledged, random = [], Random(1)

    def keep_posting(league):
        with suppress(httpx.TransportError):
            while True:
                acknowledged.append(league.add("games", **GAME).id)

    with Server(database_url) as server:
        league = League(Client.of_server(server))
        for _ in range(2 * soak_factor):
            enough = len(acknowledged) + random.randint(10, 60)
            with ThreadPoolExecutor(8) as pool:
                posting = [pool.submit(keep_posting, league) for _ in range(8)]
                wait_until(lambda enough=enough: len(acknowledged) > enough, "some games")
                server.kill()
            assert [work.exception() for work in posting] == [None] * 8
            start_again(server)
        stored = league.all("games")
        assert set(acknowledged) <= {game.id for game in stored}
        assert {game.rounds_played for game in stored} == {5}
        assert (
            len(stored)
            == league.table("wins")[0][1]
            == sum(event.kind == "game.created" for event in league.all("events"))
        )
    assert "Differences: 0" in spades(database_url, "check")


@pytest.mark.soak
def test_a_kill_in_the_middle_of_an_import(database_url, soak_factor):
    rows = 3000
    sheet = "ID,Home,Away,Home score,Away score\n" + "".join(
        f"{number},A,B,500,{number % 400}\n" for number in range(rows)
    )

    def importing():
        league = League(Client.of_server(server))
        league.teams("A", "B")
        return league, pool.submit(league.api.post, f"{league.path}/imports/results", sheet.encode())

    with Server(database_url) as server, ThreadPoolExecutor(1) as pool:
        started = time.monotonic()
        importing()[1].result()
        whole = time.monotonic() - started
        for part in range(1, 2 * soak_factor + 1):
            league, sent = importing()
            time.sleep(whole * part / (2 * soak_factor + 1))
            server.kill()
            start_again(server)
            assert len(league.all("games")) in ((0, rows) if sent.exception() else (rows,))
            league.api.post(f"{league.path}/imports/results", sheet.encode())
            assert league.table("played", by="teams") == [("A", rows), ("B", rows)]


def test_a_kill_in_the_middle_of_a_migration(database_url):
    died = subprocess.run([sys.executable, "-c", DIE_WHILE_MIGRATING], env=environment(database_url=database_url))
    assert died.returncode == -9
    with Server(database_url) as server:
        assert League(Client.of_server(server)).add("games", **GAME).winner == 0


def test_servers_that_start_together_migrate_once_and_make_one_admin_token(database_url):
    servers = [Server(database_url, admin_token="") for _ in range(3)]
    try:
        for step in (Server.launch, Server.wait):
            for server in servers:
                step(server)
        assert sum(server.output.count("Admin token:") for server in servers) == 1
    finally:
        for server in servers:
            server.kill()


def test_sigterm_finishes_the_request_under_way_and_waits_for_no_idle_connection(database_url):
    body = b'{"name": "Last orders"}'
    head = f"POST /v1/leagues HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {ADMIN_TOKEN}\r\n"
    head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    with Server(database_url) as server, socket.create_connection(("127.0.0.1", server.port), timeout=20) as slow:
        slow.sendall(head.encode() + body[:5])
        idle = Client.of_server(server)
        idle.get("/me")
        server.process.terminate()
        time.sleep(0.5)
        slow.sendall(body[5:])
        assert slow.recv(12) == b"HTTP/1.1 201"
        assert (server.process.wait(timeout=20), is_listening(server.port)) == (0, False)
        assert "POST /v1/leagues 201" in server.output


def assert_refuses_and_recovers(server, league, mend):
    refused = league.api.post(f"{league.path}/games", GAME, expect=503)
    assert (refused.code, refused.response.headers["Retry-After"], health(server)) == ("database_unavailable", "2", 503)
    mend()
    wait_until(lambda: health(server) == 200, "the server to recover")
    league.add("games", **GAME)


def test_postgresql_restarting_or_turning_read_only_under_the_server(needs_postgresql):
    def set_read_only(value):
        """As a host does when the disk is nearly full, and as a standby is."""
        cluster.execute(f"ALTER SYSTEM SET default_transaction_read_only = {value}")
        cluster.execute("SELECT pg_reload_conf()")

    with Cluster() as cluster, Server(f"{cluster.new_database()}?options=-csynchronous_commit%3Doff") as server:
        league = League(Client.of_server(server))
        league.add("games", **GAME)
        cluster.stop()
        assert_refuses_and_recovers(server, league, cluster.start)
        cluster.stop()
        cluster.start()
        league.add("games", **GAME)
        set_read_only("on")
        wait_until(lambda: health(server) == 503, "the setting to take")
        assert_refuses_and_recovers(server, league, lambda: set_read_only("off"))
        assert league.table("wins")[0] == ("Ada", 4)


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files, which needs Linux")
def test_a_full_disk_under_sqlite(tmp_path):
    def allow(size):
        for worker in server.worker_ids:
            resource.prlimit(worker, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with Server(f"sqlite:///{tmp_path}/spades.db") as server:
        league = League(Client.of_server(server))
        allow(2**20)
        stored = next(n for n in count() if "id" not in league.api.post(f"{league.path}/games", GAME, expect=...))
        assert league.table("wins")[0] == ("Ada", stored)
        assert_refuses_and_recovers(server, league, lambda: allow(resource.RLIM_INFINITY))
        assert league.table("wins")[0] == ("Ada", stored + 1)
