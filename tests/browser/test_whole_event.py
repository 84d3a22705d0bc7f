"""A charity tournament from flyer to podium, through the screens of the organizer, the door and the players."""

import csv
import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.desk.driving import Desk, control
from tests.browser.pad import Pad
from tests.browser.watching import PHONE, check_accessible


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def sign_up(phone, team, action="Sign up"):
    typed = {"Your name": f"{team} One", "Your partner": f"{team} Two", "Team name": team, "Phone": f"{team}@x.example"}
    for label, text in typed.items():
        control(phone, label).fill(text)
    press(phone, action)
    expect(phone.locator("#signed-up")).to_contain_text(team)


def here(url):
    """A link names the server's own address, and the browser knows it by another."""
    return urlsplit(url)._replace(scheme="", netloc="").geturl()


def downloaded(desk, name, within=None):
    with desk.page.expect_download() as download:
        desk.click(name, within)
    return list(csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))


def test_from_flyer_to_podium(api, league, new_page):
    rules = {"target_score": 100}
    event = league.tournament(
        [], "single_elimination", start=False, tables=2, check_in=True, sign_off=True, rules=rules
    )
    desk = Desk(new_page(), league.add("tokens", name="Olive", role="organizer").token).open(f"{event.path}/event")
    early, late, door = new_page(PHONE), new_page(PHONE), new_page(PHONE)

    # The flyer fills the last of four places, and the next team waits until it is freed.
    desk.click("Change: Sign-up")
    desk.answer("Save", {"Let people": True, "Places": 4, "Fee": "$20 a team"})
    desk.click("Change: When and where")
    desk.answer("Save", {"Starts": "2031-03-07T19:00", "Venue": "The Grange"})
    for name in ("Aces", "Bags", "<b>Clubs"):
        api.post(f"{event.path}/sign-ups", {"team_name": name, "player_names": [f"{name} One", f"{name} Two"]})
    desk.click("Flyer")
    desk.click("Make flyer", desk.dialog)
    flyer = desk.dialog.get_by_role("link", name="Open the flyer").get_attribute("href")
    desk.click("Close", desk.dialog)
    for phone, team, action in ((early, "Jacks", "Sign up"), (late, "Deuces", "Join the waiting list")):
        phone.goto(flyer)
        expect(phone.locator("#sheet")).to_contain_text("The Grange")
        phone.locator("#flyer-link").click()
        sign_up(phone, team, action)
        phone.get_by_role("link", name="Open my page").click()
    state = late.locator("#now h2")
    expect(state).to_have_text("On the waiting list")
    press(early, "Withdraw")
    press(early.get_by_role("dialog"), "Withdraw")
    expect(early.locator("#now h2")).to_have_text("Withdrawn")
    early.close()

    # The door.
    desk.tab("Entries")
    desk.click("Door and lists")
    desk.click("Make a link for the door", desk.dialog)
    desk.click("Make link", desk.dialog)
    door.goto(here(desk.page.locator("dialog input[readonly]").input_value()))
    desk.click("Close", desk.dialog)
    expect(door.get_by_role("button", name="Check in: <b>Clubs")).to_be_visible()
    expect(door.locator("b b")).to_have_count(0)
    check_accessible(door)
    for count, name in enumerate(("aces", "bags", "clubs", "deuces"), 1):
        door.get_by_label("Find a name").fill(name)
        door.get_by_role("button", name="Check in").click()
        expect(door.get_by_text(f"{count} of 4 here")).to_be_visible()
    door.get_by_role("button", name="Mark as paid").click()
    expect(door.get_by_text("1 of 4 paid")).to_be_visible()
    expect(door.locator("body")).not_to_contain_text("x.example")
    door.emulate_media(media="print")
    expect(door.get_by_role("row").filter(has_text="Aces")).to_be_visible()
    door.close()
    desk.menu("Aces", "Contact, payment and note")
    desk.answer("Save", {"Note": "Pays at the break"})
    expect(desk.row("Aces")).to_contain_text("Pays at the break")

    # The start, the clock and the slips.
    expect(desk.main).to_contain_text("4 of 4 entries checked in")
    desk.click("Start tournament")
    desk.answer("Start")
    desk.tab("Tables")
    desk.click("Start a clock")
    desk.answer("Start the clock", {"Minutes": 30})
    desk.tab("Slips")
    with desk.page.context.expect_page() as opened:
        desk.click("Print slips for the tables")
    codes = [event.matches(table=number)[0].slip_code for number in (1, 2)]
    for code in codes:
        expect(opened.value.locator("body")).to_contain_text(code)
    opened.value.close()

    # Table 1 keeps score on a phone, until time is called.
    expect(state).to_have_text("Table 1")
    late.get_by_role("link", name="Keep score").click()
    pad = Pad(late)
    pad.press("Start the game")
    expect(late.locator("#bar")).to_contain_text(re.compile(r"(30|29):\d\d left"))
    pad.play(1, [4, 2, 4, 2], [4, 2, 4, 3])
    pad.scores_are(80, 41)
    desk.tab("Tables")
    # Each answer would put the desk right about the time, so it hears none while its clock runs out.
    desk.page.clock.install()
    desk.page.route("**/v1/**", lambda route: route.abort())
    desk.page.clock.fast_forward("31:00")
    desk.click("Call time now")
    desk.page.unroute("**/v1/**")
    desk.answer("Call time", {"Now": True})

    # Its losers dispute the result, while the organizer has that very game open.
    expect(late.locator(".sign-off")).to_contain_text("Aces won: Aces 80, Deuces 41.")
    desk.open(f"/games/{event.match('Aces', 'Deuces').game_ids[0]}")
    pad.press("Dispute it", within="body")
    late.get_by_label("What is wrong?").fill("We bid five")
    pad.press("Call", within="dialog")
    expect(desk.main.locator("#calls")).to_contain_text("We bid five")
    check_accessible(desk.page)
    desk.click("On my way: Table 1, Deuces")
    expect(late.locator("#organizer-call")).to_contain_text("On my way.")

    # Table 2 is on paper. Table 1's slip shows that the phone was right, and only the same figures sign it off.
    desk.open(f"{event.path}/slips")
    expect(desk.main.get_by_role("button", name="Sign off: Aces v Deuces")).to_be_visible()
    expect(desk.page.get_by_label("Slip code")).to_be_focused()
    desk.page.keyboard.type(f"{codes[1]}\n120\n60\n{codes[0]}\n80\n50\n")
    expect(desk.dialog).to_contain_text("This game has another result")
    assert event.match("Aces", "Deuces").awaiting_sign_off
    desk.answer("Save result", {"Deuces": 41})
    expect(desk.main.locator("#just-entered")).to_contain_text("signed off")

    # Bags have gone home before the final.
    desk.tab("Tables")
    desk.click("No-show: Aces v Bags")
    desk.answer("Forfeit", {"Bags": True})
    expect(desk.main.get_by_role("region", name="Result")).to_contain_text("Aces")
    desk.tab("Standings")
    places = downloaded(desk, "Download: the places")
    assert ("Aces" in places[1], "Bags" in places[2], len(places)) == (True, True, 5)
    with desk.page.context.expect_page() as opened:
        desk.click("TV")
    expect(opened.value.locator(".podium a")).to_have_text(
        ["Aces", "Bags", re.compile("Clubs|Deuces"), re.compile("Clubs|Deuces")]
    )

    # The contacts are taken away, and then forgotten.
    desk.tab("Entries")
    desk.click("Door and lists")
    entries = downloaded(desk, "Download the entries, with contacts", desk.dialog)
    assert any("Deuces" in row and "Deuces@x.example" in row for row in entries)
    desk.click("Door and lists")
    desk.click("Clear all contacts, payments and notes", desk.dialog)
    desk.answer("Clear for good")
    expect(desk.main).not_to_contain_text("x.example")
