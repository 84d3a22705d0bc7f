from collections.abc import Iterable
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from marshmallow import Schema, ValidationError, fields

from spades_api.rest.complaints import Complaint
from spades_api.rest.fields import Choice, Flag, Items, PageQuery, Switch, Text, Whole
from spades_api.scoring.rule_schemas import RuleChangesSchema
from spades_rules.standings.ranking import STAGE_TIE_BREAKS, TieBreak
from spades_rules.table import MOST_SEATS

_zone_names = cache(available_timezones)


class TimeZoneName(Text):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        name = super()._deserialize(value, attr, data, **kwargs)
        if name not in _zone_names():
            raise ValidationError(Complaint("bad_time_zone", "Give a time zone by its name, such as America/Chicago."))
        return name


class TimeZone(TimeZoneName):
    """Loads as a `ZoneInfo`."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        return ZoneInfo(super()._deserialize(value, attr, data, **kwargs))


def _no_repeats(items: list[Any]) -> None:
    if len(set(items)) < len(items):
        raise ValidationError(Complaint("repeated", "Name each one only once."))


def tie_breaks_field(choices: Iterable[TieBreak]) -> Items:
    field = Items(Choice(choices), len(TieBreak), "What orders the standings, most important first.", least=1)
    field.validators.append(_no_repeats)
    return field


def place_points_field() -> Items:
    return Items(Whole(-1000, 1000), MOST_SEATS, "Table points for first place, second, and so on.", least=1)


class LeagueChangesSchema(Schema):
    name = Text()
    public = Flag("Whether anyone may read its games, standings and tournaments.")
    rules = fields.Nested(RuleChangesSchema)
    tie_breaks = tie_breaks_field(rule for rule in TieBreak if rule not in STAGE_TIE_BREAKS)
    place_points = place_points_field()
    time_zone = TimeZoneName("Such as America/Chicago. It says when a dated fixture's day begins. At first it is UTC.")


class NewLeagueSchema(LeagueChangesSchema):
    name = Text(required=True)


class LeagueListQuery(PageQuery):
    deleted = Switch("List the deleted leagues that can still be restored. Only the admin may.")


class RemoveLeagueQuery(Schema):
    confirm_name = Text("The league's name, to guard against a wrong id.", required=True)
    permanent = Switch("Erase it now, for good. Only the admin and the token that it was created with may.")


class HostingChangesSchema(Schema):
    listed = Flag("Whether the home page and the tokenless list show it, while it is public.")
    capped = Flag("Whether the server's caps apply to it.")
