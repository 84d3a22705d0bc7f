"""A room that plays on paper."""

import re
import time

from playwright.sync_api import expect


def scores(match):
    return [side.score for side in match.sides]


def test_a_room_s_slips_go_in_by_keyboard_alone(desk, page, league, api):
    """The keys come as fast as they can, with no waiting for the server. A line break is Enter."""
    night = league.tournament(8, "round_robin", tables=4)
    one, two, three, four = (night.matches(table=number)[0] for number in (1, 2, 3, 4))
    desk.open(f"{night.path}/slips")
    expect(page.get_by_label("Slip code")).to_be_focused()
    slip = f"{one.slip_code}\n510\n-120\n"
    page.keyboard.type(f"{slip}2\n\nw\n{slip}{three.slip_code}\nf\n")
    expect(page.locator("#just-entered li")).to_have_count(3)
    expect(page.locator("#just-entered")).to_contain_text("counts once")
    first, second, third = (api.get(f"/matches/{match.id}") for match in (one, two, three))
    assert (scores(first), len(first.game_ids), second.winner, third.sides[0].forfeited) == ([510, -120], 1, 1, True)

    # Table 1 has its next match by now, and the old slip must not land on it.
    page.keyboard.type("1\n510\n-120\n4\n1\n2\n")
    expect(desk.dialog).to_contain_text("last match had this very result")
    page.keyboard.press("Escape")
    expect(page.get_by_label("Slip code")).to_have_value("")
    assert len(night.matches(status="finished")) == 3

    api.post(f"/matches/{four.id}/swap", {"side": 0, "other_match_id": four.id, "other_side": 1})
    page.keyboard.type(f"{four.slip_code}\n")
    expect(desk.main).to_contain_text("sides have changed since the slip was printed")
    page.keyboard.type("4\n500\n100\n")
    expect(desk.dialog).to_contain_text("sides have been changed")
    page.keyboard.press("Escape")
    expect(page.get_by_label("Slip code")).to_have_value("")
    page.keyboard.type("c\n")
    expect(desk.dialog).to_contain_text("Correct the result")
    assert len(night.matches(status="finished")) == 3


def test_a_slip_s_qr_code_opens_its_best_of_three(desk, page, league):
    night = league.tournament(2, {"format": "single_elimination", "best_of": 3}, tables=1)
    desk.open(f"{night.path}/slips?code={night.matches()[0].slip_code}")
    expect(desk.dialog).to_contain_text("game 1")
    page.keyboard.type("500\n100\n200\n505\n300\n510\n")
    expect(page.locator("#just-entered li")).to_have_count(3)
    assert night.places() == {"E2": 1, "E1": 2}


def test_the_room_s_clock_is_right_on_a_laptop_whose_own_is_wrong(desk, page, league, api):
    night = league.tournament(2, {"format": "single_elimination", "time_limit_minutes": 30}, tables=1)
    page.clock.set_system_time(time.time() + 3 * 3600)
    desk.open(night.path)
    expect(desk.table(1)).to_contain_text("Called just now")
    desk.click("Start a clock")
    desk.answer("Start the clock")
    clock = page.locator("#room-clock")
    desk.click("Add 5 minutes")
    expect(clock).to_contain_text(re.compile(r"3[45]:\d\d left"))
    desk.click("Pause")
    expect(clock).to_contain_text("Paused at 3")
    expect(clock.get_by_role("button", name="Call time now")).to_be_hidden()

    link = api.post(f"{night.path}/scoring-links", {"tables": [1]})["items"][0]
    page.goto(f"/pad#token={link.token}")
    expect(page.locator("#bar")).to_contain_text("Paused at 3")
    night.begin(night.matches()[0])
    api.post(f"{night.stage}/clock", {"action": "resume"})
    expect(page.locator("#bar")).to_contain_text(re.compile(r"3[45]:\d\d left"), timeout=5000)
