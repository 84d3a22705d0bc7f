"""Real Chromium against a real server on SQLite. The HTTP tests cover both databases."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.server import Server
from tests.browser.watching import LAPTOP, watch
from tests.support.client import Client
from tests.support.league import League

PLAIN_HOST = "spades.test"
"""Mapped to loopback. A browser trusts 127.0.0.1 as it does HTTPS, and a venue's address gets no such trust."""

expect.set_options(timeout=10_000)


@pytest.fixture(scope="session")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("Chromium is not installed: there is no chromium on the PATH")
    flags = [
        "--disable-gpu",
        "--disable-quic",
        "--no-proxy-server",
        f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('pages')}/spades.db") as running:
        yield running


@pytest.fixture(scope="session")
def api(server):
    return Client.of_server(server)


@pytest.fixture
def league(api):
    return League(api)


@pytest.fixture
def new_page(browser, server):
    """Returns a tab on a device of its own, where `goto` takes a path. `on` names another server."""
    contexts, faults = [], []

    def open_page(viewport=LAPTOP, *, on=server, **options):
        origin = f"http://{PLAIN_HOST}:{on.port}"
        contexts.append(browser.new_context(base_url=origin, viewport=viewport, **options))
        contexts[-1].set_default_timeout(15_000)
        contexts[-1].add_init_script(path="tests/js/unhurried.js")
        watch(contexts[-1], origin, faults)
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
