"""Whatever is done in a tournament can be undone whole."""

from collections import Counter
from itertools import permutations

import pytest

from tests.support.league import as_sent

BEST_OF_3 = {"format": "single_elimination", "best_of": 3}


def test_closing_drops_the_bye_of_a_stage_round_that_was_never_played(api, league):
    event = league.tournament("ABCDE", {"format": "swiss", "stage_rounds": 3})
    event.play_by_seed()
    before = event.table("points", "played")
    event.pair(2)
    api.post(f"{event.stage}/close", {})
    assert (event.table("points", "played"), event.matches(stage_round=2)) == (before, [])


def test_undoing_a_start_brings_back_those_who_missed_it_but_nobody_who_withdrew(api, league):
    event = league.tournament("ABCDEFG", "round_robin", check_in=True, start=False)
    event.change("G", status="withdrawn")
    api.post(f"{event.path}/check-in", {"entry_ids": [event.ids[name] for name in "ABCD"]})
    event.start()
    api.post(f"{event.stage}/reset", {})
    api.post(f"{event.path}/check-in", {})
    event.start()
    assert sorted(event.table()) == [(name,) for name in "ABCDEF"]


@pytest.mark.parametrize("format_", ["round_robin", "swiss", "single_elimination", "double_elimination"])
def test_a_team_withdrawn_from_the_last_open_match_of_a_stage_round_can_come_back_and_win_it(league, format_):
    event = league.tournament(4, format_)
    first, last = event.matches(stage_round=1, status="ready")
    event.begin(first, {"winner": 0})
    before, (leaver, opponent) = event.matches(), (side.name for side in last.sides)
    event.change(leaver, status="withdrawn")
    event.change(leaver, status="active")
    assert event.matches() == before
    assert event.win(leaver, opponent).match_id == last.id


def test_coming_back_reopens_the_game_that_leaving_forfeited(api, league):
    event = league.tournament("AB", "single_elimination")
    game = api.post(f"/games/{event.begin(event.match('A', 'B')).id}/rounds", as_sent("7/7 6/6", number=1))
    event.change("A", status="withdrawn")
    event.change("A", status="active")
    assert (api.get(f"/games/{game.id}").status, event.status) == ("in_progress", "running")


def test_a_walkover_of_a_stage_round_gone_by_stands_and_can_be_corrected(api, league):
    event = league.tournament("ABCD", {"format": "swiss", "stage_rounds": 3})
    event.change("A", status="withdrawn")
    event.play_by_seed()
    event.pair(2)
    event.change("A", status="active")
    walkover = event.match("A", "C")
    assert (walkover.walkover, walkover.winner) == (True, 1)
    api.post(f"/matches/{walkover.id}/games", {"number": 1, "result": {"final_scores": [500, 90]}})
    assert (event.match("A", "C").walkover, dict(event.table("wins"))["A"]) == (False, 1)


@pytest.mark.parametrize("under_way", [False, True])
@pytest.mark.parametrize("format_", ["round_robin", "swiss", "single_elimination", "double_elimination"])
def test_the_order_of_withdrawals_changes_nothing(league, format_, under_way):
    outcomes = set()
    for order in permutations(range(3)):
        event = league.tournament(4, format_)
        first, last = event.matches(stage_round=1, status="ready")
        event.begin(first, {"winner": 0})
        if under_way:
            event.begin(last)
        leavers = [first.sides[0].name, *(side.name for side in last.sides)]
        for index in order:
            event.change(leavers[index], status="withdrawn")
        outcomes.add(str([event.table("wins", "losses", "forfeits"), event.places()]))
    assert len(outcomes) == 1


@pytest.mark.parametrize("third", ["single_elimination", "round_robin", "swiss"])
def test_a_correction_goes_through_three_stages(league, third):
    event = league.tournament(
        "ABCD", {"format": "round_robin", "advance": 3}, {"format": "round_robin", "advance": 2}, third
    )
    decider = event.win("C", "D")
    event.play_by_seed()
    event.start(1)
    event.win("C", "B")
    event.play_by_seed()
    event.start(2)
    event.win("C", "A")
    assert len(event.correct(decider, "D", "C", expect=409).matches) == 3
    event.correct(decider, "D", "C", void_dependents=True)
    event.stage = event.stages[1]
    event.win("D", "B")
    event.win("A", "D")
    event.stage = event.stages[2]
    event.win("D", "A")
    assert event.places() == {"D": 1, "A": 2, "B": 3, "C": 4}


def test_a_game_that_is_no_longer_needed_leaves_the_league_and_comes_back_when_it_is(api, league):
    event = league.tournament("AB", BEST_OF_3)
    event.win("A", "B")
    second, third = event.win("B", "A"), event.win("B", "A")
    event.correct(second, "A", "B")
    assert league.table("wins", "played", by="teams") == [("A", 2, 2), ("B", 0, 2)]
    assert api.post(f"/games/{third.id}/restore", expect=409).code == "game_replaced"
    event.correct(second, "B", "A")
    assert (league.table("wins", by="teams"), event.places()) == ([("B", 2), ("A", 1)], {"B": 1, "A": 2})


def test_a_game_whose_tournament_is_gone_is_an_ordinary_game(api, league):
    event = league.tournament("AB", "single_elimination")
    game = event.win("A", "B")
    api.delete(f"/games/{game.id}", version=game.version)
    api.delete(event.path)
    restored = api.post(f"/games/{game.id}/restore")
    assert (restored.match_id, api.patch(f"/games/{game.id}", {"ranked": False}, version=restored.version).ranked) == (
        None,
        False,
    )


def test_nobody_plays_for_two_active_entries(api, league):
    team = league.add("teams", name="A", player_names=["Ada", "Cy"])
    league.add("teams", name="B", player_names=["Ben", "Dee"])
    event = league.tournament("ABC", "round_robin")
    stand_ins = {"player_names": ["Ben", "Eve"]}
    assert event.change("C", stand_ins=stand_ins, expect=409).code == "already_entered"
    assert api.patch(f"/teams/{team.id}", {"player_names": ["Ada", "Dee"]}, expect=409).code == "already_entered"
    event.change("B", status="withdrawn")
    event.change("C", stand_ins=stand_ins)
    assert event.change("B", status="active", expect=409).code == "already_entered"


@pytest.mark.parametrize("games_won", [0, 1])
def test_one_action_forfeits_a_best_of_three_and_voiding_its_game_undoes_it(api, league, games_won):
    event = league.tournament("AB", BEST_OF_3)
    for _ in range(games_won):
        event.win("A", "B")
    for _ in range(2):
        match = api.post(f"/matches/{event.match('A', 'B').id}/forfeit", {"forfeited": [0]})
        assert (match.winner, match.sides[0].forfeited, len(match.game_ids)) == (1, True, games_won + 1)
    api.delete(f"/games/{match.game_ids[-1]}", version=1)
    assert event.match("A", "B").next_game_number == games_won + 1


@pytest.mark.parametrize("tables", [None, 2])
def test_a_mixer_loses_no_match_when_the_last_open_table_is_called_off_and_comes_back(league, tables):
    event = league.tournament(8, {"format": "mixer", "stage_rounds": 3}, tables=tables)
    first, last = event.matches(stage_round=1)
    event.begin(first, {"winner": 0})
    for status in ("withdrawn", "active"):
        event.api.patch(f"/entries/{last.sides[0].entry_ids[0]}", {"status": status})
    assert Counter(match.stage_round for match in event.matches()) == {1: 2, 2: 2, 3: 2}
    assert event.matches(stage_round=1)[1].sides == last.sides


def test_a_void_game_waits_for_its_dropped_match_and_then_rejoins_it(api, league):
    event = league.tournament("AB", "round_robin")
    game = event.win("A", "B")
    api.delete(f"/games/{game.id}", version=game.version)
    api.post(f"{event.stage}/close", {})
    assert api.post(f"/games/{game.id}/restore", expect=409).code == "game_replaced"
    api.post(f"{event.stage}/reopen", {})
    api.post(f"/games/{game.id}/restore")
    assert event.table("wins") == [("A", 1), ("B", 0)]


def test_a_match_waits_for_a_reopened_game_though_later_ones_would_decide_it(api, league):
    event = league.tournament("AB", BEST_OF_3)
    _, second, _ = (event.win(*order) for order in ("AB", "BA", "AB"))
    api.delete(f"/games/{second.id}/result", version=second.version)
    assert event.match("A", "B").status == "in_progress"


def test_three_solo_players_play_on_without_a_no_show(api, league):
    event = league.tournament("ABCD", "single_elimination", mode="solo")
    match = event.matches()[0]
    event.begin(match)
    assert api.post(f"/matches/{match.id}/forfeit", {"forfeited": [0]}, expect=409).code == "others_can_play"
    event.change("A", status="withdrawn")
    event.begin(event.matches()[0], {"final_scores": [100, 200, 300]})
    assert event.places() == {"D": 1, "C": 2, "B": 3, "A": 4}


def test_no_merge_or_second_start_lets_someone_play_for_two_entries(api, league):
    event = league.tournament("ABCDE", "open_play", mode="solo", check_in=True, start=False)
    api.post(f"{event.path}/check-in", {"entry_ids": [event.ids[name] for name in "ABCD"]})
    event.start()
    event.change("A", stand_ins={"player_names": ["Typo"]})
    merge = f"/players/{league.player_id('B')}/merge", {"duplicate_id": league.player_id("Typo")}
    assert api.post(*merge, expect=409).code == "already_entered"
    event.change("A", stand_ins={"player_names": ["E"]})
    api.post(f"{event.stage}/reset", {})
    api.post(f"{event.path}/check-in", {})
    assert event.start(expect=409).code == "already_entered"


def test_a_retired_entrant_is_given_no_new_game(api, league):
    event = league.tournament("ABCD", "mixer", mode="solo")
    api.patch(f"/players/{league.player_id('A')}", {"retired": True})
    assert event.begin(event.matches()[0], expect=409).code == "retired"


def test_unpairing_needs_the_pairings_as_last_read_and_tells_their_tables(api, league):
    event = league.tournament("ABCD", "swiss", tables=2)
    path = f"{event.stage}/pairings/1"
    api.delete(path, version=1, expect=412)
    api.delete(path, version=api.get(path).version)
    assert [word.was for word in api.get(f"{event.path}/tables").reseated] == [["A", "C"], ["B", "D"]]


def test_a_player_who_has_come_back_plays_when_the_game_that_they_missed_is_voided(api, league):
    event = league.tournament("ABCD", "single_elimination", mode="solo")
    event.change("A", status="disqualified")
    game = event.begin(event.matches()[0], {"final_scores": [100, 200, 300]})
    event.change("A", status="active")
    api.delete(f"/games/{game.id}", version=game.version)
    assert len(event.begin(event.matches()[0]).sides) == 4


def test_no_table_is_given_to_a_playoff_match_while_its_qualifying_is_reopened(api, league):
    event = league.tournament("ABCD", "round_robin", "single_elimination", tables=1)
    game = event.win("C", "D")
    event.play_by_seed()
    event.start(1)
    api.delete(f"/games/{game.id}/result", version=game.version, void_dependents=True)
    move = f"/matches/{event.matches()[1].id}", {"table": 1}
    assert api.patch(*move, void_dependents=True, expect=409).code == "earlier_stage_unfinished"
