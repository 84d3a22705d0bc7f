"""How much a capped league may hold. A `Transaction` asks here before every insert, so no feature has to."""

from collections.abc import Mapping
from typing import Final

from sqlalchemy import ColumnElement, Connection, ScalarSelect, Table, func, select

from spades_api.db.columns import metadata
from spades_api.problems import Forbidden

# These tables have no index by league, so they are counted by way of one that has.
_PARENTS: Final = {
    "entries": ("tournament_id", "tournaments"),
    "matches": ("tournament_id", "tournaments"),
    "division_members": ("division_id", "divisions"),
}
_EVENTS_BETWEEN_COUNTS: Final = 100


def size_of(name: str, league_id: int | ColumnElement[int]) -> ScalarSelect[int]:
    """How many rows the league has in the table of that name."""
    rows = owner = metadata.tables[name]
    count = select(func.count()).select_from(rows)
    if name in _PARENTS:
        column, parent = _PARENTS[name]
        owner = metadata.tables[parent]
        count = count.join(owner, rows.c[column] == owner.c.id)
    return count.where(owner.c.league_id == league_id).scalar_subquery()


class Room:
    """What one transaction may still add. It counts a table once, however many inserts an import makes."""

    def __init__(self, caps: Mapping[str, int]) -> None:
        self._caps = caps
        self._left: dict[str, int] = {}

    def take(self, connection: Connection, league_id: int, table: Table, wanted: int) -> None:
        if (most := self._caps.get(table.name)) is None:
            return
        left = self._left.get(table.name, 0)
        if left < wanted and table.name == "events":
            left = _events_before_a_count(connection, league_id, table, most)
        if left < wanted:
            left = most - connection.execute(select(size_of(table.name, league_id))).scalar_one()
        if left < wanted:
            noun = table.name.replace("_", " ")
            detail = f"This league may hold at most {most:,} {noun}. The server's admin can lift its caps."
            raise Forbidden("league_full", detail, cap=str(table.name), most=most)
        self._left[table.name] = left - wanted

    def fits(self, connection: Connection, league_id: int, table: Table, wanted: int) -> bool:
        most = self._caps.get(table.name)
        return most is None or connection.execute(select(size_of(table.name, league_id))).scalar_one() + wanted <= most

    def forget(self) -> None:
        self._left.clear()


def _events_before_a_count(connection: Connection, league_id: int, events: Table, most: int) -> int:
    """Every round adds an event, so they are seldom counted: a log never has more than its newest number.

    A restore makes the numbers jump. Once they have passed the cap, the log is counted at each hundredth.
    """
    newest: int = connection.execute(select(func.max(events.c.seq)).filter_by(league_id=league_id)).scalar() or 0
    if newest <= most:
        return most - newest
    # A log that has the very next number did not jump the cap: it was full, and a write with waived caps went on.
    walked_past = connection.execute(select(events.c.seq).filter_by(league_id=league_id, seq=most + 1)).first()
    return 0 if walked_past else -newest % _EVENTS_BETWEEN_COUNTS
