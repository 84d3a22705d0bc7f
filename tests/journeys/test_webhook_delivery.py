"""Webhooks on real servers, sent to the tests' own receivers on loopback."""

import shutil
import time

from harness.processes import wait_until
from harness.server import Server
from tests.support.client import Client
from tests.support.commands import spades
from tests.support.league import League
from tests.support.receiver import Receiver


def sending(database_url):
    return Server(database_url, webhooks="on", private_webhooks="on")


def test_a_receiver_that_fails_hangs_or_is_down_over_a_crash_misses_nothing(database_url):
    down = Receiver()
    with Receiver(500, 503) as failing, Receiver("hang") as hanging, Receiver() as sound:
        with sending(database_url) as server:
            league = League(Client.of_server(server))
            for receiver in (hanging, failing, down, sound):
                league.add("webhooks", url=receiver.url)
            teams = league.teams("Aces")
            wait_until(lambda: hanging.posts, "the attempt that hangs")
            began = time.monotonic()
            teams += league.teams("Kings", "Queens")
            sound.wait_for(3)
            assert time.monotonic() - began < 3
            failing.wait_for(3)
            assert failing.posts[1].at - failing.posts[0].at < 10
            assert league.all("webhooks")[2].last_attempt.failure == "no_connection"
        with down, sending(database_url) as server:
            league.api = Client.of_server(server)
            teams += league.teams("Jacks")
            for receiver in (hanging, failing, down, sound):
                wait_until(lambda: teams[-1] in receiver.accepted(), "the last change")  # noqa: B023 (called at once)
                assert list(dict.fromkeys(receiver.accepted())) == teams
            assert hanging.posts[0].headers["webhook-id"] == hanging.posts[1].headers["webhook-id"]
            assert "Traceback" not in server.output


def test_no_delivery_holds_or_tells_of_a_registration(database_url):
    with Receiver() as receiver, sending(database_url) as server:
        league = League(api := Client.of_server(server))
        league.add("webhooks", url=receiver.url)
        event = league.tournament(["Aces"], "round_robin", start=False)
        api.post(f"{event.path}/imports/entries", b"Team,Email,Note\nKings,planted@x.example,planted\n")
        api.put(f"/entries/{event.ids['Aces']}/registration", {"contact": "planted@x.example", "paid": True})
        league.add("seasons", name="Last")
        wait_until(lambda: "season.created" in receiver.accepted("kind"), "the last change")
        assert "entry.created" in receiver.accepted("kind")
        assert not [post for post in receiver.posts if b"planted" in post.body or b"registration" in post.body]
        assert "planted" not in server.output


def test_two_servers_keep_the_order_and_send_each_change_once(database_url):
    with Receiver(204, 500, 204, 500, seconds=0.03) as receiver, sending(database_url) as one:
        with sending(database_url) as other:
            league, teams = League(Client.of_server(one)), []
            clients = [league.api, Client.of_server(other)]
            league.add("webhooks", url=receiver.url)
            for number in range(60):
                league.api = clients[number % 2]
                teams += league.teams(f"Team {number}")
            receiver.wait_for(60)
        assert receiver.accepted() == teams


def test_a_restore_revives_no_webhook_and_skips_no_event(database_url, tmp_path):
    with Receiver() as ahead, Receiver() as behind, Receiver() as removed, sending(database_url) as server:
        league = League(api := Client.of_server(server))
        late, gone = (league.add("webhooks", url=receiver.url) for receiver in (behind, removed))
        for webhook in (late, gone):
            api.patch(f"/webhooks/{webhook.id}", {"paused": True})
        kept = league.teams("Aces")
        spades(database_url, "backup", tmp_path / "backup.db")
        api.delete(f"/webhooks/{gone.id}")
        new = league.add("webhooks", url=ahead.url)
        undone = league.teams("Kings")
        ahead.wait_for(1)
        wait_until(lambda: api.get(f"/webhooks/{new.id}").last_attempt, "the delivery to be noted")
        assert "Webhooks" not in spades(database_url, "restore", "--overwrite", tmp_path / "backup.db")
        assert [webhook.id for webhook in league.all("webhooks")] == [late.id, new.id]
        api.patch(f"/webhooks/{late.id}", {"paused": False})
        later = league.teams("Queens")
        for receiver, first in ((ahead, undone), (behind, kept)):
            receiver.wait_for(3)
            assert receiver.accepted() == [*first, league.id, *later]
            assert receiver.accepted("kind")[1] == "league.restored_from_backup"
        assert removed.posts == []


def test_a_backup_in_another_database_sends_nothing_until_it_is_resumed(new_database, tmp_path):
    first, second, backup = new_database(), new_database(), tmp_path / "backup.db"
    with Receiver() as receiver:
        with Server(first, private_webhooks="on") as server:
            league = League(Client.of_server(server))
            webhook = league.add("webhooks", url=receiver.url, kinds=["team"])
            teams = league.teams("Aces")
        spades(first, "backup", backup)
        note = "Webhooks that are paused, until an organizer resumes them in the desk: 1."
        assert note in spades(second, "restore", backup)
        assert note in spades(f"sqlite:///{shutil.copy(backup, tmp_path / 'copied.db')}", "migrate")
        with sending(second) as server:
            api = Client.of_server(server)
            time.sleep(1)
            assert (api.get(f"/webhooks/{webhook.id}").paused_because, receiver.posts) == ("restored", [])
            api.patch(f"/webhooks/{webhook.id}", {"paused": False})
            receiver.wait_for(1)
        assert receiver.accepted() == teams
