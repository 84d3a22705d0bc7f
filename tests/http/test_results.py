"""Results that give scores, forfeits and a winner, from the table to the standings and through a sheet."""

import csv
import io

import pytest
from sqlalchemy import select

from spades_api.games.models import games
from tests.http.imports.sheets import counts, places, send
from tests.support.league import FOUR, League

FIGURES = ("wins", "forfeits", "points_for", "points_against", "average_place")
ON_SETS = {"final_scores": [240, 110], "winner": 1}
NO_SHOW = {"final_scores": [50, 300, 510, None], "forfeited": [3]}
PAIRS = ("Ada+Cy", "Ben+Dee")


def pairs(first, second, winners="Ada Cy", losers="Ben Dee"):
    return [(name, *first) for name in winners.split()] + [(name, *second) for name in losers.split()]


EXAMPLES = {
    "on sets": (ON_SETS, "final_scores", pairs((1, 0, 110, 240, 1), (0, 0, 240, 110, 2), "Ben Dee", "Ada Cy")),
    "level": (
        {"final_scores": [300, 300], "winner": 0},
        "final_scores",
        pairs((1, 0, 300, 300, 1), (0, 0, 300, 300, 2)),
    ),
    "winner alone": ({"winner": 0}, "winner_named", pairs((1, 0, 0, 0, 1), (0, 0, 0, 0, 2))),
    "no-show": (
        NO_SHOW,
        "final_scores",
        [("Cy", 1, 0, 510, 300, 1), ("Dee", 0, 1, 0, 0, 4), ("Ben", 0, 0, 300, 510, 2), ("Ada", 0, 0, 50, 510, 3)],
    ),
    "left early": (
        {"final_scores": [90, 200], "forfeited": [1]},
        "forfeit",
        pairs((1, 0, 90, 200, 1), (0, 1, 200, 90, 2)),
    ),
}


def export(league, kind):
    return league.api.get(f"{league.path}/exports/{kind}").response.content


@pytest.mark.parametrize("kind", ["results", "rounds"])
@pytest.mark.parametrize(("result", "ending", "table"), EXAMPLES.values(), ids=EXAMPLES)
def test_a_result_reaches_the_standings_and_survives_a_sheet(api, league, kind, result, ending, table):
    game = league.game(*(FOUR if result is NO_SHOW else PAIRS))
    game = api.put(f"/games/{game.id}/result", result)
    assert game.ended_by == ending
    assert sorted(league.table(*FIGURES)) == sorted(table)

    sheet, copy = export(league, kind), League(api)
    (row,) = csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")))
    forfeited = "".join(game.sides[side].name for side in result.get("forfeited", ()))
    assert row["Winner"].startswith(table[0][0])
    assert row["Forfeited"] == forfeited
    assert counts(send(copy, kind, sheet)) == (1, 0, 0)
    assert sorted(copy.table(*FIGURES)) == sorted(table)
    assert counts(send(league, kind, sheet)) == (0, 0, 1)


def test_only_an_exports_details_overrule_the_scores_unasked(api, league):
    aces, kings = league.teams("Aces", "Kings")
    league.game(aces, kings, result=ON_SETS, external_id="1")
    typed = "ID,Home,Away,Home score,Away score,Winner\n1,Aces,Kings,240,110,Kings"
    assert send(League(api), "results", typed, expect=422).code == "columns_unclear"
    edited = export(league, "results").replace(b'"Kings","final_scores"', b'"Aces","final_scores"')
    assert places(send(League(api), "results", edited, expect=422)) == [(2, "Winner")]

    other = League(api)
    other.result(dict(zip(other.teams("Kings", "Aces"), (110, 240), strict=True)), external_id="1")
    send(other, "results", export(league, "results"), expect=409)
    send(other, "results", export(league, "results"), update=True)
    assert other.table("wins", "points_for", by="teams") == [("Kings", 1, 110), ("Aces", 0, 240)]


def test_a_sheet_keeps_the_scores_of_those_who_played_on(league):
    header = ",".join(f"Player {seat},Score {seat}" for seat in range(1, 5))
    send(league, "results", f"{header}\nAda,50,Ben,300,Cy,510,Dee,F")
    assert sorted(league.table(*FIGURES)) == sorted(EXAMPLES["no-show"][2])


def test_scores_added_to_a_forfeit_are_rated(api, league):
    game = league.game(rounds=["4/5 3/3 2/2 3/3"], result={"forfeited": [3]})
    assert league.all("ratings") == []
    # The places are those that the round gave, so nothing has changed but that there are scores.
    api.put(f"/games/{game.id}/result", {"final_scores": [500, 300, 200, None], "forfeited": [3]}, version=game.version)
    assert [row.name for row in league.all("ratings")] == ["Ada", "Ben", "Cy"]


@pytest.mark.parametrize(
    ("result", "released"),
    [
        ({"final_scores": [240, 110]}, "dccf4a1742957f2cd916e59e939550a0195dde3dd2c98a2f3832146c175aecb6"),
        ({"forfeited": [1]}, "d57975797ccfd3471d90dabade643a7821c5f2c5f8fe5ad9f86e21eab5d7b7a6"),
    ],
)
def test_a_request_has_the_hash_that_the_first_release_stored(api, league, shared_database, result, released):
    body = {
        "mode": "partners",
        "sides": [{"player_names": ["Ada", "Cy"]}, {"player_names": ["Ben", "Dee"]}],
        "external_id": "g1",
        "played_at": "2026-10-01T19:00:00Z",
        "rules": {"target_score": 300},
        "rounds": [{"bids": [4, 3, 0, 5], "tricks": [5, 3, 0, 5]}],
    }
    game = league.add("games", **body, result=result)
    with shared_database[1].snapshot() as connection:
        assert connection.scalar(select(games.c.request_hash).where(games.c.id == game.id)) == released
    api.post(f"{league.path}/games", {**body, "result": {**result, "winner": 0}}, expect=409)
