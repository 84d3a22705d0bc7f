"""Webhooks, with a stubbed resolver. Nothing is contacted but the tests' own receivers."""

import socket
import ssl
import subprocess
import time
from datetime import datetime

import pytest
from standardwebhooks import Webhook

from spades_api.webhooks import addresses, delivery, sending
from tests.support.client import Client
from tests.support.league import League
from tests.support.receiver import Receiver

NOWHERE = "https://bot.example/spades"
PUBLIC = "93.184.216.34"


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """What each name resolves to. Even if the guard were broken, no real lookup or outside connection could follow."""
    known, real = {}, socket.getaddrinfo

    def only_loopback(host, *arguments, **options):
        assert host == "127.0.0.1", f"{host} would have been contacted"
        return real(host, *arguments, **options)

    monkeypatch.setattr(addresses, "resolve", lambda host: known[host])
    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    return known


class Rig(League):
    """A league on an app that sends, but only when `deliver` is called."""

    def __init__(self, app):
        super().__init__(Client.of_app(app))
        self.shared = app.extensions["spades"]

    def deliver(self, webhook):
        delivery.deliver(self.shared.database, self.shared.settings, self.id, webhook.id)
        return self.api.get(f"/webhooks/{webhook.id}")

    def test(self, url):
        return self.api.post(f"/webhooks/{self.add('webhooks', url=url).id}/test")


@pytest.fixture(scope="module")
def apps(new_app):
    return [new_app(webhooks=True, private_webhooks=allowed) for allowed in (False, True)]


@pytest.fixture
def strict(apps):
    return Rig(apps[0])


@pytest.fixture
def rig(apps):
    return Rig(apps[1])


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running


def test_it_sends_what_the_feed_shows_signed_and_in_order(rig, receiver):
    start = rig.api.get(f"{rig.path}/changes").next_after
    webhook, finals = (rig.add("webhooks", url=receiver.url, kinds=kinds) for kinds in ([], ["game.finished"]))
    rig.client("viewer")
    game = rig.result({"Ada+Cy": 500, "Ben+Dee": 100})
    rig.deliver(webhook)
    feed = rig.api.get(f"{rig.path}/changes", after=start)["items"]
    verified = [Webhook(webhook.secret).verify(post.body, post.headers) for post in receiver.posts]
    assert verified == [{"league_id": rig.id, **change} for change in feed]
    assert {tuple(change) for change in verified} == {("league_id", "seq", "at", "kind", "subject_id")}
    receiver.posts.clear()
    rig.deliver(finals)
    assert (receiver.accepted("kind"), receiver.accepted()) == (["game.finished"], [game.id])


def test_the_secret_is_shown_once_and_the_address_is_not_logged(api, league):
    first, repeat = (
        api.post(f"{league.path}/webhooks", {"url": NOWHERE}, headers={"Idempotency-Key": "k"}) for _ in range(2)
    )
    assert (first.secret[:6], repeat.id, repeat.secret) == ("whsec_", first.id, None)
    assert first.secret not in str([league.all("webhooks"), api.get(f"/webhooks/{first.id}"), league.all("events")])
    assert "bot.example" not in str(league.all("events"))


def test_a_league_can_have_ten_and_only_for_public_kinds(api, league):
    api.post(f"{league.path}/webhooks", {"url": NOWHERE, "kinds": ["token.issued"]}, expect=422)
    for _ in range(10):
        league.add("webhooks", url=NOWHERE)
    assert api.post(f"{league.path}/webhooks", {"url": NOWHERE}, expect=409).most == 10


def test_private_addresses_are_refused_however_they_are_spelt(strict, names):
    names |= {"inside.test": ["10.0.0.7"], "both.test": [PUBLIC, "fd00::7"]}
    hosts = "127.0.0.1 127.1 2130706433 0x7f.1 0177.0.0.1 0.0.0.0 localhost LOCALHOST. a.localhost 10.0.0.7 172.16.0.7"
    hosts += " 192.168.0.7 169.254.0.7 100.64.0.7 192.0.0.77 224.0.0.7 255.255.255.255 [::1] [::] [fe80::7] [fd00::7]"
    hosts += " [ff0e::7] [::ffff:127.0.0.1] [::127.0.0.1] [64:ff9b::a00:7] [2002:a00:7::] inside.test both.test"
    path = f"/webhooks/{strict.add('webhooks', url=NOWHERE).id}"
    for host in hosts.split():
        body = {"url": f"http://{host}/hook"}
        assert strict.api.post(f"{strict.path}/webhooks", body, expect=422).code == "url_not_public", host
        assert strict.api.patch(path, body, expect=422).code == "url_not_public", host


def test_public_addresses_and_unknown_names_are_accepted(strict, names):
    names |= {"bot.test": [PUBLIC, "2606:2800:220::1"], "new.test": []}
    for host in (PUBLIC, "[2606:2800:220::1]:8443", "[64:ff9b::5db8:d822]", "bot.test", "new.test"):
        assert strict.add("webhooks", url=f"https://{host}/").url == f"https://{host}/"


def test_malformed_addresses_are_refused(rig):
    urls = ["bot.test", "ftp://bot.test", "http://", "http://a:b@bot.test", "http://bot.test:0", "http://a..test"]
    urls += ["http://bot.test:70000", "http://bot.test/a b", "http://bøt.test", "http://[::1", "http://a\\@b.test"]
    for url in [*urls, "http://[fe80::1%25lo]/", f"http://{'a' * 64}.test"]:
        assert rig.api.post(f"{rig.path}/webhooks", {"url": url}, expect=422).code == "bad_url", url


def test_a_name_that_turns_private_is_refused_at_each_attempt(strict, names, receiver):
    names["bot.test"] = [PUBLIC]
    webhook = strict.add("webhooks", url=f"http://bot.test:{receiver.port}/")
    names["bot.test"] = ["127.0.0.1"]
    strict.teams("Aces")
    assert strict.deliver(webhook).last_attempt.failure == "not_public"
    assert (strict.api.post(f"/webhooks/{webhook.id}/test").failure, receiver.posts) == ("not_public", [])


def test_it_connects_to_the_address_that_it_found_and_to_no_proxy(rig, names, receiver, monkeypatch):
    names["bot.test"] = ["127.0.0.1"]
    with Receiver() as proxy:
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{proxy.port}")
        assert rig.test(f"http://bot.test:{receiver.port}/hook?key=1").failure is None
    (post,) = receiver.posts
    assert (post.path, post.headers["Host"], proxy.posts) == ("/hook?key=1", f"bot.test:{receiver.port}", [])
    assert (post.change["kind"], post.change["seq"]) == ("webhook.test", 0)


def test_a_certificate_must_be_trusted_and_for_the_name(rig, names, tmp_path, monkeypatch):
    names |= {"bot.test": ["127.0.0.1"], "other.test": ["127.0.0.1"]}
    making = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=bot.test"
    subprocess.run([*making.split(), "-addext", "subjectAltName=DNS:bot.test"], cwd=tmp_path, check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    with Receiver(204, "drip", tls=tls) as receiver:
        assert rig.test(f"https://bot.test:{receiver.port}").failure == "bad_certificate"
        monkeypatch.setattr(sending, "_tls", lambda: ssl.create_default_context(cafile=tmp_path / "cert"))
        assert rig.test(f"https://other.test:{receiver.port}").failure == "bad_certificate"
        assert rig.test(f"https://bot.test:{receiver.port}").status == 204
        monkeypatch.setattr(sending, "ATTEMPT_SECONDS", 1)
        assert rig.test(f"https://bot.test:{receiver.port}").failure == "timeout"


def test_a_server_with_webhooks_off_looks_up_and_sends_nothing(app, receiver, monkeypatch):
    looked_up = []
    monkeypatch.setattr(addresses, "resolve", looked_up.append)
    assert (Rig(app).test(f"http://bot.test:{receiver.port}").failure, looked_up) == ("turned_off", [])


def test_a_redirect_is_a_failure_and_only_its_status_is_kept(rig, receiver, all_that_is_stored):
    webhook, receiver.usual = rig.add("webhooks", url=receiver.url), 307
    rig.teams("Aces")
    attempt = rig.deliver(webhook).last_attempt
    assert (attempt.status, attempt.failure, len(receiver.posts)) == (307, "bad_status", 1)
    assert "Words of the receiver" not in all_that_is_stored()


@pytest.mark.parametrize("answer", ["hang", "drip"])
def test_an_attempt_has_one_deadline(rig, receiver, monkeypatch, answer):
    monkeypatch.setattr(sending, "ATTEMPT_SECONDS", 0.5)
    receiver.usual, began = answer, time.monotonic()
    assert (rig.test(receiver.url).failure, time.monotonic() - began < 3) == ("timeout", True)


def test_retries_back_off_and_a_good_test_ends_the_wait(rig, receiver):
    webhook, receiver.usual, waits = rig.add("webhooks", url=receiver.url), 500, []
    teams = rig.teams("Aces", "Kings")
    for _ in range(12):
        rig.api.patch(f"/webhooks/{webhook.id}", {"paused": False})
        state = rig.deliver(webhook)
        waits.append(datetime.fromisoformat(state.retry_at) - datetime.fromisoformat(state.last_attempt.at))
    assert [wait.seconds for wait in waits] == [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 600, 600]
    assert (rig.deliver(webhook).failures, len({post.headers["webhook-id"] for post in receiver.posts})) == (12, 1)
    receiver.usual = 204
    rig.api.post(f"/webhooks/{webhook.id}/test")
    assert (rig.deliver(webhook).failures, receiver.accepted()) == (0, [webhook.id, *teams])


@pytest.mark.parametrize(("status", "because"), [(410, "gone"), (500, "failing")])
def test_a_receiver_that_is_given_up_on_misses_nothing_once_resumed(rig, receiver, monkeypatch, status, because):
    monkeypatch.setattr(delivery, "_FAILURES_BEFORE_PAUSE", 1)
    webhook, receiver.script = rig.add("webhooks", url=receiver.url), [status]
    teams = rig.teams("Aces", "Kings")
    assert (rig.deliver(webhook).paused_because, rig.deliver(webhook).paused, len(receiver.posts)) == (because, True, 1)
    rig.api.patch(f"/webhooks/{webhook.id}", {"paused": False})
    rig.deliver(webhook)
    assert receiver.accepted() == teams


def test_a_deleted_league_sends_nothing_until_it_is_restored(rig, receiver):
    webhook, teams = rig.add("webhooks", url=receiver.url), rig.teams("Aces")
    rig.api.delete(rig.path, confirm_name="Friday night")
    delivery.deliver(rig.shared.database, rig.shared.settings, rig.id, webhook.id)
    assert receiver.posts == []
    rig.api.post(f"{rig.path}/restore")
    rig.deliver(webhook)
    assert receiver.accepted() == teams
    rig.api.delete(rig.path, confirm_name="Friday night", permanent=True)
    rig.api.get(f"/webhooks/{webhook.id}", expect=404)


def test_revoking_with_issued_stops_the_webhooks_whose_addresses_those_tokens_chose(api, league):
    leaked = league.add("tokens", name="Leaked", role="organizer")
    holder = api.holding(leaked.token)
    child = api.holding(holder.post(f"{league.path}/tokens", {"name": "Child", "role": "organizer"}).token)
    made = [one.post(f"{league.path}/webhooks", {"url": NOWHERE}) for one in (holder, child, api, api)]
    holder.patch(f"/webhooks/{made[2].id}", {"url": "https://other.example"})
    api.delete(f"/tokens/{leaked.id}")
    assert [one.paused for one in league.all("webhooks")] == [False] * 4
    api.delete(f"/tokens/{leaked.id}", with_issued=True)
    assert [one.paused_because for one in league.all("webhooks")] == ["token_revoked"] * 3 + [None]


def test_a_delivery_leaves_cached_standings_good(rig, receiver):
    webhook, _ = rig.add("webhooks", url=receiver.url), rig.teams("Aces")
    tag = rig.api.get(f"{rig.path}/standings").response.headers["ETag"]
    assert rig.deliver(webhook).last_attempt.status == 204
    rig.api.get(f"{rig.path}/standings", headers={"If-None-Match": tag}, expect=304)
