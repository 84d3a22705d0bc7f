"""Signing in, inviting, revoking, and what another site can't do."""

import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from harness.server import ADMIN_TOKEN, Server
from tests.browser.conftest import PLAIN_HOST
from tests.browser.desk.driving import Desk
from tests.support.league import League


def paste_token(page, text):
    page.get_by_label("Sign-in link or token").fill(text)
    page.keyboard.press("Enter")


def test_the_link_that_a_first_start_prints_signs_in(new_page, tmp_path):
    with Server(f"sqlite:///{tmp_path}/spades.db", admin_token="") as first:
        page = new_page(on=first)
        page.goto(re.search(r"Sign-in link: \S+?(/desk\S+)", first.output)[1])
        expect(page.get_by_role("heading", level=1)).to_have_text("Welcome to the desk")
        assert "token" not in page.url
        page.reload()
        expect(page.get_by_role("heading", level=1)).to_have_text("Welcome to the desk")


def test_a_pasted_link_signs_in_until_signing_out(page, league):
    page.goto("/desk")
    paste_token(page, league.add("tokens", name="Olive", role="organizer").url)
    expect(page.get_by_role("heading", level=1)).to_have_text("Friday night")
    other_tab = page.context.new_page()
    other_tab.goto("/desk")
    expect(other_tab.get_by_role("heading", level=1)).to_have_text("Friday night")
    page.get_by_role("button", name="Sign out").click()
    page.get_by_role("dialog").get_by_role("button", name="Sign out").click()
    expect(page.get_by_label("Sign-in link or token")).to_be_visible()
    expect(other_tab.get_by_label("Sign-in link or token")).to_be_visible()
    assert page.evaluate("JSON.stringify([localStorage, sessionStorage])") == "[{},{}]"


def test_a_token_outlasts_a_visit_to_another_database_at_the_same_address(page, league, api):
    real, demo = (
        league.client("organizer").token,
        League(api, name="Demo").add("tokens", name="Guest", role="organizer"),
    )
    Desk(page, real)

    def as_another_database(route):
        if real in route.request.headers.get("authorization", ""):
            return route.fulfill(
                headers={"X-Request-Id": "1"},
                status=401,
                json={"status": 401, "code": "unknown_token", "detail": "Unknown."},
            )
        return route.continue_()

    page.route("**/v1/**", as_another_database)
    page.goto("/")
    expect(Desk(page, demo.token).main).to_contain_text("Demo")
    page.unroute("**/v1/**")
    api.delete(f"/tokens/{demo.id}")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Friday night")


def test_only_an_organizer_gets_in(page, league):
    page.goto("/desk")
    for text, refusal in [
        (league.client("scorekeeper").token, "needs an organizer's link"),
        ("spades_made_up", "unknown here"),
        ("two wörds", "not a sign-in link"),
    ]:
        paste_token(page, text)
        expect(page.get_by_role("alert")).to_contain_text(refusal)


def test_an_organizer_cannot_open_another_league(desk, api):
    desk.page.goto(f"/desk#{League(api).path}")
    expect(desk.main).to_contain_text("not yours to see")


def test_an_invited_organizer_is_locked_out_once_revoked(desk, new_page):
    desk.tab("Access")
    desk.click("Invite someone")
    desk.answer("Make link", {"Who is it for?": "Pat"})
    expect(desk.dialog.get_by_role("img", name="QR code").locator("svg")).to_be_visible()
    link = desk.dialog.get_by_role("textbox").input_value()
    desk.click("Copy", desk.dialog)
    expect(desk.dialog).to_contain_text("Copied.")
    desk.click("Close", desk.dialog)
    pat = Desk(new_page(), link.split("/desk#token=")[1])
    expect(pat.main).to_contain_text("Friday night")

    desk.click("Revoke: Pat")
    desk.answer("Revoke")
    expect(pat.main.get_by_role("alert")).to_contain_text("revoked")


def test_scoring_links_can_be_revoked_together(desk, league, api):
    links = api.post(f"{league.tournament(4, 'swiss', tables=2).path}/scoring-links")["items"]
    desk.tab("Access")
    expect(desk.row("Table 2")).to_contain_text("Winter Open")
    desk.click("Revoke all")
    desk.answer("Revoke")
    for link in links:
        api.holding(link.token).get("/me", expect=401)
    assert [token.name for token in league.all("tokens")] == ["Olive"]


def test_the_shared_page_opens_for_a_guest_and_no_link_on_the_desk_holds_the_token(desk, league, new_page):
    desk.open(league.tournament(4, "swiss", tables=2).path)
    assert "spades_" not in desk.page.content()
    desk.click("Share")
    desk.answer("Make link")
    guest = new_page()
    guest.goto(desk.dialog.get_by_role("textbox").input_value())
    expect(guest.get_by_role("heading", level=1)).to_have_text("Winter Open")
    assert league.all("tokens")[-1].role == "viewer"


def test_a_qr_code_is_drawn_only_for_an_organizer_and_only_of_a_link(api, league):
    def status(token, body):
        return api.http.post("/desk/qr-code", content=body, headers={"Authorization": f"Bearer {token}"}).status_code

    assert status(ADMIN_TOKEN, b"x" * 1000) == 200
    assert [status(ADMIN_TOKEN, body) for body in (b"", b"x" * 1001, b"\xff")] == [422, 422, 422]
    assert status(league.client("scorekeeper").token, b"http://spades.test/") == 403


class BlankPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()

    def log_message(self, *_arguments):
        pass


@pytest.fixture
def two_sites(browser, server, league):
    """A signed-in desk, another site's page in the same browser, and the desk's origin."""
    origin = f"http://{PLAIN_HOST}:{server.port}"
    with ThreadingHTTPServer(("127.0.0.1", 0), BlankPage) as site, browser.new_context(base_url=origin) as context:
        Thread(target=site.serve_forever, daemon=True).start()
        desk = Desk(context.new_page(), league.client("organizer").token)
        other = context.new_page()
        other.goto(f"http://127.0.0.1:{site.server_port}/")
        yield desk, other, origin
        site.shutdown()


def test_another_site_cannot_frame_the_desk(two_sites):
    _, other, origin = two_sites
    with other.expect_console_message(lambda message: "frame-ancestors" in message.text):
        other.set_content(f"<iframe src='{origin}/desk'></iframe>")
    expect(other.frame_locator("iframe").get_by_text("Friday night")).to_have_count(0)


def test_another_site_cannot_act_as_the_organizer(two_sites, league):
    desk, other, origin = two_sites
    address = f"{origin}/v1{league.path}/players"
    with other.expect_response(address) as answered:
        other.evaluate(
            """(address) => fetch(address, {
                method: "POST", mode: "no-cors", credentials: "include", body: '{"name": "Mallory"}',
            }).catch(() => {})""",
            address,
        )
    assert answered.value.status == 401
    assert league.all("players") == []
    assert desk.page.context.cookies() == []


def test_a_link_from_another_site_does_not_replace_the_token_unasked(two_sites, api):
    desk, other, origin = two_sites
    strangers = League(api, name="Somebody else's").client("organizer").token
    for token in ("spades_made_up", strangers):
        with other.context.expect_page() as opened:
            other.evaluate("(link) => { open(link); }", f"{origin}/desk#token={token}")
        if token == strangers:
            opened.value.get_by_role("button", name="Stay as I am").click()
        expect(opened.value.get_by_role("heading", level=1)).to_have_text("Friday night")
    desk.page.reload()
    expect(desk.main.get_by_role("heading", level=1)).to_have_text("Friday night")
