"""The imports that a league has had."""

from typing import Any, Final

from sqlalchemy import select

from spades_api.db.columns import now
from spades_api.db.paging import Page, Window, page_by, view_of, views_of
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.imports.models import Replaced, imports
from spades_api.imports.tally import Tally
from spades_api.imports.views import ImportAction, ImportView
from spades_api.mappings import SheetMapping
from spades_api.problems import NotFound
from spades_api.sheets.options import ImportKind

_VIEWS: Final = select(*imports.c[ImportView.__struct_fields__])


def record(tx: Transaction, kind: ImportKind, tally: Tally, after_seq: int, *, told: bool, **header: Any) -> int | None:
    """An import that changed nothing is recorded only if it was `told` something that the league now remembers."""
    import_id = None
    if told or events.newest_seq(tx) > after_seq or tally.replaced != Replaced():
        counts = {action.value: tally.counts[action] for action in ImportAction}
        about = {"kind": kind, "created_at": now(), "after_seq": after_seq, "replaced": tally.replaced}
        about |= {"id": tally.import_id} if tally.import_id else {}
        import_id = tx.insert(imports, **about, **counts, **header)
        log_as_one(tx, "import.stored", import_id, after_seq)
    tx.write_bulk(tally.sheet_rows, league_id=tx.league_id, import_id=import_id)
    return import_id


def log_as_one(tx: Transaction, event_kind: str, import_id: int, after_seq: int) -> None:
    events.credit_to_import(tx, import_id, after_seq)
    done = get_import(tx, import_id)
    facts = {name: getattr(done, name) for name in ("kind", *map(str, ImportAction))}
    events.log(tx, event_kind, import_id, after=facts)


def remembered_mappings(tx: Transaction, kind: ImportKind) -> dict[str, SheetMapping]:
    """The newest for each header's fingerprint."""
    own = imports.c.league_id == tx.league_id, imports.c.kind == kind, imports.c.undone_at.is_(None)
    query = select(imports.c.fingerprint, imports.c.mapping).where(*own, imports.c.fingerprint.is_not(None))
    return tx.lookup(query.order_by(imports.c.id))


def get_import(tx: Transaction, import_id: int) -> ImportView:
    # Not `tx.get`, which would decode every game that the import replaced.
    if (row := tx.execute(_VIEWS.filter_by(id=import_id, league_id=tx.league_id)).first()) is None:
        raise NotFound("import")
    return view_of(row, ImportView)


def list_imports(tx: Transaction, window: Window) -> Page[ImportView]:
    query = _VIEWS.where(imports.c.league_id == tx.league_id)
    return views_of(page_by(tx, query, imports.c.id, window, descending=True), ImportView)
