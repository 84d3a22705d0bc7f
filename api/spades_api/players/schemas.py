from marshmallow import Schema

from spades_api.rest.fields import Flag, Id, Items, PageQuery, Switch, Text


def external_id_field() -> Text:
    description = "The sender's own key, unique in the league. Null clears it, and any that came with a merge."
    return Text(description, allow_none=True)


class NewPlayerSchema(Schema):
    name = Text("Unique in the league, ignoring case and outer spaces.", required=True)
    external_id = external_id_field()


class PlayerChangesSchema(Schema):
    name = Text()
    retired = Flag()
    external_id = external_id_field()


class MergeSchema(Schema):
    duplicate_id = Id("The one that goes. Its games, entries and points pass to the one in the path.", required=True)


class RosterQuery(PageQuery):
    name = Text("Only the one with this name, ignoring case.")
    name_starts_with = Text("Only those whose name starts with this, ignoring case.")
    external_id = Text("Only the one with this key, or into whom its holder was merged.")
    retired = Switch("Only those who are retired, or only those who are not.")


class LineupSchema(Schema):
    player_ids = Items(Id(), 2)
    player_names = Items(
        Text(), 2, "In place of `player_ids`. Each is found by a current or former name, or added to the league."
    )
    player_external_ids = Items(Text(), 2, "In place of `player_ids`: the `external_id` that each was given.")
