"""Bounds on what is stored, which sheets and settings are checked against before any database is at hand."""

from datetime import UTC, datetime
from typing import Final

EARLIEST: Final = datetime(1900, 1, 1, tzinfo=UTC)
LATEST: Final = datetime(2200, 1, 1, tzinfo=UTC)
MAX_SCORE: Final = 1_000_000
MAX_STAGE_ROUND: Final = 10_000
MAX_CONTACT_LENGTH: Final = 200
MAX_NOTE_LENGTH: Final = 500

LEAGUE_CAPS: Final = {
    "players": 2_000,
    "teams": 2_000,
    "seasons": 200,
    "divisions": 500,
    "division_members": 20_000,
    "games": 20_000,
    "adjustments": 5_000,
    "tournaments": 1_000,
    "entries": 20_000,
    "matches": 40_000,
    "imports": 2_000,
    "tokens": 20_000,
    "events": 500_000,
}
"""The most rows of each table in a capped league. Every change is an event, so that cap bounds the other tables."""
