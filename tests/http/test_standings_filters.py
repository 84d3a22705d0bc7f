"""Standings for some days only, or for those with enough games, and the score difference among those tied."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from tests.support.league import League

MARCH = {"from": "2026-03-01", "to": "2026-03-31"}


def played(league, day, **scores):
    return league.result(scores, mode="solo", played_at=day if "T" in day else f"{day}T12:00:00Z")


def test_days_are_whole_and_in_the_leagues_zone_across_a_clock_change(api):
    league = League(api, time_zone="America/Chicago")
    # Midnight is 06:00 UTC as March begins, and 05:00 as it ends.
    for moment in ("03-01T05:59:59", "03-01T06:00:00", "04-01T04:59:59", "04-01T05:00:00"):
        played(league, f"2026-{moment}Z", Ada=500, Ben=100)
    assert league.table("played", **MARCH) == [("Ada", 2), ("Ben", 2)]
    assert league.table("played", to="2026-02-28")[0] == ("Ada", 1)
    assert league.table("played", **{"from": "2026-03-01"})[0] == ("Ada", 3)
    assert league.table("played", **{"from": "2026-03-31", "to": "2026-03-31"})[0] == ("Ada", 1)
    api.patch(league.path, {"time_zone": "Asia/Tokyo"})
    assert league.table("played", to="2026-02-28")[0] == ("Ada", 0)


def test_head_to_head_respects_the_days_and_a_game_can_be_moved_into_them(api):
    league = League(api, tie_breaks=["head_to_head"])
    earlier = [played(league, "2026-02-10", Ada=500, Ben=100) for _ in range(2)]
    played(league, "2026-03-10", Ada=100, Ben=500)
    assert league.table("head_to_head", **MARCH) == [("Ben", 1), ("Ada", 0)]
    assert league.table()[0] == ("Ada",)
    api.patch(f"/games/{earlier[0].id}", {"played_at": "2026-03-11T12:00:00Z"}, version=earlier[0].version)
    assert league.table("rank", "head_to_head", **MARCH) == [("Ada", 1, 0.5), ("Ben", 1, 0.5)]


def test_adjustments_and_undated_games_belong_to_the_day_they_were_entered(league):
    league.result({"Ada": 500, "Ben": 100}, mode="solo")
    league.add("adjustments", player_id=league.player_id("Ada"), points=5, reason="Hosting")
    yesterday = (datetime.now(UTC) - timedelta(days=1)).date()
    assert league.table("points", **{"from": str(yesterday)})[0] == ("Ada", 6)
    assert league.table("points", to=str(yesterday - timedelta(days=1)))[0] == ("Ada", 0)


@pytest.mark.parametrize("by", ["players", "teams"])
def test_days_that_hold_every_game_give_the_whole_table(api, by):
    league, random = League(api, tie_breaks=["wins", "head_to_head_difference", "head_to_head"]), Random(4)
    teams = [league.add("teams", name=name, player_names=[f"{name}1", f"{name}2"]).id for name in "ABCD"]
    results = [{"forfeited": [0]}, {"forfeited": [0, 1]}, {"final_scores": [500, 90]}, {"final_scores": [310, 520]}]
    for _ in range(24):
        league.game(*random.sample(teams, 2), result=random.choice(results), ranked=random.random() > 0.1)
    league.game(*teams[:2])
    assert league.all("standings", by=by, to="2199-01-01") == league.all("standings", by=by)


def test_min_games_leaves_out_a_guest_in_the_table_the_export_and_a_playoff(api):
    league = League(api, tie_breaks=["win_rate"])
    played(league, "2026-03-01", Guest=500, Ben=0)
    for ada, ben in ((500, 0), (500, 0), (0, 500)):
        played(league, "2026-03-02", Ada=ada, Ben=ben)
    played(league, "2026-04-02", Ada=0, Guest=500)
    assert league.table()[0] == ("Guest",)
    assert league.table("rank", min_games=2, **MARCH) == [("Ada", 1), ("Ben", 2)]
    sheet = api.get(f"{league.path}/exports/standings", min_games=2, **MARCH).response.text
    assert [line.split(",")[2] for line in sheet.splitlines()[1:]] == ['"Ada"', '"Ben"']
    playoff = league.tournament([], "single_elimination", mode="solo", start=False)
    entered = api.post(f"{playoff.path}/entries", {"from_standings": {"top": 2, "min_games": 2, **MARCH}})
    assert [entry.name for entry in entered["items"]] == ["Ada", "Ben"]


@pytest.mark.parametrize(
    ("query", "pointer"),
    [
        ({"from": "2026-02-30"}, "/from"),
        ({"from": "20260301"}, "/from"),
        ({"to": "9999-12-31"}, "/to"),
        ({"from": "2026-03-02", "to": "2026-03-01"}, "/to"),
        ({"min_games": -1}, "/min_games"),
    ],
)
def test_bad_filters_are_refused(league, query, pointer):
    assert league.api.get(f"{league.path}/standings", expect=422, **query).errors[0].pointer == pointer


def test_the_difference_among_those_tied_ignores_other_games_in_a_league_and_a_stage(api):
    league = League(api, tie_breaks=["points", "head_to_head", "head_to_head_difference"])
    event = league.tournament(list("ABCD"), "round_robin")
    # A, B and C beat each other in a ring. A's rout of D would put it first on the overall difference.
    for result in ("A B 490", "B C 200", "C A 400", "A D -900", "B D 499", "C D 499"):
        winner, loser, score = result.split()
        match = event.match(winner, loser)
        event.begin(match, {"final_scores": [500 if side.name == winner else int(score) for side in match.sides]})
    rule = "head_to_head_difference"
    expected = [("B", 290, rule), ("A", -90, rule), ("C", -200, "points"), ("D", None, None)]
    assert event.table(rule, "decided_by") == expected
    assert league.table(rule, "decided_by", by="teams") == expected
