import pytest
from msgspec.structs import astuple, replace

from spades_rules import Charge, Game, Result, Round, Ruling, RulingKind, house_rules
from spades_rules.standings.records import side_results
from tests.rules.notation import game, lines, partners, places, refused, scores

POINTS, TRICKS, SET, MADE, FORFEIT = RulingKind


def ruled(notation, *rulings):
    return replace(Round.parse(notation), rulings=rulings)


def test_a_fine_has_a_line_with_its_reason():
    sheet = partners(ruled("7/7 6/6", Ruling(POINTS, 0, "Table talk", -25)))
    assert (scores(sheet), sheet.rounds[0].sides[0].lines[-1].note) == ([45, 60], "Table talk")


def test_a_named_penalty_hands_three_books_over():
    renege = {"name": "Renege", "kind": "tricks", "amount": -3, "handed_over": True}
    sheet = partners(Round([7, 7], [8, 5], penalties=[Charge("Renege", 0)]), penalties=[renege])
    assert (scores(sheet), sheet.rounds[0].tricks) == ([-70, 71], (8, 5, None, None))


def test_a_ruling_never_touches_a_nil():
    assert lines(partners(ruled("0/0 3/3 5/7 3/3", Ruling(SET, 0, "Renege"))))[:2] == [("set", -50), ("nil_made", 50)]
    assert scores(partners(ruled("0/0 3/3 5/7 3/3", Ruling(TRICKS, 0, "Renege", 1))))[0] == 50 + 50 + 3


def test_a_count_is_ruled_down_no_further_than_zero():
    assert scores(partners(ruled("0/1 12/12", Ruling(TRICKS, 0, "Renege", -3)), nil_bonus=None))[0] == 0


@pytest.mark.parametrize(
    ("ruling", "code"),
    [
        (Ruling(SET, 0, "?", 1), "bad_ruling"),
        (Ruling(POINTS, 0, "?"), "bad_ruling"),
        (Ruling(SET, 2, "?"), "no_such_side"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused(ruling, code):
    with refused(code):
        partners(ruled("7/7 6/6", ruling))


def test_time_ends_the_game_after_the_named_round():
    begun = game("partners", "7/7 6/6")
    assert (begun.call_time(1).scoresheet.ended_by, begun.call_time(2).finished) == ("time", False)
    level = begun.call_time(2).add_round(Round.parse("6/6 7/7"))
    assert level.scoresheet.status == "tie_break"
    assert level.add_round(Round.parse("6/6 7/7")).scoresheet.winner == 1
    with refused("wrong_last_round"):
        begun.call_time(3)


def test_those_who_forfeit_are_last_and_the_others_go_by_score():
    begun = game("solo", "5/5 3/3 3/3 2/2")
    sheet = begun.with_result(Result(forfeited=[0])).scoresheet
    assert (places(sheet), sheet.winner, sheet.ended_by) == ([4, 1, 1, 3], None, "forfeit")
    assert places(begun.with_result(Result(forfeited=[0, 1, 2, 3])).scoresheet) == [None] * 4


def test_final_scores_need_no_target_but_a_sole_leader():
    assert game("partners").with_result(Result([120, -30])).scoresheet.winner == 0
    with refused("shared_top_score"):
        game("partners").with_result(Result([120, 120]))


def test_a_correction_can_end_the_game_sooner_and_be_undone():
    played = game("partners", "7/7 6/6", "7/7 6/6", target_score=130)
    sooner = played.correct_round(1, Round.parse("13/13 1/0"))
    assert [(round_.counted, len(round_.sides)) for round_ in sooner.scoresheet.rounds] == [(True, 2), (False, 0)]
    assert sooner.correct_round(1, Round.parse("7/7 6/6")) == played
    assert not played.correct_round(1, Round.parse("8/7 6/6")).finished


def test_a_blind_bid_stays_allowed_when_the_deficit_is_corrected_away():
    played = game("partners", "4/3 6/10", "b0/0 3/4 5/5 4/4", preset="ten_bag")
    assert scores(played.correct_round(1, Round.parse("7/7 6/6")).scoresheet)[0] == 70 + 250


def test_bids_placed_first_are_used_with_the_tricks():
    bidding = game("partners").place_bids([7, 5])
    assert bidding.scoresheet.next_round.bids == (7, 5, None, None)
    assert bidding.add_round(Round(tricks=[8, 5])) == game("partners", "7/8 5/5")


def test_a_game_takes_no_round_after_its_end_or_past_two_hundred():
    with refused("game_finished"):
        game("partners", "7/7 6/6", target_score=70).add_round(Round.parse("7/7 6/6"))
    with refused("too_many_rounds"):
        game("partners", *["8/7 8/6"] * 201)


@pytest.mark.parametrize(
    ("mode", "result", "ended_by", "expected"),
    [
        ("partners", Result([240, 110], winner=1), "final_scores", [(2, 240, 110, False), (1, 110, 240, False)]),
        ("partners", Result([300, 300], winner=0), "final_scores", [(1, 300, 300, False), (2, 300, 300, False)]),
        ("partners", Result(winner=0), "winner_named", [(1, 0, 0, False), (2, 0, 0, False)]),
        ("partners", Result([240, 110], [0]), "forfeit", [(2, 240, 110, True), (1, 110, 240, False)]),
        (
            "solo",
            Result([50, 300, 510, None], [3]),
            "final_scores",
            [(3, 50, 510, False), (2, 300, 510, False), (1, 510, 300, False), (4, 0, 0, True)],
        ),
        (
            "solo",
            Result([-50, -20, -90, None], [3]),
            "final_scores",
            [(2, -50, -20, False), (1, -20, -50, False), (3, -90, -20, False), (4, 0, 0, True)],
        ),
    ],
)
def test_a_result_says_who_won_who_forfeited_and_the_scores(mode, result, ended_by, expected):
    game = Game.start(mode).with_result(result)
    assert (game.scoresheet.ended_by, [astuple(one) for one in side_results(game)]) == (ended_by, expected)


@pytest.mark.parametrize(
    ("result", "code"),
    [
        (Result(), "ambiguous_result"),
        (Result(winner=2), "no_such_side"),
        (Result(forfeited=[0], winner=0), "winner_forfeited"),
        (Result([300, None]), "score_missing"),
        (Result([300, 200], [0, 1]), "all_forfeited"),
    ],
)
def test_a_result_that_contradicts_itself_is_refused(result, code):
    with refused(code):
        Game.start("partners").with_result(result)


def test_a_penalty_that_is_handed_over_costs_a_solo_player_and_helps_nobody():
    rules = house_rules(penalties=[{"name": "Renege", "kind": "points", "amount": -50, "handed_over": True}])
    game = Game.start("solo", rules).add_round(Round([4, 3, 3, 3], [4, 3, 3, 3], penalties=[Charge("Renege", 0)]))
    assert [side.score for side in game.scoresheet.sides] == [-10, 30, 30, 30]
