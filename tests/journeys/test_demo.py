"""`spades demo`, as a newcomer runs it."""

import re
import signal
from pathlib import Path

from harness.server import SPADES, Server
from tests.support.client import Client


def test_the_demo_serves_what_it_prints_and_leaves_real_data_alone(tmp_path):
    real = tmp_path / "real.db"
    with Server(f"sqlite:///{real}", (*SPADES, "demo"), public_url="https://real.example") as demo:
        printed = dict(re.findall(r"^  ([\w ]+): +(\S+)$", demo.output, re.MULTILINE))
        admin = Client.of_server(demo, printed["Admin token"])
        addresses = [text for text in printed.values() if "://" in text]
        assert len(addresses) == 13
        for address in addresses:
            assert address.startswith(demo.url)
            assert admin.http.get(address).status_code == 200
        assert "At the tables" in admin.http.get(printed["Tournament"]).text

        games = admin.all("/leagues/1/games", status="finished")
        assert len(games) > 50
        assert {game.ended_by for game in games} == {"target"}
        scorer = admin.holding(printed["Scorepad"].partition("#token=")[2])
        assert scorer.get("/tournaments/1/tables/1").match.status == "in_progress"
        entrant = admin.holding(printed["An entry"].partition("#token=")[2])
        assert entrant.get(f"/entries/{entrant.get('/me').entry_id}/now").state == "awaiting_sign_off"
        assert admin.get("/tournaments/1/tables").clock.status == "running"
        assert [call.reason for call in admin.all("/tournaments/1/organizer-calls", status="open")] == ["rules"]
        door = admin.holding(printed["The door"].partition("#token=")[2])
        assert door.get("/me").role == "door"
        assert [entry.status for entry in admin.all("/tournaments/2/entries")] == ["active"] * 8 + ["waiting"] * 2
        leader = admin.all("/seasons/1/points")[0]
        assert leader.points >= 11

        data = Path(printed["Data"])
        assert data.exists()
        demo.process.send_signal(signal.SIGTERM)
        assert demo.process.wait(timeout=60) == 0
    assert not data.parent.exists()
    assert not real.exists()
