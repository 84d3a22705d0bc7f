"""What becomes of webhooks when a backup is loaded."""

from collections.abc import Iterator

from sqlalchemy import Connection, func, select

from spades_api.db.leagues import leagues
from spades_api.db.transaction import Transaction
from spades_api.events.models import events
from spades_api.webhooks.models import webhooks


def pause_all(backup: Connection) -> None:
    """The database that it came from may still be sending, and some may have been removed since."""
    backup.execute(webhooks.update().where(webhooks.c.paused_because.is_(None)).values(paused_because="restored"))
    backup.execute(webhooks.update().values(retry_at=None, lease=None, leased_until=None))


def carry_webhooks(current: Connection, tx: Transaction) -> None:
    """Give a league in the backup the webhooks that it has now, in place of those that it had then."""
    created_at = tx.get(leagues, tx.league_id).created_at
    if not current.execute(select(leagues.c.id).filter_by(id=tx.league_id, created_at=created_at)).first():
        return
    tx.execute(webhooks.delete().where(webhooks.c.league_id == tx.league_id))
    if not (kept := current.execute(select(webhooks).filter_by(league_id=tx.league_id)).mappings().all()):
        return
    log = select(events.c.seq).filter_by(league_id=tx.league_id)
    shared = set(current.execute(log).scalars()) & set(tx.execute(log).scalars())
    for webhook in map(dict, kept):
        # It goes on from the last event that both histories have. An attempt under way may end, but won't be noted.
        after_seq = max((seq for seq in shared if seq <= webhook["after_seq"]), default=0)
        if tx.execute(select(webhooks.c.id).filter_by(id=webhook["id"])).first():
            del webhook["id"]
        tx.execute(webhooks.insert(), **webhook | {"after_seq": after_seq, "lease": None})


def note_on_paused(database: Connection) -> Iterator[str]:
    if paused := database.execute(select(func.count()).where(webhooks.c.paused_because == "restored")).scalar_one():
        yield f"Webhooks that are paused, until an organizer resumes them in the desk: {paused}."
