"""Who is served next when leagues compete for the database, and what those who wait hold meanwhile."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from spades_api.db.database import Database
from spades_api.db.migrate import migrate
from spades_api.db.transaction import Transaction
from spades_api.db.turns import Crowd, Turns
from spades_api.problems import Unavailable
from tests.support.league import League


@pytest.fixture
def database(shared_database):
    with closing(Database(shared_database[0])) as database:
        yield database


@pytest.fixture
def pool():
    with ThreadPoolExecutor(32) as pool:
        yield pool


def queue_up(pool, turns, work, *arguments):
    """Start the work, and return once it is waiting for its turn."""
    before = turns.waiting
    future = pool.submit(work, *arguments)
    while turns.waiting == before:
        assert not future.done(), future.result()
        time.sleep(0.001)
    return future


def order_served(pool, turns, begin, first, arrivals):
    """Each arrival is named for its league and its place in it, so 21 is the first from league 2."""
    served = []

    def work(name):
        with begin(name // 10):
            served.append(name)

    with begin(first):
        futures = [queue_up(pool, turns, work, name) for name in arrivals]
    for future in futures:
        future.result()
    return served


def test_leagues_are_served_in_rotation_and_each_in_the_order_that_it_came(pool):
    turns = Turns(1)
    assert order_served(pool, turns, turns.turn, 1, [11, 12, 13, 21, 22, 31]) == [21, 31, 11, 22, 12, 13]


def test_a_leagues_writers_are_served_in_the_order_that_they_came(pool, database):
    arrivals = list(range(10, 20))
    assert order_served(pool, database.writing, database.locked, 1, arrivals) == arrivals


def test_sqlites_one_writer_goes_round_the_leagues(pool, tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/spades.db")) as database:
        migrate(database)
        assert order_served(pool, database.writing, database.locked, 1, [11, 12, 21, 31]) == [21, 31, 11, 12]


def test_a_writer_that_commits_and_locks_again_goes_behind_one_that_waited(pool, database):
    served = []

    def write():
        with database.locked(1):
            served.append("waited")

    with Transaction(database, 1) as tx:
        tx.lock()
        queue_up(pool, database.writing, write)
        tx.commit()
        tx.lock()
        served.append("again")
    assert served == ["waited", "again"]


def test_on_postgresql_eight_locked_leagues_and_their_waiting_writers_leave_a_connection(pool, cluster):
    with closing(Database(cluster.new_database())) as database:
        with ExitStack() as held:
            for league_id in range(1, 9):
                held.enter_context(database.locked(league_id))
            waiting = [queue_up(pool, database.writing, lambda: database.locked(1).close()) for _ in range(20)]
            with database.locked(9) as other:
                count = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
                assert other.exec_driver_sql(f"{count} AND backend_type = 'client backend'").scalar() == 9
        assert [future.result() for future in waiting] == [None] * 20


def test_eight_leagues_that_read_all_they_can_leave_a_snapshot_for_another(pool, database):
    with ExitStack() as held:
        for league_id in (1, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8):
            held.enter_context(database.snapshot(league_id))
        waiting = [queue_up(pool, database.reading, lambda n: database.snapshot(n).close(), n) for n in range(1, 9)]
        with database.snapshot(9) as other:
            assert other.exec_driver_sql("SELECT 1").scalar() == 1
        assert database.reading.waiting == 8
    assert [future.result() for future in waiting] == [None] * 8


def test_a_round_is_posted_while_every_snapshot_is_taken(app, league):
    game = league.game()
    with ExitStack() as held:
        for number in range(12):
            held.enter_context(app.extensions["spades"].database.snapshot(10**9 + number))
        posted = league.api.post(f"/games/{game['id']}/rounds", {"number": 1, "bids": [3] * 4, "tricks": [4, 3, 3, 3]})
    assert len(posted["rounds"]) == 1


def test_a_wait_that_runs_out_is_refused_and_leaves_the_queue():
    turns = Turns(1, seconds=0)
    with turns.turn(1), pytest.raises(Unavailable, match="still busy"):
        turns.take(2)
    with turns.turn(3):
        assert turns.waiting == 0


def test_a_connection_that_cannot_be_made_gives_back_its_turn(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/missing/spades.db")
    for _ in range(2):
        with pytest.raises(Exception, match="unable to open"):
            database.locked(1)


def test_long_jobs_take_turns_and_one_that_locks_gives_its_turn_up(pool, database):
    def other_job():
        with Transaction(database, 2) as other:
            other.give_way()
            return "ran"

    with Transaction(database, 1) as tx:
        tx.give_way()
        waiting = queue_up(pool, database.computing, other_job)
        tx.lock()
        tx.give_way()
        assert waiting.result() == "ran"


def test_a_long_job_gives_its_turn_up_while_it_waits_for_a_snapshot(pool, database):
    def job():
        with Transaction(database, 1) as tx:
            tx.give_way()
            return tx.connection.exec_driver_sql("SELECT 1").scalar()

    with ExitStack() as held:
        for _ in range(4):
            held.enter_context(database.snapshot(1))
        waiting = queue_up(pool, database.reading, job)
        with database.computing.turn(1):
            assert database.reading.waiting == 1
    assert waiting.result() == 1


def test_a_full_server_refuses_only_the_league_that_fills_it(app, api, league, monkeypatch):
    other, crowd = League(api), Crowd(most=3, assured=1)
    monkeypatch.setattr(app.extensions["spades"], "crowd", crowd)
    for _ in range(3):
        crowd.enter(league.id)
    assert api.get(league.path, expect=503)["code"] == "database_unavailable"
    assert [api.get(other.path)["id"] for _ in range(2)] == [other.id] * 2
    crowd.leave(league.id)
    assert api.get(league.path)["id"] == league.id
