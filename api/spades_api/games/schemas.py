from typing import Any

from marshmallow import Schema, fields, post_load

from spades_api.db.columns import MAX_ID
from spades_api.games.inputs import NextRound
from spades_api.players.schemas import LineupSchema
from spades_api.rest.fields import Choice, DayOrTime, Flag, Id, Items, PageQuery, Switch, Text, Time, Whole
from spades_api.scoring.rule_schemas import RuleChangesSchema
from spades_api.scoring.schemas import (
    NewResultSchema,
    RoundSchema,
    TableSchema,
    blind_field,
    figures_field,
    round_number_field,
)
from spades_api.seasons.schemas import season_field
from spades_rules import Mode, Round, Status
from spades_rules.rules import MAX_ROUNDS
from spades_rules.table import MOST_SEATS


class NewSideSchema(LineupSchema):
    """Players in seat order; or a team, whose active players are copied as they are now; or both, for a stand-in."""

    team_id = Id(allow_none=True)
    team_name = Text("In place of `team_id`. It is found by a current or former name, or added with no players.")
    team_external_id = Text("In place of `team_id`: the `external_id` that the team was given.")


class GameChangesSchema(Schema):
    sides = Items(NewSideSchema, MOST_SEATS)
    rules = fields.Nested(RuleChangesSchema)
    first_dealer = Whole(0, MOST_SEATS - 1, "A seat.")
    played_at = Time("By default, now.")
    season_id = season_field()
    ranked = Flag("False keeps a friendly out of standings, statistics and ratings.")
    external_id = Text("The sender's own key, unique in the season.", allow_none=True)


class NewGameSchema(TableSchema, GameChangesSchema):
    sides = Items(NewSideSchema, MOST_SEATS, "2 to 6 in a solo game, and 2 or 3 pairs with partners.", required=True)
    result = fields.Nested(NewResultSchema)


class NewRoundSchema(RoundSchema):
    number = round_number_field("The next round's number, from 1.", required=True)
    seats_known = Flag(
        "The figures by seat follow each side's players in the order listed, so that a nil counts for its bidder."
    )

    @post_load
    def build(self, body: dict[str, Any], **_: Any) -> NextRound:
        number, seats_known = body.pop("number"), body.pop("seats_known", False)
        return NextRound(number, Round(**body), seats_known)


class AllRoundsSchema(Schema):
    rounds = Items(RoundSchema, MAX_ROUNDS, "Every round of the game, in order, each with its bids.", required=True)


class BidsSchema(Schema):
    number = round_number_field("The round under way.", required=True)
    bids = figures_field("Bids", required=True)
    blind = blind_field()


class TimeCallSchema(Schema):
    last_round = round_number_field("The round just recorded, or the one under way.", required=True)


class CorrectionQuery(Schema):
    void_dependents = Switch("For an organizer: go ahead, and re-seat or void the matches that this change disturbs.")


class GameQuery(PageQuery):
    player_id = Id(strict=False)
    team_id = Id(strict=False)
    season_id = Id("By default, every season.", strict=False)
    tournament_id = Id("Only the games of this tournament's matches.", strict=False)
    status = Choice(Status)
    mode = Choice(Mode)
    external_id = Text()
    played_from = DayOrTime("00:00:00", "A time, or a day in UTC such as 2027-01-31.")
    played_to = DayOrTime("23:59:59.999999", "A time, or a day in UTC, which is included.")
    oldest_first = Switch()
    changed_after = Whole(
        0,
        MAX_ID,
        "Only games that have changed since this `seq`, in the order of their last change. Begin with 0.",
        strict=False,
    )
    include = Items(
        Choice(["rounds", "rules"]), 2, "More of each game. Repeat it for both. With `rounds`, a page has at most 100."
    )


class HeldRoundQuery(PageQuery):
    game_id = Id(strict=False)
