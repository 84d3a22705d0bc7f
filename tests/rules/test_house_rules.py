import pytest

from spades_rules import PRESETS, Game, Round, house_rules
from tests.rules.notation import lines, partners, places, refused, scores, solo

BLIND_SIX = {"min_bid": 6, "max_bid": 13, "blind": True, "made": 20, "failed": -10, "per_trick": True}


@pytest.mark.parametrize(
    ("fate", "with_partner", "partner_set", "alone"),
    [
        ("partner", 40 - 50 + 1, -60 - 50, -50),
        ("partner_or_bags", 40 - 50 + 1, -60 - 50, -50 + 2),
        ("bags", -40 - 50 + 2, -60 - 50 + 2, -50 + 2),
        ("nothing", -40 - 50, -60 - 50, -50),
    ],
)
def test_what_a_failed_nils_tricks_count_for(fate, with_partner, partner_set, alone):
    assert scores(partners("0/2 4/4 4/3 4/4", failed_nil_tricks=fate))[0] == with_partner
    assert scores(partners("0/2 4/4 6/3 4/4", failed_nil_tricks=fate))[0] == partner_set
    assert scores(solo("0/2 4/4 4/3 4/4", failed_nil_tricks=fate))[0] == alone


@pytest.mark.parametrize(
    ("notation", "options", "expected"),
    [
        ("0/2 9/11", {"nil_bonus": None}, [2, 92]),
        ("b0/0 3/4 5/5 4/4", {"blind_nil_bonus": 100}, [150, 71]),
        ("4/7 6/6", {"bag_points": -10}, [10, 60]),
        ("1/12 1/1", {"bag_limit": None}, [21, 10]),
        ("1/12 1/1", {"bags_carry_over": False}, [21 - 50, 10]),
        ("8/7 6/6", {"set_scoring": "zero"}, [0, 60]),
        ("10/11 4/2", {"preset": "team_bid"}, [200, -40]),
        ("10/9 4/4", {"preset": "team_bid", "set_scoring": "zero"}, [-100, 40]),
        ("b6/7 6/6", {"special_bids": [BLIND_SIX]}, [121, 60]),
        ("b3/2 3/4 4/3 4/4", {"special_bids": [BLIND_SIX]}, [-70, 71]),
        ("6/7 6/6", {"special_bids": [BLIND_SIX]}, [61, 60]),
        ("0/0 6/6 0/0 7/7", {"min_bid": 4}, [100, 130]),
        ("1/11 2/2", {"preset": "ten_bag"}, [20 - 100, 20]),
    ],
)
def test_an_option_changes_a_rounds_score(notation, options, expected):
    assert scores(partners(notation, **options)) == expected


def test_jokers_give_three_players_eighteen_tricks():
    assert scores(solo("6/6 6/6 5/6", tricks_per_round=18)) == [60, 60, 51]


@pytest.mark.parametrize(
    ("notation", "options", "code"),
    [
        ("3/6 7/7", {"min_bid": 4}, "contract_not_allowed"),
        ("0/0 3/3 3/7 3/3", {"min_bid": 4}, "contract_not_allowed"),
        ("11/6 2/7", {"max_bid": 10}, "contract_not_allowed"),
        ("9/6 4/7", {"banned_bids": [9]}, "contract_not_allowed"),
        ("4/6 5/7", {"min_table_bid": 10}, "table_bid_too_low"),
        ("b0/0 3/4 5/5 4/4", {}, "blind_not_allowed"),
        ("b0/0 3/4 5/5 4/4", {"preset": "ten_bag"}, "blind_not_allowed"),
        ("b5/6 7/7", {"special_bids": [BLIND_SIX]}, "blind_not_allowed"),
        ("6/6 7/7", {"first_round_bids_itself": True}, "round_bids_itself"),
    ],
)
def test_an_option_refuses_a_bid(notation, options, code):
    with refused(code, says="Round 1"):
        partners(notation, **options)


def test_a_side_that_trails_by_the_deficit_may_go_blind():
    behind = "4/3 6/10"
    assert partners(behind, preset="ten_bag").next_round.blind_allowed == [True, False]
    assert scores(partners(behind, "b0/0 3/4 5/5 4/4", preset="ten_bag"))[0] == -40 + 250


def test_a_first_round_that_bids_itself_has_no_bags():
    sheet = partners(Round(tricks=[9, 4]), first_round_bids_itself=True)
    assert (lines(sheet), sheet.sides[0].bags, sheet.rounds[0].bidding) == ([("tricks", 90)], 0, None)


@pytest.mark.parametrize(
    ("rounds", "options", "ended_by", "winner"),
    [
        (["10/6 7/7"], {"losing_score": -100}, "losing_score", 1),
        (["7/7 6/6"] * 2, {"target_score": None, "max_rounds": 2}, "max_rounds", 0),
        (["7/7 6/6"] * 3, {"target_score": 70, "min_rounds": 3}, "target", 0),
        (["1/13 0/0"], {"boston_wins": True, "nil_bonus": None, "target_score": 1}, "boston", 0),
        (["2/2 12/11"], {"first_round_min_tricks": 3}, "first_round", 1),
        (["1/0 1/13", "12/12 1/1", "1/0 1/13"], {"max_sets": 2}, "sets", 1),
        (["1/0 1/13", "12/12 1/1", "1/0 1/13", "1/0 1/13"], {"max_consecutive_sets": 2}, "sets", 1),
        (["8/7 6/6"], {"max_sets": 1, "target_score": 60, "max_rounds": 1}, "sets", 1),
        (["7/6 8/7"], {"max_sets": 1}, "sets", 0),
    ],
)
def test_an_option_ends_the_game_on_its_last_round(rounds, options, ended_by, winner):
    assert partners(*rounds[:-1], **options).status == "in_progress"
    sheet = partners(*rounds, **options)
    assert (sheet.status, sheet.ended_by, sheet.winner) == ("finished", ended_by, winner)


def test_a_failed_nil_is_not_a_set():
    assert solo("0/1 4/4 4/4 4/4", max_sets=1).status == "in_progress"


def test_a_side_that_is_out_stays_out_through_the_tie_break():
    sheet = solo("2/1 4/4 4/4 3/4", "9/9 2/2 1/1 1/1", max_sets=1)
    assert (scores(sheet), places(sheet), sheet.ended_by) == ([70, 60, 50, 41], [4, 1, 2, 3], "sets")


def test_changes_layer_and_a_preset_starts_afresh():
    league = house_rules(preset="ten_bag", target_score=300)
    assert house_rules(league, bag_limit=None).target_score == 300
    assert house_rules(league, preset="team_bid") == PRESETS["team_bid"]
    assert house_rules(PRESETS["team_bid"], special_bids=None).special_bids == ()


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"target_score": None}, ["target_score", "max_rounds"]),
        ({"losing_score": 500}, ["losing_score", "target_score"]),
        ({"min_rounds": 5, "max_rounds": 4}, ["min_rounds", "max_rounds"]),
        ({"nil_bonus": None, "blind_nil_bonus": 100}, ["nil_bonus", "blind_nil_bonus"]),
        ({"min_bid": 5, "max_bid": 4}, ["min_bid", "max_bid"]),
        ({"min_bid": 4, "max_bid": 5, "banned_bids": [4, 5]}, ["banned_bids"]),
        ({"max_bid": 4, "min_table_bid": 9}, ["min_table_bid", "max_bid"]),
        ({"first_round_min_tricks": 14}, ["first_round_min_tricks"]),
        ({"penalties": [{"name": "Renege", "kind": "tricks"}]}, ["penalties"]),
    ],
)
def test_contradictions_are_refused_by_name(options, names):
    for name in names:
        with refused("contradictory_rules", says=name):
            Game.start("partners", house_rules(**options))


@pytest.mark.parametrize("options", [{"target": 300}, {"target_score": 0}, {"bag_limit": "5"}, {"preset": "none"}])
def test_an_unknown_option_or_value_is_refused_at_its_name(options):
    with refused("invalid_rules", f"/{next(iter(options))}"):
        house_rules(**options)
