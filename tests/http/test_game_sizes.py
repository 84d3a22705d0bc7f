"""League games of 2, 5 and 6 players, and of three pairs."""

import pytest
from openskill.models import PlackettLuce

from tests.support.league import League, as_sent, side

SIX = ("Ada", "Ben", "Cy", "Dee", "Eve", "Fay")
PAIRS = ("Ada+Dee", "Ben+Eve", "Cy+Fay")
EVE_GOES_NIL = "2/2 3/3 1/1 1/1 0/0 1/1"


def statistics(league, name):
    return league.api.get(f"/players/{league.player_id(name)}/statistics")


@pytest.mark.parametrize(
    ("mode", "sides", "first_round", "scores"),
    [
        ("solo", SIX[:2], "7/8 6/5", [71, -60]),
        ("solo", SIX[:5], "4/4 3/3 2/2 1/1 0/0", [40, 30, 20, 10, 50]),
        ("solo", SIX, EVE_GOES_NIL, [20, 30, 10, 10, 50, 10]),
        ("partners", PAIRS, EVE_GOES_NIL, [30, 80, 20]),
        ("partners", PAIRS, "3/4 3/2 2/2", [31, -30, 20]),
    ],
)
def test_a_game_is_scored_listed_and_shown(api, audit, mode, sides, first_round, scores):
    league = League(api, public=True)
    game = league.game(*sides, mode=mode, rules={"max_rounds": 1})
    api.post(f"/games/{game.id}/rounds", as_sent(first_round, number=1))
    (listed,) = league.all("games")
    assert ([one.score for one in listed.sides], listed.winner) == (scores, scores.index(max(scores)))
    for page in (f"/games/{game.id}", league.path):
        shown = api.http.get(page).text
        assert all(one.replace("+", " &amp; ") in shown for one in sides)
    audit(league)


def test_fifth_and_sixth_places_count_and_follow_a_correction(api, league):
    api.patch(league.path, {"place_points": [10, 7, 5, 3, 2, 1]})
    game = league.result(dict(zip(SIX, [500, 400, 300, 200, 100, 50], strict=True)))
    assert league.table("played", "losses", "points", "average_place")[4:] == [("Eve", 1, 1, 2, 5), ("Fay", 1, 1, 1, 6)]
    api.put(f"/games/{game.id}/result", {"final_scores": [50, 400, 300, 200, 100, 500]}, version=game.version)
    assert league.table("points") == [("Fay", 10), ("Ben", 7), ("Cy", 5), ("Dee", 3), ("Eve", 2), ("Ada", 1)]
    ada = statistics(league, "Ada")
    assert (ada.average_place, ada.streaks.current, [one.losses for one in ada.opponents]) == (6, -1, [1] * 5)


def test_one_game_of_six_is_enough_for_head_to_head(api, league):
    api.patch(league.path, {"tie_breaks": ["points", "head_to_head"]})
    league.result(dict(zip(SIX, [500, 50, 100, 200, 300, 400], strict=True)))
    assert league.table("head_to_head")[1:] == [("Fay", 1), ("Eve", 0.75), ("Dee", 0.5), ("Cy", 0.25), ("Ben", 0)]


def test_three_teams_credit_a_nil_to_its_bidder_once_the_seats_are_known(api, league):
    teams = [league.add("teams", name=pair, player_names=pair.split("+")).id for pair in PAIRS]
    game = league.game(*teams, mode="partners", first_dealer=4, rules={"max_rounds": 1})
    assert (game.seats, game.next_round.first_bidder) == (6, 5)
    api.post(f"/games/{game.id}/rounds", as_sent(EVE_GOES_NIL, number=1, seats_known=True))
    assert [statistics(league, name).nils_made for name in SIX] == [0, 0, 0, 0, 1, 0]
    assert [one.name for one in statistics(league, "Eve").partners] == ["Ben"]
    assert league.table("average_place", by="teams") == [("Ben+Eve", 1), ("Ada+Dee", 2), ("Cy+Fay", 3)]


@pytest.mark.parametrize(("mode", "sides"), [("solo", SIX[:2]), ("solo", SIX), ("partners", PAIRS)])
def test_every_side_is_rated(league, mode, sides):
    league.result({who: 500 - 10 * at for at, who in enumerate(sides)}, mode=mode)
    model, names = PlackettLuce(), [who.split("+") for who in sides]
    rated = model.rate([[model.rating(name=name) for name in own] for own in names])
    expected = {one.name: one.mu for own in rated for one in own}
    assert {row.name: row.mu for row in league.all("ratings")} == pytest.approx(expected)


def test_a_late_round_of_six_is_held_and_counted(api, league):
    game = league.game(*SIX, rounds=[EVE_GOES_NIL])
    api.post(f"/games/{game.id}/time-call", {"last_round": 1})
    held = api.post(f"/games/{game.id}/held-rounds", as_sent("1/1 1/1 1/1 1/1 1/0 4/4", number=2))
    assert held.tricks == [1, 1, 1, 1, 0, 4]
    api.post(f"/held-rounds/{held.id}/count")
    assert [one.score for one in api.get(f"/games/{game.id}").sides] == [30, 40, 20, 20, 40, 50]


def test_a_game_keeps_its_size_and_has_at_most_six_sides(api, league):
    game = league.game(*PAIRS, mode="partners")
    two = {"sides": [side(who) for who in PAIRS[:2]]}
    assert api.patch(f"/games/{game.id}", two, version=game.version, expect=422).code == "wrong_side_count"
    seven = {"mode": "solo", "sides": [side(who) for who in (*SIX, "Gus")]}
    assert api.post(f"{league.path}/games", seven, expect=422).errors[0].pointer == "/sides"
