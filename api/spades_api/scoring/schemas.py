from typing import Any, Final

from marshmallow import Schema, ValidationError, fields, post_load, pre_load, validates_schema

from spades_api.bounds import MAX_SCORE
from spades_api.names import MAX_REASON_LENGTH
from spades_api.rest.complaints import Short
from spades_api.rest.fields import Choice, Flag, Items, Switch, Text, Whole
from spades_api.scoring.inputs import NumberedRound
from spades_api.scoring.rule_schemas import RuleChangesSchema
from spades_rules import Charge, Mode, Result, Round, Ruling, RulingKind
from spades_rules.play.cards import PLAIN_CARDS
from spades_rules.rules import MAX_POINTS, MAX_ROUNDS, MAX_TRICKS
from spades_rules.scoresheet import ScoredRound
from spades_rules.table import FEWEST_SEATS, MOST_SEATS

MAX_PENALTIES: Final = 12
MAX_RULINGS: Final = 36
"""As stored, where a penalty may have become two. A round that was accepted can then always be sent back."""
MAX_ROUND_NUMBER: Final = 1_000_000
"""Far past the rounds that a game may have, so that the rules, and not the parser, explain a wrong number."""

_SHEET_MODE: Final = "Say only what is true in this mode. By default, the sheet covers both."
_SHEET_SEATS: Final = "Say only what is true at a table of this size. By default, the sheet covers all."
_CARD_PLAY: Final = "Also say who leads, what must be played and what wins a trick, even if that is as usual."
_WORKED_OUT: Final = [
    name for name in ScoredRound.__struct_fields__ if name not in ("number", *Round.__struct_fields__)
]


def side_field(description: str = "A side's index.", **options: Any) -> Whole:
    return Whole(0, MOST_SEATS - 1, description, **options)


def round_number_field(description: str, **options: Any) -> Whole:
    return Whole(1, MAX_ROUND_NUMBER, description, **options)


def figures_field(what: str, **options: Any) -> Items:
    description = f"{what} by seat. In a partners game, a list half as long gives one figure a team."
    return Items(Whole(0, MAX_TRICKS, allow_none=True), MOST_SEATS, description, **options)


def blind_field() -> Items:
    return Items(Flag(allow_none=True), MOST_SEATS, "Which bids were blind, in the same order.", allow_none=True)


def cards_field(most: int, description: str, **options: Any) -> Items:
    return Items(fields.String(validate=Short(max=20)), most, description, **options)


def _read_only_field() -> fields.Raw:
    description = "Ignored, so that a round can be sent back as it was read."
    return fields.Raw(allow_none=True, metadata={"description": description})


class NewRulingSchema(Schema):
    kind = Choice(RulingKind, "What it does to the side's round, contract or game.", required=True)
    side = side_field(required=True)
    reason = Text(max_length=MAX_REASON_LENGTH, required=True)
    amount = Whole(-MAX_POINTS, MAX_POINTS, "Signed. Only `points` and `tricks` have one.", allow_none=True)

    @post_load
    def build(self, body: dict[str, Any], **_: Any) -> Ruling:
        return Ruling(**body)


class ChargeSchema(Schema):
    name = Text("The name of one of the rules' `penalties`.", required=True)
    side = side_field("The offending side.", required=True)

    @post_load
    def build(self, body: dict[str, Any], **_: Any) -> Charge:
        return Charge(**body)


class RoundSchema(Schema):
    """Loads as the number, if one was given, and the round."""

    number = round_number_field("If given, it must be the round's own.")
    bids = figures_field("Bids", allow_none=True)
    tricks = figures_field("Tricks taken", allow_none=True)
    blind = blind_field()
    rulings = Items(NewRulingSchema, MAX_RULINGS)
    penalties = Items(ChargeSchema, MAX_PENALTIES, "Named penalties, which are stored as the rulings they stand for.")
    plays = cards_field(len(PLAIN_CARDS) + 8, "Every card in the order played, such as `AS` or `TD`.", allow_none=True)

    class Meta:
        include: Final = {name: _read_only_field() for name in _WORKED_OUT}

    @validates_schema
    def check_room_for_penalties(self, body: dict[str, Any], **_: Any) -> None:
        if len(body.get("rulings", ())) + 2 * len(body.get("penalties", ())) > MAX_RULINGS:
            raise ValidationError(f"Give at most {MAX_RULINGS} rulings, counting each penalty as two.", "rulings")

    @pre_load
    def drop_what_is_worked_out(self, body: Any, **_: Any) -> Any:
        return {name: body[name] for name in body if name not in _WORKED_OUT} if isinstance(body, dict) else body

    @post_load
    def build(self, body: dict[str, Any], **_: Any) -> NumberedRound:
        return NumberedRound(body.pop("number", None), Round(**body))


class NewResultSchema(Schema):
    """Any of the three, or several together."""

    final_scores = Items(
        Whole(-MAX_SCORE, MAX_SCORE, allow_none=True),
        MOST_SEATS,
        "One a side. A side that forfeited may have null.",
        allow_none=True,
    )
    forfeited = Items(side_field(), MOST_SEATS, "The sides that forfeited.", allow_none=True)
    winner = side_field("The side that won, whatever the scores say.", allow_none=True)

    @post_load
    def build(self, body: dict[str, Any], **_: Any) -> Result:
        return Result(**body)


class TableSchema(Schema):
    mode = Choice(Mode, required=True)
    first_dealer = Whole(0, MOST_SEATS - 1, "A seat. By default the last, so that seat 0 opens.", allow_none=True)
    rules = fields.Nested(RuleChangesSchema)
    rounds = Items(RoundSchema, MAX_ROUNDS, "The rounds played so far, in order.")


class ScoreRequestSchema(TableSchema):
    seats = Whole(FEWEST_SEATS, MOST_SEATS, "4 unless given. Partners are 4, or 6 for three pairs.")
    last_round = round_number_field(
        "The round after which time was called: one of those given, or the one under way.", allow_none=True
    )
    result = fields.Nested(NewResultSchema, allow_none=True)


class RulesRequestSchema(Schema):
    rules = fields.Nested(RuleChangesSchema)


class SheetRequestSchema(RulesRequestSchema):
    mode = Choice(Mode, _SHEET_MODE)
    seats = Whole(FEWEST_SEATS, MOST_SEATS, _SHEET_SEATS)
    card_play = Flag(_CARD_PLAY)


class SheetQuery(Schema):
    card_play = Switch(_CARD_PLAY)


class SheetForTablesQuery(SheetQuery):
    mode = Choice(Mode, _SHEET_MODE)
    seats = Whole(FEWEST_SEATS, MOST_SEATS, _SHEET_SEATS, strict=False)


class TrickRequestSchema(RulesRequestSchema):
    cards = cards_field(MOST_SEATS, "A whole trick, from the lead.", least=FEWEST_SEATS, required=True)


class LegalCardsRequestSchema(RulesRequestSchema):
    hand = cards_field(MAX_TRICKS, "The cards that the player holds.", least=1, required=True)
    trick = cards_field(MOST_SEATS - 1, "The cards played to this trick so far. None, for the leader.")
    spades_broken = Flag("Whether a spade has been played, or may be led at any time.")
