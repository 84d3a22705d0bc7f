"""Writing and reading the log. It never holds a person's name, so erasing one leaves nothing behind here."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from sqlalchemy import Connection, bindparam, func, or_, select

from spades_api.access.service import TokenChanged
from spades_api.db.columns import now
from spades_api.db.paging import Page, Window, page_by
from spades_api.db.prepared import Prepared
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events.kinds import KINDS
from spades_api.events.models import events
from spades_api.events.views import EventView
from spades_api.problems import Gone

# Under the league's lock, the next number is also the next in commit order.
_LAST: Final = select(events.c.seq).where(events.c.league_id == bindparam("league")).order_by(events.c.seq.desc())
_NEWEST: Final = Prepared(_LAST.limit(1))
NEXT_SEQ: Final = func.coalesce(_LAST.limit(1).scalar_subquery(), 0) + 1
_APPEND: Final = Prepared(events.insert().inline().values(seq=NEXT_SEQ, league_id=bindparam("league")))

_MOST_ONE_BY_ONE: Final = 100

Facts = Mapping[str, Any] | None


def log(tx: Transaction, kind: str, subject_id: int, *, before: Facts = None, after: Facts = None) -> None:
    log_many(tx, kind, [(subject_id, before, after)])


def log_many(tx: Transaction, kind: str, changes: Sequence[tuple[int, Facts, Facts]]) -> None:
    _check_declared(kind)
    if len(changes) > _MOST_ONE_BY_ONE:
        pending = Pending(tx)
        pending.add(kind, changes)
        pending.write()
        return
    common = {"league": tx.league_id, "at": now(), "kind": kind, "role": tx.actor.role, "token_id": tx.actor.token_id}
    rows = [{**common, "subject_id": id_, "before": before, "after": after} for id_, before, after in changes]
    tx.write(_APPEND, *rows)


class Pending:
    """Many events, encoded before the lock is taken. They get their numbers and their time when they are written."""

    def __init__(self, tx: Transaction) -> None:
        self._tx, self.rows = tx, tx.bulk(events)

    def add(self, kind: str, changes: Sequence[tuple[int, Facts, Facts]]) -> None:
        _check_declared(kind)
        if changes:
            ids, before, after = zip(*changes, strict=True)
            self.rows.add_columns({"subject_id": ids, "kind": [kind] * len(ids), "before": before, "after": after})

    def write(self, import_id: int | None = None) -> None:
        if count := len(self.rows):
            tx, first = self._tx, newest_seq(self._tx) + 1
            self.rows.add_columns({"seq": range(first, first + count)})
            by = {"role": tx.actor.role, "token_id": tx.actor.token_id, "import_id": import_id}
            tx.write_bulk(self.rows, league_id=tx.league_id, at=now(), **by)


def _check_declared(kind: str) -> None:
    if kind not in KINDS:
        raise ValueError(f"Declare the event kind {kind} in events/kinds.py.")


def log_edit(tx: Transaction, kind: str, row: AnyRow, changes: Mapping[str, Any]) -> None:
    """Log those of `changes` that differ from the row."""
    if after := {name: value for name, value in changes.items() if row._mapping[name] != value}:
        log(tx, kind, row.id, before={name: row._mapping[name] for name in after}, after=after)


def on_token_changed(tx: Transaction, message: TokenChanged) -> None:
    log(tx, message.kind, message.token_id, after=message.after)


def log_restore(writer: Connection, seq: int) -> None:
    """Every league's log goes on from `seq`, which must be above any that it has ever had."""
    for league_id in writer.execute(select(events.c.league_id).distinct()).scalars().all():
        entry = {"league_id": league_id, "seq": seq, "at": now(), "subject_id": league_id}
        writer.execute(events.insert().values(kind="league.restored_from_backup", **entry))


def newest_seq(tx: Transaction) -> int:
    return next((row.seq for row in tx.rows(_NEWEST, league=tx.league_id)), 0)


def credit_to_import(tx: Transaction, import_id: int, after: int) -> None:
    """Mark the events after this one, which must all be this transaction's."""
    unmarked = events.c.league_id == tx.league_id, events.c.seq > after, events.c.import_id.is_(None)
    tx.execute(events.update().where(*unmarked).values(import_id=import_id))


def check_position(tx: Transaction, after: int) -> None:
    """Refuse a reader who has seen events that a restore has undone. Their numbers are never used again."""
    own = events.c.league_id == tx.league_id
    if after and not tx.execute(select(events.c.seq).where(own, events.c.seq == after)).first():
        newest = newest_seq(tx)
        detail = (
            f"This log has no event {after}, as happens when a backup is restored. "
            f"Drop what you hold, read the league again, and then follow with `after={newest}`."
        )
        raise Gone("history_lost", detail, resume_after=newest)


def list_events(
    tx: Transaction,
    window: Window,
    *,
    after: int = 0,
    game_id: int | None = None,
    kind: Sequence[str] = (),
    subject_id: Sequence[int] = (),
    import_id: int | None = None,
    fold_imports: bool = False,
    newest_first: bool = False,
) -> Page[EventView]:
    check_position(tx, after)
    if not newest_first and (cursor := window.position()):
        check_position(tx, cursor[0])
    query = select(*events.c[EventView.__struct_fields__]).where(
        events.c.league_id == tx.league_id, events.c.seq > after
    )
    if game_id is not None:
        query = query.where(events.c.subject_id == game_id, events.c.kind.startswith("game."))
    if kind:
        subjects = (events.c.kind.startswith(f"{subject}.", autoescape=True) for subject in kind)
        query = query.where(or_(events.c.kind.in_(kind), *subjects))
    if subject_id:
        query = query.where(events.c.subject_id.in_(subject_id))
    if import_id or fold_imports:
        query = query.where(events.c.import_id == import_id)
    page = page_by(tx, query, events.c.seq, window, descending=newest_first)
    # Not `views_of`, which would drop or refuse any facts that `EventFacts` doesn't describe.
    return Page([EventView(*row) for row in page.items], page.next_cursor)
