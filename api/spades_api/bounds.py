"""Bounds on stored values that a sheet is checked against too, before any database is at hand."""

from datetime import UTC, datetime
from typing import Final

EARLIEST: Final = datetime(1900, 1, 1, tzinfo=UTC)
LATEST: Final = datetime(2200, 1, 1, tzinfo=UTC)
MAX_SCORE: Final = 1_000_000
MAX_STAGE_ROUND: Final = 10_000
