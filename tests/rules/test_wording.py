"""The printed sheet says what is true at its tables, and nothing else."""

import re

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from spades_rules import InvalidRules, Rules, describe, house_rules
from spades_rules.wording import RuleSheet
from tests.rules.test_properties import BIDDING_OPTIONS, OPTIONS, TABLES

BLIND_SIX = {"min_bid": 6, "max_bid": 13, "blind": True, "made": 120, "failed": -60}
BOTH_BLIND = {"blind_nil_bonus": 100, "special_bids": [BLIND_SIX]}
RENEGE = {"penalties": [{"name": "Renege", "kind": "set", "handed_over": True}]}

# Each option has a value that is in force at any table, with these beside it and whichever others are chosen.
BESIDE = {**BOTH_BLIND, "max_sets": 5, "blind_nil_deficit": 10}
IN_FORCE = {
    "target_score": 300,
    "losing_score": -200,
    "max_rounds": 9,
    "nil_bonus": 60,
    "blind_nil_bonus": 150,
    "blind_deficit": 100,
    "failed_nil_tricks": "bags",
    "bag_points": -1,
    "bag_limit": 10,
    "bag_penalty": 100,
    "bags_carry_over": False,
    "set_scoring": "zero",
    "tricks_per_round": 7,
    "min_bid": 3,
    "max_bid": 6,
    "banned_bids": [5],
    "min_table_bid": 6,
    "min_rounds": 2,
    "special_bids": [BLIND_SIX, {"min_bid": 6, "max_bid": 6, "made": 100, "failed": -100}],
    "first_round_bids_itself": True,
    "first_round_min_tricks": 1,
    "max_sets": 4,
    "max_consecutive_sets": 2,
    **RENEGE,
    "boston_wins": True,
    "spades_lead_any_time": True,
    "top_trumps": ["BJ", "LJ"],
    "removed_cards": ["2C"],
    "bids_by_team": True,
    "boston_points": 0,
    "set_at_double_bid": True,
    "win_by": 20,
    "blind_nil_deficit": 200,
    "min_player_bid": 2,
    "exact_bids_banned": True,
    "one_nil_per_team": True,
    "failed_nil_is_set": True,
    "notes": "No phones.",
}


def text(mode="partners", seats=4, *, card_play=False, minutes=None, **options):
    sections = describe(house_rules(**options), mode, seats, card_play=card_play, minutes=minutes)
    return " ".join(sentence for section in sections for sentence in section.sentences)


def test_rules_for_any_table_speak_of_sides():
    assert {
        "The game ends when a side has 350 points or more after a round.",
        "A side must bid at least 4.",
        "A bid of 10 to 13 instead scores +200 if made, and -100 if not.",
        "A side that is set 2 times is out.",
        "There is no nil.",
    } <= {sentence for section in describe(house_rules(preset="team_bid")) for sentence in section.sentences}


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"win_by": 20}, "500 points or more after a round, and leads the next team by at least 20."),
        (
            {"max_sets": 2, "failed_nil_is_set": True},
            "A failed nil counts as a set for this, but a team has at most one",
        ),
        ({"boston_wins": True, "min_rounds": 3}, "From round 3 on, taking every trick"),
        (
            {"boston_points": 200, "set_at_double_bid": True},
            "200 points in place of the bid and its bags, and is not a set",
        ),
        ({"set_at_double_bid": True}, "Falling short, or taking twice the bid or more, is a set"),
        ({**BOTH_BLIND, "blind_deficit": 100}, "at least 100 points to bid blind."),
        ({**BOTH_BLIND, "blind_deficit": 100, "blind_nil_deficit": 0}, "100 points to bid blind, other than nil."),
        ({"blind_nil_bonus": 100, "blind_deficit": 50, "blind_nil_deficit": 200}, "200 points to bid blind nil."),
        ({"min_player_bid": 2, "bids_by_team": True}, "at least 2, or nil, so a team's one bid is at least 4."),
        ({"mode": "solo", "min_player_bid": 3, "min_bid": 2}, "A player must bid at least 3, or nil."),
        ({"mode": None, "one_nil_per_team": True}, "With partners, exactly one player of each team must bid nil."),
        ({"mode": "solo", "failed_nil_tricks": "partner_or_bags"}, "A failed nil's tricks are bags."),
        (RENEGE, "Renege: the team is set, and the other team makes their bid, with no bags."),
        ({**RENEGE, "seats": 6}, "Renege: the team is set."),
        ({**RENEGE, "mode": "solo", "seats": None}, "the player is set. In a game of two players, the other makes"),
        ({"penalties": [{"name": "Cheating", "kind": "forfeit"}]}, "Cheating: the team loses the game at once."),
        ({"penalties": [{"name": "Misdeal", "kind": "made"}]}, "Misdeal: the team makes the bid, with no bags."),
        ({"top_trumps": ["BJ", "LJ", "2D"]}, "they are the big joker, the little joker and the 2 of diamonds."),
        ({"top_trumps": ["BJ", "LJ"], "card_play": True}, "The highest top trump wins the trick; with none,"),
        ({"top_trumps": ["BJ", "LJ"], "mode": "solo", "seats": (3, 4)}, "18 tricks with 3 players and 13 with 4."),
        ({"removed_cards": ["2C", "TH"]}, "without the 2 of clubs and the 10 of hearts. A round has 12 tricks."),
        ({"minutes": 40}, "A game has 40 minutes on the clock. When it runs out, play goes on until time is called."),
    ],
)
def test_what_is_said(options, says):
    assert says in text(**options)


@pytest.mark.parametrize(
    ("rules", "moot"),
    [
        ({"mode": "solo"}, {"bids_by_team": True}),
        ({"mode": "solo"}, {"one_nil_per_team": True}),
        ({"target_score": None, "max_rounds": 4}, {"win_by": 20}),
        ({"min_rounds": 4, "max_rounds": 4}, {"target_score": 200, "losing_score": -100}),
        ({}, {"failed_nil_is_set": True}),
        ({"nil_bonus": None, "max_sets": 2}, {"failed_nil_is_set": True, "failed_nil_tricks": "bags"}),
        ({}, {"blind_deficit": 100, "blind_nil_deficit": 50}),
        ({"blind_nil_bonus": 100, "blind_nil_deficit": 50}, {"blind_deficit": 100}),
        ({"max_sets": 2}, {"max_consecutive_sets": 2}),
        ({"max_consecutive_sets": 1}, {"max_sets": 3}),
        ({"max_bid": 5}, {"banned_bids": [7], "special_bids": [BLIND_SIX], "blind_deficit": 100}),
        ({}, {"max_bid": 13, "min_bid": 1, "min_rounds": 1, "removed_cards": ["BJ"], "notes": " "}),
    ],
)
def test_an_option_that_changes_nothing_is_not_printed(rules, moot):
    assert text(**rules | moot) == text(**rules)


def test_a_tie_is_mentioned_only_if_a_game_could_end_in_one():
    assert ["is shared" in text(win_by=20, max_rounds=rounds) for rounds in (None, 8)] == [False, True]


def test_card_play_is_given_only_as_far_as_it_is_set_or_asked_for():
    usual = ["leads first", "Follow suit", "The highest spade wins", "may not be led"]
    assert [words in text(card_play=True) for words in usual] == [True] * 4
    assert [words in text(top_trumps=["BJ"], spades_lead_any_time=True) for words in usual] == [False] * 4
    assert "may not be led" not in text(card_play=True, spades_lead_any_time=True)


@pytest.mark.parametrize(
    ("usual", "other", "expected"),
    [
        ({"max_bid": 9}, {}, ["This does not apply: “A team may bid at most 9.”"]),
        ({}, {"nil_bonus": None}, ["There is no nil."]),
        ({"notes": "No phones"}, {"notes": "Filmed"}, ["These are the notes:", "Filmed"]),
        (
            {"spades_lead_any_time": True},
            {},
            ["A spade may not be led until one has been played, unless the leader holds only spades."],
        ),
        ({}, {"blind_deficit": 100}, []),
    ],
)
def test_how_one_sheet_differs_from_another(usual, other, expected):
    before, after = (RuleSheet(house_rules(**options), "partners", 4) for options in (usual, other))
    assert after.changes_from(before) == expected


@given(
    st.fixed_dictionaries({}, optional=OPTIONS | BIDDING_OPTIONS | {"penalties": st.just(RENEGE["penalties"])}),
    st.sampled_from([*TABLES, ("solo", None), ("partners", None), (None, None)]),
    st.booleans(),
)
def test_any_rules_can_be_put_in_words_and_solo_ones_have_no_partner(options, table, card_play):
    try:
        said = text(*table, card_play=card_play, minutes=30, **options)
    except InvalidRules:
        reject()
    assert not re.search(r"\bNone\b(?! of)|\.\.|  |[^.]$", said)
    assert table[0] != "solo" or not re.search("partner|team|pair", said, re.IGNORECASE)


@given(st.sets(st.sampled_from(list(IN_FORCE))), st.sampled_from(TABLES))
def test_every_option_that_is_in_force_changes_the_text(chosen, table):
    # The higher of a player's two lowest bids hides the other, and a team with one bid can't be made to bid nil.
    rivals = {"min_player_bid": "min_bid", "one_nil_per_team": "bids_by_team"}
    rivals |= {other: one for one, other in rivals.items()}
    for name in Rules.__struct_fields__:
        others = BESIDE | {one: IN_FORCE[one] for one in chosen - {name, rivals.get(name), "one_nil_per_team"}}
        moot = table[0] == "solo" and name in ("bids_by_team", "one_nil_per_team")
        assert (text(*table, **others | {name: IN_FORCE[name]}) == text(*table, **others)) == moot, name


def test_a_tie_at_the_target_is_not_said_to_need_less_than_the_winning_lead():
    def on_ties(**options):
        winning = describe(house_rules(max_rounds=8, **options), "partners")[0]
        return [sentence.split(",")[0] for sentence in winning.sentences if "shared" in sentence]

    assert on_ties(win_by=50) == ["If the top score is shared at any ending but the target"]
    assert on_ties() == on_ties(win_by=50, target_score=None) == ["If the top score is shared"]
