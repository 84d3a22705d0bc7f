"""The scorepad at tables of every size, and under the less usual house rules."""

import pytest
from playwright.sync_api import expect

from tests.browser.pad import Pad
from tests.browser.watching import PHONE, check_accessible

NAMES = ("Ada", "Benedicta Okonkwo-Smythe", "Cy", "Dee", "Eve", "Flo")
PAIRS = ("Ada+Cy", "Ben+Dee")


@pytest.fixture
def pad_for(api, new_page):
    return lambda game: Pad(new_page(PHONE), api.post(f"/games/{game.id}/scoring-links"))


def key(pad, name):
    return pad.page.locator("#keypad").get_by_role("button", name=name, exact=True)


@pytest.mark.parametrize(
    ("mode", "sides", "bids", "tricks", "scores"),
    [
        ("solo", NAMES[:2], (6, 6), (8, 5), (62, -60)),
        ("solo", NAMES[:5], (2, 2, 2, 2, "Nil"), (3, 3, 2, 1, 1), (21, 21, 20, -20, -300)),
        ("solo", NAMES, (1, 1, 1, 1, "Nil", 3), (2, 1, 1, 1, 1, 2), (11, 10, 10, 10, -300, -30)),
        ("partners", ("Ada+Dee", "Ben+Eve", "Cy+Flo"), (2, 1, 1, 1, 1, 2), (3, 1, 1, 1, 1, 1), (31, 20, -30)),
    ],
    ids=["two", "five", "six", "three pairs"],
)
def test_every_table_is_scored_and_fits_the_phone(league, pad_for, mode, sides, bids, tricks, scores):
    lineups = [{"player_names": side.split("+")} for side in sides]
    pad = pad_for(league.add("games", mode=mode, sides=lineups, rules={"nil_bonus": 300}))
    pad.is_at("Round 1: bids")
    if mode == "partners":
        expect(pad.page.locator("#seats .clip")).to_have_text(["Ada", "Ben", "Cy", "Dee", "Eve", "Flo"])
    pad.bid(1, *bids)
    pad.is_at("Round 1: tricks")
    expect(pad.page.locator("#forward")).to_be_in_viewport(ratio=1)
    pad.take(1, *tricks)
    pad.scores_are(*scores)
    spilling = "nodes => nodes.filter(node => node.scrollWidth > node.clientWidth).map(node => node.textContent)"
    assert pad.page.locator("html, #scores b, .seat, #sheet td").evaluate_all(spilling) == []
    check_accessible(pad.page)


def test_the_rules_choose_team_or_player_over_the_phones_habit(api, league, pad_for):
    pad = pad_for(league.game(*PAIRS))
    seats = pad.page.locator("#seats .seat")

    def go_to(**rules):
        link = api.post(f"/games/{league.game(*PAIRS, rules=rules).id}/scoring-links")
        pad.page.goto("about:blank")
        Pad(pad.page, link).is_at("Round 1: bids")

    pad.press("Enter by team", "Enter by player")
    go_to(bids_by_team=True)
    expect(seats).to_have_count(2)
    pad.press("Enter by player", "Enter by team")
    go_to()
    expect(seats).to_have_count(4)
    pad.press("Enter by team")
    go_to(one_nil_per_team=True)
    expect(seats).to_have_count(4)
    expect(pad.page.get_by_role("button", name="Enter by")).to_have_count(0)
    pad.bid(1, "Nil", 3, 5, 3)
    expect(pad.page.get_by_role("alert")).to_have_text("Exactly one partner of Ben & Dee must bid nil.")


@pytest.mark.parametrize(
    ("nil_deficit", "deficit", "allowed", "barred"), [(100, 200, "Nil", "6"), (200, 100, "6", "Nil")]
)
def test_each_kind_of_blind_bid_is_offered_by_its_own_deficit(league, pad_for, nil_deficit, deficit, allowed, barred):
    blind_six = {"min_bid": 6, "max_bid": 6, "made": 120, "failed": -120, "blind": True}
    rules = {"blind_nil_bonus": 200, "blind_nil_deficit": nil_deficit, "blind_deficit": deficit}
    pad = pad_for(league.game(*PAIRS, rules={**rules, "special_bids": [blind_six]}, rounds=["7/8 6/5"]))
    pad.is_at("Round 2: bids")
    pad.press(barred)
    pad.page.locator("#seat-1").click()
    pad.press("Blind")
    expect(pad.page.locator("#seat-1 b")).to_have_text("\N{EN DASH}")
    expect(key(pad, barred)).to_be_disabled()
    pad.press(allowed)
    expect(pad.page.locator("#seat-1")).to_contain_text(f"blind{allowed}")


def test_a_boston_a_short_lead_and_the_notes_are_shown(league, pad_for):
    notes = "No table talk.\n<b>Chips</b> at nine."
    rules = {"boston_points": 200, "target_score": 200, "win_by": 300, "bids_by_team": True, "notes": notes}
    pad = pad_for(league.game(*PAIRS, rules=rules))
    pad.play(1, (7, 4), (13, 0))
    pad.scores_are(200, -40)
    expect(pad.page.locator("#sheet .reason")).to_have_text(["Boston +200", "Set \N{MINUS SIGN}40"])
    expect(pad.page.locator("#short-lead")).to_contain_text("a win needs a lead of 300. The lead is 240")
    pad.press("House rules")
    assert notes in pad.page.get_by_role("dialog").inner_text()


def test_rulings_made_with_no_signal_outlast_it_and_a_forfeit_asks_first(api, league, pad_for):
    penalties = [{"name": "Renege", "kind": "set", "handed_over": True}, {"name": "Cheating", "kind": "forfeit"}]
    game = league.game(*PAIRS, rules={"bids_by_team": True, "penalties": penalties})
    pad = pad_for(game)
    pad.is_at("Round 1: bids")
    pad.page.context.set_offline(True)
    pad.bid(1, 4, 8)
    pad.press("Penalty")
    pad.answer("Renege", "Ada & Cy", confirm="Add to this round")
    pad.take(1, 7, 6)
    pad.bid(2, 9, 4)
    pad.press("Ruling")
    pad.page.get_by_label("Reason").fill("Misdeal")
    pad.answer("Ada & Cy", "Their bid counts as made", confirm="Add to this round")
    pad.press("Penalty")
    pad.page.get_by_label("Cheating").check()
    pad.page.get_by_label("Ben & Dee").check()
    pad.press("Add to this round", within="dialog")
    pad.shows("Ben & Dee will lose the game when this round is saved.")
    expect(pad.page.locator("#charges li")).to_have_count(1)
    pad.answer(confirm="Add the forfeit")
    pad.take(2, 8, 5)
    pad.page.context.set_offline(False)

    pad.shows("Ada & Cy won by forfeit")
    pad.scores_are(-40 + 90, 80 + 41)
    expect(pad.page.locator("#scores li").last).to_contain_text("Forfeit")
    expect(pad.page.locator("#sheet td .name")).to_have_text(["Misdeal", "Cheating", "Renege"])
    kinds = [[ruling.kind for ruling in one.rulings] for one in api.get(f"/games/{game.id}").rounds]
    assert kinds == [["set", "made"], ["made", "forfeit"]]
