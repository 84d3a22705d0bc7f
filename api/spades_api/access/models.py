from datetime import datetime
from typing import Final

from sqlalchemy import Boolean, Column, Integer, String, Text, false

from spades_api.db.columns import ID, Instant, now, owner, required, resource_table

tokens: Final = resource_table(
    "tokens",
    "token",
    owner("league_id", "leagues", nullable=True, index=True),
    required("hash", String(64), unique=True),
    required("name", Text),
    required("role", String(20)),
    # What a scoring link is for. Ids are never reused, so a link to something removed reaches nothing.
    Column("game_id", ID),
    Column("match_id", ID),
    Column("tournament_id", ID),
    Column("table", Integer),
    # One of the league's table cards. Its `tournament_id` changes with the night, and is null between nights.
    required("league_card", Boolean, server_default=false()),
    # An entrant's entry. It has the `tournament_id` too.
    Column("entry_id", ID, index=True),
    required("created_at", Instant),
    Column("revoked_at", Instant),
    # Another token of the league, or null if it came from the admin or a sign-up.
    Column("issued_by", ID),
    Column("expires_at", Instant),
    # The expiry that it was issued with. A table's link ends sooner with its tournament, and goes back to this one.
    Column("expires_by", Instant),
    Column("last_used_at", Instant),
)


def has_expired(expires_at: datetime | None) -> bool:
    return expires_at is not None and expires_at <= now()
