"""The calls that need no token and store nothing."""

import json

import pytest

from tests.support.docs import code_blocks
from tests.support.league import as_sent


@pytest.fixture
def anyone(api):
    return api.holding(None)


def test_a_scoresheet_gives_every_point_its_reason(anyone):
    sheet = anyone.post("/score", {"mode": "solo", "rounds": [as_sent("4/5 3/3 0/0 5/5")]}, expect=200)
    assert [(side.score, side.place) for side in sheet.sides] == [(41, 3), (30, 4), (50, 1), (50, 1)]
    assert sheet.rounds[0].sides[0].lines == [{"reason": "bid_made", "points": 40}, {"reason": "bags", "points": 1}]
    assert (sheet.status, sheet.next_round.dealer, sheet.next_round.first_bidder) == ("in_progress", 0, 1)


def test_rounds_after_the_end_come_back_not_counted(anyone):
    body = {"mode": "solo", "seats": 3, "rules": {"target_score": 70}, "rounds": [as_sent("7/7 5/5 5/5")] * 2}
    assert [(one.counted, len(one.sides)) for one in anyone.post("/score", body).rounds] == [(True, 3), (False, 0)]


def test_each_preset_can_be_sent_back_in_full(anyone):
    presets = anyone.get("/presets")["items"]
    assert [preset.name for preset in presets] == ["five_bag", "ten_bag", "team_bid"]
    for preset in presets:
        assert anyone.post("/score", {"mode": "partners", "rules": preset.rules}).rules == preset.rules


@pytest.mark.parametrize(
    ("body", "code", "pointer"),
    [
        ({"rules": {"target_score": None}}, "contradictory_rules", "/rules/target_score"),
        ({"rules": {"target": 300}}, "invalid_fields", "/rules/target"),
        ({"seats": 3}, "wrong_seat_count", "/seats"),
        ({"rounds": [as_sent("7/7 6/6", number=2)]}, "wrong_round_number", "/rounds/0/number"),
        ({"rounds": [as_sent("7/7 6/6")] * 201}, "invalid_fields", "/rounds"),
        ({"rounds": [{"bids": [7, 6], "plays": ["AS", "as"]}]}, "repeated_card", "/rounds/0/plays/1"),
    ],
)
def test_a_refusal_points_at_its_cause(anyone, body, code, pointer):
    problem = anyone.post("/score", {"mode": "partners", **body}, expect=422)
    assert (problem.code, problem.errors[0].pointer) == (code, pointer)


def test_the_referee(anyone):
    assert anyone.post("/referee/trick", {"cards": ["AD", "10d", "4D", "2S"]}).winner == 3
    assert anyone.post("/referee/legal-cards", {"hand": ["AS", "2H"], "trick": ["KH"]}).cards == ["2H"]
    problem = anyone.post("/referee/legal-cards", {"hand": ["AS"], "trick": ["AS"]}, expect=422)
    assert (problem.code, problem.errors[0].pointer) == ("repeated_card", "/trick/0")


def test_the_referee_plays_with_the_deck_of_the_rules(anyone):
    rules = {"top_trumps": ["BJ", "LJ", "2D", "2S"], "removed_cards": ["2C", "2H"]}
    assert anyone.post("/referee/trick", {"cards": ["AS", "2d", "LJ", "2S", "AD", "KD"], "rules": rules}).winner == 2
    assert anyone.post("/referee/legal-cards", {"hand": ["2D", "9D"], "trick": ["BJ"], "rules": rules}).cards == ["2D"]
    leading = {"hand": ["AS", "9D"], "rules": {"spades_lead_any_time": True}}
    assert anyone.post("/referee/legal-cards", leading).cards == ["AS", "9D"]
    for body, pointer in (
        ({"cards": ["AS", "BJ"]}, "/cards/1"),
        ({"cards": ["2C", "BJ"], "rules": rules}, "/cards/0"),
        ({"cards": ["AS", "KS"], "rules": {"top_trumps": ["ZZ"]}}, "/rules/top_trumps/0"),
    ):
        assert anyone.post("/referee/trick", body, expect=422).errors[0].pointer == pointer


def test_notes_keep_their_lines_are_inherited_and_are_cleared_by_null(api, league):
    notes = "<b>No phones</b>\n\n\tBar shuts at 11\n".ljust(4000, "é")
    api.patch(league.path, {"rules": {"notes": notes.replace("\n", "\r\n")}})
    for path in (league.path, f"/games/{league.game().id}", league.tournament(4, "swiss").path):
        assert api.get(f"{path}/rules").sections[-1] == {"heading": "Notes", "sentences": [notes]}
    assert api.get(f"{league.path}/rules").text.endswith(f"\n\nNotes\n{notes}")
    assert league.game(rules={"notes": None}).rules.notes is None
    for bad, code in ((notes + "!", "too_long"), ("No\0phones", "control_character")):
        assert api.patch(league.path, {"rules": {"notes": bad}}, expect=422).errors[0].code == code


def test_a_sheet_is_written_for_the_table_that_is_asked_for(api, anyone, league):
    assert "partner" in api.get(f"{league.path}/rules").text
    solo = api.get(f"{league.path}/rules", mode="solo", seats=5, card_play="true").text
    assert ("partner" in solo, "A round has 10 tricks." in solo, "Follow suit" in solo) == (False, True, True)
    assert "partner" not in api.get(f"/games/{league.game().id}/rules").text
    assert "three seats apart" in anyone.post("/rules", {"mode": "partners", "seats": 6}).text
    assert anyone.post("/rules", {"mode": "partners", "seats": 3}, expect=422).code == "wrong_seat_count"
    assert api.get(f"{league.path}/rules", mode="partners", seats=3, expect=422).code == "wrong_seat_count"
    too_high = {"mode": "solo", "seats": 6, "rules": {"min_bid": 9}}
    assert anyone.post("/rules", too_high, expect=422).code == "contradictory_rules"


def test_rules_in_plain_english(api, anyone, league):
    assert "- A side must bid at least 4." in anyone.post("/rules", {"rules": {"preset": "team_bid"}}).text
    game = league.game(rules={"target_score": 250})
    assert "250 points" in api.get(f"/games/{game.id}/rules").text
    assert "500 points" in api.get(f"{league.path}/rules").text


@pytest.mark.parametrize("recipe", code_blocks("docs/rules.md", "json"), ids=lambda recipe: str(len(recipe)))
def test_a_recipe_of_the_rules_page_gives_its_scores(anyone, recipe):
    body = json.loads(recipe)
    expected = body.pop("scores")
    assert [side.score for side in anyone.post("/score", body).sides] == expected


@pytest.mark.parametrize(
    ("played", "last_round", "result", "expected"),
    [
        (["7/8 5/5"], 1, None, ("finished", "time", 0)),
        (["7/8 5/5"], 2, None, ("in_progress", None, None)),
        (["6/6 7/7", "7/7 6/6"], 2, None, ("tie_break", "time", None)),
        (["6/6 7/7", "7/7 6/6", "5/5 8/8"], 2, None, ("finished", "time", 1)),
        (["7/8 5/5"], None, {"forfeited": [0]}, ("finished", "forfeit", 1)),
        (["7/8 5/5"], 1, {"winner": 1}, ("finished", "winner_named", 1)),
        ([], None, {"final_scores": [510, 320]}, ("finished", "final_scores", 0)),
    ],
)
def test_a_time_call_and_a_result_give_what_a_stored_game_gives(api, anyone, played, last_round, result, expected):
    league = api.post("/leagues", {"name": "Thursdays"})
    sides = [{"player_names": ["Ann", "Cy"]}, {"player_names": ["Bo", "Di"]}]
    path = f"/games/{api.post(f'/leagues/{league.id}/games', {'mode': 'partners', 'sides': sides}).id}"
    rounds = [as_sent(one) for one in played]
    for number, round_ in enumerate([*rounds, None], 1):
        if number == last_round:
            api.post(f"{path}/time-call", {"last_round": last_round})
        if round_:
            api.post(f"{path}/rounds", round_ | {"number": number})
    if result:
        api.put(f"{path}/result", result, version=api.get(path).version)
    stored = api.get(path)

    body = {"mode": "partners", "rounds": rounds, "last_round": last_round, "result": stored.result}
    sheet = anyone.post("/score", body)
    assert (sheet.status, sheet.ended_by, sheet.winner) == expected
    stored["sides"] = [{name: side[name] for name in sheet.sides[0]} for side in stored.sides]
    assert sheet == {name: stored[name] for name in sheet}


def test_a_wrong_time_call_or_result_is_pointed_at(anyone):
    early = anyone.post("/score", {"mode": "solo", "last_round": 2}, expect=409)
    assert (early.code, early.errors[0].pointer, early.most) == ("wrong_last_round", "/last_round", 1)
    level = anyone.post("/score", {"mode": "partners", "result": {"final_scores": [9, 9]}}, expect=422)
    assert (level.code, level.errors[0].pointer) == ("shared_top_score", "/result/final_scores")
