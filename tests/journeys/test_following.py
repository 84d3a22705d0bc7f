"""Following a league on real servers."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness.processes import wait_until
from harness.server import Server, environment
from tests.support.client import Client
from tests.support.league import League

BOT = Path(__file__).parents[2] / "examples/bot.py"


def test_the_example_bot_announces_calls_and_results(server, league, tmp_path):
    """The league is changed by this process, so the server can only hear of it through the database."""
    said = tmp_path / "said"
    token = league.add("tokens", name="Bot", role="viewer")
    env = environment(token=token.token) | {"NO_PROXY": "127.0.0.1"}

    def lines(count):
        wait_until(lambda: said.read_text().count("\n") >= count, f"line {count}", seconds=15)
        return said.read_text().splitlines()

    league.result({"Old+News": 500, "Not+Told": 0})
    with said.open("w") as output:
        bot = subprocess.Popen([sys.executable, BOT, server.url, str(league.id)], env=env, stdout=output, stderr=output)
    try:
        assert lines(1) == [f"Following league {league.id}."]
        event = league.tournament(["Aces", "Kings"], "single_elimination", tables=1)
        assert lines(2)[1:] == ["Table 1: Aces v Kings"]
        event.win("Kings", "Aces")
        assert lines(3)[2:] == ["Final: Aces 400, Kings 500"]
        league.api.delete(f"/tokens/{token.id}")
        assert bot.wait(15) == 1
        assert lines(4)[3:] == [f"This token can't read league {league.id}."]
    finally:
        bot.kill()
        bot.wait()
    assert len(BOT.read_text().splitlines()) < 60


def test_a_stop_answers_those_who_wait(tmp_path):
    with Server(f"sqlite:///{tmp_path}/spades.db") as server, ThreadPoolExecutor() as pool:
        api = Client.of_server(server)
        waiting = pool.submit(api.get, f"{League(api).path}/changes", from_now=True, wait=25)
        time.sleep(1)
        server.process.terminate()
        assert waiting.result(10) == {"items": [], "next_after": 1, "more": False}
        assert server.process.wait(10) == 0
