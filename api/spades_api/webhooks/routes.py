from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from threading import BoundedSemaphore
from typing import Any, Final

from spades_api.access.guard import LEAGUE, requires
from spades_api.access.scope import Scope
from spades_api.actor import Role
from spades_api.db.paging import Page, PageInput
from spades_api.db.transaction import Transaction
from spades_api.problems import TooManyRequests
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.context import context
from spades_api.rest.documenting import View
from spades_api.rest.fields import PageQuery
from spades_api.webhooks import service
from spades_api.webhooks.addresses import check_url
from spades_api.webhooks.inputs import NewWebhook, WebhookChanges
from spades_api.webhooks.models import webhooks
from spades_api.webhooks.schemas import NewWebhookSchema, WebhookChangesSchema
from spades_api.webhooks.views import CreatedWebhookView, WebhookAttemptView, WebhookView

blp: Final = Blueprint("webhooks", "The league's changes, posted to your own server as Standard Webhooks.")

WEBHOOK: Final = Scope(webhooks)
_FULL: Final = f"`too_many_webhooks`: the league has {service.MAX_WEBHOOKS} already."
_outside_waits: Final = BoundedSemaphore(16)


@contextmanager
def _waiting_outside() -> Iterator[None]:
    """A lookup or a test holds its request's thread, so slow ones must not be able to take them all."""
    if not _outside_waits.acquire(blocking=False):
        detail = "Too many webhooks are being checked at once. Try again in 5 s."
        raise TooManyRequests("rate_limited", detail, headers={"Retry-After": "5"}, retry_after=5)
    try:
        yield
    finally:
        _outside_waits.release()


def _checks_url(view: View) -> View:
    """It goes above `answers`, so that the lookup is over before the league is locked."""

    @wraps(view)
    def wrapper(tx: Transaction, body: Mapping[str, Any], **path: int) -> Any:
        if "url" in body:
            with _waiting_outside():
                check_url(body["url"], context().settings)
        return view(tx, body, **path)

    return wrapper


@blp.post("/leagues/<id:league_id>/webhooks")
@requires(Role.ORGANIZER, LEAGUE)
@blp.body(NewWebhookSchema)
@_checks_url
@answers(CreatedWebhookView, location="/v1/webhooks/{0.id}", reread=service.without_secret, conflict=_FULL)
def create_webhook(tx: Transaction, body: NewWebhook, league_id: int) -> CreatedWebhookView:
    """Add a webhook

    Each later change is posted to `url` as `{league_id, seq, at, kind, subject_id}`, in order and at least once. It is
    signed with the `secret`, as Standard Webhooks says. Answer with a 2xx within 8 seconds, or it is sent again with
    the same `webhook-id`. An address that is not public is refused with `url_not_public`, unless the host allows it.
    """
    return service.create_webhook(tx, **body)


@blp.get("/leagues/<id:league_id>/webhooks")
@requires(Role.ORGANIZER, LEAGUE)
@blp.query(PageQuery)
@answers(Page[WebhookView])
def list_webhooks(tx: Transaction, query: PageInput, league_id: int) -> Page[WebhookView]:
    """List webhooks, without their secrets"""
    return service.list_webhooks(tx, **query)


@blp.get("/webhooks/<id:webhook_id>")
@requires(Role.ORGANIZER, WEBHOOK)
@answers(WebhookView)
def get_webhook(tx: Transaction, webhook_id: int) -> WebhookView:
    """Read a webhook, and how its deliveries are going"""
    return service.get_webhook(tx, webhook_id)


@blp.patch("/webhooks/<id:webhook_id>")
@requires(Role.ORGANIZER, WEBHOOK)
@blp.body(WebhookChangesSchema)
@_checks_url
@answers(WebhookView)
def change_webhook(tx: Transaction, body: WebhookChanges, webhook_id: int) -> WebhookView:
    """Change, pause or resume a webhook

    It keeps its secret and its place in the log.
    """
    return service.change_webhook(tx, webhook_id, **body)


@blp.delete("/webhooks/<id:webhook_id>")
@requires(Role.ORGANIZER, WEBHOOK)
@answers(None)
def remove_webhook(tx: Transaction, webhook_id: int) -> None:
    """Remove a webhook"""
    service.remove_webhook(tx, webhook_id)


@blp.post("/webhooks/<id:webhook_id>/test")
@requires(Role.ORGANIZER, WEBHOOK)
@answers(WebhookAttemptView, locks=False)
def test_webhook(tx: Transaction, webhook_id: int) -> WebhookAttemptView:
    """Send a test, and learn how it went

    Its `kind` is `webhook.test`, its `seq` is 0, and it is sent only once. If it is delivered, a change that is waiting
    for a retry is tried at once.
    """
    context().webhook_test_limit.count(str(tx.league_id))
    with _waiting_outside():
        return service.send_test(tx, webhook_id, context().settings)
