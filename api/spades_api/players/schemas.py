from marshmallow import Schema

from spades_api.rest.fields import Flag, Id, Items, PageQuery, Switch, Text


class NewPlayerSchema(Schema):
    name = Text("Unique in the league, ignoring case and outer spaces.", required=True)


class PlayerChangesSchema(Schema):
    name = Text()
    retired = Flag()


class MergeSchema(Schema):
    duplicate_id = Id("The one that goes. Its games, entries and points pass to the one in the path.", required=True)


class RosterQuery(PageQuery):
    name = Text("Only the one with this name, ignoring case.")
    retired = Switch("Only those who are retired, or only those who are not.")


class LineupSchema(Schema):
    player_ids = Items(Id(), 2)
    player_names = Items(
        Text(), 2, "In place of `player_ids`. Each is found by a current or former name, or added to the league."
    )
