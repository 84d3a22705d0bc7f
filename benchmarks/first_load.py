"""How long a phone that has never seen the scorepad waits for it on a poor connection, which Chromium imitates."""

import shutil
import statistics
from typing import Final

from playwright.sync_api import Browser, sync_playwright

from benchmarks.client import Connection
from benchmarks.leagues import League

CHROMIUM: Final = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
_POOR: Final = {"offline": False, "latency": 300, "downloadThroughput": 125_000, "uploadThroughput": 125_000}
_HOST: Final = "spades.test"
"""Mapped to loopback, so that the browser treats the server as it would a venue's."""
_WHEN_DRAWN: Final = """(selector) => document.querySelector(selector) && performance.now()"""


def first_loads(api: Connection) -> dict[str, float]:
    """Milliseconds from opening each kind of link until its first control can be used."""
    league = League(api, 4)
    event, stage = league.tournament(4, {"format": "round_robin"}, tables=2)
    api.post(f"{stage}/start")
    idle, busy = api.post(f"{event}/scoring-links", {"tables": [1, 2]})["items"]
    api.post(f"/matches/{api.get(f'{event}/tables/2')['match']['id']}/games", {"number": 1})
    links = {
        "a game's link": (api.post(f"{league.start_game(3)}/scoring-links"), "#keypad"),
        "a table's card": (idle, "main button.primary"),
        "a table's card in mid-game": (busy, "#keypad"),
    }
    flags = ["--disable-gpu", "--no-proxy-server", f"--host-resolver-rules=MAP {_HOST} 127.0.0.1"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        return {
            name: statistics.median(
                _load(browser, f"http://{_HOST}:{api.port}/pad#{link['url'].partition('#')[2]}", control)
                for _ in range(3)
            )
            for name, (link, control) in links.items()
        }


def _load(browser: Browser, url: str, control: str) -> float:
    with browser.new_context(viewport={"width": 390, "height": 844}) as phone:
        page = phone.new_page()
        network = phone.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", _POOR)
        page.goto(url, wait_until="commit")
        return float(page.wait_for_function(_WHEN_DRAWN, arg=control).json_value())
