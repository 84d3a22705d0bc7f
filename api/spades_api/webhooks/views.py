from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

Failure = Literal[
    "bad_status", "timeout", "no_connection", "bad_certificate", "unknown_host", "not_public", "turned_off"
]
PauseReason = Literal["asked", "gone", "failing", "token_revoked", "restored"]

_FAILURE = (
    "Why it failed, or null if it was delivered: the status was not 2xx (`bad_status`), the answer took too long "
    "(`timeout`), the connection failed (`no_connection`, `bad_certificate`), the name was not found (`unknown_host`) "
    "or led to a private address (`not_public`), or this server sends no webhooks (`turned_off`)."
)
_PAUSED_BECAUSE = (
    "Why it is paused: an organizer `asked`, the receiver answered 410 (`gone`) or was `failing` for a week, its token "
    "was revoked with `with_issued` (`token_revoked`), or it was `restored` from another database's backup."
)


class WebhookAttemptView(Struct, frozen=True):
    """One try at sending. Nothing of the receiver's answer is kept but its status."""

    at: Annotated[datetime, Meta(description="When it ended.")]
    status: Annotated[int | None, Meta(description="The receiver's HTTP status, or null if it gave none.")]
    failure: Annotated[Failure | None, Meta(description=_FAILURE)]


class WebhookView(Struct, frozen=True):
    """An address that the league's changes are posted to, and how that is going."""

    id: int
    league_id: int
    url: Annotated[str, Meta(description="Where each change is posted.")]
    kinds: Annotated[Sequence[str], Meta(description="The kinds and subjects that are sent. Empty stands for all.")]
    created_at: Annotated[datetime, Meta(description="When it was added.")]
    token_id: Annotated[int | None, Meta(description="The token that chose the address, or null for the admin.")]
    paused: Annotated[bool, Meta(description="Whether changes wait for it to be resumed.")]
    paused_because: Annotated[PauseReason | None, Meta(description=_PAUSED_BECAUSE)]
    after_seq: Annotated[int, Meta(description="All that it asked for up to this `seq` has been delivered.")]
    failures: Annotated[int, Meta(description="How many attempts in a row have failed.")]
    retry_at: Annotated[datetime | None, Meta(description="When the change that failed is next tried.")]
    last_attempt: Annotated[WebhookAttemptView | None, Meta(description="The latest try at a change, if any.")]


class CreatedWebhookView(WebhookView, frozen=True):
    """A new webhook, with its secret."""

    secret: Annotated[
        str | None, Meta(description="The key that verifies its signatures. It is shown once, so a repeat has null.")
    ] = None
