"""The table that owns every other row. It is here so that the access check, below the features, can read it."""

from datetime import UTC, datetime
from typing import Final

from sqlalchemy import BigInteger, Boolean, Column, Text

from spades_api.db.columns import ID, Instant, Json, required, resource_table
from spades_rules import Rules
from spades_rules.standings.ranking import TieBreak

leagues: Final = resource_table(
    "leagues",
    "league",
    required("name", Text),
    required("public", Boolean),
    required("rules", Json(Rules)),
    required("tie_breaks", Json(list[TieBreak])),
    required("place_points", Json(list[int])),
    required("time_zone", Text, default="UTC"),
    required("standings_version", BigInteger),
    required("created_at", Instant),
    # The token that a sign-up gave out. It is no foreign key, since tokens refer to this table.
    Column("founder_token_id", ID),
    Column("deleted_at", Instant, index=True),
    # Only the admin changes these two. A league from a sign-up starts unlisted and capped.
    required("listed", Boolean, default=True),
    required("capped", Boolean, default=False),
)

BEING_ERASED: Final = datetime(1970, 1, 1, tzinfo=UTC)
"""The `deleted_at` of a league whose rows are being removed. It is long overdue, so a chore finishes after a crash."""
WHOLE: Final = leagues.c.deleted_at.is_distinct_from(BEING_ERASED)
"""Even code that sees deleted leagues must leave out those that are partly erased."""
