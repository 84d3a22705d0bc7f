from spades_rules.formats.match import Contender, Length, MatchStatus, SideResult, settle
from tests.rules.formats.playing import all_forfeit

TEAMS = [Contender((1,), seed=1), Contender((2,), seed=2)]
BEST_OF_3 = Length(3)
TWO_ON_POINTS = Length(2, total_points=True)


def game(ours, theirs):
    return {0: SideResult(1 + (ours < theirs), ours, theirs), 1: SideResult(1 + (theirs < ours), theirs, ours)}


def test_best_of_three_is_finished_at_two_games_to_none():
    assert settle(TEAMS, [game(500, 0), game(0, 500)], length=BEST_OF_3).status is MatchStatus.IN_PROGRESS
    verdict = settle(TEAMS, [game(500, 0), game(510, 20)], length=BEST_OF_3)
    assert (verdict.status, verdict.winner, verdict.side_results[0].score) == (MatchStatus.FINISHED, 0, 1010)
    assert settle(TEAMS, [game(500, 0), game(510, 20), game(0, 500)], length=BEST_OF_3) == verdict


def test_level_totals_mean_one_more_game():
    games = [game(500, 400), game(400, 500)]
    assert settle(TEAMS, games, length=TWO_ON_POINTS).status is MatchStatus.IN_PROGRESS
    assert settle(TEAMS, [*games, game(490, 500)], length=TWO_ON_POINTS).winner == 1


def test_a_forfeit_loses_a_match_on_total_points():
    forfeit = {0: SideResult(2, forfeited=True), 1: SideResult(1)}
    assert settle(TEAMS, [game(500, 0), forfeit], length=TWO_ON_POINTS).moving_on == ((2,), (1,))


def test_nobody_moves_on_from_a_double_forfeit():
    for length in (Length(), BEST_OF_3, TWO_ON_POINTS):
        verdict = settle(TEAMS, [all_forfeit({0: 1, 1: 2})], length=length)
        assert (verdict.status, verdict.winner) == (MatchStatus.FINISHED, None)
        assert verdict.supplies(1) == verdict.supplies(2) == ()


def test_a_withdrawal_between_games_loses_the_series():
    assert settle([Contender((1,), absent=True), TEAMS[1]], [game(500, 0)], length=BEST_OF_3).winner == 1


def test_taking_back_the_winning_round_leaves_the_next_match_waiting():
    reopened = settle(TEAMS, begun=True)
    assert settle([Contender(reopened.supplies(1)), Contender((3,))]).status is MatchStatus.WAITING


def test_solo_players_play_their_second_game_without_a_no_show():
    players = [Contender((number,), seed=number) for number in range(4)]
    first = {0: SideResult(1, 300, 200), 1: SideResult(2, 200, 300), 2: SideResult(3, 100, 300)}
    first[3] = SideResult(4, forfeited=True)
    second = first | {1: SideResult(1, 450, 300), 0: SideResult(2, 300, 450)}
    assert settle(players, [first], length=TWO_ON_POINTS, solo=True).status is MatchStatus.IN_PROGRESS
    assert settle(players, [first, second], length=TWO_ON_POINTS, solo=True).moving_on == ((1,), (0,), (2,), (3,))
