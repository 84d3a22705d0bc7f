"""The scorepad on bad wifi, and beside another phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.pad import Pad
from tests.browser.watching import PHONE, check_accessible
from tests.support.league import as_sent


@pytest.fixture
def game(league):
    return league.game(*league.teams("Aces", "Kings"), rules={"min_bid": 4})


@pytest.fixture
def new_pad(api, game, new_page):
    def open_pad():
        pad = Pad(new_page(PHONE), api.post(f"/games/{game.id}/scoring-links"))
        pad.is_at("Round 1: bids")
        return pad

    return open_pad


@pytest.fixture
def changes(league, game):
    """What has happened to the game's rounds."""
    return lambda: [event.kind for event in league.all("events", game_id=game.id) if "round" in event.kind]


def test_going_offline_mid_round_keeps_the_rounds_and_sends_each_once(new_pad, changes):
    pad = new_pad()
    pad.bid(1, 7, 5)
    pad.is_at("Round 1: tricks")
    pad.page.context.set_offline(True)
    pad.take(1, 8, 5)
    pad.play(2, (6, 6), (6, 7))
    pad.shows("No signal. 2 rounds kept on this phone")
    check_accessible(pad.page)
    assert changes() == []

    pad.page.context.set_offline(False)
    pad.scores_are(131, 111)
    pad.is_at("Round 3: bids")
    expect(pad.page.locator(".signal")).to_be_empty()
    assert changes() == ["game.round_recorded"] * 2


def test_an_unsent_round_and_a_half_typed_one_survive_a_reload(new_pad, changes):
    pad = new_pad()
    pad.page.route("**/v1/**", lambda route: route.abort())
    pad.play(1, (7, 5), (8, 5))
    pad.bid(2, 6, 6)
    pad.is_at("Round 2: tricks")
    pad.page.reload()
    pad.shows("1 round kept on this phone")
    pad.is_at("Round 2: tricks")

    pad.page.unroute("**/v1/**")
    pad.scores_are(71, 50)
    pad.take(2, 6, 7)
    pad.scores_are(131, 111)
    assert changes() == ["game.round_recorded"] * 2


def test_a_round_whose_answer_was_lost_counts_once(api, game, new_pad, changes):
    def deliver_and_drop(route):
        api.post(f"/games/{game.id}/rounds", route.request.post_data_json)
        route.abort()

    pad = new_pad()
    pad.page.route("**/rounds", deliver_and_drop, times=1)
    pad.play(1, (7, 5), (8, 5))
    pad.scores_are(71, 50)
    expect(pad.page.locator(".unsent")).to_have_count(0)
    pad.is_at("Round 2: bids")
    assert changes() == ["game.round_recorded"]


@pytest.mark.parametrize(
    ("choice", "confirm", "scores", "corrections"),
    [("Keep the sheet's", "Discard", (71, 50), 0), ("Use this phone's", "Replace", (-70, 52), 1)],
)
def test_two_phones_that_disagree_show_both_rounds(new_pad, changes, choice, confirm, scores, corrections):
    first, second = new_pad(), new_pad()
    second.page.context.set_offline(True)
    first.play(1, (7, 5), (8, 5))
    first.scores_are(71, 50)
    second.play(1, (7, 5), (6, 7))
    second.page.context.set_offline(False)

    second.shows("Two phones disagree about round 1")
    expect(second.page.get_by_role("group", name="On the sheet").locator("b")).to_have_text(["7 / 8", "5 / 5"])
    expect(second.page.get_by_role("group", name="On this phone").locator("b")).to_have_text(["7 / 6", "5 / 7"])
    check_accessible(second.page)
    second.press(choice)
    second.answer(confirm=confirm)
    for pad in (second, first):
        pad.scores_are(*scores)
        pad.is_at("Round 2: bids")
    assert changes() == ["game.round_recorded"] + ["game.round_corrected"] * corrections


def test_a_late_round_does_not_undo_an_undo(api, game, new_pad, changes):
    pad = new_pad()
    pad.page.context.set_offline(True)
    pad.play(1, (7, 5), (8, 5))
    recorded = api.post(f"/games/{game.id}/rounds", as_sent("7/8 5/5", number=1))
    api.delete(f"/games/{game.id}/rounds/1", version=recorded.version)
    pad.page.context.set_offline(False)
    pad.shows("This round was undone on another phone")
    assert changes() == ["game.round_recorded", "game.round_taken_back"]
    pad.press("Discard it")
    pad.answer(confirm="Discard")
    pad.is_at("Round 1: bids")


def test_a_bad_bid_made_offline_is_mended_without_losing_the_next_round(new_pad):
    pad = new_pad()
    pad.page.context.set_offline(True)
    pad.play(1, (3, 5), (8, 5))
    pad.play(2, (6, 6), (6, 7))
    pad.page.context.set_offline(False)
    pad.shows("Aces bid 3")
    pad.press("Change it", 8, "Confirm bids (13)", "Save correction")
    pad.scores_are(140, 111)


def test_an_unsent_round_can_be_undone(new_pad, changes):
    pad = new_pad()
    pad.page.context.set_offline(True)
    pad.play(1, (7, 5), (8, 5))
    pad.shows("1 round kept on this phone")
    pad.press("Undo last round")
    pad.play(1, (7, 5), (7, 6))
    pad.page.context.set_offline(False)
    pad.scores_are(70, 51)
    assert changes() == ["game.round_recorded"]
