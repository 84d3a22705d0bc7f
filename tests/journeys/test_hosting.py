"""The real server: its log, its limits, and the reverse proxy of the hosting page."""

import re
import shutil
import socket
import subprocess
from contextlib import ExitStack

import httpx
import pytest

from harness.processes import free_port, is_listening, wait_until
from harness.server import ADMIN_TOKEN, SPADES, Server
from tests.support.client import Client
from tests.support.commands import spades
from tests.support.docs import code_blocks
from tests.support.league import League, as_sent

NGINX = shutil.which("nginx", path="/usr/sbin:/usr/local/bin")
JSON = {"Content-Type": "application/json"}


def test_the_log_has_each_requests_id_and_no_token_is_kept_anywhere(server, remote, league, all_that_is_stored):
    issued = remote.post(f"{league.path}/tokens", {"name": "Door", "role": "viewer"}, headers={"Idempotency-Key": "1"})
    refused = remote.holding(issued.token).get(league.path, token=issued.token, expect=422)
    line = f"{refused.response.headers['X-Request-Id']} 127.0.0.1 GET /v1{league.path} 422"
    wait_until(lambda: line in server.output, "the request's line in the log")
    kept = server.output + all_that_is_stored()
    assert issued.token not in kept and ADMIN_TOKEN not in kept


def test_a_chunked_body_past_the_limit_is_refused_and_not_cut(remote, league):
    def post(*chunks):
        headers = {"Authorization": f"Bearer {ADMIN_TOKEN}", **JSON}
        return remote.http.post(f"/v1{league.path}/players", content=iter(chunks), headers=headers).status_code

    assert (post(b'{"name": ', b'"Ada"}'), post(b'{"name": "Ben"}', b" " * 2**20)) == (201, 413)
    assert league.table() == [("Ada",)]


def stall(server, path, framing, begun):
    head = f"POST /v1{path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {ADMIN_TOKEN}\r\n"
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=20)
    connection.sendall(f"{head}Content-Type: application/json\r\n{framing}\r\n\r\n{begun}".encode())
    return connection


@pytest.mark.parametrize(
    ("path", "framing", "begun"),
    [
        ("players", "Content-Length: 99", '{"name": "Ada"}'),
        ("players", "Transfer-Encoding: chunked", ""),
        ("imports/players", "Content-Length: 99", "Ada\nEv"),
        ("imports/players", "Transfer-Encoding: chunked", "6\r\nAda\nEv\r\n"),
    ],
)
def test_stalled_uploads_starve_nobody_and_store_nothing_when_they_break_off(
    server, remote, league, path, framing, begun
):
    with ExitStack() as stack:
        stalled = [stack.enter_context(stall(server, f"{league.path}/{path}", framing, begun)) for _ in range(200)]
        remote.post(f"{league.path}/players", {"name": "Ben"})
        for connection in stalled:
            connection.shutdown(socket.SHUT_WR)
            assert connection.recv(12) == b"HTTP/1.1 400"
    remote.post(f"{league.path}/players", {"name": "Cy"})
    assert league.table() == [("Ben",), ("Cy",)]


def test_deep_nesting_does_not_overflow_a_server_threads_stack(remote):
    assert remote.post("/score", b"[" * 200_000, headers=JSON, expect=400).code == "malformed_json"


def test_a_host_name_is_taken_and_a_worker_does_not_outlive_its_supervisor(tmp_path):
    with Server(f"sqlite:///{tmp_path}/spades.db", [*SPADES, "serve", "--host", "LOCALHOST"]) as server:
        server.process.kill()
        wait_until(lambda: not is_listening(server.port), "the worker to stop")
        assert f"http://LOCALHOST:{server.port}/docs" in server.output


def test_a_body_declared_too_large_is_refused_before_it_is_sent(server, league):
    with stall(server, f"{league.path}/players", f"Content-Length: {2**31}", "") as connection:
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_a_port_in_use_is_refused(server, shared_database):
    assert "Try another --port" in spades(shared_database[0], "serve", "--port", server.port, expect=1)


def test_the_docs_page_loads_only_from_the_server(remote):
    page = remote.http.get("/docs")
    assets = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert [remote.http.get(asset).status_code for asset in assets if asset.startswith("/docs/")] == [200] * len(assets)


@pytest.mark.skipif(not NGINX, reason="nginx is not installed")
def test_behind_nginx_as_the_hosting_page_sets_it_up(tmp_path):
    (site,), port = code_blocks("docs/hosting.md", "nginx"), free_port()
    with Server(f"sqlite:///{tmp_path}/spades.db", proxies="1") as server:
        site = re.sub(r".*ssl_certificate.*", "", site).replace("443 ssl", f"127.0.0.1:{port}")
        folders = "".join(
            f"{kind}_temp_path {tmp_path}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {tmp_path}/pid; events {{}} "
            f"http {{ access_log off; {folders} {site.replace(':8000', f':{server.port}')} }}"
        )
        command = [
            NGINX,
            "-e",
            "stderr",
            "-c",
            tmp_path / "nginx.conf",
        ]
        with subprocess.Popen(command) as nginx:
            try:
                wait_until(lambda: is_listening(port), "nginx")
                headers = {"Host": "spades.example.org"}
                api = Client(httpx.Client(base_url=f"http://127.0.0.1:{port}", headers=headers, trust_env=False))
                game = f"/games/{League(api).game(rounds=['4/5 3/3 0/0 5/5']).id}"
                assert api.post(f"{game}/scoring-links").url.startswith("http://spades.example.org/pad#token=")
                compressed = api.get(game).response.headers
                assert (compressed["Content-Encoding"], compressed["ETag"]) == ("gzip", 'W/"1"')
                api.get(game, headers={"If-None-Match": compressed["ETag"]}, expect=304)
                api.put(f"{game}/rounds/1", as_sent("4/4 3/4 0/0 5/5"), headers={"If-Match": compressed["ETag"]})
            finally:
                nginx.terminate()
