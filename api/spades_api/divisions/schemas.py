from typing import Final

from marshmallow import Schema

from spades_api.rest.fields import Id, Items, PageQuery, Text
from spades_api.seasons.schemas import CoverageQuery, season_field

MAX_MEMBERS: Final = 5000


class DivisionChangesSchema(Schema):
    name = Text()
    team_ids = Items(Id(), MAX_MEMBERS, "All of its teams. They leave the season's other divisions.")
    player_ids = Items(Id(), MAX_MEMBERS, "All of its players, besides those of its teams.")


class NewDivisionSchema(DivisionChangesSchema):
    name = Text(required=True)
    season_id = season_field()


class DivisionQuery(PageQuery, CoverageQuery):
    pass
