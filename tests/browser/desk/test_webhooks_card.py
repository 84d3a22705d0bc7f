"""Adding a webhook, seeing it fail, and testing it."""

from playwright.sync_api import expect
from standardwebhooks import Webhook

from harness.processes import wait_until
from harness.server import Server
from tests.browser.desk.driving import Desk, control
from tests.support.client import Client
from tests.support.league import League
from tests.support.receiver import Receiver


def test_the_desk_shows_a_failure_and_sends_a_test(new_page, tmp_path):
    server = Server(f"sqlite:///{tmp_path}/spades.db", webhooks="on", private_webhooks="on")
    with server, Receiver(usual=500) as receiver:
        league = League(Client.of_server(server))
        desk = Desk(new_page(on=server), league.add("tokens", name="Olive", role="organizer").token)
        desk.tab("Access")
        desk.click("Add a webhook")
        desk.answer("Save", {"Address": receiver.url, "Kinds of change": "team, game.finished"})
        secret = control(desk.dialog, "Secret").input_value()
        # Close lies where Save was, so a click this soon would be ignored as half of a double tap.
        desk.page.keyboard.press("Escape")

        league.teams("Aces")
        wait_until(lambda: league.all("webhooks")[0].failures, "a failure")
        desk.click(f"Send a test: {receiver.url}")
        expect(desk.dialog).to_contain_text("It answered with status 500.")
        desk.click("Close", desk.dialog)
        expect(desk.row(receiver.url)).to_contain_text("Failing")

        receiver.usual = 204
        desk.click(f"Send a test: {receiver.url}")
        receiver.wait_for(2)
        assert {Webhook(secret).verify(post.body, post.headers)["kind"] for post in receiver.posts} == {
            "team.created",
            "webhook.test",
        }
        desk.menu(receiver.url, "Change")
        desk.answer("Save", {"Kinds of change": ""})
        expect(desk.row(receiver.url)).to_contain_text("Every change")
        desk.menu(receiver.url, "Pause")
        expect(desk.row(receiver.url)).to_contain_text("Paused")
        desk.tab("History")
        expect(desk.main).to_contain_text(f"The webhook to {receiver.url} was paused.")
        desk.page.close()
