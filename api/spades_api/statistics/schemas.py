from marshmallow import Schema

from spades_api.rest.fields import Choice, Id
from spades_rules import Mode


class StatisticsQuery(Schema):
    season_id = Id("By default, every season.", strict=False)
    mode = Choice(Mode, "Count only games of this mode.")
