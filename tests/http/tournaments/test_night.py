"""Running the night: check-in, tables, stand-ins, the clock, scoring links and the formats that nobody draws."""

import pytest

from tests.support.league import as_sent
from tests.support.tournament import at_tables


def test_only_those_who_checked_in_are_drawn(api, league):
    event = league.tournament("ABC", "round_robin", check_in=True, start=False)
    api.post(f"{event.path}/check-in", {"entry_ids": [event.ids["A"], event.ids["C"]]})
    event.start()
    assert (event.pairs(), event.places()["B"]) == (["A-C"], 3)


def test_lone_entrants_are_drawn_into_teams(api, league):
    event = league.tournament("A", "round_robin", start=False)
    api.post(f"{event.path}/entries", {"entries": [{"player_name": name} for name in "WXYZ"]})
    assert event.start(expect=409).code == "lone_entrants"
    api.post(f"{event.path}/team-draw", {"seed": 3})
    event.start()
    assert sorted(len(team.player_ids) for team in league.all("teams")) == [0, 2, 2]
    assert len(event.matches()) == 3


def test_a_knockout_takes_no_late_entry(api, league):
    event = league.tournament(4, "single_elimination")
    late = {"entries": [{"team_name": "Late"}]}
    assert api.post(f"{event.path}/entries", late, expect=409).code == "too_late_to_enter"
    assert league.all("teams", name="Late") == []


def test_a_stand_in_plays_for_the_team_and_gets_the_game(league):
    league.add("teams", name="A", player_names=["Ada", "Cy"])
    event = league.tournament("AB", "single_elimination")
    event.change("A", stand_ins={"player_names": ["Ada", "Eve"]})
    event.win("A", "B")
    assert dict(league.table("wins")) == {"Ada": 1, "Eve": 1, "Cy": 0}


def test_a_disqualified_entry_forfeits_its_game_and_is_placed_last(api, league):
    event = league.tournament("ABCD", "single_elimination")
    event.play_by_seed(stage_round=1)
    final = event.begin(event.match("A", "B"))
    event.change("A", status="disqualified")
    assert (api.get(f"/games/{final.id}").ended_by, event.places()) == ("forfeit", {"B": 1, "C": 2, "D": 2, "A": 4})


def test_the_next_ready_match_takes_the_free_table_and_a_fixed_table_is_kept(league):
    event = league.tournament(8, "single_elimination", tables=2, start=False)
    event.change("E1", fixed_table=2)
    event.start()
    assert at_tables(event) == ["E4-E5", "E1-E8"]
    event.win("E4", "E5")
    assert at_tables(event) == ["E2-E7", "E1-E8"]


def test_time_is_called_on_every_game_of_a_stage_round(api, league):
    event = league.tournament(4, "swiss")
    fresh, begun = (event.begin(match) for match in event.matches())
    api.post(f"/games/{begun.id}/rounds", as_sent("7/7 6/6", number=1))
    api.post(f"{event.stage}/time-call", {"stage_round": 1})
    assert [api.get(f"/games/{game.id}").last_round for game in (fresh, begun)] == [1, 2]
    assert event.pair(2, expect=409).code == "results_missing"


def test_total_points_decide_a_match_of_several_games(league):
    event = league.tournament("AB", {"format": "single_elimination", "total_points_games": 2})
    for scores in ([500, 400], [400, 500], [300, 301]):
        assert event.status == "running"
        event.begin(event.match("A", "B"), {"final_scores": scores})
    assert event.places() == {"B": 1, "A": 2}


def test_starting_a_game_is_safe_to_repeat(api, league):
    event = league.tournament("AB", {"format": "single_elimination", "best_of": 3})
    match = event.match("A", "B")
    assert event.begin(match, expect=201).id == event.begin(match, expect=200).id
    assert api.post(f"/matches/{match.id}/games", {"number": 2}, expect=409).code == "game_in_progress"


def test_open_play_runs_until_it_is_closed_and_most_wins_go_on(api, league):
    event = league.tournament("ABC", {"format": "open_play", "advance": 2}, "single_elimination")
    scorer = league.client("scorekeeper")

    def meet(*names, **options):
        return scorer.post(
            f"{event.stage}/matches", {"matches": [{"entry_ids": [event.ids[name] for name in names]}]}, **options
        )

    for winner, loser in ("CA", "CB", "BA"):
        meet(winner, loser)
        event.win(winner, loser)
    meet("A", "B")
    assert meet("A", "C", expect=409).code == "entry_not_free"
    assert api.post(f"{event.stage}/close", {}).status == "running"
    event.win("B", "A")
    event.start(1)
    assert event.pairs() == ["B-C"]


def test_fixtures_keep_their_dates_and_points_can_be_adjusted(api, league):
    event = league.tournament("AB", "fixtures")
    fixture = {"entry_ids": list(event.ids.values()), "scheduled_at": "2027-03-05T19:30:00-05:00"}
    assert api.post(f"{event.stage}/matches", {"matches": [fixture]})["items"][0].scheduled_at == "2027-03-06T00:30:00Z"
    event.win("A", "B")
    api.post(f"{event.stage}/adjustments", {"entry_id": event.ids["A"], "points": -2, "reason": "Late"})
    assert event.table("points") == [("B", 0), ("A", -1)]


def test_a_tables_link_scores_each_match_that_comes_there_and_no_other_until_the_end(api, league):
    event = league.tournament("ABCD", "single_elimination", tables=2)
    link = api.holding(api.post(f"{event.path}/scoring-links", {"tables": [1]})["items"][0].token)
    own, other = event.matches(stage_round=1)
    won = {"number": 1, "result": {"final_scores": [500, 0]}}
    link.post(f"/matches/{other.id}/games", won, expect=403)
    link.get(f"{event.path}/tables/2", expect=403)
    link.post(f"/matches/{own.id}/games", {"number": 1, "rules": {"target_score": 1}}, expect=403)
    game = link.post(f"/matches/{own.id}/games", won)
    link.get(f"/games/{event.win('B', 'C').id}", expect=403)

    final = link.post(f"/matches/{link.get(f'{event.path}/tables/1').match.id}/games", {"number": 1})
    overturn = f"/games/{game.id}/result", {"final_scores": [0, 500]}
    link.put(*overturn, version=game.version, expect=409)
    link.put(*overturn, version=game.version, void_dependents=True, expect=403)
    link.put(f"/games/{final.id}/result", {"final_scores": [500, 0]})
    assert link.get(f"{event.path}/tables/1").tournament_status == "finished"


@pytest.mark.parametrize("format_", ["round_robin", "swiss", "single_elimination", "double_elimination"])
@pytest.mark.parametrize("order", [1, -1])
def test_two_who_leave_before_they_meet_both_get_nothing(league, format_, order):
    event = league.tournament(4, format_)
    leavers = [side.name for side in event.matches()[0].sides]
    for name in leavers[::order]:
        event.change(name, status="withdrawn")
    event.play_by_seed()
    assert [dict(event.table("wins"))[name] for name in leavers] == [0, 0]
    assert event.places()[leavers[0]] == event.places()[leavers[1]] > 1


def test_a_walkover_stands_once_its_winner_has_played_on(league):
    event = league.tournament(8, "single_elimination")
    event.change("E1", status="withdrawn")
    event.win("E4", "E5")
    event.win("E8", "E4")
    event.change("E8", status="withdrawn")
    assert dict(event.table("wins"))["E8"] == 2
