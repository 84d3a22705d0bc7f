import pytest

from spades_rules.errors import ImpossibleSetup
from spades_rules.formats.advice import advise
from spades_rules.formats.catalog import FORMATS
from spades_rules.formats.kind import Field
from spades_rules.formats.plan import Format
from spades_rules.formats.setup import check_stages
from spades_rules.formats.shape import StageShape
from spades_rules.table import Mode
from tests.rules.formats.playing import field, play, played

SOLO, PARTNERS = Mode.SOLO, Mode.PARTNERS


def stage(format, **options):
    return StageShape(format=Format(format), **options)


KNOCKOUT = stage("single_elimination")


@pytest.mark.parametrize(
    ("stages", "mode", "entries", "code", "pointer"),
    [
        ([], SOLO, None, "no_stages", "/stages"),
        ([KNOCKOUT, stage("round_robin")], SOLO, None, "format_needs_teams", "/stages/1/format"),
        ([stage("mixer"), KNOCKOUT], PARTNERS, None, "mixer_among_team_stages", "/stages/1/format"),
        ([stage("swiss", groups=2)], PARTNERS, None, "option_not_for_format", "/stages/0/groups"),
        ([stage("single_elimination", third_place=True)], SOLO, 8, "option_not_for_mode", "/stages/0/third_place"),
        ([stage("mixer", stage_rounds=65)], SOLO, None, "option_out_of_range", "/stages/0/stage_rounds"),
        ([stage("round_robin", groups=0)], PARTNERS, 8, "option_out_of_range", "/stages/0/groups"),
        ([stage("swiss", advance=0), KNOCKOUT], PARTNERS, 8, "option_out_of_range", "/stages/0/advance"),
        ([KNOCKOUT], PARTNERS, 1, "too_few_entries", "/entries"),
        ([stage("mixer")], PARTNERS, 3, "too_few_entries", "/entries"),
        ([stage("swiss", advance=2), KNOCKOUT], SOLO, None, "too_few_entries", "/stages/0/advance"),
        ([KNOCKOUT], PARTNERS, 2049, "too_many_entries", "/entries"),
        ([stage("swiss")], SOLO, 5, "five_at_solo_tables", "/entries"),
        ([stage("mixer", advance=5), KNOCKOUT], SOLO, None, "five_at_solo_tables", "/stages/0/advance"),
        ([stage("round_robin", groups=4)], PARTNERS, 7, "too_many_groups", "/stages/0/groups"),
        ([stage("round_robin")], PARTNERS, 129, "group_too_large", "/stages/0/groups"),
        ([stage("round_robin", legs=5)], PARTNERS, 128, "too_many_matches", "/stages/0/legs"),
        ([stage("swiss", stage_rounds=40)], PARTNERS, 2048, "too_many_matches", "/stages/0/stage_rounds"),
        ([stage("swiss", stage_rounds=4)], PARTNERS, 4, "too_many_stage_rounds", "/stages/0/stage_rounds"),
        ([stage("swiss", advance=9), KNOCKOUT], PARTNERS, 8, "cut_too_large", "/stages/0/advance"),
        ([stage("round_robin", groups=2, advance=4), KNOCKOUT], PARTNERS, 7, "cut_too_large", "/stages/0/advance"),
        ([stage("single_elimination", advance=8), KNOCKOUT], PARTNERS, 8, "cut_too_large", "/stages/0/advance"),
        (
            [stage("swiss", advance=4), stage("swiss", advance=6), KNOCKOUT],
            SOLO,
            None,
            "cut_too_large",
            "/stages/1/advance",
        ),
    ],
)
def test_an_impossible_set_up_is_refused(stages, mode, entries, code, pointer):
    with pytest.raises(ImpossibleSetup) as refusal:
        check_stages(stages, mode, entries)
    assert (refusal.value.code, refusal.value.pointer) == (code, pointer)


@pytest.mark.parametrize(
    ("stages", "mode", "entries"),
    [
        ([stage("swiss", stage_rounds=5, advance=8), KNOCKOUT], PARTNERS, 23),
        ([stage("mixer", stage_rounds=3, advance=8), stage("single_elimination", advance_per_table=2)], SOLO, 30),
        ([stage("swiss", stage_rounds=5, advance=99)], PARTNERS, 5),
        ([stage("round_robin", groups=4, advance=1), stage("double_elimination")], PARTNERS, None),
        ([stage("open_play")], SOLO, 5),
    ],
)
def test_a_workable_set_up_is_accepted(stages, mode, entries):
    check_stages(stages, mode, entries)


def test_a_knockout_stops_at_its_cut_only_if_a_stage_follows():
    shape = stage("single_elimination", advance=4)
    assert len(FORMATS[shape.format].draw(Field(field(8), PARTNERS, is_last_stage=False), shape)) == 4
    assert len(FORMATS[shape.format].draw(Field(field(8), PARTNERS), shape)) == 7


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("size", [0, 2, 3, 5, 8, 23, 40])
def test_advice_counts_the_matches_that_are_then_played(size, mode):
    for advice in advise(size, mode):
        assert advice.possible == (advice.reason is None)
        if advice.possible:
            plan = FORMATS[advice.format].draw(Field(field(size), mode), stage(advice.format))
            draws = advice.stage_rounds if advice.format is Format.SWISS else 1
            assert len(played(play(plan, solo=mode is SOLO))) * draws == (advice.matches or 0)


def test_advice_is_in_plain_words():
    advice = {advice.format: advice for advice in advise(2048, PARTNERS)}
    assert list(advice) == list(Format)
    assert "16 groups" in advice[Format.ROUND_ROBIN].reason
    assert advice[Format.ROUND_ROBIN].code == "group_too_large"
    assert advice[Format.ROUND_ROBIN].facts == {"given": 1, "least": 16}
    summary = "Those who lose are out: 2047 matches in 11 stage rounds, 1 to 11 games each."
    assert advice[Format.SINGLE_ELIMINATION].summary == summary
