from collections import Counter
from random import Random

import pytest

from spades_rules.formats.double_elimination import plan
from spades_rules.formats.match import MatchStatus
from spades_rules.formats.placings import knockout_places
from spades_rules.formats.plan import Bracket, Source
from tests.rules.formats.playing import by_chance, by_seed, field, finishing, is_over, play, played, withdrawals


@pytest.mark.parametrize("size", range(2, 65))
def test_all_but_the_champion_lose_twice(size):
    rng, matches = Random(size), plan(field(size))
    for _ in range(4):
        contested = play(matches, by_chance(rng))
        was_reset = contested[-1].verdict.status is MatchStatus.FINISHED
        assert was_reset == (contested[-2].verdict.winner == 1)
        assert len(played(contested)) == 2 * size - 2 + was_reset
        defeats = Counter(match.verdict.supplies(2)[0] for match in played(contested))
        places = knockout_places(contested)
        assert sorted(places.values())[:2] == [1, 2]
        assert all(defeats[entry] == (was_reset if places[entry] == 1 else 2) for entry in field(size))

        contested = play(matches, by_chance(rng, 0.3), leaving=withdrawals(rng, field(size), matches))
        assert is_over(contested)
        assert sorted(knockout_places(contested)) == field(size)


@pytest.mark.parametrize("size", range(2, 65))
def test_nobody_waits_on_a_bye(size):
    contested = play(plan(field(size), final_reset=False), lambda *_: None)
    to_play = [match for match in contested if match.verdict.status is not MatchStatus.BYE]
    assert len(to_play) == 2 * size - 2
    assert set(knockout_places(contested).values()) == {1}


def test_the_places_of_eight():
    assert knockout_places(play(plan(field(8)))) == {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 5, 7: 7, 8: 7}


def test_the_final_and_its_reset_follow_the_winners_bracket():
    *_, final, reset = matches = plan(field(8))
    assert (final.bracket, final.stage_round, reset.bracket, reset.stage_round) == (Bracket.FINAL, 4, Bracket.RESET, 5)
    assert matches[final.sides[0].match].bracket is Bracket.WINNERS
    assert reset.sides == (Source(13, 1), Source(13, 2))


def test_without_a_reset_the_final_decides():
    def upset(match, present):
        return finishing([1, 0]) if match.bracket is Bracket.FINAL else by_seed(match, present)

    assert knockout_places(play(plan(field(4), final_reset=False), upset)) == {2: 1, 1: 2, 3: 3, 4: 4}


def test_an_unbeaten_team_that_withdraws_gives_walkovers_on_both_sides():
    contested = play(plan(field(8)), leaving={1: 4})
    walkovers = [m.planned.bracket for m in contested if any(s.forfeited for s in m.verdict.side_results.values())]
    assert walkovers == [Bracket.WINNERS, Bracket.LOSERS]
    assert is_over(contested)


@pytest.mark.parametrize(("size", "expected"), [(8, 3), (16, 4), (32, 5), (64, 7)])
def test_the_first_possible_rematch_in_the_losers_bracket(size, expected):
    matches = plan(field(size))
    may_have_played: list[set[Source]] = []
    rematches = []
    for match in matches:
        first, second = (
            may_have_played[side.match] | {side} if isinstance(side, Source) else set() for side in match.sides
        )
        may_have_played.append(first | second)
        if match.bracket is Bracket.LOSERS and any(Source(met.match, 3 - met.place) in second for met in first):
            rematches.append(match.stage_round)
    assert min(rematches) == expected
