import pytest


def seating(event, stage_round):
    return sorted(len(match.sides) for match in event.matches(stage_round=stage_round))


@pytest.mark.parametrize(
    ("format_", "second"), [("swiss", [3] * 4), ("mixer", [3] * 4), ("single_elimination", [4, 4])]
)
def test_twelve_play_at_tables_of_three(league, format_, second):
    event = league.tournament(12, {"format": format_, "tables_of_three": True}, mode="solo")
    event.play_by_seed(stage_round=1)
    if format_ == "swiss":
        event.pair(2)
    assert (seating(event, 1), seating(event, 2)) == ([3] * 4, second)


def test_a_mixer_that_is_drawn_again_keeps_to_threes(league):
    event = league.tournament(16, {"format": "mixer", "stage_rounds": 2, "tables_of_three": True}, mode="solo")
    event.change("E16", status="withdrawn")
    assert seating(event, 2) == [3] * 5


def test_the_option_is_fixed_once_the_stage_is_drawn(api, league):
    event = league.tournament(12, "swiss", mode="solo")
    assert api.put(event.stage, {"format": "swiss", "tables_of_three": True}, expect=409).code == "already_started"


def test_the_advice_takes_the_option(api):
    advice = api.get("/format-advice", entries=12, mode="solo", tables_of_three=True)["items"]
    assert next(one.matches for one in advice if one.format == "swiss") == 4 * 4


def test_rules_that_three_cannot_play_are_refused_before_the_night(api, league):
    body = {"name": "Open", "mode": "solo", "rules": {"max_bid": 4, "min_table_bid": 13}}
    api.post(f"{league.path}/tournaments", body | {"stages": [{"format": "swiss"}]})
    at_threes = body | {"stages": [{"format": "swiss", "tables_of_three": True}]}
    problem = api.post(f"{league.path}/tournaments", at_threes, expect=422)
    assert (problem.code, problem.options) == ("contradictory_rules", ["min_table_bid", "max_bid"])
