"""Games that chance would seldom give, and a request for each refusal."""

from tests.support.league import as_sent


def partners(*rounds, **fields):
    return {"mode": "partners", "rounds": [as_sent(one) if isinstance(one, str) else one for one in rounds], **fields}


def solo(*rounds, **fields):
    return partners(*rounds, **fields) | {"mode": "solo"}


def under(*rounds, **rules):
    return partners(*rounds, rules=rules)


def ruling(kind, side, amount=None):
    return {"kind": kind, "side": side, "reason": "Referee's call", "amount": amount}


def plain(**fields):
    return as_sent(_PLAIN) | fields


def played(plays, **fields):
    """A deal of two tricks, short enough to check by eye."""
    return solo({"bids": [1, 1], "plays": plays.split(), **fields}, seats=2, rules={"tricks_per_round": 2})


def penalty(kind, amount=None, *, handed_over=False):
    return {"name": "Renege", "kind": kind, "amount": amount, "handed_over": handed_over}


def special(least, most, made):
    return {"min_bid": least, "max_bid": most, "made": made, "failed": -100}


_PLAIN = "4/5 3/3 2/2 3/3"
_LEVEL = ("6/6 7/7", "7/7 6/6")
_CHARGED = plain(penalties=[{"name": "Renege", "side": 0}])
_BLIND_NIL = "b0/0 4/4 5/5 4/4"

GAMES = {
    "round/none_yet": partners(),
    "round/by_seat": partners(_PLAIN),
    "round/by_team": under("7/8 6/5", bids_by_team=True, notes="Neither of these changes a score."),
    "round/one_team_by_seat": partners({"bids": [0, 7, 5, None], "tricks": [0, 7, 6, None]}),
    "round/double_nil": partners("0/0 5/6 0/1 4/6"),
    "round/two_bag_penalties": partners("1/12 1/1"),
    "round/after_the_end": under(_PLAIN, _PLAIN, target_score=60),
    "round/just_within_the_limits": under("2/3 4/4 2/2 4/4", min_bid=4, max_bid=8, min_table_bid=12, min_player_bid=2),
    "round/one_nil_a_team": under("0/0 0/1 6/7 5/5", one_nil_per_team=True, exact_bids_banned=True),
    "ruling/points": partners(plain(rulings=[ruling("points", 0, -25)])),
    "ruling/tricks": partners(plain(rulings=[ruling("tricks", 0, -3), ruling("tricks", 1, 3)])),
    "ruling/set": partners(plain(rulings=[ruling("set", 0)])),
    "ruling/made": partners(as_sent("9/8 4/5") | {"rulings": [ruling("made", 0)]}),
    "ruling/set_and_made": partners(plain(rulings=[ruling("made", 0), ruling("set", 0)])),
    "ruling/forfeit": partners(plain(rulings=[ruling("forfeit", 0)])),
    "penalty/points": under(_CHARGED, penalties=[penalty("points", -30)]),
    "penalty/tricks_handed_over": under(_CHARGED, penalties=[penalty("tricks", -3, handed_over=True)]),
    "penalty/set_handed_over": under(_CHARGED, penalties=[penalty("set", handed_over=True)]),
    "penalty/nobody_to_hand_to": solo(_CHARGED, rules={"penalties": [penalty("points", -30, handed_over=True)]}),
    "ending/tie_at_the_target": under(*_LEVEL, target_score=130),
    "ending/tie_broken": under(*_LEVEL, _PLAIN, target_score=130),
    "ending/time": partners(_PLAIN, last_round=1),
    "ending/time_with_a_round_under_way": partners(_PLAIN, last_round=2),
    "ending/time_then_a_tie_break": partners(*_LEVEL, _PLAIN, last_round=2),
    "result/final_scores": partners(result={"final_scores": [340, 512]}),
    "result/level_scores_and_a_winner": partners(result={"final_scores": [500, 500], "winner": 1}),
    "result/winner": partners(_PLAIN, result={"winner": 1}),
    "result/forfeit": partners(_PLAIN, result={"forfeited": [0]}),
    "result/all_forfeit": partners(result={"forfeited": [0, 1]}),
    "result/scores_and_a_forfeit": solo(seats=3, result={"final_scores": [210, None, 305], "forfeited": [1]}),
}

_CONTRADICTIONS = {
    "no_ending": {"target_score": None},
    "not_below": {"losing_score": 500},
    "above": {"min_rounds": 5, "max_rounds": 4},
    "needs_other": {"nil_bonus": None, "blind_nil_bonus": 100},
    "not_together": {"one_nil_per_team": True, "bids_by_team": True},
    "empty_range": {"special_bids": [special(10, 9, 200)]},
    "no_contract": {"min_bid": 6, "max_bid": 5},
    "out_of_reach": {"max_bid": 4, "min_table_bid": 10},
    "no_gain": {"nil_bonus": None, "bag_points": 0, "special_bids": [special(0, 13, 0)]},
    "not_a_card": {"top_trumps": ["1X"]},
    "card_twice": {"top_trumps": ["2D"], "removed_cards": ["2D"]},
    "too_few_cards": {"removed_cards": ["2C"], "tricks_per_round": 13},
    "bad_amount": {"penalties": [penalty("points")]},
    "same_name": {"penalties": [penalty("set"), penalty("forfeit")]},
    "nothing_to_hand_over": {"penalties": [penalty("forfeit", handed_over=True)]},
}

REFUSED = {
    "all_forfeited/by_rulings": partners(plain(rulings=[ruling("forfeit", 0), ruling("forfeit", 1)])),
    "all_forfeited/with_scores": partners(result={"final_scores": [10, 20], "forfeited": [0, 1]}),
    "ambiguous_result": partners(result={}),
    "bad_ruling": partners(plain(rulings=[ruling("points", 0)])),
    "bids_missing": partners({"tricks": [8, 5]}),
    "blind_not_allowed/no_blind_nil": partners(_BLIND_NIL),
    "blind_not_allowed/no_blind_contract": partners("b7/8 5/5"),
    "blind_not_allowed/not_behind": under(_PLAIN, _BLIND_NIL, preset="ten_bag"),
    "blind_without_bid": partners({"bids": [7, 5], "tricks": [8, 5], "blind": [False, False, True, False]}),
    "contract_not_allowed/min_bid": under("3/8 5/5", min_bid=4),
    "contract_not_allowed/max_bid": under("8/8 5/5", max_bid=7),
    "contract_not_allowed/banned_bids": under("7/8 5/5", banned_bids=[5]),
    "contract_too_high": partners("7/5 3/3 7/2 3/3"),
    **{f"contradictory_rules/{cause}": under(**rules) for cause, rules in _CONTRADICTIONS.items()},
    "exact_bids_banned": under("8/8 5/5", exact_bids_banned=True),
    "figure_out_of_range": partners("14/8 5/5"),
    "invalid_fields/mode": {"mode": "partner"},
    "invalid_fields/option": under(target_score=0),
    "invalid_rules": under(top_trumps=["joker"]),
    "jokers_needed": under({"bids": [7, 5], "plays": ["2C"]}, tricks_per_round=14),
    "nil_needs_seats/bids": partners("0/0 9/13"),
    "nil_needs_seats/tricks": partners({"bids": [0, 4, 5, 4], "tricks": [6, 7]}),
    "no_such_penalty": partners(_CHARGED),
    "no_such_seat": partners(first_dealer=4),
    "no_such_side": partners(plain(rulings=[ruling("set", 2)])),
    "one_nil_needed": under(_PLAIN, one_nil_per_team=True),
    "player_bid_too_low/seat": under(_PLAIN, min_player_bid=3),
    "player_bid_too_low/team": under("7/8 5/5", min_player_bid=3),
    "renege": played("AH 2C KH 3H"),
    "repeated_card": played("AH 2H AH 3H"),
    "round_bids_itself": under(_PLAIN, first_round_bids_itself=True),
    "score_missing": partners(result={"final_scores": [500, None]}),
    "shared_top_score": partners(result={"final_scores": [500, 500]}),
    "spades_not_broken": played("AS 2S KH 3H"),
    "table_bid_too_low": under("4/8 5/5", min_table_bid=10),
    "tricks_disagree": played("AH 2H KH 3H", tricks=[1, 1]),
    "tricks_missing": partners({"bids": [7, 5]}),
    "unknown_card": played("AH 2H BJ 3H"),
    "winner_forfeited": partners(result={"forfeited": [0], "winner": 0}),
    "wrong_card_count": played("AH 2H KH"),
    "wrong_last_round": partners(_PLAIN, last_round=3),
    "wrong_length": partners("4/5 3/3 5/5"),
    "wrong_round_number": partners(plain(number=2)),
    "wrong_seat_count": partners(seats=5),
    "wrong_trick_count": partners("7/7 5/5"),
}
