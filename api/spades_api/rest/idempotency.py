"""`Idempotency-Key`: a POST that is sent twice is carried out once."""

import hashlib
import hmac
import re
import secrets
from datetime import timedelta
from typing import Final

from flask import request
from msgspec import Struct
from sqlalchemy import bindparam, select

from spades_api.actor import Role
from spades_api.db.columns import now
from spades_api.db.prepared import Prepared
from spades_api.db.remembered import remembered
from spades_api.db.transaction import Transaction
from spades_api.problems import Invalid
from spades_api.rest.uploads import read_body
from spades_api.token_secrets import new_secret

KEPT_FOR: Final = timedelta(days=7)
UNGUESSABLE_LENGTH: Final = 32

_FIND: Final = Prepared(
    select(remembered).where(
        remembered.c.key_hash == bindparam("key_hash"), remembered.c.created_at >= bindparam("oldest")
    )
)
_FORGET: Final = Prepared(
    remembered.delete().where(
        remembered.c.key_hash.in_(
            select(remembered.c.key_hash)
            .where(remembered.c.created_at < bindparam("oldest"))
            .with_for_update(skip_locked=True)
        )
    )
)
_REMEMBER: Final = Prepared(remembered.insert())


class Attempt(Struct):
    """A request that carries a key. Only hashes, a salt, a status and ids are kept, so no secret or name ever is."""

    proof: str
    """The caller, the path and the key: what it takes to repeat the request."""
    request_hash: str
    salt: str | None

    @classmethod
    def of_request(cls, tx: Transaction, *, sign_up: bool = False) -> "Attempt | None":
        """A key belongs to its token. In a sign-up it stands alone, and so counts only if it is too long to guess."""
        key = request.environ.get("HTTP_IDEMPOTENCY_KEY")
        if key is None:
            return None
        if not re.fullmatch("[ -~]{1,255}", key):
            raise Invalid("bad_idempotency_key", "An Idempotency-Key has 1 to 255 printable ASCII characters.")
        stands_alone = tx.actor.role is None or (sign_up and tx.actor.role is not Role.ADMIN)
        if stands_alone and len(key) < UNGUESSABLE_LENGTH:
            return None
        caller = "anyone" if stands_alone else tx.actor.token_id
        salt = secrets.token_hex(16) if sign_up else None
        return cls(f"{caller} {request.path} {key}", _digest(request.query_string, read_body()), salt)

    @property
    def key_hash(self) -> str:
        return _digest(self.proof.encode())

    @property
    def secret(self) -> str:
        """A sign-up's token, the same for each repeat. Neither the key nor the database gives it without the other."""
        return new_secret(hmac.digest(f"{self.salt}".encode(), self.proof.encode(), "sha256"))

    def recall(self, tx: Transaction) -> tuple[int, list[int]] | None:
        """The status and ids of an earlier success, whose league and salt are taken up."""
        row = next(iter(tx.rows(_FIND, key_hash=self.key_hash, oldest=now() - KEPT_FOR)), None)
        if row is None:
            return None
        if row.request_hash != self.request_hash:
            raise Invalid("idempotency_key_reused", "This Idempotency-Key was used with another body. Use a new key.")
        tx.league_id, self.salt = row.league_id, row.salt
        return row.status, row.resource_ids

    def remember(self, tx: Transaction, status: int, resource_ids: list[int]) -> None:
        tx.write(_FORGET, {"oldest": now() - KEPT_FOR})
        sent = {"key_hash": self.key_hash, "request_hash": self.request_hash, "salt": self.salt, "created_at": now()}
        tx.write(_REMEMBER, {**sent, "league_id": tx.league_id, "status": status, "resource_ids": resource_ids})


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()
