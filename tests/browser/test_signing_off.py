"""A disputed result, from the table to the desk and back."""

from playwright.sync_api import expect

from tests.browser.desk.driving import Desk
from tests.browser.watching import PHONE, check_accessible


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def test_a_loser_disputes_a_result_and_signs_its_correction(api, league, new_page):
    event = league.tournament(["Aces", "Bags", "Clubs", "Deuces"], "single_elimination", sign_off=True, tables=2)
    event.win("Bags", "Clubs")
    token = api.post(f"{event.path}/scoring-links", {"tables": [1]})["items"][0].token
    match = event.match("Aces", "Deuces")
    game = api.holding(token).post(f"/matches/{match.id}/games", {"number": 1, "result": {"final_scores": [510, 40]}})
    table, loser = new_page(PHONE), new_page(PHONE)
    table.goto(f"/pad#token={token}")
    expect(table.locator(".sign-off")).to_contain_text("It stands once Deuces or the organizer signs it off.")
    press(table, "Call the organizer")
    table.get_by_label("A question about the rules").check()
    press(table, "Call")
    expect(table.locator("#organizer-call")).to_contain_text("You have called the organizer")

    entry_id = event.ids["Deuces"]
    loser.goto(f"/entries/{entry_id}#token={api.post(f'/entries/{entry_id}/link').token}")
    press(loser, "Dispute it")
    loser.get_by_label("What is wrong?").fill("We had <b>400</b>")
    press(loser, "Call")
    desk = Desk(new_page()).open(event.path)
    expect(desk.main.locator("#calls")).to_contain_text("We had <b>400</b>")
    expect(desk.main.get_by_role("region", name="Next step")).to_contain_text("1 result to sign off")
    for page in (table, loser, desk.page):
        check_accessible(page)
    press(table, "Take the call back")
    desk.click("On my way: Table 1, Deuces")
    expect(loser.locator("#organizer-call")).to_contain_text("On my way.")
    expect(desk.main.locator("#calls")).to_be_hidden()

    press(loser, "Sign off")
    api.holding(token).put(f"/games/{game.id}/result", {"final_scores": [510, 400]}, version=game.version)
    press(loser, "Yes, it is right")
    expect(loser.get_by_role("dialog")).to_contain_text("has just been changed")
    press(loser, "Cancel")
    expect(loser.locator(".sign-off")).to_contain_text("Aces won: Aces 510, Deuces 400.")
    press(loser, "Sign off", "Yes, it is right")
    expect(desk.main.locator(".tables")).to_contain_text("Final")
    expect(loser.locator(".sign-off")).to_have_count(0)
