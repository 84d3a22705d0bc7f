"""One signed POST, with a deadline for the whole of it."""

import socket
import ssl
import time
from contextlib import closing, suppress
from datetime import datetime
from functools import cache
from http.client import HTTPException
from threading import Timer
from typing import Final

import certifi
import msgspec
from msgspec import Struct
from standardwebhooks import Webhook
from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.exceptions import HTTPError

from spades_api.db.columns import now
from spades_api.settings import Settings
from spades_api.webhooks.addresses import Address, Target, addresses_of, is_public, target_of
from spades_api.webhooks.views import Failure, WebhookAttemptView

ATTEMPT_SECONDS: Final = 8


class Payload(Struct, frozen=True):
    """What the changes feed shows, and the league. Nothing else may leave in a webhook."""

    league_id: int
    seq: int
    at: datetime
    kind: str
    subject_id: int


class Message(Struct, frozen=True):
    url: str
    secret: str
    id: str
    payload: Payload


class _Failed(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


def send(message: Message, settings: Settings) -> WebhookAttemptView:
    deadline, target = time.monotonic() + ATTEMPT_SECONDS, target_of(message.url)
    try:
        with closing(_connect(target, _checked_addresses(target, settings), deadline)) as connection:
            status = _post(connection, target, message, deadline)
    except _Failed as error:
        return WebhookAttemptView(now(), None, error.failure)
    return WebhookAttemptView(now(), status, None if 200 <= status < 300 else "bad_status")


def _checked_addresses(target: Target, settings: Settings) -> list[Address]:
    if not settings.webhooks:
        raise _Failed("turned_off")
    if not (addresses := addresses_of(target.host)):
        raise _Failed("unknown_host")
    if not settings.private_webhooks and not all(map(is_public, addresses)):
        raise _Failed("not_public")
    return addresses


def _connect(target: Target, addresses: list[Address], deadline: float) -> HTTPConnection:
    """To an address that was checked, and never to the name, which a second lookup might take elsewhere.

    A bare connection knows nothing of proxies, redirects or retries.
    """
    failure: Failure = "no_connection"
    for address in addresses:
        # Connecting and the TLS handshake may each take this long. It also leaves time for the next address.
        if (seconds := (deadline - time.monotonic()) / 2) <= 0:
            raise _Failed("timeout")
        connection = (
            HTTPSConnection(str(address), target.port, timeout=seconds, server_hostname=target.host, ssl_context=_tls())
            if target.secure
            else HTTPConnection(str(address), target.port, timeout=seconds)
        )
        try:
            connection.connect()
        except (OSError, HTTPError, ValueError) as error:
            connection.close()
            if isinstance(error, ssl.SSLCertVerificationError):
                failure = "bad_certificate"
        else:
            return connection
    raise _Failed(failure)


def _post(connection: HTTPConnection, target: Target, message: Message, deadline: float) -> int:
    body, sent_at = msgspec.json.encode(message.payload), now()
    headers = {
        "Host": target.host_header,
        "User-Agent": "Spades",
        "Content-Type": "application/json",
        "Connection": "close",
        "webhook-id": message.id,
        "webhook-timestamp": str(int(sent_at.timestamp())),
        "webhook-signature": Webhook(message.secret).sign(message.id, sent_at, body.decode()),
    }
    # A socket's timeout is for each read, so it would never stop a receiver that answers a byte at a time.
    connection.timeout = ATTEMPT_SECONDS
    watchdog = Timer(deadline - time.monotonic(), _cut, [connection.sock])
    watchdog.daemon = True
    watchdog.start()
    try:
        connection.request("POST", target.path, body, headers, preload_content=False)
        with closing(connection.getresponse()) as response:
            return response.status
    except (OSError, HTTPError, HTTPException, ValueError):
        raise _Failed("timeout" if time.monotonic() >= deadline else "no_connection") from None
    finally:
        watchdog.cancel()


def _cut(sock: socket.socket) -> None:
    with suppress(OSError):
        # A TLS socket's own method would take its state from under the thread that is reading.
        socket.socket.shutdown(sock, socket.SHUT_RDWR)


@cache
def _tls() -> ssl.SSLContext:
    """The system's authorities, and certifi's, since Python on macOS may come with none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
