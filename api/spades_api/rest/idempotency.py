"""`Idempotency-Key`: a POST that is sent twice is carried out once."""

import hashlib
import re
from datetime import timedelta
from typing import Final

from flask import request
from msgspec import Struct
from sqlalchemy import bindparam, select

from spades_api.db.columns import now
from spades_api.db.remembered import remembered
from spades_api.db.transaction import Transaction
from spades_api.problems import Invalid
from spades_api.rest.uploads import read_body

KEPT_FOR: Final = timedelta(days=7)

_FIND: Final = select(remembered).where(
    remembered.c.key_hash == bindparam("key_hash"), remembered.c.created_at >= bindparam("oldest")
)
_FORGET: Final = remembered.delete().where(
    remembered.c.key_hash.in_(
        select(remembered.c.key_hash)
        .where(remembered.c.created_at < bindparam("oldest"))
        .with_for_update(skip_locked=True)
    )
)
_REMEMBER: Final = remembered.insert()


class Attempt(Struct, frozen=True):
    """A request that carries a key. Only hashes, a status and ids are kept, so no secret or name ever is."""

    key_hash: str
    request_hash: str

    @classmethod
    def of_request(cls, tx: Transaction) -> "Attempt | None":
        key = request.environ.get("HTTP_IDEMPOTENCY_KEY")
        if key is None:
            return None
        if not re.fullmatch("[ -~]{1,255}", key):
            raise Invalid("bad_idempotency_key", "An Idempotency-Key has 1 to 255 printable ASCII characters.")
        caller = request.remote_addr if tx.actor.role is None else tx.actor.token_id
        return cls(_digest(f"{caller} {request.path} {key}".encode()), _digest(request.query_string, read_body()))

    def recall(self, tx: Transaction) -> tuple[int, list[int]] | None:
        """The status and ids of an earlier success."""
        row = tx.execute(_FIND, key_hash=self.key_hash, oldest=now() - KEPT_FOR).first()
        if row is None:
            return None
        if row.request_hash != self.request_hash:
            raise Invalid("idempotency_key_reused", "This Idempotency-Key was used with another body. Use a new key.")
        tx.league_id = row.league_id
        return row.status, row.resource_ids

    def remember(self, tx: Transaction, status: int, resource_ids: list[int]) -> None:
        tx.execute(_FORGET, oldest=now() - KEPT_FOR)
        tx.execute(
            _REMEMBER,
            key_hash=self.key_hash,
            league_id=tx.league_id,
            request_hash=self.request_hash,
            status=status,
            resource_ids=resource_ids,
            created_at=now(),
        )


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()
