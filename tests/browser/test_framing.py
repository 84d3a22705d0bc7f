"""The desk postpones a week and gives a snippet, and a club's site on another origin frames what it may."""

import os
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect

from tests.browser.watching import PHONE, check_accessible
from tests.support.league import League

WEEKLY = {"format": "round_robin", "schedule": {"first": "2147-03-03T19:00", "time_zone": "America/Chicago"}}


def picture(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png", full_page=True)


@contextmanager
def club_site(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{site.server_port}/"
        finally:
            site.shutdown()


def test_from_the_desk_to_a_clubs_website(api, league, server, browser, new_page, tmp_path):
    api.patch(league.path, {"public": True})
    event = league.tournament(["Aces", "Kings", "<b>Queens", "Jacks"], WEEKLY)
    cup = league.tournament(["Aces", "Kings", "Jacks"], "single_elimination", name="Cup")
    desk = new_page()
    desk.goto(f"/desk#token={league.client('organizer').token}")
    desk.get_by_role("link", name="Schedule").click()
    desk.get_by_role("button", name="Postpone the round: Round 1").click()
    desk.get_by_text("To the next date").click()
    desk.locator("dialog").get_by_role("button", name="Postpone").click()
    expect(desk.locator("dialog")).to_have_count(0)
    assert api.get(event.stage).schedule.skip == ["2147-03-03"]
    picture(desk, "desk-schedule")
    desk.get_by_role("button", name="Get the snippet").click()
    desk.get_by_label("What to show").select_option(label="Schedule")
    snippet = desk.locator("dialog textarea").input_value()

    phone = new_page(PHONE)
    phone.goto(f"{league.path}/schedule")
    expect(phone.locator("a[href^='webcal://']")).to_have_text("Subscribe")
    check_accessible(phone)
    picture(phone, "schedule")

    home = snippet.split('"')[1].partition("/embed")[0]
    allowed = [f"/embed{league.path}/standings", f"/embed{cup.path}"]
    refused = ["/desk", "/pad", "/door", f"/entries/{event.ids['Aces']}", event.path, league.path]
    refused.append(f"/embed{League(api).path}/standings")
    others = (f'<iframe src="{server.url}{path}" width="600" height="330"></iframe>' for path in allowed + refused)
    (tmp_path / "index.html").write_text(snippet.replace(home, server.url) + "".join(others))
    with club_site(tmp_path) as address, browser.new_context() as context:
        club = context.new_page()
        club.goto(address)
        schedule, standings, bracket, *shut = (one.content_frame() for one in club.query_selector_all("iframe"))
        expect(schedule.get_by_role("heading", name="Fri 10 Mar 2147, 19:00 CST")).to_be_visible()
        expect(standings.get_by_text("<b>Queens")).to_be_visible()
        expect(bracket.locator("svg.bracket")).to_be_visible()
        assert [frame.url for frame in shut] == ["chrome-error://chromewebdata/"] * len(refused)
        picture(club, "club-website")
        # No script runs there, so nothing in the frame can read a stored token.
        script = "() => new Promise((done) => document.head.append(Object.assign(document.createElement('script'), {"
        script += "src: '/static/live/main.js', type: 'module', onload: () => done(1), onerror: () => done(0) })))"
        assert standings.evaluate(script) == 0
        with context.expect_page() as opened:
            standings.get_by_role("link", name="Aces").click()
        opened.value.wait_for_url(f"{server.url}/teams/*")
