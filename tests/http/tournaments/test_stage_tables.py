"""What a stage's table and its matches say."""

from tests.support.league import as_sent


def test_a_winner_by_two_games_to_one_is_ahead_on_games_though_behind_on_points(league):
    event = league.tournament("AB", {"format": "single_elimination", "best_of": 3})
    for scores in ([500, 490], [0, 500], [500, 490]):
        event.begin(event.match("A", "B"), {"final_scores": scores})
    assert [(side.games_won, side.score) for side in event.match("A", "B").sides] == [(2, 1000), (1, 1480)]


def test_a_no_show_at_a_solo_table_leaves_the_others_their_scores_and_places(league):
    event = league.tournament(8, "single_elimination", mode="solo")
    first, second = event.matches(stage_round=1)
    event.begin(first, {"final_scores": [50, 300, 510, None], "forfeited": [3]})
    event.begin(second, {"final_scores": [400, 300, 200, 100]})
    assert [side.score for side in event.matches()[0].sides] == [50, 300, 510, None]
    assert event.pairs(stage_round=2) == ["E2-E3-E4-E5"]


def test_a_match_on_total_points_needs_scores(league):
    event = league.tournament("AB", {"format": "single_elimination", "total_points_games": 2})
    assert event.begin(event.match("A", "B"), {"winner": 0}, expect=422).code == "scores_needed"


def test_rows_give_the_sum_of_their_opponents_points(league):
    event = league.tournament("ABCD", {"format": "swiss", "tie_breaks": ["points", "buchholz"]})
    event.play_by_seed()
    assert event.table("buchholz", "sonneborn_berger") == [
        ("A", 0, None),
        ("B", 0, None),
        ("C", 1, None),
        ("D", 1, None),
    ]


def test_rows_say_who_goes_on_allowing_for_those_who_left(league):
    event = league.tournament("ABCD", {"format": "round_robin", "advance": 2}, "single_elimination")
    event.play_by_seed()
    event.change("A", status="disqualified")
    assert event.table("rank", "goes_on", "decided_by") == [
        ("B", 1, True, "points"),
        ("C", 2, True, "points"),
        ("D", 3, False, "disqualified"),
        ("A", 4, False, None),
    ]


def test_rows_say_when_the_cut_is_tied(league):
    event = league.tournament("ABCD", {"format": "round_robin", "advance": 2}, "single_elimination")
    for winner, loser in ("AB", "AC", "AD", "BC", "CD", "DB"):
        event.win(winner, loser)
    assert event.table("goes_on", "tied_at_cut") == [("A", True, False), *((name, None, True) for name in "BCD")]


def test_an_adjustment_counts_in_open_play(api, league):
    event = league.tournament("AB", "open_play")
    api.post(f"{event.stage}/matches", {"matches": [{"entry_ids": list(event.ids.values())}]})
    event.win("A", "B")
    api.post(f"{event.stage}/adjustments", {"entry_id": event.ids["A"], "points": -2, "reason": "Late"})
    assert event.table("points") == [("B", 0), ("A", -1)]


def test_a_nil_in_a_team_tournament_counts_for_its_player_and_a_retired_player_gets_no_game(api, league):
    league.add("teams", name="A", player_names=["Ada", "Cy"])
    league.add("teams", name="B", player_names=["Ben", "Dee"])
    event = league.tournament("AB", "single_elimination", rules={"target_score": 70})
    api.patch(f"/players/{league.player_id('Dee')}", {"retired": True})
    api.post(f"/games/{event.begin(event.match('A', 'B')).id}/rounds", as_sent("7/7 3/3 0/0 3/3", number=1))
    made = {name: api.get(f"/players/{league.player_id(name)}/statistics").nils_made for name in ("Ada", "Cy")}
    assert (made, dict(league.table("played"))) == ({"Ada": 0, "Cy": 1}, {"Ada": 1, "Cy": 1, "Ben": 1})


def test_a_season_adopts_the_tournaments_that_have_none(api, league):
    event = league.tournament("AB", "single_elimination")
    api.get(event.path)
    season = league.add("seasons", name="Spring", adopt_games=True)
    assert api.get(event.path).season_id == event.win("A", "B").season_id == season.id
