"""Every code that the rules refuse with, and what it means. Words in backticks are among the refusal's `facts`."""

from typing import Final

from spades_rules.errors import Illegal, ImpossibleSetup, InvalidRules, Malformed, OutOfTurn, RuleError

RULE_CODES: Final[dict[type[RuleError], dict[str, str]]] = {
    Malformed: {
        "ambiguous_result": "A result has no final scores, forfeit or winner.",
        "bad_notation": "A round is not written as bid/tricks for each seat.",
        "bad_ruling": "A ruling's amount is missing or beyond `most`, or is given for a kind that has none.",
        "bids_missing": "A round has no bids.",
        "blind_without_bid": "The `seat` is marked blind, but has no bid of its own.",
        "figure_out_of_range": "The `seat` needs a whole number from `least` to `most`.",
        "jokers_needed": "A round needs more cards than the deck has, so its card play can't be checked.",
        "nil_needs_seats": (
            "With a nil, a team's figures must be given by seat: the bids of `side`, or the tricks of `seat`."
        ),
        "no_such_seat": "The first dealer is not a seat at this table.",
        "no_such_side": "The game or match has no such side.",
        "repeated_card": "A card appears twice.",
        "score_missing": "The `side` has no final score, and has not forfeited.",
        "tricks_disagree": "The tricks are not those that the cards played give.",
        "tricks_missing": "A round has neither tricks nor plays.",
        "unknown_card": "A card is not in the deck.",
        "unknown_mode": "The mode is neither solo nor partners.",
        "wrong_card_count": "The plays are not a whole round's cards.",
        "wrong_length": "A list has `given` items, and needs `expected`.",
        "wrong_seat_count": "The mode can't be played with this many seats.",
        "wrong_trick_count": "The tricks add up to `given`, and a round has `expected`.",
    },
    Illegal: {
        "all_forfeited": "Every side forfeits, and there are final scores or it is by rulings.",
        "blind_not_allowed": (
            "The `side` may not bid blind; `cause` is no_blind_nil, no_blind_contract, or not_behind (by `given`,"
            " and not `least`)."
        ),
        "card_not_held": "The `seat` played a card that it doesn't hold.",
        "contract_not_allowed": "The `side` bid `given`, which is not among the `allowed` contracts.",
        "contract_too_high": "The `side` bid `given`, and a round has `most` tricks.",
        "exact_bids_banned": "The bids total `given`, which is the number of tricks.",
        "no_such_penalty": "The rules have no penalty with the name in `names`.",
        "one_nil_needed": "The `side` has `given` nils, and must have exactly one.",
        "player_bid_too_low": "The `seat`, or the `side` in its one bid, bid `given` and must bid at least `least`.",
        "renege": "The `seat` didn't follow suit, and could have.",
        "round_bids_itself": "Bids are given for a first round that bids itself.",
        "shared_top_score": "The top score is shared, and no winner is named.",
        "spades_not_broken": "The `seat` led a spade too early.",
        "table_bid_too_low": "The bids total `given`, and must reach `least`.",
        "too_many_rounds": "A game has at most `most` rounds.",
        "winner_forfeited": "The named winner, `side`, has forfeited.",
    },
    InvalidRules: {
        "contradictory_rules": (
            "The `options` can't be played together; `cause` is no_ending, not_below, above, needs_other, "
            "not_together, empty_range, no_contract, out_of_reach, no_gain, not_a_card, card_twice, too_few_cards, "
            "bad_amount, same_name or nothing_to_hand_over."
        ),
        "invalid_rules": "An option or preset is unknown, or out of range.",
    },
    OutOfTurn: {
        "game_finished": "The game has finished.",
        "no_such_round": "The round has not been recorded.",
        "wrong_last_round": "Time can be called only after a round from `least` to `most`.",
    },
    ImpossibleSetup: {
        "cut_too_large": "At most `most` entries can go on, and `given` are asked for.",
        "five_at_solo_tables": "Five players can't be seated at solo tables.",
        "format_needs_teams": "The `format` is not for solo play.",
        "group_too_large": "These entries need at least `least` groups.",
        "mixer_among_team_stages": "A mixer follows a stage for teams, or is followed by one with no `form_teams`.",
        "no_teams_to_form": "`form_teams` was given where players don't become teams.",
        "odd_cut": "Teams can't be formed from an odd number of players, which is `given`.",
        "no_stages": "A tournament has no stage.",
        "option_not_for_format": "The option in `options` doesn't apply to the `format`.",
        "option_not_for_mode": "The option in `options` doesn't apply to this mode.",
        "option_out_of_range": "The option in `options` is under `least` or over `most`.",
        "too_few_entries": "The stage would have `given` entries, and its `format` needs `least`.",
        "too_many_entries": "There can be at most `most` entries.",
        "too_many_groups": "These entries can fill at most `most` groups.",
        "too_many_matches": "A stage takes at most `most` matches.",
        "too_many_stage_rounds": "Everyone has met after `most` stage rounds.",
    },
}
