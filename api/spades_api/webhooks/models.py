from typing import Final

from sqlalchemy import BigInteger, Column, Integer, String, Text

from spades_api.db.columns import ID, Instant, Json, owner, required, resource_table

webhooks: Final = resource_table(
    "webhooks",
    "webhook",
    owner("league_id", "leagues", index=True),
    required("url", Text),
    required("kinds", Json(list[str])),
    # Signing needs the secret itself, so a hash won't do.
    required("secret", Text),
    required("created_at", Instant),
    # The league's token that chose the address, or null for the admin.
    Column("token_id", ID),
    Column("paused_because", String(20)),
    # The log is the queue: all up to this event has been delivered, or was not asked for.
    required("after_seq", BigInteger),
    required("failures", Integer),
    Column("retry_at", Instant),
    Column("last_attempt_at", Instant),
    Column("last_status", Integer),
    Column("last_failure", String(20)),
    # Only the holder of the lease sends, which keeps the order among several servers.
    Column("lease", String(32)),
    Column("leased_until", Instant),
)
