"""Whether the database works. Only a write can tell: a full disk or a read-only standby still answers reads."""

import secrets
import time
from typing import Final

from sqlalchemy import func, select

from spades_api.db.database import Database
from spades_api.db.health_probes import health_probes
from spades_api.db.transaction import Transaction

_PROBE_BYTES: Final = 192 * 1024
"""More than finishing a game writes, so that the probe doesn't fit where real work no longer would."""
_TRUSTED_SECONDS: Final = 1
"""Anyone may ask, so a good write is trusted this long. Asking often then can't crowd out the tables' writes."""


def check_writable(database: Database) -> None:
    with Transaction(database) as tx:
        if time.monotonic() < database.trusted_until:
            tx.execute(select(func.count()).select_from(health_probes))
            return
        tx.lock()
        tx.execute(health_probes.delete())
        tx.execute(health_probes.insert(), filler=secrets.token_hex(_PROBE_BYTES // 2))
        tx.commit()
    database.trusted_until = time.monotonic() + _TRUSTED_SECONDS
