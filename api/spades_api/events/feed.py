"""The thin view of the log, which anyone who may read the league may follow."""

from collections.abc import Collection

from sqlalchemy import select

from spades_api.db.paging import DEFAULT_LIMIT, view_of
from spades_api.db.transaction import Transaction
from spades_api.events.kinds import public_kinds
from spades_api.events.models import events
from spades_api.events.service import check_position, newest_seq
from spades_api.events.views import ChangesView, ChangeView


def changes_after(
    tx: Transaction, after: int | None, kinds: Collection[str] = (), limit: int = DEFAULT_LIMIT
) -> ChangesView:
    """`after` is None to start from now. `kinds` are kinds or subjects, and none stands for all that are public."""
    newest = newest_seq(tx)
    if after is None or after == newest:
        return ChangesView([], newest, more=False)
    check_position(tx, after)
    query = select(*events.c[ChangeView.__struct_fields__]).where(
        events.c.league_id == tx.league_id, events.c.seq > after, events.c.kind.in_(public_kinds(kinds))
    )
    rows = tx.execute(query.order_by(events.c.seq).limit(limit + 1)).all()
    items, more = [view_of(row, ChangeView) for row in rows[:limit]], len(rows) > limit
    return ChangesView(items, items[-1].seq if more else newest, more)
