"""Two organizers at one tournament. Both changes hold, or the second is told."""

import pytest
from playwright.sync_api import expect

from tests.browser.desk.driving import Desk

BEST_OF_THREE = {"format": "single_elimination", "best_of": 3}


@pytest.fixture
def other(new_page, league):
    return Desk(new_page(), league.add("tokens", name="Oscar", role="organizer").token)


def is_told(desk, confirm, words, values=None):
    expect(desk.dialog.get_by_role("button", name=confirm, exact=True)).to_be_visible()
    desk.fill_in(values or {})
    desk.click(confirm, desk.dialog)
    expect(desk.dialog.get_by_role("alert")).to_contain_text(words)


def test_stage_options(desk, other, league, api):
    night = league.tournament(8, "swiss", "single_elimination", start=False)
    for one in (desk, other):
        one.open(f"{night.path}/setup").menu("Swiss", "Change its format or options")
        expect(one.dialog).to_contain_text("Stage 1")
    other.answer("Save", {"Rounds": 4, "How many go on": 4})
    is_told(desk, "Save", "changed “Rounds” to 4", {"Rounds": 5})
    assert api.get(night.stage).stage_rounds == 4
    desk.answer("Save")
    stage = api.get(night.stage)
    assert (stage.stage_rounds, stage.advance) == (5, 4)


def test_a_stage_added_beside_a_change_of_options(desk, league, api):
    night = league.tournament(8, "swiss", start=False)
    desk.open(f"{night.path}/setup").click("Add a stage")
    api.put(night.stage, {"format": "swiss", "stage_rounds": 4})
    desk.answer("Save")
    assert [stage.stage_rounds for stage in api.get(night.path).stages] == [4, None]


def test_tournament_rules(desk, league, api):
    night = league.tournament(4, "swiss", start=False)
    desk.open(f"{night.path}/setup").click("Change the rules")
    api.patch(night.path, {"rules": {"target_score": 250, "nil_bonus": 75}})
    is_told(desk, "Use these rules", "changed “Target score” to 250", {"Target score": 300})
    desk.answer("Use these rules")
    rules = api.get(night.path).rules
    assert (rules.target_score, rules.nil_bonus) == (300, 75)


def test_the_same_swap(desk, other, league):
    night = league.tournament(4, "single_elimination")
    for one in (desk, other):
        one.open(night.path).menu("E1 v E4", "Swap a side with another")
        one.fill_in({"Swap": ["E4"], "With": ["E3"]})
    other.answer("Swap")
    is_told(desk, "Swap", "changed the draw to E1 v E3, and E2 v E4")
    assert night.pairs(stage_round=1) == ["E1-E3", "E2-E4"]


def test_a_tie_order(desk, other, league, api):
    night = league.tournament(2, "round_robin")
    api.post(f"{night.stage}/close", {})
    for one in (desk, other):
        one.open(night.path).click("Settle the tie")
    other.click("Move down: E1", other.dialog)
    other.answer("Use this order")
    is_told(desk, "Use this order", "settled this tie: E2, E1")
    assert night.places() == {"E2": 1, "E1": 2}


def test_a_start_after_the_field_has_changed(desk, league):
    night = league.tournament(["Aces", "Kings", "Queens"], "single_elimination", start=False)
    desk.open(night.path).click("Start tournament")
    night.enter("Jacks")
    night.change("Kings", status="withdrawn")
    is_told(desk, "Start", "Now in: Jacks. Now out: Kings.")
    assert night.status == "registering"
    desk.answer("Start")
    assert night.pairs(status="ready") == ["Jacks-Queens"]


def test_a_second_start(desk, league, api):
    night = league.tournament(4, "single_elimination", start=False)
    desk.open(night.path).click("Start tournament")
    night.start()
    is_told(desk, "Start", "Someone else has just started this stage", {"By lot": True})
    assert api.get(night.stage).by_lot is False


def test_the_same_slip_in_a_best_of_three_is_one_game(desk, other, league):
    night = league.tournament(2, BEST_OF_THREE)
    for one in (desk, other):
        one.open(night.path).click("Enter result: E1 v E2")
        one.fill_in({"E1": 500, "E2": 320})
    other.answer("Save result")
    desk.answer("Save result")
    assert len(night.match("E1").game_ids) == 1

    other.click("Enter result: E1 v E2")
    other.fill_in({"E1": 500, "E2": 320})
    other.click("Save result", other.dialog)
    other.answer("It is the same slip")
    assert len(night.match("E1").game_ids) == 1


def test_a_slip_read_two_ways(desk, league, api):
    night = league.tournament(2, BEST_OF_THREE)
    desk.open(night.path).click("Enter result: E1 v E2")
    desk.fill_in({"E1": 500, "E2": 320})
    night.begin(night.match("E1"), {"final_scores": [500, 230]})
    is_told(desk, "Save result", "entered game 1: E1 500 (won), E2 230")
    (game_id,) = night.match("E1").game_ids
    assert [side.score for side in api.get(f"/games/{game_id}").sides] == [500, 230]
