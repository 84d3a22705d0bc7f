"""What is particular to Windows, macOS and containers, simulated on Linux."""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import httpx
import ifaddr
import pytest

from harness.processes import wait_until
from harness.server import Server
from spades_api import settings
from spades_api.cli import browser, network
from spades_api.db.database import Database
from spades_api.settings import Settings, SetupError


def serve_after(preparation):
    return [sys.executable, "-c", f"{preparation}\nfrom spades_api.cli import main; main()", "serve"]


def test_scripts_and_styles_keep_their_types_whatever_the_system_says(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(
        "import mimetypes\nfor ending in ('.js', '.css', '.svg'): mimetypes.add_type('text/plain', ending)"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    paths = ("/static/pad/main.js", "/docs/swagger-ui.css")
    with Server(f"sqlite:///{tmp_path}/spades.db") as server:
        types = [httpx.get(server.url + path, trust_env=False).headers["Content-Type"] for path in paths]
    assert types == ["text/javascript; charset=utf-8", "text/css; charset=utf-8"]


def test_sharing_prints_in_a_windows_code_page_and_can_keep_the_token_out(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [*serve_after(""), "--share", "--host", "127.0.0.1"]
    with Server(f"sqlite:///{tmp_path}/Łukasz/spades.db", command, admin_token="", print_token="off") as server:
        assert f"can open {server.url}" in server.output and "\x1b[7m" in server.output
        assert "Run `spades token`" in server.output and "token=" not in server.output


@pytest.mark.parametrize(
    ("vpn", "prefix"), [("utun4", 24), ("Cisco AnyConnect Virtual Miniport Adapter", 24), ("Office", 32)]
)
def test_the_rooms_network_comes_before_a_vpn(monkeypatch, vpn, prefix):
    found = [("lo", "127.0.0.1", 8), (vpn, "192.168.9.2", prefix), ("en1", "169.254.3.3", 16), ("en0", "10.1.2.3", 16)]
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, bits, name)]) for name, ip, bits in found]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network.local_addresses() == ["10.1.2.3", "192.168.9.2"]


@pytest.mark.parametrize(("taken", "wanted"), [("127.0.0.1", "0.0.0.0"), ("0.0.0.0", "127.0.0.1")])
def test_a_port_is_refused_where_the_system_would_let_two_addresses_share_it(monkeypatch, taken, wanted):
    with socket.create_server((taken, 0)) as other:
        bound = SimpleNamespace(getsockname=lambda: (wanted, 0))
        monkeypatch.setattr(socket, "create_server", lambda *_, **__: nullcontext(bound))
        with pytest.raises(SetupError, match="another program"):
            network.claim_port(wanted, other.getsockname()[1])


def test_a_port_that_was_just_in_use_is_free():
    with socket.create_server(("127.0.0.1", 0)) as last, socket.create_connection(address := last.getsockname()):
        last.accept()[0].close()
    assert network.claim_port(*address) == "127.0.0.1"


def test_an_old_sqlite_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SetupError, match=r"needs SQLite 3\.35"):
        Database(f"sqlite:///{tmp_path}/spades.db")


def test_windows_keeps_data_out_of_appdata_unless_it_is_there_already(tmp_path, monkeypatch):
    monkeypatch.setattr(settings, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(settings, "user_data_path", lambda *_, **__: tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    assert Settings().database_url == f"sqlite:///{tmp_path}/Spades/spades.db"
    (tmp_path / "spades.db").touch()
    assert Settings().database_url == f"sqlite:///{tmp_path}/spades.db"


@pytest.mark.parametrize("unlike", [None, "ssh", "no screen", "no terminal", "container"])
def test_what_counts_as_a_desktop(monkeypatch, unlike):
    variables = {"ssh": {"DISPLAY": ":0", "SSH_CONNECTION": "x"}, "no screen": {}}.get(unlike, {"DISPLAY": ":0"})
    output = SimpleNamespace(isatty=lambda: unlike != "no terminal")
    monkeypatch.setattr(browser, "os", SimpleNamespace(environ=variables))
    monkeypatch.setattr(browser, "sys", SimpleNamespace(platform="linux", stdout=output))
    monkeypatch.setattr(browser, "Path", lambda _: SimpleNamespace(exists=lambda: unlike == "container"))
    assert browser.is_at_a_desktop() == (unlike is None)


def test_the_first_start_on_a_desktop_opens_the_sign_in_link(tmp_path):
    command = serve_after(
        "import webbrowser; from spades_api.cli import serving; serving.is_at_a_desktop = lambda: True\n"
        "webbrowser.open = lambda url: print('Opened', url, flush=True)"
    )
    with Server(f"sqlite:///{tmp_path}/spades.db", command, admin_token="", open_browser="on") as server:
        wait_until(lambda: "Opened" in server.output, "the browser")
        assert f"Sign-in link: {server.output.split('Opened ')[1].split()[0]}\n" in server.output


@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
def test_make_explains_an_old_python_and_replaces_a_broken_environment(tmp_path):
    def make(python):
        command = ["make", "-f", Path("Makefile").resolve(), ".venv/pyvenv.cfg", f"PYTHON={python}"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    old = tmp_path / "old"
    old.write_text('#!/bin/sh\n[ "$1" = --version ] && echo Python 3.9.6\n')
    old.chmod(0o700)
    refused = make(old)
    assert refused.returncode and "needs Python 3.11" in refused.stderr and "3.9.6" in refused.stderr
    assert not (tmp_path / ".venv").exists()

    (tmp_path / ".venv").mkdir()
    for left in ("pyvenv.cfg", "has-product"):
        (tmp_path / ".venv" / left).touch()
    assert make(sys.executable).returncode == 0
    assert (tmp_path / ".venv/bin/pip").exists() and not (tmp_path / ".venv/has-product").exists()
    assert make(old).returncode == 0
