"""The requests that carried an `Idempotency-Key`."""

from typing import Final

from sqlalchemy import Column, Integer, String, Table

from spades_api.db.columns import Instant, Json, metadata, owner, required

remembered: Final = Table(
    "idempotency_keys",
    metadata,
    required("key_hash", String(64), primary_key=True),
    owner("league_id", "leagues"),
    required("request_hash", String(64)),
    required("status", Integer),
    required("resource_ids", Json(list[int])),
    required("created_at", Instant, index=True),
    # With the key, which is not stored, this gives the secret that a sign-up answered with.
    Column("salt", String(32)),
)
