"""Who is credited with a team's games, and with its nils."""

import pytest

from spades_api.competitors import LineupChanged
from spades_api.leagues.service import TimeZoneChanged
from tests.http.imports.sheets import send
from tests.support.league import FOUR, as_sent, side

TEAMS = {"Aces": ["Ada", "Cy"], "Kings": ["Ben", "Dee"]}


@pytest.fixture
def teams(league):
    return [league.add("teams", name=name, player_names=two).id for name, two in TEAMS.items()]


@pytest.fixture
def told(app, monkeypatch):
    """Returns the messages of one kind that listeners have been sent."""
    listeners, messages = app.extensions["spades"].database.listeners, []
    tell = listeners.tell
    monkeypatch.setattr(listeners, "tell", lambda tx, message: (messages.append(message), tell(tx, message)))
    return lambda kind: [message for message in messages if isinstance(message, kind)]


def retire(league, name, retired=True):
    league.api.patch(f"/players/{league.player_id(name)}", {"retired": retired})


def nils(league):
    figures = {name: league.api.get(f"/players/{league.player_id(name)}/statistics") for name in FOUR}
    return {name: (own.nils_made, own.nils_tried) for name, own in figures.items() if own.nils_tried}


def test_a_team_plays_on_without_its_retired_player(api, league, teams):
    aces, kings = teams
    before = league.result({aces: 500, kings: 0}, external_id="1")
    retire(league, "Cy")
    assert league.result({aces: 500, kings: 0}).sides[0].player_names == ["Ada"]
    send(league, "results", "ID,Home,Away,Home score,Away score\n2,Aces,Kings,500,100")
    assert league.result({aces: 500, kings: 0}, external_id="1", ranked=True).id == before.id
    api.patch(f"/games/{before.id}", {"sides": [side(aces), side(*league.teams("Queens"))]}, version=before.version)
    send(league, "results", "ID,Home,Away,Home score,Away score\n1,Aces,Kings,500,0", update=True)
    assert dict(league.table("played")) == {"Ada": 3, "Cy": 1, "Ben": 3, "Dee": 3}


def test_a_new_game_cannot_name_a_retired_player(api, league):
    scores = {"Ada": 500, "Ben": 0, "Cy": 10}
    stored, other = league.result(scores, external_id="1"), league.game("Ada", "Ben", "Dee")
    retire(league, "Cy")
    sides = [side(name) for name in scores]
    refusal = api.post(f"{league.path}/games", {"mode": "solo", "sides": sides}, expect=409)
    assert (refusal.code, refusal.errors[0].pointer) == ("retired", "/sides/2")
    assert league.result(scores, external_id="1").id == stored.id
    api.patch(f"/games/{other.id}", {"sides": sides}, version=other.version)
    assert send(league, "results", "Player 1,Score 1,Player 2,Score 2,Player 3,Score 3\nCy,500,Dee,5,Ada,9").added == 1


def test_a_merge_fills_in_what_the_kept_team_lacks(api, league, teams):
    aces, kings = teams
    api.patch(f"/teams/{aces}", {"code": "ACE"})
    api.patch(f"/teams/{kings}", {"code": "KNG"})
    bare = league.add("teams", name="The Aces")
    merged = api.post(f"/teams/{bare.id}/merge", {"duplicate_id": aces})
    assert (merged.code, merged.player_ids) == ("ACE", [league.player_id("Ada"), league.player_id("Cy")])
    assert api.post(f"/teams/{bare.id}/merge", {"duplicate_id": kings}) == merged


def test_listeners_hear_when_a_teams_players_change(api, league, teams, told):
    aces, kings = teams
    api.patch(f"/teams/{aces}", {"name": "Top Aces", "player_names": ["Ada", "Cy"]})
    assert told(LineupChanged) == []
    api.patch(f"/teams/{aces}", {"player_names": ["Ada", "Eve"]})
    retire(league, "Dee")
    retire(league, "Dee", False)
    assert told(LineupChanged) == [LineupChanged(aces), LineupChanged(kings)]


def test_a_league_has_a_time_zone_and_listeners_hear_when_it_changes(api, league, told):
    assert api.post("/leagues", {"name": "Oslo", "time_zone": "Europe/Oslo"}).time_zone == "Europe/Oslo"
    assert api.get(league.path).time_zone == "UTC"
    api.patch(league.path, {"time_zone": "Chicago"}, expect=422)
    for _ in range(2):
        assert api.patch(league.path, {"time_zone": "America/Chicago"}).time_zone == "America/Chicago"
    assert len(told(TimeZoneChanged)) == 1


def test_a_nil_counts_for_its_player_once_the_seats_are_known(api, league, teams):
    game = league.game(*teams, rules={"max_rounds": 1})
    for status in (201, 200):
        api.post(f"/games/{game.id}/rounds", as_sent("4/5 3/3 0/0 5/5", number=1, seats_known=True), expect=status)
    assert nils(league) == {"Cy": (1, 1)}


def test_an_earlier_nil_is_not_given_to_anyone(api, league, teams):
    game = league.game(*teams, rounds=["4/5 3/3 0/0 5/5"], rules={"max_rounds": 2})
    game = api.post(f"/games/{game.id}/rounds", as_sent("0/0 0/1 6/6 6/6", number=2, seats_known=True))
    assert [one.seats_known for one in game.sides] == [False, True]
    assert nils(league) == {"Ben": (0, 1)}


def test_a_side_that_lacks_a_player_has_no_known_seats(api, league, teams):
    retire(league, "Ada")
    game = api.post(f"/games/{league.game(*teams).id}/rounds", as_sent("0/0 3/3 4/5 5/5", number=1, seats_known=True))
    assert [one.seats_known for one in game.sides] == [False, True]
