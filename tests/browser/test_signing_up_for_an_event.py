"""From the flyer to a place in the field."""

from playwright.sync_api import expect

from tests.browser.desk.driving import Desk, control, lose_one_answer


def test_a_sign_up_on_a_bad_connection_waits_and_is_admitted(api, league, new_page):
    league.add("players", name="Mike")
    event = league.add("tournaments", name="Harvest Charity Classic", mode="partners", stages=[{"format": "swiss"}])
    path = f"/tournaments/{event.id}"
    api.post(f"{path}/entries", {"entries": [{"team_name": "Kings"}]})
    desk, phone = new_page(), new_page({"width": 390, "height": 800})
    Desk(desk, league.add("tokens", name="Olive", role="organizer").token)
    desk.goto(f"/desk#{path}/event")
    dialog = desk.get_by_role("dialog")

    desk.get_by_role("button", name="Change: Sign-up").click()
    control(dialog, "Let people").check()
    control(dialog, "Places").fill("1")
    control(dialog, "Fee").fill("$20 a team")
    control(dialog, "Where to pay").fill("https://pay.example/harvest")
    dialog.get_by_role("button", name="Save").click()
    desk.get_by_role("button", name="Change: When and where").click()
    control(dialog, "Starts").fill("2031-03-07T19:00")
    control(dialog, "Venue").fill("The Grange, 12 Mill Road")
    control(dialog, "Description").fill("All proceeds go to the food bank.\nDoors open at six.")
    dialog.get_by_role("button", name="Save").click()
    expect(dialog).to_have_count(0)
    desk.get_by_role("button", name="Flyer").click()
    dialog.get_by_role("button", name="Make flyer").click()
    phone.goto(dialog.get_by_role("link", name="Open the flyer").get_attribute("href"))
    phone.locator("#flyer-link").click()

    control(phone, "Your name").fill("Mike")
    control(phone, "Team name").fill("Aces")
    api.patch(path, {"announcement": "Bring a pencil"})
    expect(phone.get_by_text("Bring a pencil")).to_be_visible()
    control(phone, "Your partner").fill("Rosa")
    lose_one_answer(phone, "**/sign-ups")
    phone.get_by_role("button", name="Join the waiting list").click()
    expect(phone.get_by_text("We haven't heard")).to_be_visible()
    phone.reload()
    phone.get_by_role("button", name="Send again").click()
    expect(phone.get_by_role("heading", name="Aces is number 1 on the waiting list")).to_be_visible()
    phone.reload()
    token = control(phone, "Your private link").input_value().split("#token=")[1]
    assert [entry.id for entry in api.all(f"{path}/entries")][1:] == [api.holding(token).get("/me").entry_id]

    dialog.get_by_role("button", name="Close").click()
    desk.get_by_role("link", name="Entries").click()
    desk.get_by_role("button", name="Admit: Aces").click()
    desk.get_by_role("button", name="Merge: Mike (2)").click()
    dialog.get_by_role("button", name="Merge").click()
    expect(desk.get_by_text("Mike & Rosa")).to_be_visible()
    desk.get_by_role("button", name="More: Aces").click()
    dialog.get_by_role("button", name="Make a new private link").click()
    desk.get_by_role("button", name="Make link").click()
    expect(desk.get_by_role("dialog", name="The link of Aces")).to_be_visible()
    api.holding(token).get("/me", expect=401)
