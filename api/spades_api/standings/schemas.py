from typing import Any

from marshmallow import Schema, ValidationError, validates_schema

from spades_api.competitors import LEAGUE_KINDS
from spades_api.names import MAX_REASON_LENGTH
from spades_api.rest.complaints import Complaint
from spades_api.rest.fields import Choice, Day, Id, Items, PageQuery, Text, Whole
from spades_api.seasons.schemas import CoverageQuery, season_field
from spades_rules import Mode


def by_field() -> Choice:
    return Choice(LEAGUE_KINDS, "Players, unless given.")


def min_games_field(*, strict: bool) -> Whole:
    return Whole(0, 1_000_000, "Leave out those who have played fewer games than this.", strict=strict)


class NarrowingSchema(Schema):
    first_day = Day("Count only from this day on, in the league's time zone.", data_key="from")
    last_day = Day("Count only up to the end of this day, in the league's time zone.", data_key="to")
    min_games = min_games_field(strict=False)

    @validates_schema
    def check_order(self, given: dict[str, Any], **_: Any) -> None:
        if "first_day" in given and "last_day" in given and given["last_day"] < given["first_day"]:
            raise ValidationError(Complaint("days_reversed", "Give a day that is not before `from`."), "to")


class TableQuery(CoverageQuery, NarrowingSchema):
    by = by_field()
    division = Items(Text(), 50, "Rank only the members of these divisions, on all their games. May be repeated.")
    mode = Choice(Mode, "Count only games of this mode.")


class StandingsQuery(PageQuery, TableQuery):
    pass


class PointsQuery(Schema):
    by = by_field()
    division = Items(Text(), 50, "Rank only the members of these divisions. May be repeated.")


class PointsPageQuery(PageQuery, PointsQuery):
    pass


class PointsSchema(Schema):
    points = Whole(-10_000, 10_000, "Signed table points.", required=True)
    reason = Text(max_length=MAX_REASON_LENGTH, required=True)


class NewAdjustmentSchema(PointsSchema):
    """For either a player or a team."""

    player_id = Id()
    team_id = Id()
    season_id = season_field()
