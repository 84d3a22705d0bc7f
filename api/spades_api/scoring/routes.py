from typing import Final

from spades_api.access.guard import open_to_all
from spades_api.db.paging import Page
from spades_api.db.transaction import Transaction
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.scoring import schemas
from spades_api.scoring.inputs import LegalCardsRequest, ScoreRequest, SheetRequest, TrickRequest
from spades_api.scoring.service import in_order, pointing_at, resolve_rules, sheet_view
from spades_api.scoring.views import LegalCardsView, PresetView, RuleSheetView, TrickWinnerView
from spades_rules import PRESETS, Game, Scoresheet, describe, legal_cards, trick_winner
from spades_rules.play.cards import deck_of
from spades_rules.presets import DEFAULT_RULES
from spades_rules.table import FULL_TABLE

blp: Final = Blueprint("scoring", "Scoring and refereeing with no token, and nothing stored.")


@blp.post("/score")
@open_to_all
@blp.body(schemas.ScoreRequestSchema)
@answers(Scoresheet, locks=False, conflict="`last_round` lies beyond the round under way.")
def score_game(tx: Transaction, body: ScoreRequest) -> Scoresheet:
    """Score a game

    Every round is checked as if it were being entered. Any after the end of the game come back as not counted.
    With a `last_round` or a `result`, the answer is that of a stored game with the same time call or result.
    To prove an app's own scoring against this call, use the vectors at `/scoring-vectors.json`.
    """
    return Game.start(
        body["mode"],
        resolve_rules(DEFAULT_RULES, body.get("rules")),
        seats=body.get("seats", FULL_TABLE),
        first_dealer=body.get("first_dealer"),
        rounds=in_order(body.get("rounds", ())),
        last_round=body.get("last_round"),
        result=body.get("result"),
    ).scoresheet


@blp.get("/presets")
@open_to_all
@answers(Page[PresetView])
def list_presets(tx: Transaction) -> Page[PresetView]:
    """List the presets, each in full"""
    return Page([PresetView(name, rules) for name, rules in PRESETS.items()])


@blp.post("/rules")
@open_to_all
@blp.body(schemas.SheetRequestSchema)
@answers(RuleSheetView, locks=False)
def describe_rules(tx: Transaction, body: SheetRequest) -> RuleSheetView:
    """Check some house rules, and read them back in plain English"""
    rules, mode, seats = resolve_rules(DEFAULT_RULES, body.get("rules")), body.get("mode"), body.get("seats")
    if mode and seats:
        # Some options contradict each other only at some tables.
        Game.start(mode, rules, seats=seats)
    return sheet_view(rules, describe(rules, mode, seats, card_play=body.get("card_play", False)))


@blp.post("/referee/trick")
@open_to_all
@blp.body(schemas.TrickRequestSchema)
@answers(TrickWinnerView, locks=False)
def judge_trick(tx: Transaction, body: TrickRequest) -> TrickWinnerView:
    """Say who wins a trick"""
    rules = resolve_rules(DEFAULT_RULES, body.get("rules"))
    with pointing_at("/cards"):
        return TrickWinnerView(trick_winner(body["cards"], rules))


@blp.post("/referee/legal-cards")
@open_to_all
@blp.body(schemas.LegalCardsRequestSchema)
@answers(LegalCardsView, locks=False)
def list_legal_cards(tx: Transaction, body: LegalCardsRequest) -> LegalCardsView:
    """Say which cards of a hand may be played"""
    rules = resolve_rules(DEFAULT_RULES, body.get("rules"))
    with pointing_at("/hand"):
        hand = deck_of(rules).parse(body["hand"])
    with pointing_at("/trick"):
        trick = deck_of(rules).parse(body.get("trick", ()), besides=hand)
    return LegalCardsView(legal_cards(hand, trick, spades_broken=body.get("spades_broken", False), rules=rules))
