"""What a page's address may ask for."""

from typing import Any, Final

from flask import request
from marshmallow import EXCLUDE, Schema, ValidationError, pre_load

from spades_api.rest.fields import Id, Items, Switch, Text, Whole
from spades_api.rest.parser import Parser, invalid_fields
from spades_api.standings.schemas import NarrowingSchema, PointsQuery, TableQuery, by_field
from spades_api.tournaments.floor import MAX_TABLES

_EVERY_SEASON: Final = "all"
_MAX_NUMBER: Final = 1_000_000


def read_query(schema: Schema) -> dict[str, Any]:
    """Unlike the API, a page ignores unknown keys, which chat apps add to links, and the blanks that forms send."""
    try:
        given = Parser().load_querystring(request, schema)
        loaded: dict[str, Any] = schema.load({key: value for key, value in given.items() if value}, unknown=EXCLUDE)
    except ValidationError as error:
        raise invalid_fields(error.messages) from None
    return loaded


class CompetitorQuery(Schema):
    season_id = Id(strict=False, data_key="season")


class RulesQuery(Schema):
    card_play = Switch()


class LeagueQuery(CompetitorQuery, RulesQuery, NarrowingSchema):
    by = by_field()
    points_by = by_field()
    points_page = Whole(1, _MAX_NUMBER, strict=False)
    all_seasons = Switch()
    division_id = Id(strict=False, data_key="division")
    page = Whole(1, _MAX_NUMBER, strict=False)

    @pre_load
    def read_every_season(self, query: dict[str, Any], **_: Any) -> dict[str, Any]:
        """One picker offers each season and all of them."""
        if query.get("season") != _EVERY_SEASON:
            return query
        return {key: value for key, value in query.items() if key != "season"} | {"all_seasons": "true"}


class LeagueTableQuery(TableQuery):
    limit = Whole(1, _MAX_NUMBER, strict=False)


class PointsTableQuery(PointsQuery):
    limit = Whole(1, _MAX_NUMBER, strict=False)


class TournamentQuery(RulesQuery):
    stage_id = Id(strict=False, data_key="stage")
    stage_round = Whole(1, _MAX_NUMBER, strict=False, data_key="round")
    whole = Switch()


class ScheduleQuery(Schema):
    team_id = Id(strict=False)
    player_id = Id(strict=False)
    tournament_id = Id(strict=False)
    past = Switch()
    cursor = Text()


class CardsQuery(RulesQuery):
    tables = Items(Whole(1, MAX_TABLES, strict=False), MAX_TABLES)


class SlipsQuery(Schema):
    stage_id = Id(strict=False, data_key="stage")
    stage_round = Whole(1, _MAX_NUMBER, strict=False)
    match_id = Id(strict=False, data_key="match")
    part = Whole(1, _MAX_NUMBER, strict=False)


class LeagueCardsQuery(Schema):
    first = Whole(1, MAX_TABLES, strict=False, load_default=1)
    last = Whole(1, MAX_TABLES, strict=False, required=True)
