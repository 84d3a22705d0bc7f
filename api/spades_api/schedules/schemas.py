import re
from datetime import date
from typing import Any

from marshmallow import Schema, ValidationError, validates_schema

from spades_api.leagues.schemas import TimeZone
from spades_api.rest.complaints import Complaint
from spades_api.rest.fields import Choice, Day, Flag, Id, PageQuery, Switch, Text, Time
from spades_api.tournaments.schemas import stage_round_field
from spades_rules.formats.match import MatchStatus


class LocalDayOrTime(Text):
    """A day stays a `date`, since only the service knows its time zone."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        text = super()._deserialize(value, attr, data, **kwargs)
        bound: date = (Day() if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else Time()).deserialize(text)
        return bound


class _MatchSelection(Schema):
    since = LocalDayOrTime("The first day, such as 2027-03-05, or a time with its zone.", data_key="from")
    until = LocalDayOrTime("The last day, which is included, or a time with its zone.", data_key="to")
    time_zone = TimeZone("The zone of the days in `from` and `to`. By default, each match's own `time_zone`.")
    team_id = Id("Only this team's matches.", strict=False)
    player_id = Id("Only this player's matches: alone, with a team, or as a stand-in.", strict=False)
    tournament_id = Id("Only this tournament's matches.", strict=False)
    season_id = Id("Only the matches of this season's tournaments. By default, every season's.", strict=False)
    status = Choice(MatchStatus, "Only the matches with this status.")
    unfinished = Switch("Only the matches that are still to be finished, or only the others.")

    @validates_schema
    def check_order(self, query: dict[str, Any], **_: Any) -> None:
        since, until = query.get("since"), query.get("until")
        if since and type(since) is type(until) and since > query["until"]:
            raise ValidationError(Complaint("days_reversed", "Give a `to` that is not before `from`."), "to")


class LeagueMatchQuery(_MatchSelection, PageQuery):
    dated = Switch("Only the matches that have a date, or only those that have none.")


class CalendarQuery(_MatchSelection):
    token = Text("The secret of a token with the role `calendar`. No other token is taken here.")


class PostponementSchema(Schema):
    """Give either `scheduled_at` or `push_later`."""

    was_at = Time("The time that you are moving it from. If it is no longer there, nothing changes.", required=True)
    scheduled_at = Time("Its new time. Nothing else moves.")
    push_later = Flag("It takes the schedule's next date, and each later stage round moves back by one date.")

    @validates_schema
    def check_one_way(self, body: dict[str, Any], **_: Any) -> None:
        if body.get("push_later") and "scheduled_at" in body:
            raise ValidationError(Complaint("repeated", "Give either this or `push_later`."), "scheduled_at")
        if not body.get("push_later") and "scheduled_at" not in body:
            raise ValidationError(Complaint("required", "Give the new time, or `push_later`."), "scheduled_at")


class StageRoundPostponementSchema(PostponementSchema):
    stage_round = stage_round_field(description="The week that is postponed.", required=True)
