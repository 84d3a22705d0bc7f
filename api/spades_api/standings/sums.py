"""Reading totals back."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Final

import msgspec
from msgspec import Struct
from sqlalchemy import JSON, BigInteger, ColumnElement, Table, Text, bindparam, cast, column, func, select, tuple_

from spades_api.competitors import Kind
from spades_api.db.prepared import Prepared
from spades_api.db.transaction import Transaction
from spades_api.standings.models import TOTAL_FIGURES, pair_totals, totals
from spades_rules import Mode
from spades_rules.standings.conduct import Conduct
from spades_rules.standings.ranking import Pair
from spades_rules.standings.records import Meetings, Record

_PAIR: Final = ("subject_id", "other_id")


class TotalsQuery(Struct, frozen=True):
    """The totals of one kind of competitor. None stands for every scope, or for both modes."""

    tx: Transaction
    kind: Kind
    scope_id: int | None
    mode: Mode | None = None

    def records(self) -> dict[int, Record]:
        rows = self._read(totals, ("subject_id",), Record.__struct_fields__, league_id=self.tx.league_id)
        return {row[0]: Record(*row[1:]) for row in rows}

    def figures_of(self, subject_id: int) -> tuple[Record, Conduct]:
        split = len(Record.__struct_fields__)
        for _, *figures in self._read(totals, ("subject_id",), TOTAL_FIGURES, subject_id=subject_id):
            return Record(*figures[:split]), Conduct(*figures[split:])
        return Record(), Conduct()

    def meetings_of(self, ids: Sequence[int]) -> dict[Pair, Meetings]:
        return self._meetings(subject_ids=msgspec.json.encode(ids).decode())

    def meetings_between(self, pairs: Sequence[Pair]) -> dict[Pair, Meetings]:
        return self._meetings(pairs=msgspec.json.encode(pairs).decode())

    def _meetings(self, **values: Any) -> dict[Pair, Meetings]:
        rows = self._read(pair_totals, _PAIR, Meetings.__struct_fields__, **values)
        return {(one, other): Meetings(*sums) for one, other, *sums in rows}

    def _read(
        self, table: Table, key: tuple[str, ...], figures: tuple[str, ...], **values: Any
    ) -> Iterable[Sequence[Any]]:
        values |= {"kind": self.kind, "scope_id": self.scope_id, "mode": self.mode}
        given = {name: value for name, value in values.items() if value is not None}
        query = _summing(table, key, figures, tuple(given), self.tx.connection.dialect.name)
        return self.tx.rows(query, **given)


@cache
def _summing(
    table: Table, key: tuple[str, ...], figures: tuple[str, ...], filters: tuple[str, ...], dialect: str
) -> Prepared:
    sums = [cast(func.sum(table.c[figure]), BigInteger).label(figure) for figure in figures]
    conditions = [_condition(table, name, dialect) for name in filters]
    return Prepared(select(*table.c[key], *sums).where(*conditions).group_by(*table.c[key]))


def _condition(table: Table, name: str, dialect: str) -> ColumnElement[bool]:
    if name not in ("subject_ids", "pairs"):
        return table.c[name] == bindparam(name)
    # As one JSON value, any number of ids or pairs is a single parameter, and both databases find each by the index.
    text = bindparam(name, type_=Text)
    items = func.json_each(text) if dialect == "sqlite" else func.json_array_elements(cast(text, JSON))
    if name == "subject_ids":
        return table.c.subject_id.in_(select(cast(cast(items.table_valued("value").c.value, Text), BigInteger)))
    pair = items.table_valued(column("value", JSON)).c.value
    return tuple_(*table.c[_PAIR]).in_(select(*(cast(pair[at].as_string(), BigInteger) for at in (0, 1))))
