"""A test that asks for `api`, `league`, `server` or `database_url` runs on SQLite and on PostgreSQL."""

import pytest
from hypothesis import HealthCheck, settings

from harness import postgresql
from harness.server import ADMIN_TOKEN, Server
from spades_api.app import create_app
from spades_api.db.transaction import Transaction
from spades_api.settings import Settings
from spades_api.upkeep.audit import Audit
from spades_api.upkeep.preparation import prepare
from spades_api.wiring import metadata, open_database
from tests.support.client import Client
from tests.support.league import League

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail a test that would be skipped.")
    parser.addoption("--soak", action="store_true", help="Run the tests marked `soak` at length.")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test is `slow` if it needs another process. This runs first, so that `-m` sees the marks."""
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        if (
            item.nodeid.startswith(("tests/browser/", "tests/journeys/"))
            or {"needs_postgresql", "server"} & set(item.fixturenames)
            or parameters.get("new_database") == "postgresql"
        ):
            item.add_marker(pytest.mark.slow)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def soak_factor(request):
    """How many times longer than usual a test marked `soak` should run."""
    return 20 if request.config.getoption("--soak") else 1


@pytest.fixture(scope="session")
def needs_postgresql():
    if not postgresql.programs():
        pytest.skip("PostgreSQL is not installed: there is no initdb on the PATH")


@pytest.fixture(scope="session")
def cluster(needs_postgresql):
    with postgresql.Cluster(durable=False) as running:
        yield running


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Returns the address of an empty database each time it is called."""
    if request.param == "postgresql":
        return request.getfixturevalue("cluster").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('data')}/spades.db"


@pytest.fixture
def database_url(new_database):
    return new_database()


@pytest.fixture(scope="session")
def shared_database(new_database):
    """Tests keep out of each other's way in it by each having leagues of their own."""
    url = new_database()
    prepare(Settings(database_url=url, admin_token=ADMIN_TOKEN))
    database = open_database(url)
    yield url, database
    database.close()


@pytest.fixture(scope="session")
def new_app(shared_database):
    """Returns an app on the shared database, with any settings."""
    apps = []

    def build(**changes):
        usual = {"database_url": shared_database[0], "admin_token": ADMIN_TOKEN, "rate_limit": "off"}
        usual["entry_limit"] = "off"
        apps.append(create_app(Settings(**{**usual, "request_log": False, "webhooks": False, **changes})))
        return apps[-1]

    yield build
    for app in apps:
        app.extensions["spades"].database.close()


@pytest.fixture(scope="session")
def app(new_app):
    return new_app()


@pytest.fixture(scope="session")
def api(app):
    """The admin's client of the app in this process."""
    return Client.of_app(app)


@pytest.fixture(scope="session")
def audit(shared_database):
    """Asserts that all of a league's stored totals equal a fresh count."""

    def check(league):
        with Transaction(shared_database[1], league.id) as tx:
            assert list(Audit(tx.database).league_faults(tx)) == []

    return check


@pytest.fixture(scope="session")
def all_that_is_stored(shared_database):
    """Returns every value in every table, as one text."""

    def read():
        with shared_database[1].snapshot() as connection:
            stored = [connection.exec_driver_sql(f"SELECT * FROM {table}").all() for table in metadata.tables]
        return " ".join(str(value) for rows in stored for row in rows for value in row)

    return read


@pytest.fixture
def league(api, audit):
    made = League(api)
    yield made
    audit(made)


@pytest.fixture(scope="session")
def server(shared_database):
    """A real `spades serve` on the shared database."""
    with Server(shared_database[0]) as running:
        yield running


@pytest.fixture(scope="session")
def remote(server):
    """The admin's client of the real server."""
    return Client.of_server(server)
