"""A database written by the first release must survive every later migration, and restore as a backup.

An answer that changes on purpose gets an entry in `allowances.py`. The frozen files are never written again.
"""

import csv
import io
import json
from itertools import count

import pytest

from tests.released import frozen
from tests.released.allowances import AFTER_MIGRATION, AFTER_RESTORE
from tests.released.frozen import RECORDED
from tests.support.client import Client
from tests.support.commands import spades

NAMES = RECORDED["names"]
GAMES = frozen.answers(r"/games/\d+")
TOURNAMENTS = frozen.answers(r"/tournaments/\d+")


class Upgraded:
    def __init__(self, url, new_app, allowances=AFTER_MIGRATION):
        self.url, self.allowances = url, allowances
        # With no admin token in the settings, the stored one has to work.
        self.admin = Client.of_app(new_app(database_url=url, admin_token=None), RECORDED["tokens"]["admin"])

    def client(self, who):
        return self.admin.holding(RECORDED["tokens"][who])

    def assert_clean(self):
        assert "Differences: 0." in spades(self.url, "check")

    def changes(self, recorded, method="GET"):
        """Send a recorded request again, and list how its answer differs."""
        body = recorded["body"].encode() if "body" in recorded else None
        client, path = self.client(recorded["who"]), recorded["path"]
        response = client.send(method, path, body, headers=recorded.get("headers"), expect=...).response
        where = f"{method} {path} as {recorded['who']}: "
        if response.status_code != recorded["status"]:
            return [f"{where}was {recorded['status']}, is {response.status_code} {response.text[:200]}"]
        answer = response.text if isinstance(recorded["answer"], str) else response.json()
        return list(differences(self._comparable(path, recorded["answer"]), self._comparable(path, answer), where))

    def _comparable(self, path, answer):
        def allow(found):
            for allowance in self.allowances:
                allowance(path.split("?")[0], found)
            return found

        if isinstance(answer, str):
            answer = {"items": list(csv.DictReader(io.StringIO(answer.removeprefix("\ufeff"))))}
        return json.loads(json.dumps(answer), object_hook=allow)


def differences(was, now, where):
    """Every recorded member must still be there and equal. New members are welcome, but new items are not."""
    if isinstance(was, dict) and isinstance(now, dict):
        for name, value in was.items():
            yield from differences(value, now[name], f"{where}/{name}") if name in now else [f"{where}/{name} is gone"]
    elif isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        for index, pair in enumerate(zip(was, now, strict=True)):
            yield from differences(*pair, f"{where}/{index}")
    elif was != now:
        yield f"{where} was {was!r:.200}, is {now!r:.200}"


def assert_none(changes):
    assert not changes, f"{len(changes)} changes, beginning with:\n" + "\n".join(changes[:30])


def migrated(url, folder, new_app):
    frozen.install(url, folder)
    spades(url, "migrate")
    return Upgraded(url, new_app)


@pytest.fixture(scope="module", params=["migrated", "restored"])
def upgraded(request, new_database, new_app, tmp_path_factory):
    """Shared, so a test of it must leave every recorded answer true."""
    url, folder = new_database(), tmp_path_factory.mktemp("released")
    if request.param == "migrated":
        return migrated(url, folder, new_app)
    spades(url, "restore", frozen.unpack(folder / "backup.db"))
    return Upgraded(url, new_app, AFTER_RESTORE)


def test_every_recorded_answer_still_holds(upgraded):
    """They include each game's sheet and outcome, and what each token and link may read or is refused."""
    assert_none([change for recorded in RECORDED["answers"] for change in upgraded.changes(recorded)])


def test_stored_totals_equal_a_fresh_count(upgraded):
    assert f"Games replayed: {len(GAMES)}. Differences: 0." in spades(upgraded.url, "check")


def test_old_requests_are_recognised_when_sent_again(upgraded):
    assert_none([change for recorded in RECORDED["repeats"] for change in upgraded.changes(recorded, "POST")])


def test_an_old_key_is_still_refused_for_another_request(upgraded):
    for recorded in RECORDED["repeats"]:
        if recorded["path"].endswith("/games"):
            other = {**json.loads(recorded["body"]), "ranked": False}
            sent = upgraded.client(recorded["who"]).post(
                recorded["path"], other, headers=recorded["headers"], expect=...
            )
            assert sent.code == ("external_id_taken" if "external_id" in other else "idempotency_key_reused")


def test_an_old_league_counts_fifth_and_sixth_places(database_url, new_app, tmp_path):
    upgraded = migrated(database_url, tmp_path, new_app)
    api = upgraded.admin
    six = [row.id for row in api.all("/leagues/1/players") if not row.retired][:6]
    before = [api.get(f"/players/{id_}/statistics").losses for id_ in six]
    sides, result = [{"player_ids": [id_]} for id_ in six], {"final_scores": [500, 400, 300, 200, 100, 50]}
    api.post("/leagues/1/games", {"mode": "solo", "sides": sides, "result": result})
    upgraded.assert_clean()
    spades(upgraded.url, "rebuild")
    after = [api.get(f"/players/{id_}/statistics").losses for id_ in six]
    assert [now - was for now, was in zip(after, before, strict=True)] == [0, 1, 1, 1, 1, 1]


def test_all_that_was_unfinished_can_be_played_to_its_end(database_url, new_app, tmp_path):
    upgraded = migrated(database_url, tmp_path, new_app)
    api = upgraded.admin
    assert api.post("/leagues/1/players", {"name": "Newcomer"}).id > NAMES["removed player"]
    score_with_the_old_links(upgraded)
    path, game = next((path, game) for path, game in GAMES.items() if game["status"] == "finished")
    api.patch(path, {"played_at": "2026-01-02T19:30:00Z"}, version=game["version"])
    for path, game in GAMES.items():
        if game["status"] in ("in_progress", "tie_break"):
            finish_game(api, api.get(path))
    for path, tournament in TOURNAMENTS.items():
        if tournament["status"] != "finished":
            finish_tournament(api, path)

    for path, game in GAMES.items():
        if game["status"] in ("finished", "void"):
            assert outcome(api.get(path)) == outcome(game), path
    upgraded.assert_clean()


def outcome(game):
    return game["status"], game["ended_by"], game["winner"], [(one["score"], one["place"]) for one in game["sides"]]


def score_with_the_old_links(upgraded):
    path = f"/games/{NAMES['linked game']}"
    upgraded.client("revoked link").post(f"{path}/rounds", next_round(GAMES[path]), expect=401)
    game_link, match_link, table_link = (upgraded.client(f"{kind} link") for kind in ("game", "match", "table"))
    finish_game(game_link, game_link.get(path))
    begun = match_link.get(f"/matches/{NAMES['linked match']}").game_ids[-1]
    finish_game(match_link, match_link.get(f"/games/{begun}"))
    called = table_link.get(NAMES["linked table"]).match
    finish_game(table_link, table_link.post(f"/matches/{called.id}/games", {"number": 1}))


def next_round(game):
    """Bids that were left pending are played. Otherwise the first side takes most of the tricks."""
    coming = game["next_round"]
    if coming["bids"]:
        spare = coming["tricks"] - sum(coming["bids"])
        return {"number": coming["number"], "tricks": [coming["bids"][0] + spare, *coming["bids"][1:]]}
    others = [4] if len(game["sides"]) == 2 else [1] * (len(game["sides"]) - 1)
    tricks = [coming["tricks"] - sum(others), *others]
    return {"number": coming["number"], "bids": tricks, "tricks": tricks}


def finish_game(client, game):
    for _ in range(20):
        if game.next_round:
            game = client.post(f"/games/{game.id}/rounds", next_round(game))
    assert game.status == "finished" and game.winner is not None


def finish_tournament(api, path):
    tournament, entries = api.get(path), api.all(f"{path}/entries")
    if tournament.status == "registering":
        api.post(f"{path}/check-in", {"entry_ids": [entry.id for entry in entries]})
    for stage in tournament.stages:
        if stage.status == "pending":
            api.post(f"/stages/{stage.id}/start", {"seed": 1})
        finish_stage(api, f"/stages/{stage.id}")
    places = [row.rank for row in api.all(f"{path}/standings")]
    assert (api.get(path).status, len(places), places[0]) == ("finished", len(entries), 1), tournament.name


def finish_stage(api, path):
    margins = count(1)
    for _ in range(20):
        if (stage := api.get(path)).status == "finished":
            return
        matches = api.all(f"{path}/matches")
        playable = [match for match in matches if match.next_game_number]
        for match in playable:
            # No two margins are alike, so that no tie is left at a cut.
            margin, sides = next(margins), [side for side in match.sides if side.entry_ids and not side.absent]
            result = {"final_scores": [400 - 7 * margin * place for place in range(len(sides))]}
            api.post(f"/matches/{match.id}/games", {"number": match.next_game_number, "result": result})
        if not playable and stage.format == "swiss":
            api.post(f"{path}/pairings", {"stage_round": matches[-1].stage_round + 1})
        elif not playable:
            assert stage.format in ("open_play", "fixtures"), f"{path} has nothing to play, and is not finished"
            api.post(f"{path}/close", {})
    pytest.fail(f"{path} never finishes")
