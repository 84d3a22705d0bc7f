"""Changing the plan after the start, and two organizers at once."""

import pytest


def replan(event, *stages, **options):
    changed = event.api.patch(event.path, {"stages": stages}, **options)
    event.stages = [f"/stages/{stage.id}" for stage in changed.get("stages", ())] or event.stages
    return changed


def test_a_finished_tournament_gains_a_playoff(league):
    event = league.tournament("ABCD", "round_robin")
    event.play_by_seed()
    assert replan(event, {"format": "round_robin", "advance": 2}, {"format": "single_elimination"}).status == "running"
    event.start(1)
    assert event.pairs() == ["A-B"]


@pytest.mark.parametrize(
    ("before", "after", "added"),
    [
        ({"format": "round_robin"}, {"legs": 2}, 6),
        ({"format": "mixer", "stage_rounds": 1}, {"stage_rounds": 3}, 2),
        ({"format": "single_elimination"}, {"third_place": True}, 1),
    ],
)
def test_a_stage_that_was_played_out_gains_matches_and_can_lose_them_again(api, league, before, after, added):
    event = league.tournament("ABCD", before)
    event.play_by_seed()
    played = event.matches()
    api.put(event.stage, before | after)
    assert (event.matches()[: len(played)], len(event.matches(status="ready"))) == (played, added)
    api.put(event.stage, before)
    assert (event.matches(), event.status) == (played, "finished")


def test_a_swiss_gains_a_stage_round_but_loses_none_that_was_played(api, league):
    event = league.tournament("ABCD", {"format": "swiss", "stage_rounds": 1})
    event.play_by_seed()
    api.put(event.stage, {"format": "swiss", "stage_rounds": 2})
    event.pair(2)
    event.play_by_seed()
    assert api.put(event.stage, {"format": "swiss", "stage_rounds": 1}, expect=409).code == "already_started"
    assert api.put(event.stage, {"format": "swiss", "stage_rounds": 4}, expect=422).code == "too_many_stage_rounds"


def test_a_qualifying_knockout_is_played_to_its_end_once_nothing_follows(league):
    event = league.tournament(8, {"format": "single_elimination", "advance": 4}, "round_robin")
    event.play_by_seed()
    replan(event, {"format": "single_elimination"})
    assert event.pairs(status="ready") == ["E1-E4", "E2-E3"]


@pytest.mark.parametrize("change", [{"format": "swiss"}, {"groups": 2}, {"best_of": 3}, {"rules": {"bag_limit": 10}}])
def test_a_change_that_contradicts_what_was_played_is_refused(api, league, change):
    event = league.tournament("ABCD", "round_robin")
    event.win("A", "D")
    assert api.put(event.stage, {"format": "round_robin", **change}, expect=409).code == "already_started"


def test_the_cut_is_fixed_once_the_next_stage_starts(api, league):
    event = league.tournament("ABCD", {"format": "round_robin", "advance": 2}, "single_elimination")
    event.play_by_seed()
    api.put(event.stage, {"format": "round_robin", "advance": 3})
    event.start(1)
    assert len(event.table()) == 3
    assert api.put(event.stages[0], {"format": "round_robin", "advance": 2}, expect=409).code == "already_started"


def test_the_second_of_two_organizers_is_refused(api, league):
    event = league.tournament("ABCD", "swiss", "single_elimination")
    edits = [
        ("PATCH", event.path, "", {"name": "One"}, {"name": "Other"}),
        ("PUT", event.stages[1], "", {"format": "swiss"}, {"format": "round_robin"}),
        ("PUT", event.stage, "/tie-order", {"entry_ids": [event.ids["A"]]}, {"entry_ids": [event.ids["B"]]}),
        ("PATCH", f"/entries/{event.ids['A']}", "", {"checked_in": True}, {"status": "withdrawn"}),
        ("PATCH", f"/matches/{event.matches()[0].id}", "", {"scheduled_at": "2027-03-05T19:00Z"}, {"table": None}),
    ]
    for method, path, action, first, second in edits:
        seen = {"If-Match": api.get(path).response.headers["ETag"]}
        saved = api.send(method, path + action, first, headers=seen)
        assert api.send(method, path + action, second, headers=seen, expect=412).code == "version_differs"
        assert api.get(path) == saved


def test_a_result_does_not_stop_an_organizer_from_renaming_the_tournament(api, league):
    event = league.tournament("ABCD", "round_robin")
    seen = api.get(event.path)
    event.win("A", "B")
    assert api.patch(event.path, {"name": "Spring Open"}, version=seen.version).name == "Spring Open"


def test_a_swap_that_names_its_entries_happens_once(api, league):
    event = league.tournament("ABCD", "single_elimination", tables=2)
    one, other = event.matches(stage_round=1)
    swap = {"side": 1, "other_match_id": other.id, "other_side": 1}
    swap |= {"entry_ids": [event.ids["D"]], "other_entry_ids": [event.ids["C"]]}
    api.post(f"/matches/{one.id}/swap", swap)
    assert api.post(f"/matches/{one.id}/swap", swap, expect=409).code == "not_as_expected"
    assert [(match.table, match.sides[1].name) for match in event.matches(stage_round=1)] == [(1, "C"), (2, "D")]


def test_a_start_that_names_its_field_is_refused_if_that_has_changed(api, league):
    event = league.tournament("ABC", "swiss", start=False)
    seen = {"entry_ids": list(event.ids.values())}
    event.enter("D")
    assert api.post(f"{event.stage}/start", seen, expect=409).entries == list(event.ids.values())
    for status in (200, 409):
        api.post(f"{event.stage}/start", {"entry_ids": list(event.ids.values())}, expect=status)
