"""One countdown that many games share, in place of their own."""

from datetime import datetime

from msgspec import Struct


class RoomClock(Struct, frozen=True):
    """It has an `ends_at` while it runs, and `paused_seconds_left` while it is paused."""

    started_at: datetime
    minutes: int
    extra_minutes: int = 0
    ends_at: datetime | None = None
    paused_seconds_left: int | None = None

    def has_run_out(self, moment: datetime) -> bool:
        return self.ends_at is not None and self.ends_at <= moment
