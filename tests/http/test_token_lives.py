"""Tokens that expire, show their last use, and revoke themselves."""

import time
from datetime import UTC, datetime, timedelta

import pytest

from spades_api.access import last_use, models
from tests.support.league import League
from tests.support.queries import queries

SOONER, END, LATER = (f"{year}-01-01T00:00:00Z" for year in (2140, 2150, 2160))


def guest_of(league, expires_at=END):
    issued = league.add("tokens", name="Guest", role="organizer", expires_at=expires_at)
    return league.api.holding(issued.token)


def own_path(holder):
    return f"/tokens/{holder.get('/me').token_id}"


def test_a_token_and_its_links_stop_at_its_expiry(league, monkeypatch):
    guest, game = guest_of(league), f"/games/{league.game().id}"
    link = guest.holding(guest.post(f"{game}/scoring-links").token)
    assert link.get(game).status == "in_progress"
    monkeypatch.setattr(models, "now", lambda: datetime.fromisoformat(END))
    assert [holder.get(game, expect=401).code for holder in (guest, link)] == ["token_expired"] * 2
    assert [token.expired for token in league.all("tokens")] == [True, True]


def test_nothing_outlives_its_issuer(league):
    guest, path, body = guest_of(league), f"{league.path}/tokens", {"name": "Friend", "role": "viewer"}
    assert guest.post(path, body).expires_at == END
    assert guest.post(path, body | {"expires_at": SOONER}).expires_at == SOONER
    assert guest.post(path, body | {"expires_at": LATER}, expect=422).code == "outlives_issuer"
    assert guest.post(path, body | {"expires_at": "2001-01-01T00:00:00Z"}, expect=422).code == "expiry_passed"


def test_a_tables_link_keeps_its_expiry_through_its_tournaments_end_and_reopening(api, league):
    soon = (datetime.now(UTC) + timedelta(minutes=5)).strftime("%Y-%m-%dT%H:%M:%SZ")
    tournament = league.tournament(2, "single_elimination", tables=1)
    path = f"/tournaments/{tournament.id}/scoring-links"
    links = [guest_of(league, end).post(path, {"tables": [1]})["items"][0] for end in (soon, END)]
    tournament.play_by_seed(stage_round=1)
    brief, lasting = (api.get(f"/tokens/{link.id}").expires_at for link in links)
    assert brief == soon < lasting < SOONER
    game = league.all("games")[0]
    api.delete(f"/games/{game.id}/result", version=game.version)
    assert [api.get(f"/tokens/{link.id}").expires_at for link in links] == [soon, END]


def test_a_league_keeps_an_organizer_who_does_not_expire(league):
    owner, guest = league.client("organizer"), guest_of(league)
    for caller in (owner, guest):
        refused = caller.delete(own_path(owner), expect=409)
        assert (refused.code, refused.cause) == ("last_organizer", "others_expire")
    guest.delete(own_path(guest))


def test_an_expired_organizer_is_no_successor(league, monkeypatch):
    guest_of(league, SOONER)
    last = guest_of(league)
    monkeypatch.setattr(models, "now", lambda: datetime.fromisoformat(SOONER))
    assert last.delete(own_path(last), expect=409).code == "last_organizer"


@pytest.mark.parametrize("role", ["viewer", "scorekeeper", "scoring_link"])
def test_any_token_can_revoke_itself_and_no_other(api, league, role):
    if role == "scoring_link":
        holder = api.holding(api.post(f"/games/{league.game().id}/scoring-links").token)
    else:
        holder = league.client(role)
    holder.delete(own_path(league.client("viewer")), expect=403)
    holder.delete(own_path(holder))
    assert holder.get("/me", expect=401).code == "unknown_token"


def test_last_use_is_stored_seldom_and_moves_no_tag(app, league, monkeypatch):
    shared, viewer, table = app.extensions["spades"], league.client("viewer"), f"{league.path}/standings"
    league.client("scorekeeper")

    def stored_after_a_read_at(moment):
        monkeypatch.setattr(last_use, "now", lambda: datetime.fromisoformat(f"2100-01-01T{moment}Z"))
        with queries() as made:
            viewer.get(table, headers={"If-None-Match": tag}, expect=304)
        assert len(made) == 1
        last_use.store_last_uses(shared.database, shared.used_tokens)
        return [token.last_used_at for token in league.all("tokens")]

    tag = viewer.get(table).response.headers["ETag"]
    assert stored_after_a_read_at("12:00:30") == ["2100-01-01T12:00:00Z", None]
    assert stored_after_a_read_at("12:09:00") == ["2100-01-01T12:00:00Z", None]
    assert stored_after_a_read_at("12:10:00") == ["2100-01-01T12:10:00Z", None]


def test_a_server_stores_last_use_by_itself(remote):
    league = League(remote)
    path, deadline = own_path(league.client("viewer")), time.monotonic() + 30
    while not remote.get(path).last_used_at:
        assert time.monotonic() < deadline
        time.sleep(0.2)
