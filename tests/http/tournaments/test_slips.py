"""Score slips, and their codes."""

import re

import pytest


@pytest.fixture
def night(league, api):
    event = league.tournament("ABCDEF", {"format": "swiss", "stage_rounds": 2}, tables=2)
    event.find = lambda code, **options: api.get(f"{event.path}/slip", code=code, **options)
    return event


def printed(api, event, query=""):
    response = api.http.get(f"/fragments{event.path}/slips?{query}", headers={"Authorization": f"Bearer {api.token}"})
    assert response.status_code == 200
    return response.text


def codes(html):
    return re.findall(r"For the desk<br><b>([\d-]+)</b>", html)


def test_a_code_finds_its_match_wherever_it_is_played_and_after_its_result(night, api):
    match = night.matches()[0]
    api.patch(f"/matches/{match.id}", {"table": None})
    night.begin(match, {"winner": 0})
    assert night.find(match.slip_code).id == night.find(match.slip_code.replace("-", "")).id == match.id


def test_any_one_wrong_digit_or_two_that_change_places_is_noticed(night):
    code = night.matches()[0].slip_code.replace("-", "")
    wrong = {code[:at] + digit + code[at + 1 :] for at in range(len(code)) for digit in "0123456789"}
    wrong |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(len(code) - 1)}
    for typed in wrong - {code} | {"7", "table", "9" * 40}:
        assert night.find(typed, expect=422).code == "slip_mistyped"


@pytest.mark.parametrize("other", [0, 1])
def test_a_slip_from_before_a_swap_is_refused(night, api, other):
    drawn = night.matches()
    api.post(f"/matches/{drawn[0].id}/swap", {"side": 0, "other_match_id": drawn[other].id, "other_side": 1})
    assert night.find(drawn[0].slip_code, expect=409).cause == "other_sides"
    assert night.find(night.matches()[0].slip_code).id == drawn[0].id


def test_a_slip_from_an_earlier_draw_or_another_tournament_is_refused(night, league, api):
    old = night.matches()[0]
    api.post(f"{night.stage}/reset", {})
    night.start()
    elsewhere = league.tournament("YZ", "single_elimination").matches()[0]
    assert [night.find(match.slip_code, expect=409).cause for match in (old, elsewhere)] == ["no_match"] * 2


def test_slips_are_printed_for_the_tables_a_stage_round_or_one_match(night, api):
    drawn = night.matches()
    expected = [match.slip_code for match in drawn]
    assert codes(printed(api, night)) == expected[:2]
    assert codes(printed(api, night, f"stage={drawn[0].stage_id}&stage_round=1")) == expected
    assert codes(printed(api, night, f"match={drawn[2].id}")) == expected[2:]


def test_a_long_run_of_slips_comes_in_parts(night, api, monkeypatch):
    monkeypatch.setattr("spades_api.web.live.slips.SLIPS_AT_ONCE", 2)
    assert 'href="?stage_round=1&amp;part=2"' in printed(api, night, "stage_round=1")
    assert codes(printed(api, night, "stage_round=1&part=2")) == [night.matches()[2].slip_code]


def test_a_slip_shows_names_as_text_and_nothing_of_another_tournament(night, league, api):
    other = league.tournament(["<i>Y", "Z"], "single_elimination", tables=1)
    assert "&lt;i&gt;Y" in printed(api, other) and "<i>" not in printed(api, other)
    assert codes(printed(api, night, f"match={other.matches()[0].id}")) == []
    assert api.http.get(f"/fragments{night.path}/slips").status_code == 401
