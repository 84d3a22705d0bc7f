"""The dates that a round robin's schedule gives its stage rounds."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Final
from zoneinfo import ZoneInfo

from msgspec import Meta, Struct

from spades_api.bounds import LATEST
from spades_api.problems import Invalid

MAX_SKIPPED: Final = 400
MAX_EVERY_DAYS: Final = 366


class Schedule(Struct, frozen=True, kw_only=True):
    """When a round robin's stage rounds are played. Every group plays a stage round on the same date."""

    first: Annotated[str, Meta(description="The first date and hour on the local clock, such as 2027-03-05T19:00.")]
    every_days: Annotated[int, Meta(description="The days from one date to the next.")] = 7
    skip: Annotated[Sequence[date], Meta(description="Local days on which nothing is played.")] = ()
    time_zone: Annotated[str | None, Meta(description="Whose clock it keeps to.")] = None

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")

    def times(self, stage_rounds: int) -> dict[int, datetime]:
        """By stage round. Days are added on the local clock, so that the hour stays when the clocks change."""
        local, skipped = datetime.fromisoformat(self.first).replace(tzinfo=self.zone), set(self.skip)
        found: dict[int, datetime] = {}
        while len(found) < stage_rounds:
            if local > LATEST:
                detail = f"This schedule would run past the year {LATEST.year}."
                raise Invalid("bad_schedule", detail, "/schedule", cause="too_long")
            if local.date() not in skipped:
                found[len(found) + 1] = local.astimezone(UTC)
            local += timedelta(days=self.every_days)
        return found
