"""When each token was last used. A request only notes it in memory, and a chore stores it, so no read ever writes."""

from datetime import timedelta
from typing import Final

from sqlalchemy import or_, select

from spades_api.access.models import tokens
from spades_api.db.columns import now
from spades_api.db.database import Database
from spades_api.db.paging import in_batches
from spades_api.db.transaction import Transaction

RIGHT_TO_WITHIN: Final = timedelta(minutes=10)


def store_last_uses(database: Database, used: set[int]) -> None:
    """Empties `used`, which requests go on adding to meanwhile. If it fails, the ids are put back."""
    token_ids = [used.pop() for _ in range(len(used))]
    try:
        for batch in in_batches(token_ids):
            _store(database, list(batch))
    except Exception:
        used.update(token_ids)
        raise


def _store(database: Database, token_ids: list[int]) -> None:
    moment = now().replace(second=0, microsecond=0)
    is_stale = or_(tokens.c.last_used_at.is_(None), tokens.c.last_used_at <= moment - RIGHT_TO_WITHIN)
    due = tokens.c.id.in_(token_ids), is_stale
    with Transaction(database) as tx:
        league_ids = tx.execute(select(tokens.c.league_id).where(*due).distinct()).scalars().all()
    for league_id in filter(None, league_ids):
        with Transaction(database, league_id) as tx:
            tx.lock()
            tx.execute(tokens.update().where(tokens.c.league_id == league_id, *due).values(last_used_at=moment))
            tx.commit()
