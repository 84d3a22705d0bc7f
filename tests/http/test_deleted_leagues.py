"""A deleted league is gone for everyone, until the admin restores it or 30 days pass."""

from datetime import timedelta

from harness.processes import wait_until
from spades_api.db.columns import now
from spades_api.db.leagues import leagues
from spades_api.db.transaction import Transaction
from spades_api.tournament_engine.models import tournaments
from spades_api.tournaments.calls import call_due_matches
from tests.support.league import League


def deleted_ids(api):
    return {league.id for league in api.all("/leagues", deleted=True)}


def test_a_league_vanishes_at_once_and_is_restored_as_it_was(api):
    league, other = League(api, name="Doomed club", public=True), League(api, public=True)
    game, event = league.result({"Ada+Cy": 500, "Ben+Dee": 100}), league.tournament(4, "swiss", tables=2)
    organizer, anyone = league.client("organizer"), api.holding(None)
    pages = [league.path, f"/games/{game.id}", event.path, f"/players/{league.player_id('Ada')}"]
    paths = [*pages, f"{league.path}/standings", f"{event.path}/standings"]
    before = [anyone.get(path) for path in paths]
    assert all(api.http.get(f"/fragments{page}").status_code == 200 for page in pages)

    organizer.delete(league.path, confirm_name="Doomed club")
    for path in paths:
        for caller, status in ((api, 404), (organizer, 401), (anyone, 401)):
            caller.get(path, headers={"If-None-Match": "*"}, expect=status)
    for page in ("/", *pages, *(f"/fragments{page}" for page in pages)):
        assert "Doomed club" not in api.http.get(page).text
    for path in ("/me", "/leagues", other.path):
        organizer.get(path, expect=401)
    api.post(f"{league.path}/players", {"name": "Eve"}, expect=404)
    organizer.delete(league.path, confirm_name="Doomed club", expect=404)
    other.client("organizer").delete(league.path, confirm_name="Doomed club", permanent=True, expect=404)
    organizer.post(f"{league.path}/restore", expect=403)
    anyone.get("/leagues", deleted=True, expect=403)
    assert league.id not in {one.id for caller in (api, anyone) for one in caller.all("/leagues")}
    assert deleted_ids(api) & {league.id, other.id} == {league.id}

    for _ in range(2):
        assert api.post(f"{league.path}/restore").deleted_at is None
    assert [organizer.get(path) for path in paths] == before
    assert [one.kind for one in league.all("events")[-2:]] == ["league.deleted", "league.restored"]


def test_the_admins_repeat_does_not_show_a_deleted_league(api):
    creation = {"body": {"name": "Brief"}, "headers": {"Idempotency-Key": "brief"}}
    api.delete(f"/leagues/{api.post('/leagues', **creation).id}", confirm_name="Brief")
    assert api.post("/leagues", **creation, expect=409).code == "league_deleted"


def test_no_match_is_called_in_a_deleted_league(api, shared_database):
    league, database = League(api), shared_database[1]
    event, due = league.tournament(4, "swiss", tables=2), now() - timedelta(hours=1)
    api.delete(league.path, confirm_name="Friday night")
    with Transaction(database, league.id) as tx:
        tx.lock()
        tx.update(tournaments, event.id, next_call_at=due)
        tx.commit()
        call_due_matches(database)
        assert tx.get(tournaments, event.id).next_call_at == due


def test_a_server_erases_a_league_thirty_days_after_it_was_deleted(remote, shared_database):
    recent, overdue = League(remote), League(remote)
    overdue.result({"Ada+Cy": 500, "Ben+Dee": 100})
    for league, minutes in ((recent, -5), (overdue, 5)):
        remote.delete(league.path, confirm_name="Friday night")
        with Transaction(shared_database[1], league.id) as tx:
            tx.lock()
            tx.update(leagues, league.id, deleted_at=now() - timedelta(days=30, minutes=minutes))
            tx.commit()
    wait_until(lambda: overdue.id not in deleted_ids(remote), "the league to be erased")
    remote.post(f"{overdue.path}/restore", expect=404)
    remote.post(f"{recent.path}/restore")
