"""Plans that change, and results that are put right, on the desk, the board and the scorepad."""

import re

from playwright.sync_api import expect

from tests.browser.desk.driving import Desk, control
from tests.browser.pad import Pad
from tests.browser.watching import PHONE


def test_a_best_of_shows_games_won(desk, league):
    night = league.tournament(2, {"format": "single_elimination", "best_of": 3})
    for scores in ([500, 490], [0, 500], [500, 490]):
        night.begin(night.match("E1"), {"final_scores": scores})
    desk.open(f"{night.path}/matches")
    expect(desk.main.locator(".match .side b")).to_have_text(["2", "1"])
    desk.page.goto(f"{night.path}#token={league.client('viewer').token}")
    expect(desk.page.locator(".bracket .side b")).to_have_text(["2", "1"])


def test_a_table_shows_its_figures_and_its_cut(desk, league):
    stage = {"format": "round_robin", "advance": 2, "tie_breaks": ["points", "buchholz"]}
    night = league.tournament(4, stage, "single_elimination")
    for pair in ("E1 E2", "E1 E3", "E1 E4", "E2 E3", "E3 E4", "E4 E2"):
        night.win(*pair.split())
    for address in (f"/desk#{night.path}/standings", f"{night.path}#token={league.client('viewer').token}"):
        desk.page.goto(address)
        expect(desk.page.get_by_role("columnheader", name="Buchholz")).to_be_visible()
        expect(desk.page.locator("tr.cut")).to_contain_text("E1")
        expect(desk.page.get_by_text("Tied at the cut")).to_have_count(3)


def test_a_reseated_table_is_told(desk, league, api, new_page):
    night = league.tournament(4, "single_elimination", tables=1)
    night.win("E1", "E4")
    night.win("E2", "E3")
    pad = Pad(new_page(PHONE), api.post(f"{night.path}/scoring-links")["items"][0])
    desk.open(f"{night.path}/matches").click("Correct: E1 v E4")
    desk.fill_in({"E4": 600})
    desk.click("Save result", desk.dialog)
    desk.answer("Re-seat")
    desk.tab("Tables")
    expect(desk.main).to_contain_text("Table 1 was re-seated. It had E1 v E2, and now has E4 v E2.")
    pad.shows("This table was re-seated. It had E1 v E2. It now has E4 v E2.")


def test_a_table_finishes_a_reopened_match_and_goes_on(league, api, new_page):
    night = league.tournament(4, "round_robin", tables=1, rules={"target_score": 60})
    first = night.matches(table=1)[0]
    pad = Pad(new_page(PHONE), api.post(f"{night.path}/scoring-links")["items"][0])
    pad.press("Start the game")
    with pad.page.expect_request(re.compile("/rounds$")) as sent:
        pad.play(1, (7, 5), (8, 5))
    assert sent.value.post_data_json["seats_known"] is True
    pad.press("Check or correct it", "Undo last round")
    pad.answer(confirm="Undo")
    pad.page.reload()
    pad.press("Finish that match")
    pad.play(1, (5, 7), (5, 8))
    pad.shows("Next match")
    expect(pad.page.locator("#reopened")).to_have_count(0)
    assert api.get(f"/matches/{first.id}").winner == 1


def test_moving_to_a_busy_table_asks_first(desk, league):
    night = league.tournament(4, "single_elimination", tables=2)
    desk.open(night.path).menu("E1 v E4", "Change its table or time")
    desk.fill_in({"Table": 2})
    desk.click("Save", desk.dialog)
    expect(desk.dialog.get_by_role("listitem")).to_contain_text("E2 v E3")
    assert night.match("E1").table == 1
    desk.answer("Move anyway")
    expect(desk.table(2)).to_contain_text("E1")


def test_called_sides_are_swapped(desk, league):
    night = league.tournament(4, "single_elimination", tables=2)
    desk.open(night.path).menu("E1 v E4", "Swap a side with another")
    desk.fill_in({"With": ["E2"]})
    desk.answer("Swap")
    assert night.pairs(stage_round=1) == ["E1-E3", "E2-E4"]


def test_a_whole_match_is_forfeited(desk, league):
    night = league.tournament(2, {"format": "single_elimination", "best_of": 3})
    desk.open(night.path).menu("E1 v E2", "Forfeit the whole match")
    desk.answer("Forfeit", {"E1": True})
    assert night.places() == {"E2": 1, "E1": 2}


def test_a_walkover_takes_its_real_result(desk, league):
    night = league.tournament(4, "single_elimination")
    night.change("E4", status="withdrawn")
    desk.open(f"{night.path}/matches").menu("E1 v E4", "Enter its real result")
    desk.answer("Save result", {"E1": 500, "E4": 320})
    assert [side.score for side in night.match("E1", "E4").sides] == [500, 320]


def test_a_started_stage_is_closed_reopened_lengthened_and_given_a_playoff(desk, league, api):
    night = league.tournament(6, {"format": "swiss", "stage_rounds": 2}, tables=1)
    desk.open(f"{night.path}/setup").menu("Swiss", "End it early")
    desk.answer("End the stage")
    desk.menu("Swiss", "Reopen")
    desk.answer("Reopen")
    assert len(night.matches()) == 3
    desk.menu("Swiss", "Change its cut, rounds or options")
    desk.answer("Save", {"Rounds": 3})
    desk.click("Add a stage")
    desk.answer("Save", {"How many go on from Swiss": 4})
    swiss, playoff = api.get(night.path).stages
    assert (swiss.stage_rounds, swiss.advance, playoff.format) == (3, 4, "single_elimination")


def test_a_closed_season_is_not_offered_for_a_new_game(desk, league, api):
    season = league.add("seasons", name="Spring")
    api.patch(f"/seasons/{season.id}", {"closed": True})
    desk.open(f"{league.path}/results?season={season.id}").click("Enter a result")
    expect(desk.dialog).to_contain_text("A friendly")
    expect(desk.dialog).not_to_contain_text("Spring")


def test_a_new_league_takes_the_browsers_time_zone(new_page):
    desk = Desk(new_page(timezone_id="America/Chicago"))
    control(desk.main, "League name").fill("Lakeside")
    desk.click("Create league")
    desk.tab("Settings")
    expect(desk.row("Time zone")).to_contain_text("America/Chicago")
    desk.click("Change: Time zone")
    desk.answer("Save", {"Time zone": "Europe/Paris"})
    expect(desk.row("Time zone")).to_contain_text("Europe/Paris")
