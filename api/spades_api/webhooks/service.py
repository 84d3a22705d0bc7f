"""What an organizer can do with webhooks. An address may hold a secret of its own, so none goes in the log."""

import base64
import secrets
from collections.abc import Sequence
from typing import Any, Final

from msgspec.structs import asdict
from sqlalchemy import func, select

from spades_api.access.service import IssuersRevoked, check_not_revoked
from spades_api.db.columns import now
from spades_api.db.paging import Page, Window, page_by
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events import service as events
from spades_api.problems import Conflict
from spades_api.settings import Settings
from spades_api.webhooks.models import webhooks
from spades_api.webhooks.sending import Message, Payload, send
from spades_api.webhooks.views import CreatedWebhookView, PauseReason, WebhookAttemptView, WebhookView

MAX_WEBHOOKS: Final = 10
_NO_FAILURES: Final = {"failures": 0, "retry_at": None}


def create_webhook(tx: Transaction, url: str, kinds: Sequence[str] = ()) -> CreatedWebhookView:
    """The address must have passed `check_url`, which is too slow to run under the league's lock."""
    check_not_revoked(tx)
    if tx.execute(select(func.count()).where(webhooks.c.league_id == tx.league_id)).scalar_one() >= MAX_WEBHOOKS:
        raise Conflict("too_many_webhooks", f"A league can have {MAX_WEBHOOKS} webhooks.", most=MAX_WEBHOOKS)
    secret = f"whsec_{base64.b64encode(secrets.token_bytes(24)).decode()}"
    webhook_id = tx.insert(
        webhooks,
        url=url,
        kinds=sorted(set(kinds)),
        secret=secret,
        created_at=now(),
        token_id=_own_token(tx),
        after_seq=events.newest_seq(tx),
        failures=0,
    )
    events.log(tx, "webhook.created", webhook_id)
    return CreatedWebhookView(**asdict(get_webhook(tx, webhook_id)), secret=secret)


def get_webhook(tx: Transaction, webhook_id: int) -> WebhookView:
    return _view(tx.get(webhooks, webhook_id))


def without_secret(tx: Transaction, webhook_id: int) -> CreatedWebhookView:
    return CreatedWebhookView(**asdict(get_webhook(tx, webhook_id)))


def list_webhooks(tx: Transaction, window: Window) -> Page[WebhookView]:
    page = page_by(tx, select(webhooks).where(webhooks.c.league_id == tx.league_id), webhooks.c.id, window)
    return Page([_view(row) for row in page.items], page.next_cursor)


def change_webhook(
    tx: Transaction,
    webhook_id: int,
    url: str | None = None,
    kinds: Sequence[str] | None = None,
    paused: bool | None = None,
) -> WebhookView:
    check_not_revoked(tx)
    row = tx.get(webhooks, webhook_id)
    changes: dict[str, Any] = {}
    if url not in (None, row.url):
        changes |= {"url": url, "token_id": _own_token(tx), **_NO_FAILURES}
    if kinds is not None and sorted(set(kinds)) != row.kinds:
        changes |= {"kinds": sorted(set(kinds)), **_NO_FAILURES}
    if changes:
        tx.update(webhooks, row.id, **changes)
        events.log(tx, "webhook.changed", row.id)
    if paused and not row.paused_because:
        pause(tx, row.id, "asked")
    elif paused is False and row.paused_because:
        # Whoever revives a revoked token's webhook answers for its address from then on.
        owner = {"token_id": _own_token(tx)} if row.paused_because == "token_revoked" else {}
        tx.update(webhooks, row.id, paused_because=None, **_NO_FAILURES, **owner)
        events.log(tx, "webhook.resumed", row.id)
    elif paused is False:
        tx.update(webhooks, row.id, retry_at=None)
    return get_webhook(tx, webhook_id)


def remove_webhook(tx: Transaction, webhook_id: int) -> None:
    tx.waive_caps()
    tx.delete(webhooks, tx.get(webhooks, webhook_id).id)
    events.log(tx, "webhook.removed", webhook_id)


def send_test(tx: Transaction, webhook_id: int, settings: Settings) -> WebhookAttemptView:
    row = tx.get(webhooks, webhook_id)
    tx.release()
    payload = Payload(row.league_id, 0, now(), "webhook.test", row.id)
    attempt = send(Message(row.url, row.secret, f"test_{secrets.token_hex(12)}", payload), settings)
    if row.retry_at and not attempt.failure:
        tx.lock()
        tx.update(webhooks, row.id, retry_at=None)
    return attempt


def pause(tx: Transaction, webhook_id: int, because: PauseReason) -> None:
    tx.waive_caps()
    tx.update(webhooks, webhook_id, paused_because=because, retry_at=None)
    events.log(tx, "webhook.paused", webhook_id)


def on_issuers_revoked(tx: Transaction, message: IssuersRevoked) -> None:
    for row in tx.execute(select(webhooks).where(webhooks.c.league_id == tx.league_id)).all():
        if row.token_id in message.token_ids and row.paused_because != "token_revoked":
            pause(tx, row.id, "token_revoked")


def _own_token(tx: Transaction) -> int | None:
    return tx.actor.token_id if tx.actor.league_id == tx.league_id else None


def _view(row: AnyRow) -> WebhookView:
    attempt = row.last_attempt_at and WebhookAttemptView(row.last_attempt_at, row.last_status, row.last_failure)
    stored = {name: row._mapping[name] for name in WebhookView.__struct_fields__ if name in webhooks.c}
    return WebhookView(**stored, paused=row.paused_because is not None, last_attempt=attempt)
