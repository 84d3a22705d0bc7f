"""Phones that stall or vanish, and requests that are refused before their bodies are read."""

import http.client
import select
import socket
import time
from contextlib import ExitStack, closing

import pytest

from harness.processes import wait_until
from harness.server import ADMIN_TOKEN, Server
from spades_api.server import allow_many_connections
from tests.support.client import Client
from tests.support.league import League

HEAD = b"POST /v1/score HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    allow_many_connections()
    with Server(f"sqlite:///{tmp_path_factory.mktemp('connections')}/spades.db") as running:
        yield running


def send(server, begun):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=40)
    connection.sendall(begun)
    return connection


def until_closed(connection):
    with connection, connection.makefile("rb") as stream:
        return stream.read()


def test_a_request_that_stops_arriving_is_closed_in_the_stated_time(server):
    started, body = time.monotonic(), HEAD + b"Content-Length: 99\r\n\r\n{"
    chunked = HEAD + b"Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n"
    in_headers, *in_body = (send(server, begun) for begun in (HEAD, body, chunked, body.replace(b"score", b"nothing")))
    assert {until_closed(connection)[:12] for connection in in_body} <= {b"", b"HTTP/1.1 408"}
    assert 19 < time.monotonic() - started < 25
    until_closed(in_headers)
    assert time.monotonic() - started < 35


def test_scoring_goes_on_among_more_stalled_uploads_than_there_are_threads(server):
    with ExitStack() as stack:
        stalled = [stack.enter_context(send(server, HEAD + b"Content-Length: 99\r\n\r\n{")) for _ in range(900)]
        started, dropped = time.monotonic(), select.poll()
        for connection in stalled:
            dropped.register(connection, select.POLLIN)
        # While hundreds are still arriving, any request may be the one that has waited longest.
        wait_until(lambda: len(dropped.poll(0)) > 450, "the oldest uploads to be dropped")
        game = League(Client.of_server(server)).game("Ada+Cy", "Ben+Dee", rounds=["10/10 3/3"] * 5)
        assert game.winner == 0
        assert until_closed(stalled[0])[:12] in (b"", b"HTTP/1.1 408")
        assert time.monotonic() - started < 15
        assert len(dropped.poll(0)) < 550


@pytest.mark.parametrize(
    ("path", "token", "media_type", "size", "status"),
    [
        ("/v1/nothing", ADMIN_TOKEN, "application/json", 100, 404),
        ("/v1/leagues", "wrong", "application/json", 100_000, 401),
        ("/health", ADMIN_TOKEN, "application/json", 100, 405),
        ("/v1/score", ADMIN_TOKEN, "application/json", 2**20 + 1, 413),
        ("/v1/score", ADMIN_TOKEN, "text/plain", 100, 415),
    ],
)
def test_a_refusal_never_breaks_the_kept_connection(server, path, token, media_type, size, status):
    refuse_many(server, path, token, media_type, size, status)


def test_nor_does_a_refusal_by_role_or_by_rate(server, tmp_path):
    api = Client.of_server(server)
    league = League(api).path
    viewer = api.post(f"{league}/tokens", {"name": "Door", "role": "viewer"}).token
    refuse_many(server, f"/v1{league}/players", viewer, "application/json", 100, 403)
    with Server(f"sqlite:///{tmp_path}/spades.db", rate_limit="1/day") as limited:
        league = League(Client.of_server(limited)).path
        refuse_many(limited, f"/v1{league}/players", ADMIN_TOKEN, "application/json", 100, 429)


def refuse_many(server, path, token, media_type, size, status):
    headers = {"Authorization": f"Bearer {token}", "Content-Type": media_type}
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=20)) as client:
        client.connect()
        first = client.sock
        for number in range(20 if status == 413 else 300):
            body = b"x" * size
            client.request("POST", path, body if number % 2 else iter([body]), headers)
            answer = client.getresponse()
            answer.read()
            assert (answer.status, client.sock) == (status, first)


def test_a_body_too_large_to_discard_is_answered_with_notice_of_closing(server):
    answer = until_closed(send(server, HEAD + b"Content-Length: 99000000\r\n\r\n"))
    assert answer.startswith(b"HTTP/1.1 413") and b"connection: close" in answer
