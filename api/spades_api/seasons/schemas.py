from marshmallow import Schema

from spades_api.rest.fields import Flag, Id, Switch, Text


class NewSeasonSchema(Schema):
    name = Text(required=True)
    current = Flag("A new season becomes the current one unless this is false.")
    adopt_games = Flag("Take in the games, tournaments, adjustments and divisions that have no season.")


class SeasonChangesSchema(Schema):
    name = Text()
    current = Flag("Whether new games join it, and standings cover it.")
    closed = Flag(
        "A closed season takes no new games, and keeps its points, tie-breaks and members. "
        "The games that it has can still be finished and corrected."
    )


class CoverageQuery(Schema):
    season_id = Id("By default the current season, or everything if there is none.", strict=False)
    all_seasons = Switch()


def season_field() -> Id:
    return Id("By default the league's current season. Null: no season.", allow_none=True)
