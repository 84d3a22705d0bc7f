"""An entry's own page, on a phone."""

from playwright.sync_api import expect

from tests.browser.watching import PHONE, check_accessible
from tests.support.league import League

COUNT_ALERTS = """
window.alerts = { notes: 0, buzzes: 0 };
navigator.vibrate = () => alerts.buzzes++;
OscillatorNode.prototype.start = () => alerts.notes++;
OscillatorNode.prototype.stop = () => {};
"""


def test_a_team_is_found_remembered_and_alerted_when_it_is_called(api, new_page):
    event = League(api, public=True).tournament(["Aces", "Béla's", "Cutters", "Deuces"], "single_elimination", tables=1)
    page = new_page(PHONE)
    page.add_init_script(COUNT_ALERTS)
    page.goto(event.path)
    page.get_by_role("button", name="Find my team").click()
    page.get_by_role("searchbox").fill("bela")
    check_accessible(page)
    page.get_by_role("searchbox").press("Enter")
    expect(page.locator("#now h2")).to_have_text("Up next")
    page.goto(event.path)
    page.get_by_role("link", name="Where Béla's plays").click()
    page.get_by_role("button", name="Turn on the sound").click()
    page.wait_for_function("() => alerts.notes > 0")
    expect(page.locator("#sound")).to_contain_text("Sound is on")
    page.evaluate("alerts.notes = 0")

    event.win("Aces", "Deuces")
    expect(page.locator("#now h2")).to_have_text("Table 1")
    expect(page).to_have_title("🔔 Your turn! Table 1 · Béla's")
    assert page.evaluate("[alerts.notes > 0, alerts.buzzes]") == [True, 1]
    expect(page.locator("#scorepad")).to_have_count(0)


def test_the_private_link_renames_and_keeps_score_in_a_private_league(league, new_page):
    event = league.tournament(1, "single_elimination", tables=1, start=False, sign_up={"open": True})
    first = league.api.post(f"{event.path}/sign-ups", {"team_name": "Kings", "player_names": ["Ann", "Bo"]})
    page = new_page(PHONE)
    page.goto(f"/entries/{first.id}#token={first.token}")
    page.get_by_role("button", name="Change the name").click()
    page.get_by_label("Team name").fill("Queens")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("h1")).to_have_text("Queens")
    assert first.token not in page.url

    event.start()
    tab = page.context.new_page()
    page.close()
    tab.goto(f"/entries/{first.id}")
    tab.get_by_role("link", name="Keep score").click()
    tab.get_by_role("button", name="Start the game").click()
    expect(tab.locator("#scores")).to_contain_text("Queens")
    tab.get_by_role("link", name="Back to your page").click()
    expect(tab.locator("#now")).to_contain_text("Your match is under way")
