"""Prepared statements go straight to the driver, and must still behave as SQLAlchemy's own do."""

from datetime import UTC, datetime

import pytest
from sqlalchemy import Boolean, Column, Integer, MetaData, Table, bindparam, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from spades_api.db.columns import Instant, Json
from spades_api.db.database import Database
from spades_api.db.prepared import Prepared

things = Table(
    "things",
    MetaData(),
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", Instant),
    Column("group", Json(list[int]), default=[7]),
    Column("done", Boolean),
)
ADD = Prepared(things.insert())
SOME = Prepared(select(things).where(things.c.id.in_(bindparam("ids", expanding=True))).order_by("id"), lists=["ids"])
NOON = datetime(2027, 1, 31, 12, tzinfo=UTC)


@pytest.fixture
def connection(database_url):
    database = Database(database_url)
    with database.locked(0) as connection:
        things.create(connection)
        yield connection
    database.close()


def test_values_are_converted_both_ways_and_defaults_are_filled_in(connection):
    ADD.write(connection, [{"id": 1, "at": NOON, "done": True}, {"id": 2, "at": None, "done": False}])
    ADD.write(connection, [{"group": [1, 2], "id": 3}])

    expected = [(1, NOON, [7], True), (2, None, [7], False), (3, None, [1, 2], None)]
    assert connection.execute(select(things).order_by("id")).all() == expected
    rows = SOME.rows(connection, {"ids": [1, 2, 3]})
    assert rows == expected
    assert rows[0].done is True
    assert rows[2]._mapping["group"] == [1, 2]


@pytest.mark.parametrize("length", [0, 1, 2, 40])
def test_a_list_of_any_length(connection, length):
    ADD.write(connection, [{"id": number} for number in range(50)])
    for first in (0, 5):
        ids = list(range(first, first + length))
        assert [row.id for row in SOME.rows(connection, {"ids": ids})] == ids


def test_a_refusal_is_sqlalchemys_error_and_shows_no_values(connection):
    ADD.write(connection, [{"id": 1}])
    with pytest.raises(IntegrityError) as refusal:
        ADD.write(connection, [{"id": 1, "group": [987654]}])
    assert "987654" not in str(refusal.value)


def test_a_broken_connection_is_dropped(connection):
    connection.connection.dbapi_connection.close()
    with pytest.raises(DBAPIError):
        SOME.rows(connection, {"ids": [1]})
    assert connection.invalidated
