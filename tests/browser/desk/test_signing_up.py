"""Creating a league from the sign-in screen."""

from playwright.sync_api import expect

from harness.server import Server
from tests.browser.desk.driving import control
from tests.support.client import Client


def test_a_closed_server_offers_no_sign_up(page):
    page.goto("/desk")
    expect(page.get_by_label("Sign-in link")).to_be_visible()
    expect(page.get_by_label("League name")).to_have_count(0)


def test_a_sign_up_whose_answer_is_lost_makes_one_league(new_page, tmp_path):
    with Server(f"sqlite:///{tmp_path}/spades.db", open_signup="on") as server:
        api, page = Client.of_server(server), new_page(on=server)

        def lose_the_answer(route):
            route.fetch(url=f"{server.url}/v1/leagues")
            route.abort()

        page.route("**/v1/leagues", lose_the_answer, times=1)
        page.goto("/desk")
        page.get_by_label("League name").fill("Books and Bags")
        page.get_by_role("button", name="Create league").click()
        expect(page.get_by_role("alert")).to_be_visible()
        page.reload()
        page.get_by_role("button", name="Create league").click()

        link = control(page.get_by_role("dialog", name="Keep your sign-in link"), "Link").input_value()
        (league,) = api.all("/leagues")
        assert api.holding(link.split("#token=")[1]).get("/me").league_id == league.id
        page.reload()
        expect(page.get_by_role("heading", level=1)).to_have_text("Books and Bags")


def test_the_admin_lists_a_league_and_invites_a_guest(new_page, tmp_path):
    with Server(f"sqlite:///{tmp_path}/spades.db", open_signup="on") as server:
        api, page = Client.of_server(server), new_page(on=server)
        made = api.holding(None).post("/leagues", {"name": "Walk-ins", "public": True})
        api.post(f"/leagues/{made.id}/players", {"name": "Ada"})
        page.goto(f"/desk#token={api.token}")
        expect(page.get_by_text("1 player · 0 games")).to_be_visible()
        page.get_by_role("button", name="Hosting").click()
        expect(page.get_by_text("1 of 2000 players")).to_be_visible()
        page.get_by_label("List it on the home page").check()
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_text("Public", exact=True)).to_be_visible()
        assert [league.id for league in api.holding(None).all("/leagues")] == [made.id]

        api.delete(f"/tokens/{api.holding(made.token).get('/me').token_id}")
        page.goto(f"/desk#/leagues/{made.id}/access")
        page.get_by_role("button", name="Invite someone").click()
        page.get_by_label("Who is it for?").fill("Guest")
        page.get_by_label("Expires").fill("2150-06-15T12:00")
        page.get_by_role("button", name="Make link").click()
        page.get_by_role("button", name="Close").click()
        expect(page.get_by_text("Every organizer's link expires.")).to_be_visible()
        expect(page.get_by_text("no use recorded · expires Jun 15, 2150")).to_be_visible()
