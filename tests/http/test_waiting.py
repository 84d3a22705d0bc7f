"""A follower that waits for a change. How soon it hears is measured in the benchmarks."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.processes import wait_until
from spades_api.events import waiting
from tests.support.league import League

SOON = 10
"""Seconds. Well short of the wait, so an answer within them did not come from running out of time."""


@pytest.fixture
def wait(app):
    """Begins a call, and returns its future once it is waiting."""
    waiters = app.extensions["spades.waiters"]

    def begin(client, league, **query):
        before = len(waiters)
        future = pool.submit(client.get, f"{league.path}/changes", from_now=True, wait=25, expect=..., **query)
        wait_until(lambda: len(waiters) > before, "the call to wait")
        return future

    with ThreadPoolExecutor(12) as pool:
        yield begin


def test_a_wait_ends_at_the_first_change_of_a_wanted_kind(league, wait):
    players, teams = (wait(league.client("viewer"), league, kind=kind) for kind in ("player", "team"))
    league.api.patch(league.path, {"name": "Saturday night"})
    player = league.add("players", name="Ada")
    assert [(one.kind, one.subject_id) for one in players.result(SOON)["items"]] == [("player.created", player.id)]
    assert not teams.done()
    (team,) = league.teams("Aces")
    assert [(one.kind, one.subject_id) for one in teams.result(SOON)["items"]] == [("team.created", team)]


def test_a_wait_runs_out_with_no_items(league):
    answer = league.api.get(f"{league.path}/changes", after=0, kind="game", wait=1)
    assert answer == {"items": [], "next_after": 1, "more": False}
    assert answer.response.elapsed.total_seconds() >= 1
    league.api.get(f"{league.path}/changes", wait=26, expect=422)


def test_more_can_wait_than_there_are_connections(api, league, wait):
    futures = [wait(api, league) for _ in range(12)]
    league.add("players", name="Ada")
    assert [len(future.result(SOON)["items"]) for future in futures] == [1] * 12


def test_past_either_cap_the_answer_comes_at_once(api, wait, monkeypatch):
    monkeypatch.setattr(waiting, "MAX_WAITERS", 3)
    monkeypatch.setattr(waiting, "MAX_WAITERS_IN_A_LEAGUE", 2)
    busy, other = League(api), League(api)

    def is_turned_away(league):
        answer = api.get(f"{league.path}/changes", from_now=True, wait=25)
        return answer["items"] == [] and answer.response.elapsed.total_seconds() < SOON

    futures = [wait(api, busy), wait(api, busy)]
    assert is_turned_away(busy)
    futures.append(wait(api, other))
    assert is_turned_away(other)
    for league in (busy, other):
        league.teams("Aces")
    assert [len(future.result(SOON)["items"]) for future in futures] == [1, 1, 1]


@pytest.mark.parametrize(
    ("loss", "code"),
    [
        ("revoked", "unknown_token"),
        ("private", "token_needed"),
        ("deleted", "unknown_token"),
        ("erased", "unknown_token"),
    ],
)
def test_one_who_may_no_longer_read_learns_nothing_more(api, wait, loss, code):
    league = League(api, public=True)
    token = league.add("tokens", name="The bot", role="viewer")
    future = wait(api.holding(None if loss == "private" else token.token), league)
    if loss == "revoked":
        api.delete(f"/tokens/{token.id}")
    elif loss == "private":
        api.patch(league.path, {"public": False})
    else:
        api.delete(league.path, confirm_name="Friday night", permanent=loss == "erased")
    assert future.result(SOON).code == code
