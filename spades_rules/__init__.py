"""The rules of Spades, pure and typed: no I/O, no clock and no global randomness."""

from spades_rules.errors import Illegal, InvalidRules, Malformed, OutOfTurn, RuleError
from spades_rules.game import Game
from spades_rules.options import RuleOptions
from spades_rules.play.deal import Deal
from spades_rules.play.tricks import legal_cards, trick_winner
from spades_rules.presets import PRESETS, house_rules
from spades_rules.rounds import Charge, Result, Round, Ruling
from spades_rules.rules import Penalty, Rules, RulingKind, SpecialBid
from spades_rules.scoresheet import Ending, Scoresheet, Status
from spades_rules.scoring import Reason
from spades_rules.table import Mode, ModeName
from spades_rules.wording import describe

__all__ = [
    "PRESETS",
    "Charge",
    "Deal",
    "Ending",
    "Game",
    "Illegal",
    "InvalidRules",
    "Malformed",
    "Mode",
    "ModeName",
    "OutOfTurn",
    "Penalty",
    "Reason",
    "Result",
    "Round",
    "RuleError",
    "RuleOptions",
    "Rules",
    "Ruling",
    "RulingKind",
    "Scoresheet",
    "SpecialBid",
    "Status",
    "describe",
    "house_rules",
    "legal_cards",
    "trick_winner",
]
