"""Who can see a page, and what a bad address gets."""

from urllib.parse import quote

import pytest

from tests.support.league import League

MARKUP = '<script>"x"</script>'


def pages_of(league, name="Hidden"):
    """One of each live page, each of which shows the name."""
    tournament = league.tournament([name, "Kings"], "round_robin", tables=1, name=name)
    game = tournament.win(name, "Kings")
    league.result({f"{name}+Cy": 500, "Ben+Dee": 0})
    competitors = f"/teams/{game.sides[0].team_id}", f"/players/{league.player_id(name)}"
    return [league.path, *competitors, f"/games/{game.id}", tournament.path, f"{tournament.path}/tv"]


def test_a_private_page_is_the_same_shell_as_one_that_does_not_exist(league, fetch):
    for path in pages_of(league):
        absent = "/".join("9" * 16 if part.isdigit() else part for part in path.split("/"))
        for prefix, status in (("", 200), ("/fragments", 401)):
            private, missing = fetch(f"{prefix}{path}?season=x"), fetch(f"{prefix}{absent}?season=x")
            assert (private.status_code, private.text) == (missing.status_code, missing.text)
            assert private.status_code == status
            assert "ETag" not in private.headers


def test_a_fragment_needs_a_live_token_of_its_own_league_even_for_a_304(api, league, fetch):
    paths = pages_of(league)
    revoked = league.add("tokens", name="Gone", role="viewer")
    api.delete(f"/tokens/{revoked.id}")
    refused = {
        None: 401,
        "spades_never_issued": 401,
        revoked.token: 401,
        League(api).client("organizer").token: 404,
        api.post(f"/v1{paths[3]}/scoring-links").token: 403,
    }
    viewer = league.client("viewer").token
    for path in paths:
        seen = fetch(f"/fragments{path}", viewer)
        assert "Hidden" in seen.text
        assert seen.headers["Cache-Control"] == "private, no-cache"
        assert fetch(f"/fragments{path}", viewer, If_None_Match=seen.headers["ETag"]).status_code == 304
        for token, status in refused.items():
            answer = fetch(f"/fragments{path}", token, If_None_Match=seen.headers["ETag"])
            assert (answer.status_code, "Hidden" in answer.text) == (status, False)
            assert "Hidden" not in fetch(path, token).text


def test_a_public_page_comes_rendered_until_its_league_is_made_private(api, public, fetch):
    tags = {}
    for path in pages_of(public):
        page = fetch(path)
        assert page.text.startswith("<!doctype html>")
        assert "Hidden" in page.text
        tags[path] = page.headers["ETag"]
    api.patch(public.path, {"public": False})
    for path, tag in tags.items():
        shell = fetch(path, If_None_Match=tag)
        assert (shell.status_code, "Hidden" in shell.text) == (200, False)


def test_the_home_page_lists_no_private_league(api, fetch):
    League(api, name="Kept quiet")
    League(api, public=True)
    home = fetch("/").text
    assert 'href="/leagues/' in home
    assert "Kept quiet" not in home


def test_names_are_escaped_under_a_strict_policy(api, fetch):
    league = League(api, name=MARKUP, public=True)
    league.add("seasons", name=MARKUP)
    league.add("divisions", name=MARKUP)
    for path in (*pages_of(league, MARKUP), "/", "/pad", "/tournaments/1/cards", "/tournaments/1/slips"):
        page = fetch(path)
        assert "<script>" not in page.text
        assert " style=" not in page.text
        assert page.headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
        assert page.headers["Referrer-Policy"] == "no-referrer"
        assert "Set-Cookie" not in page.headers


@pytest.mark.parametrize("value", ["0", "-1", "1.5", "9" * 30, "9" * 15, "\x00", "\ud7ff", MARKUP, "x" * 3000])
def test_a_bad_query_is_ignored_or_explained(public, fetch, value):
    query = [f"{key}={quote(value)}" for key in ("season", "by", "division", "page", "stage", "round", "whole")]
    for path in pages_of(public):
        for asked in (*query, "season=1&season=2", "season=all&all_seasons=x", "%ff=%ff"):
            page = fetch(f"{path}?{asked}")
            assert (page.status_code, page.headers["Content-Type"][:9]) in ((200, "text/html"), (422, "text/html"))
            assert "<script>" not in page.text


def test_a_query_cannot_reach_into_another_league(league, public, fetch):
    season, tournament = league.add("seasons", name="Hidden"), league.tournament(2, "round_robin")
    own = public.tournament(2, "round_robin")
    assert fetch(f"{public.path}?season={season.id}").status_code == 422
    assert fetch(f"{own.path}?stage={tournament.stage.split('/')[-1]}").status_code == 422
    assert fetch(f"{public.path}?utm_source=chat").status_code == 200


@pytest.mark.parametrize("path", ["/leagues/0", "/games/x", f"/teams/{'9' * 17}", "/static/%2e%2e/routes.py"])
def test_a_bad_path_is_not_found(fetch, path):
    assert fetch(path).status_code == 404


def test_only_an_organizer_can_issue_table_cards(api, public, fetch):
    tournament = public.tournament(4, "single_elimination", tables=2, name=MARKUP)
    path = f"/fragments{tournament.path}/cards"
    link = api.post(f"{tournament.path}/scoring-links", {"tables": [1]})["items"][0].token
    others = [public.client("viewer").token, public.client("scorekeeper").token, League(api).client("organizer").token]
    assert [fetch(path, token, "POST").status_code for token in (None, link, *others)] == [401, 403, 403, 403, 403]

    organizer = public.client("organizer").token
    assert fetch(path, organizer).status_code == 405
    assert [fetch(f"{path}?tables={bad}", organizer, "POST").status_code for bad in ("3", "0", "x")] == [422] * 3
    sheet = fetch(f"{path}?tables=2", organizer, "POST")
    assert sheet.headers["Cache-Control"] == "no-store"
    assert "<script>" not in sheet.text
    assert "Gathering 5 bags costs 50 points" in sheet.text
    (issued,) = [part.partition('"')[0] for part in sheet.text.split("/pad#token=")[1:]]
    assert api.holding(issued).get("/me").table == 2

    tournament.play_by_seed()
    assert fetch(path, organizer, "POST").json()["code"] == "tournament_finished"
