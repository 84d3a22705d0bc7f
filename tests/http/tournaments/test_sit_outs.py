"""Who has no match in a stage round."""


def sitting_out(night, **query):
    return [(one.stage_round, one.name) for one in night.api.all(f"{night.stage}/sit-outs", **query)]


def test_each_of_an_odd_round_robin_sits_out_once(league):
    night = league.tournament(3, "round_robin")
    numbers, names = zip(*sitting_out(night), strict=True)
    assert (numbers, sorted(names)) == ((1, 2, 3), ["E1", "E2", "E3"])
    assert sitting_out(night, stage_round=2) == [(2, names[1])]


def test_a_group_that_has_finished_is_not_sitting_out(league):
    night = league.tournament(5, {"format": "round_robin", "groups": 2})
    assert sorted(name for _, name in sitting_out(night)) == ["E1", "E4", "E5"]


def test_latecomers_did_not_sit_out_the_rounds_before_they_came(league):
    night = league.tournament(4, {"format": "mixer", "stage_rounds": 3})
    night.play_by_seed(stage_round=1)
    night.enter("Late")
    assert sitting_out(night)[0] == (2, "Late")
    night.play_by_seed(stage_round=2)
    night.enter("Later")
    assert [one for one in sitting_out(night) if one[0] < 3] == [(2, "Late")]


def test_whoever_comes_back_did_not_sit_out_the_rounds_that_they_missed(league):
    night = league.tournament(5, {"format": "mixer", "stage_rounds": 3})
    night.change("E5", status="withdrawn")
    night.play_by_seed(stage_round=1)
    night.change("E5", status="active")
    assert [number for number, _ in sitting_out(night)] == [2, 3]


def test_a_match_dropped_by_an_early_end_is_no_sit_out(league, api):
    night = league.tournament(4, "round_robin", tables=1)
    api.post(f"{night.stage}/close", {})
    assert len(night.matches()) == 1
    assert sitting_out(night) == []


def test_a_bye_is_no_sit_out(league):
    assert sitting_out(league.tournament(3, "swiss")) == []
