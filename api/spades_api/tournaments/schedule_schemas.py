import re
from contextlib import suppress
from datetime import datetime
from typing import Any

from marshmallow import Schema, ValidationError, post_load

from spades_api.bounds import EARLIEST, LATEST
from spades_api.leagues.schemas import TimeZoneName
from spades_api.rest.complaints import Complaint
from spades_api.rest.fields import Day, Items, Text, Whole
from spades_api.tournament_engine.schedule import MAX_EVERY_DAYS, MAX_SKIPPED, Schedule


class LocalTime(Text):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d(:00)?", value, re.ASCII):
            with suppress(ValueError):
                if EARLIEST.year <= (moment := datetime.fromisoformat(value)).year < LATEST.year:
                    return moment.isoformat(timespec="minutes")
        advice = "Give a day and an hour with no zone, such as 2027-03-05T19:00, between the years 1900 and 2200."
        raise ValidationError(Complaint("bad_local_time", advice))


class NewScheduleSchema(Schema):
    """For `round_robin`: a date for each stage round, at the same local hour."""

    first = LocalTime("The first date and hour on the local clock, such as 2027-03-05T19:00.", required=True)
    every_days = Whole(1, MAX_EVERY_DAYS, "The days from one date to the next. 7 unless given.")
    skip = Items(Day(), MAX_SKIPPED, "Local days on which nothing is played. The stage rounds go on at the next date.")
    time_zone = TimeZoneName("Such as America/Chicago. By default, the one that it had, or else the league's.")

    @post_load
    def build(self, body: dict[str, Any], **_: Any) -> Schedule:
        body["skip"] = sorted(set(body.get("skip", ())))
        return Schedule(**body)
