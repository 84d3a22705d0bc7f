"""Starting, finding, editing and voiding games."""

import pytest

from tests.support.league import FOUR, League, as_sent, side

SOLO = {"mode": "solo", "sides": [side(name) for name in FOUR]}


def test_a_game_by_plain_names_adds_the_players_once(league):
    first, second = league.game(), league.game(" ada ", "BEN", "Cy", "Eve")
    assert first.response.status_code == 201
    assert first.response.headers["Location"] == f"/v1/games/{first.id}"
    assert [one.name for one in second.sides] == ["Ada", "Ben", "Cy", "Eve"]
    assert [player.name for player in league.all("players")] == [*FOUR, "Eve"]
    assert (first.next_round.number, first.next_round.dealer, first.next_round.first_bidder) == (1, 3, 0)


def test_a_team_side_copies_its_players_as_they_are_now(api, league):
    aces = league.add("teams", name="Aces", player_names=["Ada", "Cy"])
    game = league.game(aces.id, "Ben+Dee")
    api.patch(f"/teams/{aces.id}", {"player_names": ["Ada", "Eve"]})
    assert api.get(f"/games/{game.id}").sides[0].player_names == ["Ada", "Cy"]
    assert [(one.name, one.seats_known) for one in game.sides] == [("Aces", False), ("Ben & Dee", True)]


def test_only_a_side_that_names_a_team_counts_for_it(league):
    aces = league.add("teams", name="Aces", player_names=["Ada", "Cy"])
    league.result({"Ada+Cy": 500, "Ben+Dee": 100})
    stand_in = {"team_id": aces.id, "player_names": ["Ada", "Eve"]}
    league.add("games", mode="partners", sides=[stand_in, side("Ben+Dee")], result={"final_scores": [500, 0]})
    assert league.table("played", by="teams") == [("Aces", 1)]
    assert dict(league.table("played")) == {"Ada": 2, "Cy": 1, "Eve": 1, "Ben": 2, "Dee": 2}


@pytest.mark.parametrize(
    ("mode", "sides", "code", "pointer"),
    [
        ("solo", ["Ada"], "wrong_side_count", "/sides"),
        ("partners", ["Ada+Ben"], "wrong_side_count", "/sides"),
        ("partners", ["Ada+Ben", "Cy+Dee", "Eve+Fay", "Gus+Hal"], "wrong_side_count", "/sides"),
        ("solo", ["Ada", "Ben", "ada"], "player_repeated", "/sides/2"),
        ("solo", ["Ada+Dee", "Ben", "Cy"], "wrong_player_count", "/sides/0"),
        ("partners", ["Ada", "Ben+Dee"], "wrong_player_count", "/sides/0"),
        ("partners", ["Ada+Ada", "Ben+Dee"], "player_repeated", "/sides/0/player_names"),
        ("partners", ["Ada+Cy", 2**50], "unknown_reference", "/sides/1/team_id"),
    ],
)
def test_bad_sides_are_refused_and_add_no_player(api, league, mode, sides, code, pointer):
    problem = api.post(f"{league.path}/games", {"mode": mode, "sides": [side(who) for who in sides]}, expect=422)
    assert (problem.code, problem.errors[0].pointer) == (code, pointer)
    assert league.all("players") == []


def test_a_whole_game_is_stored_entirely_or_not_at_all(api, league):
    rounds = [as_sent("4/5 3/3 0/0 5/5"), as_sent("4/5 3/3 0/0 5/4")]
    problem = api.post(f"{league.path}/games", {**SOLO, "rounds": rounds}, expect=422)
    assert (problem.code, problem.errors[0].pointer) == ("wrong_trick_count", "/rounds/1/tricks")
    assert league.all("games") == league.all("players") == []


def test_an_external_id_makes_a_game_safe_to_send_again(api, league):
    body = {**SOLO, "external_id": "phone-7", "rounds": [as_sent("4/5 3/3 0/0 5/5")]}
    first = api.post(f"{league.path}/games", body, expect=201)
    assert api.post(f"{league.path}/games", body, expect=200).id == first.id
    assert api.post(f"{league.path}/games", {**body, "rounds": []}, expect=409).code == "external_id_taken"
    league.add("seasons", name="2027")
    assert api.post(f"{league.path}/games", body, expect=201).id != first.id


def test_a_whole_or_dated_game_is_stored_once_though_a_season_begins_before_its_repeat(api, league):
    whole = {**SOLO, "external_id": "a", "rules": {"target_score": 50}, "rounds": [as_sent("6/6 3/3 2/2 2/2")]}
    dated = {**SOLO, "external_id": "b", "played_at": "2027-01-01T19:00:00Z"}
    ids = [league.add("games", **body).id for body in (whole, dated)]
    league.add("seasons", name="2027")
    assert [api.post(f"{league.path}/games", body, expect=200).id for body in (whole, dated)] == ids


def test_a_game_layers_its_rules_over_the_leagues_and_keeps_a_copy(api):
    league = League(api, rules={"preset": "ten_bag", "target_score": 300})
    own, afresh = league.game(rules={"nil_bonus": 60}), league.game(rules={"preset": "five_bag"})
    api.patch(league.path, {"rules": {"target_score": 100}})
    rules = api.get(f"/games/{own.id}").rules
    assert (rules.target_score, rules.bag_limit, rules.nil_bonus) == (300, 10, 60)
    assert (afresh.rules.target_score, afresh.rules.bag_limit) == (500, 5)
    assert api.get(league.path).rules.bag_limit == 10


def test_a_voided_game_leaves_the_standings_until_it_is_restored(api, league):
    game = league.result({"Ada+Cy": 500, "Ben+Dee": 100})
    path = f"/games/{game.id}"
    api.delete(path, expect=428)
    api.delete(path, version=game.version + 1, expect=412)
    assert api.delete(path, version=game.version).status == api.get(path).status == "void"
    assert league.table("played")[0] == ("Ada", 0)
    assert api.put(f"{path}/result", {"forfeited": [0]}, expect=409).code == "game_void"
    assert api.post(f"{path}/restore").status == "finished"
    assert league.table("played")[0] == ("Ada", 1)


def test_a_friendly_stays_out_of_standings_and_ratings(api, league):
    game = league.result({"Ada+Cy": 500, "Ben+Dee": 100}, ranked=False)
    assert (league.table("played")[0], league.all("ratings")) == (("Ada", 0), [])
    api.patch(f"/games/{game.id}", {"ranked": True}, version=game.version)
    assert (league.table("played")[0], len(league.all("ratings"))) == (("Ada", 1), 4)


def test_correcting_who_played_moves_the_result_to_them(api, league):
    game = league.result({"Ada+Cy": 500, "Ben+Dee": 100})
    api.patch(f"/games/{game.id}", {"sides": [side("Ada+Eve"), side("Ben+Dee")]}, version=game.version)
    assert dict(league.table("wins")) == {"Ada": 1, "Eve": 1, "Cy": 0, "Ben": 0, "Dee": 0}


def test_correcting_the_rules_rescores_the_game(api, league):
    game = league.game(rounds=["4/5 3/3 0/0 5/5"])
    changed = api.patch(f"/games/{game.id}", {"rules": {"nil_bonus": 100, "target_score": 100}}, version=game.version)
    assert (changed.status, changed.winner) == ("finished", 2)
    problem = api.patch(f"/games/{game.id}", {"rules": {"min_bid": 4}}, version=changed.version, expect=422)
    assert problem.code == "contract_not_allowed"


def test_games_are_listed_by_player_team_status_and_date(league):
    aces, kings = league.teams("Aces", "Kings")
    january = league.result({aces: 500, kings: 0}, played_at="2027-01-31T23:30:00Z").id
    february = league.game(played_at="2027-02-01T01:00:00+01:00").id
    march = league.result({"Ada+Eve": 500, kings: 0}, played_at="2027-03-01T00:00:00Z").id

    def found(**query):
        return [game.id for game in league.all("games", **query)]

    assert found() == found(limit=1) == [march, february, january]
    assert found(oldest_first=True, limit=2) == [january, february, march]
    assert found(player_id=league.player_id("Ada")) == [march, february]
    assert found(team_id=kings) == found(status="finished") == found(mode="partners") == [march, january]
    assert found(played_to="2027-01-31") == [january]
    assert found(played_from="2027-02-01", played_to="2027-02-28T00:00:00Z") == [february]


def test_paging_works_for_the_earliest_and_latest_dates(league):
    times = ["2199-12-31T23:59:59.999999Z", "2199-01-01T00:00:00Z", "1900-01-02T00:00:00Z", "1900-01-01T00:00:00Z"]
    ids = [league.game(played_at=time).id for time in times]
    assert [game.id for game in league.all("games", limit=1)] == ids


def test_a_games_etag_is_its_version_and_moves_with_a_name(api, league):
    game = league.game()
    path, tag = f"/games/{game.id}", {"If-None-Match": f'W/"{game.version}"'}
    assert api.get(path).response.headers["ETag"] == f'"{game.version}"'
    api.get(path, headers=tag, expect=304)
    api.patch(f"/players/{league.player_id('Ada')}", {"name": "Adah"})
    assert api.get(path, headers=tag, expect=200).sides[0].name == "Adah"
