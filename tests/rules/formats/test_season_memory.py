"""Seasons of mixers, counted from their plans."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from spades_rules.formats import mixer
from spades_rules.formats.memory import Night, PastMatch, Visit, remember


def night_of(plan, here):
    return Night([PastMatch(match.stage_round, match.sides) for match in plan], dict.fromkeys(here, Visit()))


def memory_of(plans, fields, here):
    return remember(map(night_of, plans, fields), {player: player for player in here})


def season(fields, stage_rounds, seed, solo=False):
    plans = []
    for here in fields:
        memory = memory_of(plans, fields, here)
        plans.append(mixer.plan(here, stage_rounds, solo=solo, seed=seed * 100 + len(plans), memory=memory))
    return plans


def partners(*plans):
    return Counter(frozenset(side) for plan in plans for match in plan for side in match.sides)


def opponents(*plans):
    sides = (pair for plan in plans for match in plan for pair in combinations(match.sides, 2))
    return Counter(frozenset((a, b)) for one, other in sides for a in one for b in other)


def games(*plans):
    return Counter(player for plan in plans for match in plan for side in match.sides for player in side)


def pattern(plan):
    return [sorted(count(plan).values()) for count in (partners, opponents, games)]


@pytest.mark.parametrize("seed", range(5))
def test_ten_nights_of_fourteen(seed):
    plans = season([range(14)] * 10, 3, seed)
    assert len(partners(*plans)) >= 89
    assert max(partners(*plans).values()) <= 3
    assert max(games(*plans).values()) - min(games(*plans).values()) <= 1


def test_solo_players_meet_everyone_about_equally():
    met = opponents(*season([range(13)] * 10, 3, 1, solo=True))
    # 450 meetings among 78 pairs are 5.8 each.
    assert len(met) == 78
    assert 3 <= min(met.values()) <= max(met.values()) <= 8


@pytest.mark.parametrize("solo", [False, True])
@pytest.mark.parametrize(("field", "stage_rounds"), [(4, 3), (5, 4), (7, 5), (12, 11), (16, 5), (23, 4)])
def test_the_night_is_as_good_as_with_no_memory(field, stage_rounds, solo):
    *_, third = season([range(field)] * 3, stage_rounds, 0, solo)
    assert pattern(third) == pattern(mixer.plan(range(field), stage_rounds, solo=solo, seed=2))


def test_sit_outs_follow_the_nights_that_each_player_came_to():
    rng = Random(7)
    fields = [[p for p in range(19) if rng.random() < 0.8 and (p < 17 or week > 9)] for week in range(20)]
    ahead = Counter()
    for here, plan in zip(fields, season(fields, 3, 3), strict=True):
        for player in here:
            ahead[player] += games(plan)[player] - games(plan).total() / len(here)
    assert max(map(abs, ahead.values())) < 1


def test_a_redraw_remembers_too():
    fields = [range(14)] * 2
    earlier = season(fields, 3, 4)
    first = mixer.plan(range(14), 3, solo=False, seed=9, memory=memory_of(earlier, fields, range(14)))[:3]
    rest = mixer.plan(range(13), 3, solo=False, seed=9, history=first, memory=memory_of(earlier, fields, range(13)))
    assert max(partners(*earlier, first, rest).values()) == 1
    played = [games(first, rest)[player] for player in range(13)]
    assert max(played) - min(played) <= 1


def test_nobody_sat_out_the_stage_rounds_before_they_came_or_after_they_left():
    matches = [PastMatch(1, [[1, 2], [3, 4]]), PastMatch(2, [[1, 3], [2, 5]])]
    visits = {1: Visit(), 2: Visit(), 3: Visit(), 4: Visit(stayed=False), 5: Visit(arrived_in=2)}
    assert remember([Night(matches, visits)], {player: player for player in visits}).rested == {}


def test_strangers_have_no_memory():
    assert memory_of(season([range(4)], 3, 0), [range(4)], range(4, 8)) is None
