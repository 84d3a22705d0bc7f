"""Seasons that have closed, and the first season of a league that had none."""

import pytest

from tests.support.league import as_sent


@pytest.fixture
def closed(api, league):
    """The Aces beat the Kings in a season that is now closed. The Queens did not play, and the Jacks had retired."""
    season = league.add("seasons", name="2026").id
    aces = league.add("teams", name="Aces", player_names=["Ada", "Cy"]).id
    kings, jacks = league.teams("Kings", "Jacks")
    queens = league.add("teams", name="Queens", player_names=["Eve", "Fay"]).id
    api.patch(f"/teams/{jacks}", {"retired": True})
    league.add("divisions", name="North", team_ids=[aces, queens])
    game = league.result({aces: 500, kings: 200})
    api.patch(f"/seasons/{season}", {"closed": True})
    return {"season": season, "game": game, "aces": aces, "kings": kings, "queens": queens, "jacks": jacks}


def test_a_closed_season_keeps_its_tables_until_it_reopens(api, league, closed):
    def tables():
        return league.table("points", by="teams"), league.table("points", division="North")

    kept = [("Aces", 1), ("Kings", 0), ("Queens", 0)], [("Ada", 1), ("Cy", 1), ("Eve", 0), ("Fay", 0)]
    assert tables() == kept
    api.patch(league.path, {"place_points": [2, 5], "tie_breaks": ["points"]})
    league.teams("Tens")
    api.patch(f"/teams/{closed['jacks']}", {"retired": False})
    api.patch(f"/teams/{closed['queens']}", {"retired": True})
    api.patch(f"/teams/{closed['aces']}", {"player_names": ["Ada", "Gus"]})
    api.patch(f"/players/{league.player_id('Eve')}", {"retired": True})
    assert api.delete(f"/teams/{closed['queens']}", expect=409).code == "in_use"
    season = api.patch(f"/seasons/{closed['season']}", {"closed": True})
    assert (season.place_points, len(season.tie_breaks), tables()) == ([1], 5, kept)
    assert league.table("points", by="teams", all_seasons=True)[0] == ("Kings", 5)

    assert api.patch(f"/seasons/{closed['season']}", {"closed": False}).place_points is None
    assert tables() == ([("Kings", 5), ("Aces", 2), ("Jacks", 0), ("Tens", 0)], [("Ada", 2), ("Fay", 0), ("Gus", 0)])


def test_corrections_renames_and_merges_reach_a_closed_season(api, league, closed):
    game = closed["game"]
    api.put(f"/games/{game.id}/result", {"final_scores": [200, 500]}, version=game.version)
    api.patch(f"/teams/{closed['kings']}", {"name": "Monarchs"})
    api.post(f"/teams/{league.teams('Ladies')[0]}/merge", {"duplicate_id": closed["queens"]})
    api.post(f"/players/{league.add('players', name='Evelyn').id}/merge", {"duplicate_id": league.player_id("Eve")})
    assert league.table("points", by="teams") == [("Monarchs", 1), ("Aces", 0), ("Ladies", 0)]
    assert league.table(division="North") == [("Ada",), ("Cy",), ("Evelyn",), ("Fay",)]


def test_a_season_can_adopt_all_that_has_none(api, league):
    aces, kings, queens = league.teams("Aces", "Kings", "Queens")
    league.add("divisions", name="North", team_ids=[aces, kings])
    league.add("adjustments", team_id=kings, points=3, reason="Hosted")
    first = league.result({aces: 500, kings: 200}, external_id="1")
    playing = league.game(aces, queens, rounds=["7/8 5/5"])
    other = league.add("seasons", name="Summer")
    league.result({queens: 500, aces: 0}, external_id="1")

    season = league.add("seasons", name="2026", adopt_games=True)
    assert league.table("played", "points", by="teams", division="North") == [("Kings", 1, 3), ("Aces", 1, 1)]
    assert league.table("played", by="teams", season_id=other.id) == [("Queens", 1), ("Aces", 1), ("Kings", 0)]
    opponents = api.get(f"/teams/{aces}/statistics", season_id=season.id).opponents
    assert [(one.name, one.wins) for one in opponents] == [("Kings", 1)]
    assert league.result({aces: 500, kings: 200}, external_id="1").id == first.id
    polled = api.get(f"/games/{playing.id}", headers={"If-None-Match": f'"{playing.version}"'}, expect=200)
    assert polled.season_id == season.id
    api.put(f"/games/{playing.id}/rounds/1", as_sent("8/8 5/5"), version=playing.version)


def test_an_adjustment_reaches_a_closed_season_only_by_name(api, league):
    season, (team_id,) = league.add("seasons", name="Spring"), league.teams("Aces")
    api.patch(f"/seasons/{season.id}", {"closed": True})
    fine = {"team_id": team_id, "points": -1, "reason": "Late"}
    assert api.post(f"{league.path}/adjustments", fine, expect=409).code == "season_closed"
    league.add("adjustments", **fine, season_id=season.id)
    assert league.table("points", by="teams") == [("Aces", -1)]
