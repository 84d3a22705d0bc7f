"""What a database knows about itself. The table has one row."""

from datetime import datetime
from typing import Final

from msgspec import Struct
from sqlalchemy import Column, String, Table

from spades_api.db.columns import Json, metadata, required


class LastRestore(Struct, frozen=True):
    """What the next restore needs to know, and could not tell from the rows that the last one left.

    Every id handed out since is above `ids_above`, and `league_ids` are the leagues that it brought.
    """

    ids_above: int = 0
    league_ids: set[int] = set()
    erased_leagues: set[int] = set()
    deleted_leagues: dict[int, datetime | None] = {}
    erased_players: set[int] = set()
    revoked_tokens: dict[str, datetime] = {}


installation: Final = Table(
    "installation",
    metadata,
    required("identity", String(32), primary_key=True),
    # The fingerprint of the code that counted the stored totals.
    Column("counted_by", String(64)),
    required("last_restore", Json(LastRestore)),
)
