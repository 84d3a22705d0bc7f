"""The options that events' rule sheets call for, and tables of other sizes."""

import pytest

from spades_rules import Charge, Game, InvalidRules, Round, Ruling, RulingKind, house_rules
from tests.rules.notation import game, lines, partners, places, refused, scores, solo

JOKERS = {"top_trumps": ["BJ", "LJ"]}
DEUCES = {"top_trumps": ["BJ", "LJ", "2D", "2S"], "removed_cards": ["2C", "2H"]}
BLIND_SIX = {"min_bid": 6, "max_bid": 13, "blind": True, "made": 120, "failed": -60}
RENEGE = {"penalties": [{"name": "Renege", "kind": "set", "handed_over": True}]}


def ruled(notation, *rulings, charged=None):
    plain = Round.parse(notation)
    made = [Ruling(RulingKind(kind), side, "The referee", *amount) for kind, side, *amount in rulings]
    return Round(
        plain.bids, plain.tricks, rulings=made, penalties=[] if charged is None else [Charge("Renege", charged)]
    )


@pytest.mark.parametrize(
    ("deck", "expected"),
    [
        ({}, [13, 17, 13, 10, 8]),
        (JOKERS, [13, 18, 13, 10, 9]),
        (DEUCES, [13, 17, 13, 10, 8]),
        ({"removed_cards": ["2C", "2D", "2H", "2S"]}, [13, 16, 12, 9, 8]),
        ({**JOKERS, "tricks_per_round": 9}, [9] * 5),
    ],
)
def test_the_deck_sets_the_tricks_for_two_to_six_players(deck, expected):
    assert [solo(seats=seats, **deck).next_round.tricks for seats in range(2, 7)] == expected


@pytest.mark.parametrize(
    ("mode", "seats", "notation", "expected"),
    [
        ("solo", 2, "6/8 6/5", [62, -60]),
        ("solo", 5, "2/3 2/2 0/0 3/2 3/3", [21, 20, 50, -30, 30]),
        ("solo", 6, "1/1 1/2 2/1 0/1 3/3 0/0", [10, 11, -20, -50, 30, 50]),
        ("partners", 6, "1/2 2/1 0/0 2/2 1/1 2/2", [31, -30, 70]),
        ("partners", 6, "3/4 3/2 2/2", [31, -30, 20]),
    ],
)
def test_a_round_at_each_table(mode, seats, notation, expected):
    sheet = game(mode, notation, seats=seats).scoresheet
    assert (scores(sheet), sheet.rounds[0].dealer, sheet.next_round.first_bidder) == (expected, seats - 1, 1)


@pytest.mark.parametrize(("mode", "seats"), [("solo", 1), ("solo", 7), ("partners", 2), ("partners", 5)])
def test_other_tables_are_refused(mode, seats):
    with refused("wrong_seat_count", "/seats"):
        Game.start(mode, seats=seats)


@pytest.mark.parametrize(
    ("round_", "options", "expected"),
    [
        ("7/13 4/0", {}, [("boston", 250)]),
        ("7/12 4/1", {"bag_limit": None}, [("bid_made", 70), ("bags", 5)]),
        ("4/13 4/0", {"set_at_double_bid": True}, [("boston", 250)]),
        ("0/0 2/0 7/13 2/0", {}, [("boston", 250), ("nil_made", 50)]),
        (Round(tricks=[13, 0]), {"first_round_bids_itself": True}, [("boston", 250)]),
        (ruled("7/13 4/0", ("set", 0)), {}, [("set", -70), ("ruling", 0)]),
    ],
)
def test_a_boston_scores_in_place_of_the_contract_and_its_bags(round_, options, expected):
    assert lines(partners(round_, boston_points=250, **options)) == expected


@pytest.mark.parametrize(
    ("round_", "expected"),
    [("4/7 6/6", (43, 3, 0)), ("4/8 5/5", (-40, 0, 1)), (ruled("4/7 6/6", ("tricks", 0, 1)), (-40, 0, 1))],
)
def test_twice_the_contract_is_a_set(round_, expected):
    side = partners(round_, set_at_double_bid=True).sides[0]
    assert (side.score, side.bags, side.sets) == expected


def test_the_target_needs_the_lead_over_the_next_side_and_other_endings_do_not():
    close = "5/5 4/4 2/2 2/2"
    assert solo(close, target_score=50, win_by=10).ended_by == "target"
    assert solo(close, target_score=50, win_by=11).status == "in_progress"
    assert solo(close, close, target_score=50, win_by=11).winner == 0
    assert solo(close, target_score=50, win_by=11, max_rounds=1).ended_by == "max_rounds"
    assert solo("5/5 5/5 2/2 1/1", target_score=50, win_by=1).status == "in_progress"


@pytest.mark.parametrize(
    ("played", "options", "lead"),
    [
        ("5/5 4/4 2/2 2/2", {"target_score": 50, "win_by": 11}, 10),
        ("5/5 5/5 2/2 1/1", {"target_score": 50, "win_by": 1}, 0),
        ("5/5 4/4 2/2 2/2", {"target_score": 51, "win_by": 11}, None),
        ("5/5 4/4 2/2 2/2", {"target_score": 50, "win_by": 11, "min_rounds": 2}, None),
        ("5/5 5/5 2/2 1/1", {"target_score": 50, "win_by": 1, "max_rounds": 1}, None),
        ("5/5 5/5 2/2 1/1", {"target_score": 50}, None),
    ],
)
def test_the_next_round_says_when_it_is_played_for_want_of_a_lead(played, options, lead):
    assert solo(played, **options).next_round.short_lead == lead


@pytest.mark.parametrize(("for_nil", "for_contract"), [(140, 141), (141, 140), (0, 141)])
def test_blind_nil_has_a_deficit_of_its_own(for_nil, for_contract):
    options = {"blind_nil_bonus": 100, "blind_nil_deficit": for_nil, "blind_deficit": for_contract}
    behind_by_140 = game("partners", "7/6 7/7", special_bids=[BLIND_SIX], **options)
    coming, nil, contract = behind_by_140.scoresheet.next_round, "b0/0 3/3 6/6 4/4", "b6/6 7/7"
    assert (coming.blind_nil_allowed[0], coming.blind_contract_allowed[0]) == (for_nil <= 140, for_contract <= 140)
    allowed, other, score = (nil, contract, -70 + 160) if for_nil <= 140 else (contract, nil, -70 + 120)
    assert scores(behind_by_140.add_round(Round.parse(allowed)).scoresheet)[0] == score
    with refused("blind_not_allowed", "/blind", "must trail by 141"):
        behind_by_140.add_round(Round.parse(other))


@pytest.mark.parametrize(
    ("options", "allowed", "not_allowed", "code"),
    [
        ({"min_player_bid": 2}, [0, 2, 2, 2], [5, 2, 1, 2], "player_bid_too_low"),
        ({"min_player_bid": 2}, [4, 4], [3, 4], "player_bid_too_low"),
        ({"min_player_bid": 1, "nil_bonus": None}, [1, 1, 1, 1], [0, 2, 2, 2], "player_bid_too_low"),
        ({"exact_bids_banned": True}, [7, 7], [7, 6], "exact_bids_banned"),
        ({"exact_bids_banned": True, "tricks_per_round": 12}, [7, 6], [0, 3, 6, 3], "exact_bids_banned"),
        ({"one_nil_per_team": True}, [0, 5, 6, 0], [0, 5, 6, 1], "one_nil_needed"),
        ({"one_nil_per_team": True}, [0, 0, 6, 5], [0, 5, 0, 0], "one_nil_needed"),
        ({"one_nil_per_team": True}, [6, 5, 0, 0], [6, 5], "one_nil_needed"),
    ],
)
def test_limits_on_bids(options, allowed, not_allowed, code):
    new = game("partners", **options)
    assert list(new.place_bids(allowed).bidding.bids[: len(allowed)]) == allowed
    with refused(code):
        new.place_bids(not_allowed)


@pytest.mark.parametrize("option", ["one_nil_per_team", "bids_by_team"])
def test_a_teams_options_leave_a_solo_game_alone(option):
    assert scores(solo("4/4 3/3 3/3 3/3", **{option: True})) == [40, 30, 30, 30]


@pytest.mark.parametrize(
    ("notation", "score"), [("0/1 3/3 5/5 4/4", 1), ("0/1 4/4 6/4 4/4", -110), ("0/1 5/5 0/1 6/6", -100)]
)
def test_a_failed_nil_is_one_set_at_most_and_costs_no_more(notation, score):
    once, twice = (partners(*[notation] * times, failed_nil_is_set=True, max_sets=2) for times in (1, 2))
    assert (once.sides[0].score, once.sides[0].sets, once.ended_by) == (score, 1, None)
    assert (twice.ended_by, twice.winner) == ("sets", 1)


def test_a_failed_nil_is_no_set_unless_the_rules_say_so():
    failed, short = "0/1 3/3 5/5 4/4", "8/6 7/7"
    assert partners(failed, short, max_consecutive_sets=2).ended_by is None
    assert partners(failed, short, max_consecutive_sets=2, failed_nil_is_set=True).ended_by == "sets"


@pytest.mark.parametrize(
    ("round_", "expected"),
    [
        (ruled("7/5 6/8", ("made", 0)), [70, 62]),
        (ruled("7/5 6/8", ("made", 1)), [-70, 60]),
        (ruled("7/7 6/6", ("made", 0), ("set", 0)), [-70, 60]),
        (ruled("0/1 3/3 7/4 5/5", ("made", 0)), [70 - 50, 80]),
        (ruled("7/9 6/4", charged=0), [-70, 60]),
    ],
)
def test_a_contract_that_is_ruled_made_has_no_bags(round_, expected):
    assert scores(partners(round_, **RENEGE)) == expected


def test_a_set_is_handed_over_only_between_two_sides():
    assert scores(solo(ruled("7/9 6/4", charged=0), seats=2, **RENEGE)) == [-70, 60]
    assert scores(partners(ruled("3/4 3/2 2/2", charged=0), seats=6, **RENEGE)) == [-30, -30, 20]


def test_a_forfeit_ruling_loses_the_game_at_once_and_keeps_the_scores():
    played = game("partners", ruled("9/9 4/4", ("forfeit", 0)), min_rounds=3)
    sheet = played.scoresheet
    assert (sheet.ended_by, sheet.winner, scores(sheet), played.forfeited) == ("forfeit", 1, [90, 40], [0])
    assert played.correct_round(1, Round.parse("9/9 4/4")).scoresheet.status == "in_progress"
    assert places(solo(ruled("5/5 4/4 3/3 1/1", ("forfeit", 0)))) == [4, 1, 2, 3]
    assert solo(ruled("5/5 3/3 3/3 2/2", ("forfeit", 0))).status == "tie_break"
    with refused("all_forfeited"):
        partners(ruled("9/9 4/4", ("forfeit", 0), ("forfeit", 1)))


def test_cards_are_stored_in_one_spelling_and_null_switches_an_option_off():
    rules = house_rules(top_trumps=["bj", "10d"], notes="No phones", win_by=20, bids_by_team=True)
    assert rules.top_trumps == ("BJ", "TD")
    assert house_rules(rules, top_trumps=None, notes=None, win_by=None, bids_by_team=None) == house_rules()


FOUR_EACH = {"exact_bids_banned": True, "tricks_per_round": 8, "max_bid": 4}


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"top_trumps": ["XX"]}, ["top_trumps"]),
        ({"removed_cards": ["2C", "2c"]}, ["removed_cards"]),
        ({"top_trumps": ["2D"], "removed_cards": ["2D"]}, ["top_trumps", "removed_cards"]),
        ({**JOKERS, "tricks_per_round": 14}, ["tricks_per_round", "top_trumps"]),
        ({"one_nil_per_team": True, "nil_bonus": None}, ["one_nil_per_team", "nil_bonus"]),
        ({"one_nil_per_team": True, "bids_by_team": True}, ["one_nil_per_team", "bids_by_team"]),
        ({"min_player_bid": 5, "max_bid": 4}, ["min_player_bid", "max_bid"]),
        ({"min_player_bid": 7, "nil_bonus": None}, ["min_player_bid", "tricks_per_round"]),
        ({**FOUR_EACH, "min_bid": 4, "nil_bonus": None}, ["exact_bids_banned", "min_bid", "max_bid"]),
        ({**FOUR_EACH, "min_player_bid": 4, "one_nil_per_team": True}, ["exact_bids_banned", "min_player_bid"]),
        ({**FOUR_EACH, "min_table_bid": 8}, ["exact_bids_banned", "min_table_bid"]),
        ({"penalties": [{"name": "Late", "kind": "forfeit", "handed_over": True}]}, ["penalties"]),
        ({"penalties": [{"name": "Late", "kind": "made", "amount": 3}]}, ["penalties"]),
    ],
)
def test_contradictions_are_refused_by_name(options, names):
    for name in names:
        with refused("contradictory_rules", says=name):
            game("partners", **options)


def test_a_teams_one_bid_must_have_room_for_twice_the_lowest_bid():
    options = {"bids_by_team": True, "min_player_bid": 4}
    assert scores(partners("8/8 8/5", max_bid=8, **options)) == [80, -80]
    with pytest.raises(InvalidRules) as refusal:
        Game.start("partners", house_rules(max_bid=7, **options))
    assert {"bids_by_team", "min_player_bid", "max_bid"} <= set(refusal.value.facts["options"])
