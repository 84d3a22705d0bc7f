"""32 clients at once: against one process on SQLite, and two separate servers on one PostgreSQL."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from threading import Barrier, Event

import pytest

from harness.server import Server
from tests.support.client import Client
from tests.support.league import as_sent, side

CLIENTS = 32
pytestmark = pytest.mark.soak


@pytest.fixture(scope="module")
def clients(server, shared_database):
    url, database = shared_database
    with nullcontext(server) if database.file else Server(url) as second:
        yield [Client.of_server((server, second)[number % 2]) for number in range(CLIENTS)]


def at_once(clients, work):
    """Each client's result of `work(client, number)`."""
    barrier = Barrier(len(clients))

    def run(number):
        barrier.wait()
        return work(clients[number], number)

    with ThreadPoolExecutor(len(clients)) as pool:
        return list(pool.map(run, range(len(clients))))


def statuses(answers):
    return Counter(answer.response.status_code for answer in answers)


def test_no_round_is_counted_twice(api, league, clients, soak_factor):
    game = f"/games/{league.game('Ada+Cy', 'Ben+Dee', rules={'target_score': 10_000}).id}"
    for number in range(1, 4 * soak_factor + 1):
        versions = [as_sent(notation, number=number) for notation in ("7/7 6/6", "6/6 7/7")]
        answers = at_once(
            clients, lambda client, n, sent=versions: client.post(f"{game}/rounds", sent[n // 16], expect=...)
        )
        assert statuses(answers) == {201: 1, 200: 15, 409: 16}
    assert sum(side.score for side in api.get(game).sides) == 130 * number


def test_one_idempotency_key_or_external_id_makes_one_game(league, clients):
    body, key = {"mode": "partners", "sides": [side("Ada+Cy"), side("Ben+Dee")]}, {"Idempotency-Key": "1"}
    at_once(clients, lambda client, _: client.post(f"{league.path}/games", body, headers=key))
    at_once(clients, lambda client, _: client.post(f"{league.path}/games", {**body, "external_id": "1"}))
    assert (len(league.all("games")), len(league.all("players"))) == (2, 4)


def test_no_correction_is_lost(api, league, clients, soak_factor):
    path = f"/games/{league.result({'Ada+Cy': 500, 'Ben+Dee': 0}).id}"

    def add_a_point(client, _):
        while True:
            game = client.get(path)
            # The other score is this client's own mark, since a PUT equal to what is stored succeeds at any version.
            result = {"final_scores": [game.sides[0].score + 1, -1 - clients.index(client)]}
            status = client.put(f"{path}/result", result, version=game.version, expect=...).response.status_code
            assert status in (200, 412)
            if status == 200:
                return

    for _ in range(soak_factor):
        at_once(clients, add_a_point)
    assert league.table("points_for")[0] == ("Ada", 500 + CLIENTS * soak_factor)


def test_winners_of_sibling_matches_all_move_on(league, clients):
    event = league.tournament(2 * CLIENTS, "single_elimination", tables=8)
    won = {"number": 1, "result": {"final_scores": [500, 0]}}
    for size in (32, 16, 8, 4, 2, 1):
        ready = event.matches(status="ready")
        assert len(ready) == size
        answers = at_once(
            clients, lambda client, n, ready=ready: client.post(f"/matches/{ready[n % len(ready)].id}/games", won)
        )
        assert statuses(answers)[201] == size
    assert (event.status, event.places()["E1"]) == ("finished", 1)


def test_corrections_that_race_with_later_matches_leave_a_sound_bracket(league, clients):
    event = league.tournament(CLIENTS, "double_elimination")
    games = [event.begin(match, {"final_scores": [500, 0]}) for match in event.matches(status="ready")]
    later = event.matches(status="ready")

    def correct_or_play(client, number):
        if number < len(games):
            path = f"/games/{games[number].id}/result"
            return client.put(path, {"final_scores": [0, 500]}, version=games[number].version, void_dependents=True)
        return client.post(f"/matches/{later[number - len(games)].id}/games", {"number": 1})

    at_once(clients, correct_or_play)
    assert {match.winner for match in event.matches(stage_round=1, bracket="winners")} == {1}
    for match in event.matches(status="in_progress"):
        playing = event.api.get(f"/games/{match.game_ids[0]}").sides
        assert [one.name for one in playing] == [one.name for one in match.sides]


def test_standings_are_fresh_after_each_write_and_the_feed_skips_nothing(league, clients, soak_factor):
    teams, followed, done = league.teams(*(f"T{number}" for number in range(CLIENTS + 1))), [], Event()

    def follow():
        finishing = False
        while not finishing:
            finishing = done.is_set()
            followed.extend(clients[0].all(f"{league.path}/events", after=followed[-1].seq if followed else 0))

    def win_and_look(client, number):
        for wins in range(1, 3 * soak_factor + 1):
            game = {"mode": "partners", "sides": [side(teams[number]), side(teams[-1])], "result": {"forfeited": [1]}}
            client.post(f"{league.path}/games", game)
            table = clients[number - 1].all(f"{league.path}/standings", by="teams")
            assert next(row.wins for row in table if row.id == teams[number]) == wins

    with ThreadPoolExecutor(1) as pool:
        following = pool.submit(follow)
        try:
            at_once(clients, win_and_look)
        finally:
            done.set()
        following.result()
    assert followed == league.all("events")
    assert [event.seq for event in followed] == list(range(1, len(followed) + 1))


def test_a_rush_of_sign_ups_never_overfills(api, league, clients):
    """Each sign-up is sent twice at once, and all are by someone called Mike."""
    api.patch(league.path, {"public": True})
    terms = {"open": True, "max_entries": 5}
    event = league.add("tournaments", name="Rush", mode="solo", stages=[{"format": "swiss"}], sign_up=terms)
    path = f"/tournaments/{event.id}"

    def sign_up(client, number):
        key = {"Idempotency-Key": f"{number // 2:040}"}
        return client.holding(None).post(f"{path}/sign-ups", {"player_names": ["Mike"]}, headers=key)

    made = {answer.token: answer for answer in at_once(clients, sign_up)}.values()
    assert Counter(entry.status for entry in made) == {"active": 5, "waiting": 11}
    assert {entry.name for entry in made} == {"Mike", *(f"Mike ({number})" for number in range(2, 17))}
    active = [entry for entry in made if entry.status == "active"] * 2
    at_once(
        clients[:10],
        lambda client, n: client.holding(active[n].token).patch(f"/entries/{active[n].id}", {"status": "withdrawn"}),
    )
    assert [one.status for one in api.all(f"{path}/entries")] == ["withdrawn"] * 5 + ["active"] * 5 + ["waiting"] * 6
    assert len(league.all("players")) == 5
