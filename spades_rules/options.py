"""The house rules as keyword arguments, for type checkers. A test keeps these in step with `Rules`."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from spades_rules.rules import FailedNilTricks, Penalty, SetScoring, SpecialBid


class RuleOptions(TypedDict, total=False):
    """What `house_rules` takes. `Rules` has each option's meaning and range. None switches an option off."""

    target_score: int | None
    losing_score: int | None
    max_rounds: int | None
    nil_bonus: int | None
    blind_nil_bonus: int | None
    blind_deficit: int | None
    failed_nil_tricks: FailedNilTricks | Literal["partner", "partner_or_bags", "bags", "nothing"]
    bag_points: int | None
    bag_limit: int | None
    bag_penalty: int | None
    bags_carry_over: bool | None
    set_scoring: SetScoring | Literal["minus_bid", "zero"]
    tricks_per_round: int | None
    min_bid: int | None
    max_bid: int | None
    banned_bids: Sequence[int] | None
    min_table_bid: int | None
    min_rounds: int | None
    special_bids: Sequence[SpecialBid | Mapping[str, object]] | None
    first_round_bids_itself: bool | None
    first_round_min_tricks: int | None
    max_sets: int | None
    max_consecutive_sets: int | None
    penalties: Sequence[Penalty | Mapping[str, object]] | None
    boston_wins: bool | None
    spades_lead_any_time: bool | None
    top_trumps: Sequence[str] | None
    removed_cards: Sequence[str] | None
    bids_by_team: bool | None
    boston_points: int | None
    set_at_double_bid: bool | None
    win_by: int | None
    blind_nil_deficit: int | None
    min_player_bid: int | None
    exact_bids_banned: bool | None
    one_nil_per_team: bool | None
    failed_nil_is_set: bool | None
    notes: str | None
