"""Buying back into open play and into a knockout."""

import random

import pytest

from tests.support.tournament import placing


def buy(event, name, method="POST", **options):
    return event.api.send(method, f"/entries/{event.ids[name]}/re-enter", **options)


def meet(event, *best_first):
    event.api.post(f"{event.stage}/matches", {"matches": [{"entry_ids": [event.ids[name] for name in best_first]}]})
    return event.win(*best_first)


def test_open_play_gives_a_fresh_record(api, league):
    event = league.tournament(2, "open_play")
    first = meet(event, "E1", "E2")
    assert buy(event, "E2", expect=409).cause == "not_offered"
    api.patch(event.path, {"max_buy_backs": 1})
    assert [buy(event, "E2").buy_backs for _ in range(2)] == [1, 1]
    assert event.table("wins", "losses") == [("E1", 1, 0), ("E2", 0, 0)]
    assert league.table("wins", "losses", by="teams") == [("E1", 1, 0), ("E2", 0, 1)]
    assert api.patch(event.path, {"max_buy_backs": 0}, expect=409).cause == "limit_used"
    assert [buy(event, "E2", "DELETE").buy_backs for _ in range(2)] == [0, 0]
    assert event.table("wins", "losses") == [("E1", 1, 0), ("E2", 0, 1)]

    buy(event, "E2")
    meet(event, "E2", "E1")
    event.correct(first, "E2", "E1")
    assert event.table("wins", "losses") == [("E2", 1, 0), ("E1", 0, 2)]
    assert buy(event, "E2", expect=409).cause == "limit"
    assert buy(event, "E2", "DELETE", expect=409).cause == "played_since"


def test_a_knockout_gives_the_lowest_seeds_bye(league):
    event = league.tournament(6, "single_elimination", max_buy_backs=1)
    assert buy(event, "E6", expect=409).cause == "still_in"
    event.win("E3", "E6")
    assert [buy(event, "E6").buy_backs for _ in range(2)] == [1, 1]
    assert event.pairs(status="ready") == ["E2-E6", "E4-E5"]
    assert event.places()["E6"] == 1
    buy(event, "E6", "DELETE")
    assert event.pairs(status="ready") == ["E2-E3", "E4-E5"]
    buy(event, "E6")
    for pair in (("E6", "E2"), ("E4", "E5"), ("E6", "E3"), ("E1", "E4"), ("E6", "E1")):
        event.win(*pair)
    assert event.places() == {"E6": 1, "E1": 2, "E3": 3, "E4": 3, "E2": 5, "E5": 5}


def test_a_called_match_is_not_disturbed(league):
    event = league.tournament(3, "single_elimination", max_buy_backs=1, tables=1)
    event.win("E2", "E3")
    assert buy(event, "E3", expect=409).cause == "no_place"


def test_other_formats_have_none(league):
    assert buy(league.tournament(4, "round_robin", max_buy_backs=1), "E1", expect=409).cause == "format"


@pytest.mark.parametrize("played", [False, True])
def test_a_correction_that_revives_the_first_life_undoes_the_buy_back(api, league, played):
    event = league.tournament(6, "single_elimination", max_buy_backs=1)
    lost = event.win("E3", "E6")
    buy(event, "E6")
    if played:
        event.win("E6", "E2")
        assert event.correct(lost, "E6", "E3", expect=409).code == "would_void_matches"
    event.correct(lost, "E6", "E3", void_dependents=played)
    assert event.pairs(status="ready") == ["E2-E6", "E4-E5"]
    assert event.match("E2", "E6").stage_round == 2
    assert api.get(f"/entries/{event.ids['E6']}").buy_backs == 0


@pytest.mark.parametrize("format_", ["single_elimination", "double_elimination"])
@pytest.mark.parametrize("seed", range(2))
def test_nobody_is_ever_in_two_places(api, league, format_, seed):
    chance, games = random.Random(seed), []
    event = league.tournament(11, format_, max_buy_backs=2)
    for _ in range(45):
        roll, name = chance.random(), chance.choice(list(event.ids))
        if roll < 0.5 and (ready := event.matches(status="ready")):
            sides = chance.sample([side.name for side in chance.choice(ready[:3]).sides], 2)
            games.append(event.win(*sides))
            answer = buy(event, sides[1], expect=...)
        elif roll < 0.75 and games:
            game = chance.choice(games)
            sides = chance.sample([side.name for side in game.sides], 2)
            answer = event.correct(game, *sides, void_dependents=True, expect=...)
        elif roll < 0.85:
            answer = buy(event, name, "DELETE", void_dependents=True, expect=...)
        else:
            status = "withdrawn" if roll < 0.92 else "active"
            answer = api.patch(f"/entries/{event.ids[name]}", {"status": status}, void_dependents=True, expect=...)
        assert answer.response.status_code < 500
        to_play = [match for match in event.matches() if match.status in ("waiting", "ready", "in_progress")]
        seated = [id_ for match in to_play for side in match.sides for id_ in side.entry_ids]
        assert len(seated) == len(set(seated))


@pytest.mark.parametrize("format_", ["open_play", "single_elimination"])
def test_the_live_pages_label_a_buy_back(api, league, format_):
    api.patch(league.path, {"public": True})
    event = league.tournament(6, format_, max_buy_backs=1)
    meet(event, "E3", "E6") if format_ == "open_play" else event.win("E3", "E6")
    for method, labels in (("POST", 1), ("DELETE", 0)):
        buy(event, "E6", method)
        for path in (event.path, f"/embed{event.path}"):
            assert api.http.get(path).text.count("Bought back" if format_ == "open_play" else "buy-back") == labels


@pytest.mark.parametrize("format_", ["open_play", "single_elimination"])
def test_leaving_and_coming_back_keeps_a_buy_back(league, format_):
    event = league.tournament(6, format_, max_buy_backs=1)
    meet(event, "E3", "E6") if format_ == "open_play" else event.win("E3", "E6")
    buy(event, "E6")
    before = event.table("wins", "losses"), event.pairs(status="ready")
    event.change("E6", status="withdrawn")
    assert event.change("E6", status="active").buy_backs == 1
    assert (event.table("wins", "losses"), event.pairs(status="ready")) == before


def test_a_loss_is_signed_off_first_and_a_corrected_score_keeps_the_buy_back(api, league):
    event, scorer = (
        league.tournament(6, "single_elimination", max_buy_backs=1, sign_off=True),
        league.client("scorekeeper"),
    )
    path = f"/matches/{event.match('E3', 'E6').id}"
    game = scorer.post(f"{path}/games", {"number": 1, "result": placing(["E3", "E6"], ["E3", "E6"])})
    assert buy(event, "E6", expect=409).cause == "busy"
    api.post(f"{path}/sign-off", version=api.get(path).version)
    buy(event, "E6")
    scorer.put(f"/games/{game.id}/result", {"final_scores": [520, 300]}, version=api.get(f"/games/{game.id}").version)
    assert api.get(path).awaiting_sign_off
    assert event.pairs(status="ready") == ["E2-E6", "E4-E5"]
    assert api.get(f"/entries/{event.ids['E6']}").buy_backs == 1
