"""What holds under any rules, for any rounds."""

from contextlib import suppress
from itertools import accumulate

import msgspec
from hypothesis import assume, given, reject, settings
from hypothesis import strategies as st

from spades_rules import PRESETS, Game, InvalidRules, Round, RuleError, Ruling, RulingKind, house_rules
from spades_rules.rules import FailedNilTricks, SetScoring
from tests.rules import model

OPTIONS = {
    "preset": st.sampled_from(list(PRESETS)),
    "target_score": st.integers(1, 300),
    "losing_score": st.integers(-200, -1),
    "max_rounds": st.integers(1, 6),
    "min_rounds": st.integers(1, 4),
    "nil_bonus": st.none() | st.integers(0, 100),
    "failed_nil_tricks": st.sampled_from(FailedNilTricks),
    "bag_points": st.integers(-10, 2),
    "bag_limit": st.none() | st.integers(1, 10),
    "bags_carry_over": st.booleans(),
    "set_scoring": st.sampled_from(SetScoring),
    "first_round_min_tricks": st.integers(1, 4),
    "max_sets": st.integers(1, 4),
    "max_consecutive_sets": st.integers(1, 3),
    "boston_wins": st.booleans(),
    "boston_points": st.integers(0, 300),
    "set_at_double_bid": st.booleans(),
    "win_by": st.integers(1, 100),
    "failed_nil_is_set": st.booleans(),
    "top_trumps": st.sampled_from([["BJ", "LJ"], ["BJ", "LJ", "2D", "2S"], ["AH"]]),
    "removed_cards": st.sampled_from([["2C"], ["2C", "2H"]]),
}
BIDDING_OPTIONS = {
    "bids_by_team": st.booleans(),
    "min_player_bid": st.integers(1, 3),
    "exact_bids_banned": st.booleans(),
    "one_nil_per_team": st.booleans(),
}
TABLES = [*(("solo", seats) for seats in range(2, 7)), ("partners", 4), ("partners", 6)]


@st.composite
def bids_at(draw, game):
    """Bids that the rules allow."""
    rules, seats, sides = game.rules, game.table.seats, game.table.sides
    tricks = model.tricks_in_round(rules, seats)
    least = max(rules.min_bid or 0, rules.min_player_bid or 0)
    plain = st.integers(least, max(least, min(6, tricks * sides // seats)))
    if rules.one_nil_per_team and sides < seats:
        pairs = [draw(st.permutations([0, draw(plain) or 1])) for _ in range(sides)]
        bids = [pair[position] for position in (0, 1) for pair in pairs]
    else:
        bid = plain if rules.nil_bonus is None else plain | st.just(0)
        bids = draw(st.lists(bid, min_size=seats, max_size=seats))
    assume(model.allows(rules, sides, bids))
    return bids


@st.composite
def rounds_at(draw, game):
    seats, tricks = game.table.seats, model.tricks_in_round(game.rules, game.table.seats)
    cuts = sorted(draw(st.lists(st.integers(0, tricks), min_size=seats - 1, max_size=seats - 1)))
    taken = [high - low for low, high in zip([0, *cuts], [*cuts, tricks], strict=True)]
    side, reason = st.integers(0, game.table.sides - 1), st.just("Renege")
    counted = st.builds(
        Ruling, st.sampled_from([RulingKind.POINTS, RulingKind.TRICKS]), side, reason, st.integers(-3, 3)
    )
    decided = st.builds(Ruling, st.sampled_from([RulingKind.SET, RulingKind.MADE]), side, reason)
    rulings = draw(st.lists(counted | decided, max_size=2))
    if draw(st.integers(0, 19)) == 7:
        rulings.append(Ruling(RulingKind.FORFEIT, draw(side), "Cheating"))
    return Round(draw(bids_at(game)), taken, rulings=rulings)


@st.composite
def new_games(draw):
    mode, seats = draw(st.sampled_from(TABLES))
    options = draw(st.fixed_dictionaries({}, optional=OPTIONS | BIDDING_OPTIONS))
    try:
        return Game.start(mode, house_rules(**options), seats=seats)
    except InvalidRules:
        reject()


@st.composite
def tables(draw):
    """A game that has not begun, and some rounds for it."""
    game = draw(new_games())
    return game, draw(st.lists(rounds_at(game), min_size=1, max_size=8))


def entered(game, rounds):
    return Game.start(game.table.mode, game.rules, seats=game.table.seats, rounds=rounds)


@settings(max_examples=300)
@given(tables())
def test_lines_add_up_and_places_agree_with_the_winner(table):
    sheet = entered(*table).scoresheet
    for index, side in enumerate(sheet.sides):
        own = [round_.sides[index] for round_ in sheet.rounds if round_.counted]
        assert [one.points for one in own] == [sum(line.points for line in one.lines) for one in own]
        assert [one.score for one in own] == list(accumulate(one.points for one in own))
        assert side.score == own[-1].score
        assert 0 <= side.bags < (sheet.rules.bag_limit or 1000)
        assert side.place == 1 + sum(other.place < side.place for other in sheet.sides)
    assert (sheet.winner is not None) == (sheet.status == "finished") == (sheet.next_round is None)
    if sheet.winner is not None:
        assert [index for index, side in enumerate(sheet.sides) if side.place == 1] == [sheet.winner]
        contenders = [side.score for side in sheet.sides if not side.out]
        assert sheet.ended_by == "boston" or not contenders or sheet.sides[sheet.winner].score == max(contenders)


@given(tables(), st.data())
def test_a_correction_equals_the_same_game_entered_cleanly(table, data):
    game, rounds = table
    index, right = data.draw(st.integers(0, len(rounds) - 1)), data.draw(rounds_at(game))
    corrected = entered(game, rounds).correct_round(index + 1, right)
    assert corrected.scoresheet == entered(game, [*rounds[:index], right, *rounds[index + 1 :]]).scoresheet


@given(tables())
def test_a_game_entered_round_by_round_and_stored_between_equals_one_sent_whole(table):
    game, rounds = table
    whole = entered(game, rounds)
    assume(all(round_.counted for round_ in whole.scoresheet.rounds))
    for round_ in rounds:
        game = msgspec.json.decode(msgspec.json.encode(game.add_round(round_)), type=Game)
    assert (game, game.scoresheet) == (whole, whole.scoresheet)


@settings(max_examples=300)
@given(tables())
def test_scores_sets_and_the_ending_agree_with_the_model(table):
    game, rounds = table
    sheet, expected = entered(game, rounds).scoresheet, model.Tally(game.rules, game.table.sides)
    ended_by = None
    for round_, scored in zip(rounds, sheet.rounds, strict=True):
        if not scored.counted:
            break
        assert scored.tie_break == (ended_by is not None)
        expected.add(round_)
        assert [side.score for side in scored.sides] == expected.scores
        assert [side.bags for side in scored.sides] == expected.bags
        ended_by = "forfeit" if expected.forfeited else ended_by or expected.ending()
    assert ([side.sets for side in sheet.sides], sheet.ended_by) == (expected.sets, ended_by)
    assert sheet.winner not in expected.forfeited


@settings(max_examples=200)
@given(new_games(), st.data())
def test_bids_are_taken_exactly_when_the_model_allows_them(game, data):
    seats, placed = game.table.seats, None
    bids = data.draw(st.lists(st.integers(0, 5), min_size=seats, max_size=seats))
    with suppress(RuleError):
        placed = game.place_bids(bids)
    assert (placed is not None) == model.allows(game.rules, game.table.sides, bids)
