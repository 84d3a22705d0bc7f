from spades_api.players.schemas import LineupSchema, external_id_field
from spades_api.rest.fields import Flag, Text


class NewTeamSchema(LineupSchema):
    name = Text("Unique in the league, ignoring case and outer spaces.", required=True)
    code = Text("A short name, such as a results sheet uses.", allow_none=True)
    external_id = external_id_field()


class TeamChangesSchema(NewTeamSchema):
    name = Text()
    retired = Flag()
