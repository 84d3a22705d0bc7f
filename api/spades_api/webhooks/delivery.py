"""Walking each webhook along its league's log. No connection or lock is held while a receiver is waited for."""

import logging
import secrets
import time
from datetime import timedelta
from threading import Thread
from typing import Final

from msgspec.structs import asdict
from sqlalchemy import bindparam, exists, or_, select

from spades_api.db.columns import now
from spades_api.db.database import Database
from spades_api.db.leagues import leagues
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events.feed import changes_after
from spades_api.events.models import events
from spades_api.settings import Settings
from spades_api.webhooks.models import webhooks
from spades_api.webhooks.sending import ATTEMPT_SECONDS, Message, Payload, send
from spades_api.webhooks.service import pause
from spades_api.webhooks.views import WebhookAttemptView

SECONDS_BETWEEN_LOOKS: Final = 0.4
_LEASE: Final = timedelta(seconds=ATTEMPT_SECONDS + 10)
"""The margin is for a slow commit, and for servers whose clocks differ."""
_LONGEST_WAIT_SECONDS: Final = 600
_FAILURES_BEFORE_PAUSE: Final = 1000
"""About a week of them."""
_MAX_SENDERS: Final = 200
_TURN_SECONDS: Final = 30
"""A long backlog gives up its thread this often, in case others are waiting for one."""
_log: Final = logging.getLogger("spades")

_DUE: Final = (
    select(*webhooks.c["id", "league_id", "failures"])
    .join(leagues, leagues.c.id == webhooks.c.league_id)
    .where(
        leagues.c.deleted_at.is_(None),
        webhooks.c.paused_because.is_(None),
        or_(webhooks.c.retry_at.is_(None), webhooks.c.retry_at <= bindparam("now")),
        or_(webhooks.c.leased_until.is_(None), webhooks.c.leased_until <= bindparam("now")),
        exists().where(events.c.league_id == webhooks.c.league_id, events.c.seq > webhooks.c.after_seq),
    )
    .order_by(webhooks.c.last_attempt_at.nulls_first())
)


class Dispatcher:
    """Gives each webhook that has something to send a thread, so that a slow receiver holds up only itself."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._senders: dict[int, Thread] = {}

    def start_due(self) -> None:
        self._senders = {webhook_id: sender for webhook_id, sender in self._senders.items() if sender.is_alive()}
        with self._database.readers.connect() as connection:
            due = connection.execute(_DUE, {"now": now()}).all()
        for webhook_id, league_id, failures in due:
            # Half of the threads are kept for receivers that work.
            if webhook_id not in self._senders and len(self._senders) < _MAX_SENDERS // (2 if failures else 1):
                sender = Thread(target=self._run, args=(league_id, webhook_id), daemon=True)
                sender.start()
                self._senders[webhook_id] = sender

    def _run(self, league_id: int, webhook_id: int) -> None:
        try:
            deliver(self._database, self._settings, league_id, webhook_id)
        except Exception:
            _log.exception("Webhook %d met a fault, and will be tried again", webhook_id)
            # The thread stays, so that a lasting fault is not logged at every look.
            time.sleep(_LEASE.total_seconds())


def deliver(database: Database, settings: Settings, league_id: int, webhook_id: int) -> None:
    """Send what is waiting, until an attempt fails. One transaction notes an attempt and leases the next."""
    lease, turn_ends = secrets.token_hex(16), time.monotonic() + _TURN_SECONDS
    sent: tuple[Message, WebhookAttemptView] | None = None
    while True:
        with Transaction(database, league_id) as tx:
            tx.lock()
            if sent:
                _record(tx, webhook_id, lease, *sent)
            leased_at = time.monotonic()
            message = _lease_next(tx, webhook_id, lease) if leased_at < turn_ends else None
            tx.commit()
        # After a long stall the attempt could outlast the lease, and arrive behind another server's.
        if message is None or time.monotonic() + ATTEMPT_SECONDS > leased_at + _LEASE.total_seconds():
            return
        sent = message, send(message, settings)


def _lease_next(tx: Transaction, webhook_id: int, lease: str) -> Message | None:
    if not tx.execute(_DUE.where(webhooks.c.id == webhook_id), now=now()).first():
        return None
    row = tx.get(webhooks, webhook_id)
    changes = changes_after(tx, row.after_seq, row.kinds, limit=1)
    if not changes.items:
        tx.update(webhooks, row.id, after_seq=changes.next_after, failures=0, retry_at=None)
        return None
    tx.update(webhooks, row.id, lease=lease, leased_until=now() + _LEASE)
    payload = Payload(row.league_id, **asdict(changes.items[0]))
    return Message(row.url, row.secret, f"msg_{row.id}_{payload.seq}", payload)


def _record(tx: Transaction, webhook_id: int, lease: str, message: Message, attempt: WebhookAttemptView) -> None:
    """Nothing is noted if the webhook has been removed, or its lease lost to another server or a restore."""
    row = tx.execute(select(webhooks).filter_by(id=webhook_id, lease=lease)).first()
    if row is None:
        return
    last = {"last_attempt_at": attempt.at, "last_status": attempt.status, "last_failure": attempt.failure}
    tx.update(webhooks, row.id, lease=None, leased_until=None, **last)
    if not attempt.failure:
        tx.update(webhooks, row.id, after_seq=message.payload.seq, failures=0, retry_at=None)
    elif row.url == message.url and not row.paused_because:
        _back_off(tx, row, attempt)


def _back_off(tx: Transaction, row: AnyRow, attempt: WebhookAttemptView) -> None:
    wait = timedelta(seconds=min(2**row.failures, _LONGEST_WAIT_SECONDS))
    tx.update(webhooks, row.id, failures=row.failures + 1, retry_at=attempt.at + wait)
    if attempt.status == 410:
        pause(tx, row.id, "gone")
    elif row.failures + 1 >= _FAILURES_BEFORE_PAUSE:
        pause(tx, row.id, "failing")
