from collections import Counter
from random import Random

import pytest

from spades_rules.formats.match import MatchStatus
from spades_rules.formats.placings import knockout_places
from spades_rules.formats.plan import Bracket, Source
from spades_rules.formats.single_elimination import plan, plan_solo
from tests.rules.formats.playing import (
    all_forfeit,
    by_chance,
    by_seed,
    entries_of,
    field,
    is_over,
    play,
    played,
    withdrawals,
)

SOLO_SIZES = [3, 4, *range(6, 65)]


def places(contested):
    return [place for _, place in sorted(knockout_places(contested).items())]


def shape(matches):
    return [[side if isinstance(side, Source) else len(side) for side in match.sides] for match in matches]


def test_eight_are_seeded_as_usual():
    assert [entries_of(match) for match in plan(field(8))[:4]] == [[1, 8], [4, 5], [2, 7], [3, 6]]
    assert places(play(plan(field(8)))) == [1, 2, 3, 3, 5, 5, 5, 5]
    assert places(play(plan(field(8), third_place=True))) == [1, 2, 3, 4, 5, 5, 5, 5]


@pytest.mark.parametrize("size", range(2, 65))
def test_any_field_of_teams(size):
    rng, matches = Random(size), plan(field(size))
    byes = sorted(match.sides[0][0] for match in matches if () in match.sides)
    assert byes == field(len(matches) + 1 - size)
    assert matches[-1].bracket is Bracket.FINAL

    contested = play(matches, by_chance(rng))
    assert len(played(contested)) == size - 1
    assert sorted(places(contested)) == [1] + [(1 << (rank.bit_length() - 1)) + 1 for rank in range(1, size)]

    matches = plan(field(size), third_place=True)
    assert len(played(play(matches))) == size - 1 + (size >= 4)
    for _ in range(5):
        contested = play(matches, by_chance(rng, 0.3), leaving=withdrawals(rng, field(size), matches))
        assert is_over(contested)
        assert len(places(contested)) == size


@pytest.mark.parametrize("groups", range(2, 17))
@pytest.mark.parametrize("each", [2, 3, 4])
def test_qualifiers_from_one_group_are_kept_apart(groups, each):
    rng, entries = Random(groups), field(groups * each)
    for _ in range(10):
        group_of = dict(zip(entries, [g for _ in range(each) for g in rng.sample(range(groups), groups)], strict=True))
        matches = plan(entries, group_of=group_of)
        assert shape(matches) == shape(plan(entries))
        opening = [entries_of(match) for match in matches if match.stage_round == 1]
        assert sorted(pair[0] for pair in opening if len(pair) == 1) == field(2 * len(opening) - len(entries))
        top_half = [entry for pair in opening[: len(opening) // 2] for entry in pair]
        assert (1 in top_half) != (2 in top_half)
        counts = Counter(group_of[entry] for entry in top_half)
        assert all(abs(2 * counts[group] - each) <= 1 for group in range(groups))
        assert all(len({group_of[entry] for entry in pair}) == len(pair) for pair in opening)


def test_a_qualifying_knockout_stops_at_its_survivors():
    assert places(play(plan(field(7), survivors=4))) == [1, 1, 1, 1, 5, 5, 5]
    assert places(play(plan(field(5), survivors=3, third_place=True))) == [1, 1, 3, 4, 5]
    assert places(play(plan_solo(field(8), survivors=4), solo=True)) == [1, 1, 1, 1, 5, 5, 7, 7]


def test_those_still_in_share_the_top():
    def only_the_first_match(match, present):
        return by_seed(match, present) if 8 in present.values() else None

    assert places(play(plan(field(8)), only_the_first_match)) == [1] * 7 + [8]


@pytest.mark.parametrize(("forfeiting", "expected"), [({2, 3}, [1, 3, 3, 2]), ({1, 2}, [1, 1, 3, 4])])
def test_both_sides_forfeit_a_semi_final_or_the_final(forfeiting, expected):
    def result(match, present):
        return all_forfeit(present) if set(present.values()) == forfeiting else by_seed(match, present)

    contested = play(plan(field(4), third_place=True), result)
    assert is_over(contested)
    assert places(contested) == expected


def test_the_final_is_still_open_after_the_match_for_third_place():
    def all_but_the_final(match, present):
        return None if match.bracket is Bracket.FINAL else by_seed(match, present)

    contested = play(plan(field(4), third_place=True), all_but_the_final)
    assert contested[-1].verdict.status is MatchStatus.READY
    assert places(contested) == [1, 1, 3, 4]


def test_withdrawals_leave_one_entry():
    contested = play(plan(field(4)), leaving={1: 0, 2: 0, 3: 0})
    assert is_over(contested)
    assert places(contested) == [2, 2, 2, 1]


def test_eight_solo_players_fill_two_tables_and_then_a_final_table():
    contested = play(plan_solo(field(8)), solo=True)
    assert [sum(match.entry_ids, ()) for match in contested] == [(1, 4, 5, 8), (2, 3, 6, 7), (1, 2, 4, 3)]
    assert places(contested) == [1, 2, 3, 4, 5, 5, 7, 7]


@pytest.mark.parametrize("size", [12, 16, 20, 32, 64])
def test_two_who_go_on_from_one_table_are_parted(size):
    for match in plan_solo(field(size))[:-1]:
        came_from = [side.match for side in match.sides if isinstance(side, Source)]
        assert len(set(came_from)) == len(came_from)


@pytest.mark.parametrize("per_table", [1, 2, 3])
def test_any_solo_field_converges_on_one_final_table(per_table):
    for size in SOLO_SIZES:
        rng, matches = Random(size), plan_solo(field(size), advance_per_table=per_table)
        assert (matches[-1].bracket, matches[-1].advancing) == (Bracket.FINAL, 1)
        assert all(len(m.sides) == 1 or m.advancing < len(m.sides) in (3, 4) for m in matches)
        called = Counter(side for match in matches for side in match.sides if isinstance(side, Source))
        assert called == Counter(Source(i, p + 1) for i, m in enumerate(matches[:-1]) for p in range(m.advancing))
        byes = [match.sides[0] for match in matches if len(match.sides) == 1 and match.stage_round == 1]
        assert byes == [(seed,) for seed in field(len(byes))]
        assert per_table == 3 or len(byes) == sum(len(match.sides) == 1 for match in matches)

        assert sorted(places(play(matches, by_chance(rng), solo=True)))[:3] == [1, 2, 3]
        contested = play(matches, by_chance(rng, 0.3), solo=True, leaving=withdrawals(rng, field(size), matches))
        assert is_over(contested)
        assert len(places(contested)) == size
