"""Next week's night, with the league's cards and a phone that was left open."""

from playwright.sync_api import expect

from tests.browser.desk.driving import Desk
from tests.browser.pad import Pad
from tests.browser.watching import LAPTOP, PHONE


def test_next_week_takes_three_clicks_and_last_weeks_rounds_stay_apart(new_page, api, league):
    last = league.tournament(["Ada", "Ben", "Cy", "Dee", "Eve"], "mixer", name="Week 1", tables=1)
    cards = f"{league.path}/table-cards"
    card = api.post(cards, {"tables": [1]})["items"][0]
    old_game = last.begin(api.get(f"{last.path}/tables/1").match)
    pad = Pad(new_page(PHONE), card)
    pad.shows("No night is on")
    api.put(cards, {"tournament_id": last.id})
    pad.page.reload()
    pad.page.route("**/rounds", lambda route: route.abort())
    pad.play(1, [3, 3, 3, 3], [4, 3, 3, 3])
    pad.shows("1 round kept on this phone")

    desk = Desk(new_page(LAPTOP)).open(league.path)
    desk.click("Play again: Week 1")
    desk.dialog.get_by_label("Eve").uncheck()
    desk.steps.append("untick Eve")
    desk.answer("Start")
    assert len(desk.steps) == 3
    expect(desk.main.get_by_role("heading", level=1)).to_have_text("Week 2")
    night = league.all("tournaments")[0]
    assert (night.status, api.get(cards).tournament_id) == ("running", night.id)
    field = api.all(f"/tournaments/{night.id}/entries")
    assert [entry.name for entry in field if entry.status == "active"] == ["Ada", "Ben", "Cy", "Dee"]

    pad.page.unroute("**/rounds")
    pad.page.evaluate("dispatchEvent(new Event('online'))")
    pad.shows("Week 2")
    pad.shows("unsent rounds from another night")
    assert [game.id for game in league.all("games")] == [old_game.id]
    assert api.get(f"/games/{old_game.id}").rounds == []
    api.put(cards, {"tournament_id": last.id})
    pad.page.evaluate("dispatchEvent(new Event('online'))")
    pad.is_at("Round 2: bids")
    expect(pad.page.locator("#scores b")).to_have_text(["61", "60"])

    desk.click("Play again")
    desk.answer("Start", {"Guests": "Gus"})
    expect(desk.main.get_by_role("heading", level=1)).to_have_text("Week 3")
    field = api.all(f"/tournaments/{league.all('tournaments')[0].id}/entries")
    assert [entry.name for entry in field if entry.status == "active"] == ["Ada", "Ben", "Cy", "Dee", "Eve", "Gus"]


def test_a_buy_back_is_allowed_made_and_undone(new_page, league):
    night = league.tournament(6, "single_elimination")
    night.win("E3", "E6")
    desk = Desk(new_page(LAPTOP)).open(f"{night.path}/setup")
    desk.row("Buy-backs").get_by_role("button").click()
    desk.answer("Save", {"Most for each entry": 1})
    desk.tab("Entries")
    desk.menu("E6", "Buy back in")
    desk.answer("Buy back")
    expect(desk.row("E6")).to_contain_text("1 buy-back")
    desk.menu("E6", "Undo its buy-back")
    desk.answer("Undo")
    assert night.pairs(status="ready") == ["E2-E3", "E4-E5"]
