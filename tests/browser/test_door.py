"""The desk keeps a contact and makes a door link, and a phone works the door with it."""

import os

from playwright.sync_api import expect

from tests.browser.watching import PHONE, check_accessible

SHEET = "Team,Player 1,Player 2,Email,Paid\nKings,Zoë,Ben,,no\n<img src=x>,Ada,Cy,ada@x.example,yes\n".encode()


def picture(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png", full_page=True)


def test_from_the_desk_to_the_door(api, league, new_page):
    event = league.tournament([], "round_robin", start=False, check_in=True)
    api.post(f"{event.path}/imports/entries", SHEET)
    desk = new_page()
    desk.goto(f"/desk#token={league.client('organizer').token}")
    desk.get_by_role("link", name="Winter Open").click()
    expect(desk.get_by_text("ada@x.example")).to_be_visible()
    desk.get_by_role("button", name="More: Kings").click()
    desk.get_by_role("button", name="Contact, payment and note").click()
    desk.get_by_label("Contact", exact=True).fill("555 0100")
    desk.get_by_role("button", name="Save").click()
    expect(desk.get_by_text("555 0100")).to_be_visible()
    picture(desk, "desk-registrations")
    desk.get_by_role("button", name="Door and lists").click()
    desk.get_by_role("button", name="Make a link for the door").click()
    desk.get_by_role("button", name="Make link").click()
    url = desk.locator("dialog input[readonly]").input_value()
    desk.get_by_role("button", name="Close").click()

    door = new_page(PHONE)
    door.goto(url[url.index("/door") :])
    expect(door.get_by_text("0 of 2 here · 1 of 2 paid")).to_be_visible()
    expect(door.locator("img[src=x]")).to_have_count(0)
    check_accessible(door)
    picture(door, "door")
    door.get_by_label("Find a name").fill("zoe")
    door.get_by_role("button", name="Check in").click()
    door.get_by_role("button", name="Mark as paid").click()
    expect(door.get_by_text("1 of 2 here · 2 of 2 paid")).to_be_visible()
    expect(desk.get_by_role("button", name="✓ Paid: Kings")).to_be_visible()
    door.emulate_media(media="print")
    expect(door.get_by_role("row")).to_have_count(3)
    picture(door, "door-printed")
