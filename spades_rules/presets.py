"""Named sets of rules, and the layering of one table's changes over them."""

import re
from collections.abc import Mapping
from typing import Any, Final, Unpack

import msgspec

from spades_rules.contradictions import check_rules
from spades_rules.errors import InvalidRules
from spades_rules.options import RuleOptions
from spades_rules.play.cards import spelled
from spades_rules.rules import FailedNilTricks, Rules, SpecialBid

DEFAULT_RULES: Final = Rules()

PRESETS: Final[Mapping[str, Rules]] = {
    "five_bag": DEFAULT_RULES,
    "ten_bag": Rules(
        bag_limit=10,
        bag_penalty=100,
        nil_bonus=100,
        blind_nil_bonus=200,
        blind_deficit=100,
        failed_nil_tricks=FailedNilTricks.BAGS,
    ),
    "team_bid": Rules(
        target_score=350,
        nil_bonus=None,
        min_bid=4,
        bag_points=0,
        bag_limit=None,
        max_sets=2,
        special_bids=(SpecialBid(min_bid=10, max_bid=13, made=200, failed=-100),),
    ),
}

SWITCHED_OFF: Final[Mapping[str, Any]] = {
    "blind_deficit": 0,
    "bag_points": 0,
    "bag_penalty": 0,
    "bags_carry_over": False,
    "banned_bids": (),
    "special_bids": (),
    "first_round_bids_itself": False,
    "penalties": (),
    "boston_wins": False,
    "spades_lead_any_time": False,
    "top_trumps": (),
    "removed_cards": (),
    "bids_by_team": False,
    "set_at_double_bid": False,
    "exact_bids_banned": False,
    "one_nil_per_team": False,
    "failed_nil_is_set": False,
}
"""What None means for the options whose resolved value is never None."""


def house_rules(base: Rules = DEFAULT_RULES, /, *, preset: str | None = None, **options: Unpack[RuleOptions]) -> Rules:
    """Change some options of `base`, or of a preset if one is named. None switches an option off.

    >>> house_rules(preset="ten_bag", target_score=300).bag_limit
    10
    """
    if preset is not None:
        if preset not in PRESETS:
            raise InvalidRules("invalid_rules", f"The presets are {', '.join(PRESETS)}.", "/preset")
        base = PRESETS[preset]
    if not options:
        return base
    changes = {name: SWITCHED_OFF.get(name) if value is None else value for name, value in options.items()}
    try:
        rules = msgspec.convert(msgspec.structs.asdict(base) | changes, Rules)
    except msgspec.ValidationError as error:
        option = re.search(r"`(?:\$\.)?(\w+)[^`]*`$", str(error))
        raise InvalidRules("invalid_rules", f"{error}.", f"/{option[1]}" if option else "") from None
    rules = msgspec.structs.replace(
        rules, top_trumps=tuple(map(spelled, rules.top_trumps)), removed_cards=tuple(map(spelled, rules.removed_cards))
    )
    check_rules(rules)
    return rules
