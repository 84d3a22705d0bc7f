"""Leagues, their seasons and their log."""

from tests.support.league import League, side


def test_setting_one_rule_leaves_the_others_alone(api):
    league = League(api, rules={"preset": "ten_bag"})
    rules = api.patch(league.path, {"rules": {"bag_limit": None}}).rules
    assert (rules.bag_limit, rules.nil_bonus) == (None, 100)
    api.patch(league.path, {"name": "Renamed", "rules": {"nil_bonus": None}}, expect=422)
    assert api.get(league.path).name == "Friday night"


def test_each_caller_lists_only_the_leagues_that_it_may_see(api, league):
    public = League(api, public=True)
    assert [one.id for one in league.client("viewer").all("/leagues")] == [league.id]
    assert {league.id, public.id} & {one.id for one in api.holding(None).all("/leagues")} == {public.id}


def test_erasing_a_league_takes_its_name_and_leaves_the_others_whole(api, league):
    league.result({"Ada+Cy": 500, "Ben+Dee": 100})
    doomed = League(api)
    doomed.add("seasons", name="2027")
    doomed.tournament(4, "round_robin", tables=2).play_by_seed()
    game, viewer = doomed.result({"Ada+Cy": 500, "Ben+Dee": 100}), doomed.client("viewer")
    doomed.all("ratings")
    api.delete(doomed.path, confirm_name="friday", expect=422)
    api.delete(doomed.path, confirm_name="Friday night", permanent=True, expect=204)
    api.get(f"/games/{game.id}", expect=404)
    viewer.get("/me", expect=401)
    assert League(api).id > doomed.id
    assert league.table("wins")[0] == ("Ada", 1)


def test_standings_cover_the_current_season_unless_asked(league):
    league.result({"Ada+Cy": 500, "Ben+Dee": 100})
    old = league.add("seasons", name="2026")
    league.result({"Ada+Cy": 500, "Ben+Dee": 100})
    new = league.add("seasons", name="2027")
    assert league.result({"Ada+Cy": 500, "Ben+Dee": 100}).season_id == new.id
    league.result({"Ada+Cy": 500, "Ben+Dee": 100}, season_id=old.id)

    def wins(**query):
        return dict(league.table("wins", **query))["Ada"]

    assert (wins(), wins(season_id=old.id), wins(all_seasons=True)) == (1, 2, 4)


def test_a_closed_season_takes_no_new_games_but_can_be_corrected(api, league):
    season = league.add("seasons", name="2026")
    game = league.result({"Ada+Cy": 500, "Ben+Dee": 100})
    api.patch(f"/seasons/{season.id}", {"closed": True})
    body = {"mode": "partners", "sides": [side("Ada+Cy"), side("Ben+Dee")]}
    assert api.post(f"{league.path}/games", body, expect=409).code == "season_closed"
    assert api.put(f"/games/{game.id}/result", {"final_scores": [100, 500]}, version=game.version).winner == 1
    assert api.delete(f"/seasons/{season.id}", expect=409).code == "in_use"


def test_the_log_says_who_changed_what_and_can_be_resumed(api, league):
    game = league.game("Ada+Cy", "Ben+Dee", rounds=["7/8 5/5"])
    scorer = league.client("scorekeeper")
    seen = league.all("events")[-1].seq
    scorer.put(f"/games/{game.id}/rounds/1", {"bids": [7, 5], "tricks": [7, 6]}, version=game.version)
    scorer.put(f"/games/{game.id}/rounds/1", {"bids": [7, 5], "tricks": [1, 1]}, version=game.version + 1, expect=422)

    (event,) = league.all("events", after=seen)
    assert (event.kind, event.subject_id, event.token_id) == (
        "game.round_corrected",
        game.id,
        scorer.get("/me").token_id,
    )
    assert (event.before.round.tricks[:2], event.after.round.tricks[:2]) == ([8, 5], [7, 6])
    assert [one.seq for one in league.all("events", limit=2)] == list(range(1, seen + 2))
    assert [one.kind for one in league.all("events", game_id=game.id, newest_first=True)] == [
        event.kind,
        "game.created",
    ]
