"""What a database knows about itself."""

from datetime import datetime
from typing import Final

from msgspec import Struct
from sqlalchemy import Column, String, Table

from spades_api.db.columns import ID, Instant, Json, metadata, required


class KeptToken(Struct, frozen=True):
    id: int
    hash: str
    name: str
    role: str
    created_at: datetime
    revoked_at: datetime | None
    issued_by: int | None
    expires_at: datetime | None = None
    expires_by: datetime | None = None
    last_used_at: datetime | None = None


class Guards(Struct, frozen=True):
    """Who may see a league, and which names and games it has erased: what a restore must not undo."""

    public: bool
    deleted_at: datetime | None
    tokens: list[KeptToken]
    revoked: dict[str, datetime]
    """By the token's hash."""
    erased: dict[str, datetime]
    """When each player was last erased."""
    listed: bool = True
    capped: bool = False
    removed_games: frozenset[str] = frozenset()
    cleared: dict[str, datetime] = {}
    """When each field of an entry's registration, or all of a tournament's, was last cleared."""
    removed_sign_ups: frozenset[str] = frozenset()
    erased_sign_ups: frozenset[str] = frozenset()
    """Those that brought a player who has been erased."""


installation: Final = Table(
    "installation",
    metadata,
    required("identity", String(32), primary_key=True),
    # The fingerprint of the code that counted the stored totals.
    Column("counted_by", String(64)),
    # By league, as they were when a backup last replaced them. A later restore may bring back what that one took away.
    required("replaced_guards", Json(dict[str, Guards])),
)
"""It has one row."""

erased_leagues: Final = Table(
    "erased_leagues",
    metadata,
    required("erased_id", ID),
    # Null for one that 0.1.0 deleted, since it kept no record.
    Column("created_at", Instant),
)
