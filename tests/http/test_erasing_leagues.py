"""On SQLite a league is erased a few rows at a time. Nobody ever sees it partly erased, even after a crash."""

from contextlib import closing
from itertools import pairwise
from types import SimpleNamespace

import pytest
from sqlalchemy import func, select

from harness.server import ADMIN_TOKEN
from spades_api.app import create_app
from spades_api.db import erasing
from spades_api.leagues.deletion import erase_overdue_leagues
from spades_api.problems import Unavailable
from spades_api.settings import Settings
from spades_api.upkeep.audit import Audit
from spades_api.upkeep.copying import write_backup
from spades_api.upkeep.preparation import prepare
from spades_api.upkeep.rebuilding import rebuild
from spades_api.wiring import metadata, open_database
from tests.support.client import Client
from tests.support.commands import spades
from tests.support.league import League
from tests.support.tour import tour

_FOR_GOOD = {"confirm_name": "Friday night", "permanent": True}


@pytest.fixture
def own(tmp_path, monkeypatch):
    """A database with two leagues alike, where a turn removes two rows."""
    monkeypatch.setattr(erasing, "ROWS_A_TURN", 2)
    settings = Settings(database_url=f"sqlite:///{tmp_path}/spades.db", admin_token=ADMIN_TOKEN, request_log=False)
    prepare(settings)
    app = create_app(settings)
    doomed, kept = (League(Client.of_app(app)) for _ in range(2))
    for league in (doomed, kept):
        league.tournament(4, "round_robin").play_by_seed()
        for _ in range(3):
            league.result({"Ada+Cy": 500, "Ben+Dee": 100})
        league.api.get(f"{league.path}/ratings")
    with closing(app.extensions["spades"].database) as database:
        yield database, doomed, kept


def rows_of(database, league):
    owned = [table for table in metadata.sorted_tables if "league_id" in table.c]
    with database.snapshot() as connection:
        counts = (select(func.count()).where(table.c.league_id == league.id) for table in owned)
        return sum(connection.execute(query).scalar_one() for query in counts)


def before_each_turn(database, monkeypatch, act):
    locked = database.locked
    monkeypatch.setattr(database, "locked", lambda league_id: (act(), locked(league_id))[1])


def cut_short(database, league, monkeypatch):
    """The erasing stops once about half of the league's rows have gone."""
    half = rows_of(database, league) // 2

    def fail():
        if rows_of(database, league) <= half:
            raise Unavailable("database_unavailable", "Cut short.")

    with monkeypatch.context() as patch:
        before_each_turn(database, patch, fail)
        league.api.delete(league.path, **_FOR_GOOD, expect=503)
    assert 0 < rows_of(database, league) <= half


def test_no_turn_removes_more_than_its_share(own, monkeypatch):
    database, doomed, kept = own
    left, others = [], rows_of(database, kept)
    before_each_turn(database, monkeypatch, lambda: left.append(rows_of(database, doomed)))
    doomed.api.delete(doomed.path, **_FOR_GOOD)
    assert max(before - after for before, after in pairwise(left)) == 2
    assert (left[-1], rows_of(database, kept)) == (0, others)


def test_an_erasing_that_is_cut_short_shows_nothing_and_is_finished_by_a_chore(own, monkeypatch):
    database, doomed, kept = own
    api, table = doomed.api, kept.table("wins")
    cut_short(database, doomed, monkeypatch)

    api.get(doomed.path, expect=404)
    api.post(f"{doomed.path}/restore", expect=404)
    api.delete(doomed.path, **_FOR_GOOD, expect=404)
    assert api.all("/leagues", deleted=True) == []
    assert (list(Audit(database).faults()), rebuild(database)) == ([], 1)

    erase_overdue_leagues(database)
    assert (rows_of(database, doomed), kept.table("wins")) == (0, table)
    with database.snapshot() as connection:
        assert connection.exec_driver_sql("SELECT erased_id FROM erased_leagues").scalars().all() == [doomed.id]
        assert connection.exec_driver_sql("SELECT id FROM leagues").scalars().all() == [kept.id]


@pytest.mark.parametrize(("method", "begin"), [("post", "locked"), ("get", "snapshot")])
def test_a_request_that_was_let_in_before_the_erasing_began_finds_no_league(own, monkeypatch, method, begin):
    database, doomed, _ = own
    left = []

    def after_half_is_erased(league_id):
        monkeypatch.delattr(database, begin)
        cut_short(database, doomed, monkeypatch)
        left.append(rows_of(database, doomed))
        return getattr(database, begin)(league_id)

    monkeypatch.setattr(database, begin, after_half_is_erased)
    body = [{"name": "Late"}] if method == "post" else []
    getattr(doomed.api, method)(f"{doomed.path}/players", *body, expect=404)
    assert [rows_of(database, doomed)] == left


def test_a_restore_counts_only_the_tokens_and_leagues_that_are_back(own, monkeypatch, tmp_path, database_url):
    database, doomed, kept = own
    other = League(kept.api)
    for league in (doomed, kept, other):
        league.client("viewer")
    working = sum(len(league.api.all(f"{league.path}/tokens")) for league in (kept, other))
    cut_short(database, doomed, monkeypatch)
    write_backup(database, tmp_path / "copy.db")
    said = spades(database_url, "restore", tmp_path / "copy.db")
    assert f"including any revoked since: {working}." in said
    assert "the admin's to restore" not in said


def test_a_backup_made_part_way_does_not_bring_the_league_back(own, monkeypatch, tmp_path, database_url):
    database, doomed, kept = own
    cut_short(database, doomed, monkeypatch)
    write_backup(database, tmp_path / "copy.db")
    spades(database_url, "restore", tmp_path / "copy.db")
    with closing(open_database(database_url)) as restored:
        erase_overdue_leagues(restored)
        assert (rows_of(restored, doomed), list(Audit(restored).faults())) == (0, [])
        assert rows_of(restored, kept) >= rows_of(database, kept)


def test_a_league_that_has_used_every_feature_is_erased_whole(own):
    database, _, kept = own
    tour(kept.api)
    toured = SimpleNamespace(id=kept.id + 1)
    assert rows_of(database, toured) > 100
    kept.api.delete(f"/leagues/{toured.id}", **_FOR_GOOD, expect=204)
    assert rows_of(database, toured) == 0
