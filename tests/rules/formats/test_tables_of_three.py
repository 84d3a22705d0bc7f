from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades_rules import Mode
from spades_rules.errors import ImpossibleSetup
from spades_rules.formats import swiss
from spades_rules.formats.advice import advise
from spades_rules.formats.catalog import FORMATS
from spades_rules.formats.kind import Field
from spades_rules.formats.plan import Bracket, Format, Source
from spades_rules.formats.setup import check_stages
from spades_rules.formats.shape import StageShape
from tests.rules.formats.playing import by_chance, entries_of, field, is_over, opponents, play, stage_rounds

SIZES = st.integers(3, 70).filter(lambda size: size != 5)
DRAWN = [Format.SWISS, Format.MIXER, Format.SINGLE_ELIMINATION]


def draw(format_, size, seed=0, **options):
    shape = StageShape(format=format_, **{"tables_of_three": True, **options})
    return FORMATS[format_].draw(Field(field(size), Mode.SOLO, seed), shape)


def seating(matches):
    return sorted(len(match.sides) for match in matches)


def assert_all_sit_at_the_most_threes(matches, size):
    assert sorted(entry for match in matches for entry in entries_of(match)) == field(size)
    assert seating(matches) == [3] * (size // 3 - size % 3) + [4] * (size % 3)


@pytest.mark.parametrize("format_", DRAWN)
@pytest.mark.parametrize(("threes", "tables"), [(False, [4, 4, 4]), (True, [3, 3, 3, 3])])
def test_twelve_sit_at_fours_unless_threes_are_preferred(format_, threes, tables):
    assert seating(next(stage_rounds(draw(format_, 12, tables_of_three=threes)))) == tables


@settings(max_examples=25, deadline=None)
@given(SIZES, st.integers(1, 3), st.integers(0, 99))
def test_every_stage_round_of_a_mixer_has_the_most_threes(size, length, seed):
    drawn = list(stage_rounds(draw(Format.MIXER, size, seed, stage_rounds=length)))
    assert len(drawn) == length
    for matches in drawn:
        assert_all_sit_at_the_most_threes(matches, size)


@pytest.mark.parametrize("size", [12, 15, 16, 18])
def test_nobody_meets_twice_in_a_short_mixer(size):
    assert set(opponents(draw(Format.MIXER, size, stage_rounds=3)).values()) == {1}


@settings(max_examples=25, deadline=None)
@given(SIZES, st.integers(0, 99))
def test_every_swiss_stage_round_has_the_most_threes(size, seed):
    rng, played = Random(seed), []
    for number in (1, 2, 3):
        met = opponents(played)
        records = [
            swiss.Record(entry, rng.randrange(number), tuple(sum(pair) - entry for pair in met if entry in pair), 0)
            for entry in field(size)
        ]
        pairing = swiss.pair(sorted(records, key=lambda one: -one.points), number, solo=True, threes=True)
        assert_all_sit_at_the_most_threes(pairing.matches, size)
        assert size < 12 or number > 2 or pairing.rematches == 0
        played += pairing.matches


@given(SIZES, st.sampled_from([1, 2]), st.integers(0, 99))
def test_a_knockout_reaches_one_final_with_more_threes_and_no_more_byes(size, per_table, seed):
    matches = draw(Format.SINGLE_ELIMINATION, size, advance_per_table=per_table)
    usual = draw(Format.SINGLE_ELIMINATION, size, advance_per_table=per_table, tables_of_three=False)
    opening, usual_opening = (seating(next(stage_rounds(plan))) for plan in (matches, usual))
    assert sum(opening) == size
    assert opening.count(3) >= usual_opening.count(3)
    assert seating(matches).count(1) == opening.count(1) == usual_opening.count(1)
    assert set(seating(matches)) <= {1, 3, 4}
    if per_table == 2:
        assert all(seating(one).count(4) < 3 for one in stage_rounds(matches))
    called = Counter(side for match in matches for side in match.sides if isinstance(side, Source))
    assert called == Counter(Source(i, p + 1) for i, m in enumerate(matches[:-1]) for p in range(m.advancing))
    assert matches[-1].bracket is Bracket.FINAL
    assert is_over(play(matches, by_chance(Random(seed), 0.2), solo=True))


def test_the_advice_counts_the_extra_tables():
    counts = {one.format: (one.matches, one.stage_rounds) for one in advise(12, Mode.SOLO, tables_of_three=True)}
    assert [counts[format_] for format_ in DRAWN] == [(16, 4), (20, 5), (4 + 2 + 1, 3)]
    assert advise(12, Mode.PARTNERS, tables_of_three=True) == advise(12, Mode.PARTNERS)


@pytest.mark.parametrize(
    ("format_", "mode", "more", "code"),
    [
        (Format.SWISS, Mode.PARTNERS, {}, "option_not_for_mode"),
        (Format.OPEN_PLAY, Mode.SOLO, {}, "option_not_for_format"),
        (Format.SINGLE_ELIMINATION, Mode.SOLO, {"advance_per_table": 3}, "option_out_of_range"),
    ],
)
def test_it_is_refused_where_it_can_not_apply(format_, mode, more, code):
    with pytest.raises(ImpossibleSetup) as refusal:
        check_stages([StageShape(format=format_, tables_of_three=True, **more)], mode, None)
    assert refusal.value.code == code
    assert "tables_of_three" in refusal.value.detail
