"""Caps on a stranger's league, the admin's list, and the home page."""

import re
from pathlib import Path
from uuid import uuid4

import pytest

from spades_api.db.transaction import Transaction
from spades_api.events.models import events
from spades_api.settings import Settings, SetupError
from tests.support.client import Client
from tests.support.league import League, as_sent


@pytest.fixture
def signed_up(new_app):
    """Returns a stranger's league, on a server with these caps."""

    def sign_up(caps=None, **settings):
        league = League.__new__(League)
        anyone = Client.of_app(new_app(open_signup=True, league_caps=caps), None)
        made = anyone.post("/leagues", {"name": "Walk-ins", **settings})
        league.api, league.id, league.path = anyone.holding(made.token), made.id, f"/leagues/{made.id}"
        return league

    return sign_up


def sheet(league, *names, **options):
    text = "\n".join(["Name", *names]).encode()
    return league.api.post(f"{league.path}/imports/players", text, headers={"Content-Type": "text/csv"}, **options)


def test_every_way_to_add_a_player_meets_the_cap_until_the_admin_lifts_it(api, signed_up):
    league = signed_up("players=3")
    sheet(league, "Ada", "Ben")
    sides = [{"player_names": [name]} for name in ("Cy", "Dee")]
    refusals = [
        sheet(league, "Cy", "Dee", expect=403),
        sheet(league, "Cy", "Dee", dry_run=True, expect=403),
        league.api.post(f"{league.path}/teams", {"name": "Us", "player_names": ["Cy", "Dee"]}, expect=403),
        league.api.post(f"{league.path}/games", {"mode": "solo", "sides": sides}, expect=403),
    ]
    league.add("players", name="Cy")
    refusals.append(league.api.post(f"{league.path}/players", {"name": "Dee"}, expect=403))
    assert {(one.code, one.cap, one.most) for one in refusals} == {("league_full", "players", 3)}
    assert [player.name for player in league.all("players")] == ["Ada", "Ben", "Cy"]
    league.api.patch(f"{league.path}/hosting", {"capped": False}, expect=403)
    assert api.patch(f"{league.path}/hosting", {"capped": False}).caps == {}
    assert league.add("players", name="Dee").name == "Dee"


@pytest.mark.parametrize("cap", ["teams", "tournaments", "entries", "matches", "games", "seasons", "tokens"])
def test_each_cap_refuses(signed_up, cap):
    league = signed_up(f"{cap}=0")
    with pytest.raises(AssertionError, match=rf"answered 403.*at most 0 {cap}\."):
        league.add("seasons", name="Spring")
        league.client("viewer")
        league.tournament(2, "single_elimination").play_by_seed(stage_round=1)


def test_a_full_log_stops_rounds_but_not_shutting_people_out(api, signed_up):
    league = signed_up("events=9", public=True)
    viewer, game = league.add("tokens", name="Old", role="viewer"), league.game()
    rounds = f"/games/{game.id}/rounds"
    league.api.post(rounds, as_sent("3/4 3/3 3/3 3/3", number=1))
    assert league.api.post(rounds, as_sent("3/4 3/3 3/3 3/3", number=2), expect=403).cap == "events"
    league.api.delete(f"/tokens/{viewer.id}")
    league.api.post(f"/players/{league.player_id('Ada')}/erase")
    league.api.patch(league.path, {"public": False})
    league.api.delete(league.path, confirm_name="Walk-ins")
    api.post(f"{league.path}/restore")


def test_a_full_log_does_not_stop_a_webhook_from_being_paused_or_removed(signed_up):
    league = signed_up("events=3")
    webhook = f"/webhooks/{league.add('webhooks', url='https://bot.example/spades').id}"
    assert league.api.post(f"{league.path}/players", {"name": "Ada"}, expect=403).cap == "events"
    assert league.api.patch(webhook, {"paused": True}).paused
    assert league.api.patch(webhook, {"paused": False}, expect=403).cap == "events"
    league.api.delete(webhook)
    assert league.all("webhooks") == []
    assert league.api.post(f"{league.path}/players", {"name": "Ada"}, expect=403).cap == "events"


def test_the_leap_of_a_restore_does_not_fill_the_log(signed_up, shared_database):
    league = signed_up("events=5")
    with Transaction(shared_database[1], league.id) as tx:
        tx.lock()
        tx.execute(events.update().filter_by(league_id=league.id, seq=2).values(seq=10**9))
        tx.commit()
    answers = [league.api.post(f"{league.path}/players", {"name": f"P{n}"}, expect=...) for n in range(101)]
    assert [answer.response.status_code for answer in answers] == [201] * 100 + [403]


def test_the_admins_league_has_no_caps(new_app):
    league = League(Client.of_app(new_app(league_caps="players=0")))
    league.add("players", name="Ada")
    hosting = league.api.get(f"{league.path}/hosting")
    assert (hosting.signed_up, hosting.listed, hosting.capped, hosting.sizes.players) == (False, True, False, 1)


def test_only_the_admin_lists_a_strangers_league(api, signed_up):
    name = uuid4().hex
    league, anyone = signed_up(name=name, public=True), api.holding(None)
    link = api.holding(api.post(f"/games/{league.game().id}/scoring-links").token)
    assert anyone.get(league.path).name == name
    league.api.patch(league.path, {"listed": True}, expect=422)
    league.api.patch(f"{league.path}/hosting", {"listed": True}, expect=403)
    assert name not in api.http.get("/").text
    assert name not in [one.name for caller in (anyone, link) for one in caller.all("/leagues")]
    api.patch(f"{league.path}/hosting", {"listed": True})
    assert name in [one.name for one in anyone.all("/leagues")]


def test_the_admins_list_has_sizes_and_the_last_change(api, signed_up):
    league = signed_up()
    league.tournament(4, "round_robin")
    league.game()
    changed_at = league.all("events")[-1].at
    api.patch(f"{league.path}/hosting", {"listed": True})
    (row,) = (one for one in api.all("/hosted-leagues") if one.id == league.id)
    assert [row.sizes[name] for name in ("tournaments", "entries", "matches", "games", "tokens")] == [1, 4, 6, 1, 1]
    assert (row.signed_up, row.last_activity_at) == (True, changed_at)
    manual = (Path(__file__).parents[2] / "docs/leagues.md").read_text()
    stated = re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", manual, re.MULTILINE)
    assert row.caps == {name: int(most.replace(",", "")) for name, most in stated}


def test_the_host_changes_the_caps():
    def caps(text):
        return Settings.from_environment({"SPADES_LEAGUE_CAPS": text}).caps()

    chosen = caps("players=5, games=off")
    assert (chosen["players"], chosen["teams"], "games" in chosen, caps("off")) == (5, 2000, False, {})
    with pytest.raises(SetupError, match="SPADES_LEAGUE_CAPS must be"):
        caps("playrs=5")
