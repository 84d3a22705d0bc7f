"""What the server works out or draws once, for every page."""

import re

import pytest

from spades_api.web.live import routes
from tests.support.league import League


def names_in(html):
    return re.findall(r'<span class="[\w ]+" dir="auto">([^<]+)</span>', html)


def test_a_leagues_table_takes_the_apis_filters_and_follows_results(api, league, fetch):
    path, viewer = f"/fragments{league.path}/standings", league.client("viewer").token
    league.result({"Ada": 10, "Ben": 300, "Cy": 200})
    assert names_in(fetch(f"{path}?limit=1", viewer).text) == ["Ben"]
    for _ in range(2):
        league.result({"Ada": 300, "Ben": 10, "Cy": 200})
    assert names_in(fetch(f"{path}?limit=1", viewer).text) == ["Ada"]
    assert names_in(fetch(f"{path}?by=teams&all_seasons=true", viewer).text) == []
    assert [fetch(path, token).status_code for token in (None, League(api).client("viewer").token)] == [401, 404]


def test_a_stages_tables_have_the_cut_and_any_tie_at_it(api, league, fetch):
    tournament = league.tournament(["A", "B", "C"], {"format": "round_robin", "advance": 2}, "single_elimination")
    path, viewer = f"/fragments{tournament.stage.removeprefix('/v1')}/standings", league.client("viewer").token
    assert fetch(path, viewer).text.count("Tied at the cut") == 3
    for winner, loser in ("CA", "CB", "BA"):
        tournament.win(winner, loser)
    table = fetch(path, viewer).text
    assert names_in(table) == ["C", "B", "A"]
    assert names_in(table.partition(' cut"')[2]) == ["B", "A"]
    assert [fetch(path, token).status_code for token in (None, League(api).client("viewer").token)] == [401, 404]


def test_an_entry_says_whether_it_is_in_the_draw(api, league):
    tournament = league.tournament(3, "round_robin", start=False, check_in=True)

    def entries():
        return api.get(f"{tournament.path}/entries")["items"]

    api.patch(f"/entries/{entries()[1].id}", {"checked_in": True})
    assert [entry.in_draw for entry in entries()] == [False, True, False]
    api.patch(tournament.path, {"check_in": False})
    assert [entry.in_draw for entry in entries()] == [True, True, True]


@pytest.mark.parametrize("bonus", [None, 200])
def test_a_game_says_whether_blind_is_on_offer_before_anyone_trails(api, bonus):
    league = League(api, rules={"blind_nil_bonus": bonus, "blind_deficit": 100, "special_bids": []})
    game = league.game("Ada+Cy", "Ben+Dee")
    assert (game.blind_on_offer, game.next_round.blind_allowed) == (bonus is not None, [False, False])


@pytest.mark.parametrize(
    ("method", "path", "status", "kind"),
    [
        ("GET", "/leagues/one", 404, "text/html"),
        ("GET", "/v1x", 404, "text/html"),
        ("GET", "/static/common/types.d.ts", 404, "text/html"),
        ("POST", "/desk", 405, "text/html"),
        ("GET", "/v1", 404, "application/problem+json"),
        ("GET", "/v1/leagues/one", 404, "application/problem+json"),
        ("GET", "/fragments/leagues/one", 404, "application/problem+json"),
    ],
)
def test_a_mistyped_address_is_a_page_for_people_and_a_problem_for_programs(fetch, method, path, status, kind):
    answer = fetch(path, method=method)
    assert (answer.status_code, answer.headers["Content-Type"].partition(";")[0]) == (status, kind)
    assert ("<h1>" in answer.text) == (kind == "text/html")
    assert ("Allow" in answer.headers) == (status == 405)


def test_a_fault_in_a_page_is_a_page_that_gives_nothing_away(fetch, monkeypatch):
    monkeypatch.setattr(routes, "list_leagues", lambda *_: {}["a secret"])
    answer = fetch("/")
    assert answer.status_code == 500
    assert "<h1>Something went wrong</h1>" in answer.text
    assert "secret" not in answer.text
