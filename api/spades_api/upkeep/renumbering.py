"""Seeing that no id, game version or `seq` from before a restore is ever given a second meaning."""

import secrets
from datetime import UTC, datetime, timedelta
from typing import Final

from sqlalchemy import Connection, func, select

from spades_api.db.columns import fresh_version, metadata, now
from spades_api.db.sequences import last_ids, skip_ids
from spades_api.events.models import events
from spades_api.events.service import log_restore
from spades_api.games.models import games
from spades_api.leagues.models import leagues
from spades_api.tournament_engine.models import tournaments

_COUNTED_FROM: Final = datetime(2026, 1, 1, tzinfo=UTC)
_LEAP: Final = 10**9


def unused_number(*databases: Connection) -> int:
    """A number above any that has been handed out, even by a database that is lost.

    It is the time in milliseconds. No counter keeps up with that, and JavaScript holds it exactly.
    """
    highest = max(_LEAP, *map(_highest, databases))
    by_clock = (now() - _COUNTED_FROM) // timedelta(milliseconds=1)
    # A clock that is behind can't tell two restores of one backup apart, so chance does.
    return by_clock if by_clock > highest else highest + _LEAP + secrets.randbelow(_LEAP)


def count_on_from(writer: Connection, number: int) -> None:
    skip_ids(writer, {name: number for name, table in metadata.tables.items() if "noun" in table.info})
    writer.execute(games.update().values(version=number, edited_version=number, changed_seq=number))
    writer.execute(leagues.update().values(standings_version=fresh_version()))
    writer.execute(tournaments.update().values(version=fresh_version()))
    log_restore(writer, number)


def _highest(connection: Connection) -> int:
    counters = [connection.execute(select(func.max(column))).scalar() for column in (games.c.version, events.c.seq)]
    return max(filter(None, [*counters, *last_ids(connection).values()]), default=0)
