"""What a table's link can put right: a start, a round after time was called, and the final's last round."""

from datetime import UTC, datetime, timedelta

import pytest

from spades_api.access import models
from tests.support.league import as_sent


@pytest.fixture
def event(league):
    stage = {"format": "single_elimination", "time_limit_minutes": 30}
    return league.tournament(["Aces", "Kings", "Jacks"], stage, tables=1, rules={"target_score": 200})


@pytest.fixture
def issued(api, event):
    return api.post(f"{event.path}/scoring-links")["items"][0]


@pytest.fixture
def link(api, issued):
    return api.holding(issued.token)


def start(link, event):
    return link.post(f"/matches/{link.get(f'{event.path}/tables/1').match.id}/games", {"number": 1})


def test_a_link_lasts_fifteen_minutes_more_and_revives_if_the_final_reopens(api, event, issued, link, monkeypatch):
    event.win("Kings", "Jacks")
    final = event.win("Aces", "Kings")
    token = api.get(f"/tokens/{issued.id}")
    left = datetime.fromisoformat(token.expires_at) - datetime.now(UTC)
    assert not token.expired and timedelta(minutes=14) < left <= timedelta(minutes=15)
    final = link.put(f"/games/{final.id}/result", {"final_scores": [0, 500]}, version=final.version)
    assert event.places()["Kings"] == 1

    monkeypatch.setattr(models, "now", lambda: datetime.now(UTC) + timedelta(minutes=15))
    assert link.get(f"/games/{final.id}", expect=401).code == "link_expired"
    assert api.get(f"/tokens/{issued.id}").expired
    api.delete(f"/games/{final.id}/result", version=final.version)
    assert link.get(f"/games/{final.id}").status == "in_progress"
    assert api.get(f"/tokens/{issued.id}").expires_at is None


def test_taking_back_a_start_frees_the_clock_and_the_result_before(league, event, link):
    first = event.win("Kings", "Jacks")
    final = start(link, event)
    overturn = f"/games/{first.id}/result", {"final_scores": [0, 500]}
    link.put(*overturn, version=first.version, expect=409)
    link.delete(f"/games/{final.id}/start", expect=428)
    for _ in range(2):
        assert link.delete(f"/games/{final.id}/start", version=final.version).status == "void"
    link.put(*overturn, version=first.version)

    again = start(link, event)
    assert [side.name for side in again.sides] == ["Aces", "Jacks"] and again.clock_ends_at > final.clock_ends_at
    again = link.post(f"/games/{again.id}/rounds", as_sent("7/8 5/5", number=1))
    assert link.delete(f"/games/{again.id}/start", version=again.version, expect=409).code == "game_has_scores"
    assert league.api.delete(f"/games/{league.game().id}/start", version=1, expect=409).code == "not_of_a_match"


def test_a_round_after_time_waits_for_the_organizer(api, league, event, link):
    game = f"/games/{start(link, event).id}"
    second, third = as_sent("7/4 6/9", number=2), as_sent("6/6 6/7", number=3)
    assert link.post(f"{game}/held-rounds", second, expect=409).code == "not_ended_on_time"
    api.post(f"{event.stage}/time-call", {})
    link.post(f"{game}/rounds", as_sent("7/8 5/5", number=1))
    assert link.post(f"{game}/held-rounds", as_sent("6/6 6/7", number=1), expect=409).code == "round_recorded"
    link.post(f"{game}/held-rounds", as_sent("6/6 6/6", number=2), expect=422)
    held = link.post(f"{game}/held-rounds", second, expect=201)
    assert link.post(f"{game}/held-rounds", second, expect=200).id == held.id
    later = link.post(f"{game}/held-rounds", third)
    assert [one.number for one in league.all("held-rounds")] == [2, 3] and link.get(game).winner == 0

    link.post(f"/held-rounds/{held.id}/count", expect=403)
    assert api.post(f"/held-rounds/{later.id}/count", expect=409).code == "earlier_round_missing"
    assert api.post(f"/held-rounds/{held.id}/count", expect=409).code == "would_void_matches"
    for _ in range(2):
        assert api.post(f"/held-rounds/{held.id}/count", void_dependents=True).status == "counted"
    counted = link.get(game)
    assert ([side.score for side in counted.sides], counted.winner, counted.ended_by) == ([1, 113], 1, "time")
    assert api.delete(f"/held-rounds/{held.id}", expect=409).code == "round_counted"
    assert api.delete(f"/held-rounds/{later.id}").status == "dismissed"
    assert link.post(f"{game}/held-rounds", third, expect=200).status == "dismissed"
    assert league.all("held-rounds") == []


def test_a_match_says_who_sits_where_and_who_advances(api, league, event):
    semi_final, final = event.match("Kings", "Jacks"), event.matches()[-1]
    assert api.get(f"/matches/{final.id}/seats")["items"] == []
    team = api.get(f"/entries/{event.ids['Kings']}").team_id
    api.patch(f"/teams/{team}", {"player_names": ["Ada", "Cy"]})
    seats = api.get(f"/matches/{semi_final.id}/seats")["items"]
    assert [(seat.side, seat.player_name) for seat in seats] == [(0, "Ada"), (1, None), (0, "Cy"), (1, None)]
    event.win("Jacks", "Kings")
    event.win("Aces", "Jacks")
    advancing = [[side.advances for side in api.get(f"/matches/{match.id}").sides] for match in (semi_final, final)]
    assert advancing == [[False, True], [False, False]]
