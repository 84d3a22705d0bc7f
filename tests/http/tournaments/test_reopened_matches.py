"""A correction can reopen a match long after its entries have left, or left and come back."""

import pytest

from tests.support.tournament import placing

BEST_OF_3 = {"format": "round_robin", "best_of": 3, "advance": 2}


def void(api, game):
    api.delete(f"/games/{game.id}", version=api.get(f"/games/{game.id}").version, void_dependents=True)


def test_a_team_that_has_come_back_plays_on_when_its_match_is_undecided_again(api, league):
    event = league.tournament("AB", BEST_OF_3, "open_play")
    first = event.win("A", "B")
    event.change("B", status="withdrawn")
    event.correct(first, "B", "A")
    second = api.post(f"/matches/{first.match_id}/games", {"number": 2, "result": placing("AB", "BA")})
    event.correct(second, "A", "B")
    event.correct(first, "A", "B")
    event.start(1)
    event.change("B", status="active")
    void(api, second)
    match = api.get(f"/matches/{first.match_id}")
    assert (match.status, [side.absent for side in match.sides]) == ("in_progress", [False, False])


def test_coming_back_takes_a_seat_at_a_reopened_table_of_an_earlier_stage(api, league):
    event = league.tournament("ABCD", {"format": "mixer", "stage_rounds": 1, "advance": 4}, "open_play", mode="solo")
    game = event.win(*"ABCD")
    event.start(1)
    event.change("D", status="withdrawn")
    void(api, game)
    event.change("D", status="active")
    assert [side.absent for side in api.get(f"/matches/{game.match_id}").sides] == [False] * 4


def test_one_players_return_does_not_end_a_reopened_game_for_another_who_is_away(api, league):
    event = league.tournament("ABCD", {"format": "mixer", "stage_rounds": 1}, mode="solo")
    game = event.win(*"ABCD")
    event.change("C", status="withdrawn")
    event.change("D", status="withdrawn")
    api.delete(f"/games/{game.id}/result", version=api.get(f"/games/{game.id}").version)
    event.change("C", status="active")
    assert api.get(f"/games/{game.id}").status == "in_progress"


def test_two_solo_players_left_at_a_table_add_nothing_to_each_others_buchholz(league):
    swiss = {"format": "swiss", "stage_rounds": 1, "tie_breaks": ["points", "buchholz"]}
    event = league.tournament("ABC", swiss, mode="solo")
    event.change("C", status="withdrawn")
    assert event.table("wins", "buchholz") == [("A", 1, 0), ("B", 1, 0), ("C", 0, 0)]


def test_teams_that_both_forfeit_share_a_place_with_the_others_who_went_out_then(league):
    event = league.tournament("ABCD", "single_elimination")
    event.win("A", "D")
    event.begin(event.match("B", "C"), {"forfeited": [0, 1]})
    assert event.places() == {"A": 1, "B": 2, "C": 2, "D": 2}


def reopen(api, game):
    api.delete(f"/games/{game.id}/result", version=api.get(f"/games/{game.id}").version)


@pytest.mark.parametrize("length", [{"best_of": 3}, {"total_points_games": 2}])
def test_coming_back_undoes_the_forfeit_while_an_earlier_game_is_being_corrected(api, league, length):
    event = league.tournament("AB", {"format": "round_robin", **length})
    first = event.win("A", "B")
    second = event.begin(event.match("A", "B"))
    event.change("B", status="withdrawn")
    reopen(api, first)
    event.change("B", status="active")
    event.correct(first, "A", "B")
    assert api.get(f"/games/{second.id}").status == "in_progress"
    assert api.get(f"/matches/{first.match_id}").status == "in_progress"


def test_a_forfeit_that_stands_is_not_handed_to_the_opponent_who_leaves_later(api, league):
    event = league.tournament("ABCD", {"format": "swiss", "stage_rounds": 2, "best_of": 3})
    first = event.win("A", "C")
    second = event.begin(event.match("A", "C"))
    event.change("C", status="withdrawn")
    event.win("B", "D")
    event.win("B", "D")
    event.pair(2)
    event.change("C", status="active")
    reopen(api, first)
    event.correct(first, "C", "A")
    event.change("A", status="withdrawn")
    event.change("A", status="active")
    game = api.get(f"/games/{second.id}")
    assert (game.status, game.winner) == ("finished", 0)
