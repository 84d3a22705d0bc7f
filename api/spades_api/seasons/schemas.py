from marshmallow import Schema

from spades_api.rest.fields import Flag, Id, Items, Switch, Text, Whole


class PointsSchemeSchema(Schema):
    finish_points = Items(
        Whole(0, 10_000), 1024, "The season's points for first place on a night, second, and so on. By default none."
    )
    attendance_points = Whole(0, 10_000, "The season's points for everyone who plays on a night. By default 0.")
    best_nights = Whole(1, 1000, "Only so many of each one's best nights count. Null: all do.", allow_none=True)


class NewSeasonSchema(PointsSchemeSchema):
    name = Text(required=True)
    current = Flag("A new season becomes the current one unless this is false.")
    adopt_games = Flag("Take in the games, tournaments, adjustments and divisions that have no season.")


class SeasonChangesSchema(PointsSchemeSchema):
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
