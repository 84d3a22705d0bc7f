"""A ruling that forfeits a game, wherever that game counts."""

import pytest

from tests.support.league import FOUR, League, as_sent

FIRST_LEADS, FIRST_OF_FOUR_LEADS = "8/8 5/5", "5/5 4/4 3/3 1/1"


def forfeit(api, game, notation):
    """Side 0 forfeits in round 1."""
    ruling = {"kind": "forfeit", "side": 0, "reason": "Signals"}
    return api.post(f"/games/{game.id}/rounds", as_sent(notation, number=1, rulings=[ruling]))


def pardon(api, game, notation, **query):
    version = api.get(f"/games/{game.id}").version
    return api.put(f"/games/{game.id}/rounds/1", as_sent(notation), version=version, **query)


def test_a_named_penalty_loses_the_game_until_its_round_is_corrected(api, league):
    game = league.game("Ada+Cy", "Ben+Dee", rules={"penalties": [{"name": "Signals", "kind": "forfeit"}]})
    api.post(f"/games/{game.id}/rounds", as_sent(FIRST_LEADS, number=1, penalties=[{"name": "Signals", "side": 0}]))
    (listed,) = league.all("games")
    assert (listed.winner, listed.ended_by, listed.forfeited, listed.result) == (1, "forfeit", [0], None)
    assert league.table("wins", "forfeits", "points_for")[1:3] == [("Dee", 1, 0, 50), ("Ada", 0, 1, 80)]
    ada = api.get(f"/players/{league.player_id('Ada')}/statistics")
    assert (ada.losses, ada.forfeits, ada.contracts_made) == (1, 1, 1)
    assert not any(row.games for row in league.all("ratings"))
    assert pardon(api, game, FIRST_LEADS).forfeited == []
    assert {row[1:] for row in league.table("played", "forfeits")} == {(0, 0)}


def test_the_others_at_a_solo_table_are_placed_and_rated(api, league):
    game = league.game(*FOUR, rules={"max_rounds": 1})
    forfeit(api, game, FIRST_OF_FOUR_LEADS)
    assert league.table("average_place") == [("Ben", 1), ("Cy", 2), ("Dee", 3), ("Ada", 4)]
    assert [row.name for row in league.all("ratings") if row.games] == ["Ben", "Cy", "Dee"]
    pardon(api, game, FIRST_OF_FOUR_LEADS)
    assert [row.name for row in league.all("ratings")] == list(FOUR)


@pytest.mark.parametrize(
    ("length", "status", "winner"),
    [({}, "finished", 1), ({"best_of": 3}, "in_progress", None), ({"total_points_games": 2}, "finished", 1)],
)
def test_it_costs_one_game_of_a_best_of_and_any_other_match(api, league, length, status, winner):
    event = league.tournament(2, {"format": "single_elimination", **length})
    game = event.begin(event.match("E1"))
    forfeit(api, game, FIRST_LEADS)
    match = event.match("E1")
    assert (match.status, match.winner, [side.games_won for side in match.sides]) == (status, winner, [0, 1])
    pardon(api, game, FIRST_LEADS)
    match = event.match("E1")
    assert (match.status, [side.games_won for side in match.sides], event.status) == ("in_progress", [0, 0], "running")


def test_the_leader_who_forfeits_does_not_go_on_in_a_solo_knockout(api, league):
    event = league.tournament(8, "single_elimination", mode="solo", rules={"max_rounds": 1})
    game = event.begin(event.match("E1", "E4", "E5", "E8"))
    forfeit(api, game, FIRST_OF_FOUR_LEADS)
    assert event.pairs(stage_round=2) == ["E4-E5"]
    pardon(api, game, FIRST_OF_FOUR_LEADS)
    assert event.pairs(stage_round=2) == ["E1-E4"]


def test_the_others_play_on_for_total_points_at_a_solo_table(api, league):
    event = league.tournament(4, {"format": "single_elimination", "total_points_games": 2}, mode="solo")
    forfeit(api, event.begin(event.match("E1")), FIRST_OF_FOUR_LEADS)
    event.win("E1", "E4", "E3", "E2")
    assert event.places() == {"E4": 1, "E3": 2, "E2": 3, "E1": 4}


def test_the_games_page_says_what_each_ruling_did_and_names_a_boston(api):
    league = League(api, public=True)
    game = league.game("Ada+Cy", "Ben+Dee", rounds=["9/13 4/0"], rules={"boston_points": 250})
    rulings = [{"kind": "made", "side": 1, "reason": "Renege"}, {"kind": "forfeit", "side": 0, "reason": "Signals"}]
    api.post(f"/games/{game.id}/rounds", as_sent("8/9 5/4", number=2, rulings=rulings))
    page = api.http.get(f"/games/{game.id}").text
    assert "Boston</span> <b>+250</b>" in page
    assert "Renege</span> <b>contract made</b>" in page
    assert "Signals</span> <b>game forfeited</b>" in page
    assert page.count(">Forfeited<") == 1
    assert "<small>forfeit</small>" in api.http.get(league.path).text
