"""Replacing all of a game's rounds, sending rounds back as they were read, and removing a game."""

from tests.support.league import as_sent

PAIRS = ("Ada+Cy", "Ben+Dee")


def replace(api, game, *rounds, **options):
    body = {"rounds": [as_sent(one) if isinstance(one, str) else one for one in rounds]}
    return api.put(f"/games/{game.id}/rounds", body, **{"version": game.version, **options})


def scores(game):
    return [side.score for side in game.sides]


def test_all_are_replaced_or_none_and_a_repeat_changes_nothing(api, league):
    game = league.game(*PAIRS, rounds=["7/8 5/5"])
    assert replace(api, game, "6/6 7/7", version=None, expect=428).code == "version_needed"
    assert replace(api, game, "6/6 7/7", "6/6 6/6", expect=422).errors[0].pointer == "/rounds/1/tricks"
    assert replace(api, game, as_sent("6/6 7/7", number=2), expect=422).code == "wrong_round_number"
    assert api.get(f"/games/{game.id}") == game

    after = replace(api, game, "6/6 7/7", "4/3 6/10")
    assert (scores(after), after.version) == ([20, 134], game.version + 1)
    assert after.updated_at > game.updated_at
    assert replace(api, game, "6/6 7/7", "4/3 6/10") == after
    assert replace(api, game, "6/6 7/7", expect=412).code == "version_differs"

    emptied = replace(api, after)
    assert api.post(f"/games/{game.id}/rounds", as_sent("6/6 7/7", number=1), expect=409).code == "round_taken_back"
    void = api.delete(f"/games/{game.id}", version=emptied.version)
    assert replace(api, void, "6/6 7/7", expect=409).code == "game_void"


def test_it_finishes_and_reopens_a_game(api, league):
    game = replace(api, league.game(*PAIRS, rules={"target_score": 100}), "10/10 3/3", "4/4 9/9")
    assert (game.winner, [one.counted for one in game.rounds]) == (0, [True, False])
    assert game.finished_at and league.table("wins")[0] == ("Ada", 1)
    assert replace(api, game, "4/4 9/9").finished_at is None


def test_a_blind_bid_that_was_allowed_stays_allowed_even_if_its_round_moves(api, league):
    blind, level = "b0/0 3/3 5/5 5/5", "6/6 6/7"
    game = league.game(*PAIRS, rounds=["7/6 7/7", blind], rules={"blind_nil_bonus": 200, "blind_deficit": 100})
    game = replace(api, game, level, blind)
    game = replace(api, game, blind)
    assert scores(game) == [250, 80]
    refusal = replace(api, game, blind, blind, expect=422)
    assert (refusal.code, refusal.round_number) == ("blind_not_allowed", 2)


def test_in_a_tournament_it_is_guarded_as_a_correction_is(api, league):
    event = league.tournament(4, "single_elimination", rules={"target_score": 100})
    game = replace(api, event.begin(event.match("E1", "E4")), "10/10 3/3")
    event.win("E2", "E3")
    event.begin(event.match("E1", "E2"))
    assert replace(api, game, "3/3 10/10", expect=409).code == "would_void_matches"
    replace(league.client("scorekeeper"), game, "3/3 10/10", void_dependents=True, expect=403)
    replace(api, game, "3/3 10/10", void_dependents=True)
    assert event.pairs(status="ready") == ["E2-E4"]

    (void,) = league.all("games", status="void")
    assert api.post(f"/games/{void.id}/remove", expect=409).code == "in_use"


def test_a_round_can_be_sent_back_as_it_was_read_but_not_misspelt(api, league):
    fines = [{"kind": "points", "side": 0, "amount": -1, "reason": "Talk"}] * 36
    game = league.game(*PAIRS)
    game = replace(api, game, {"bids": [0, 7, 5, None], "tricks": [0, 8, 5, None], "rulings": fines})
    (read,) = game.rounds
    sides = [{"player_ids": side.player_ids} for side in game.sides]
    calls = [
        ("PUT", f"/games/{game.id}/rounds", lambda one: {"rounds": [one]}),
        ("PUT", f"/games/{game.id}/rounds/1", dict),
        ("POST", f"/games/{league.game(*PAIRS).id}/rounds", dict),
        ("POST", f"{league.path}/games", lambda one: {"mode": "partners", "sides": sides, "rounds": [one]}),
        ("POST", "/score", lambda one: {"mode": "partners", "rounds": [one]}),
    ]
    for method, path, body in calls:
        assert api.send(method, path, body(read)).rounds == [read]
        assert api.send(method, path, body(read | {"trciks": []}), expect=422).errors[0].pointer.endswith("/trciks")
    one_more = read | {"penalties": [{"name": "Renege", "side": 0}]}
    assert replace(api, game, one_more, expect=422).errors[0].pointer == "/rounds/0/rulings"


def test_a_void_game_can_be_removed_for_good_which_frees_its_key(api, league):
    game = league.result({"Ada+Cy": 500, "Ben+Dee": 0}, external_id="7")
    path, other = f"/games/{game.id}", {"mode": "partners", "sides": [{"team_name": "Us"}, {"team_name": "Them"}]}
    assert api.post(f"{league.path}/games", other | {"external_id": "7"}, expect=409).game_id == game.id
    assert api.post(f"{path}/remove", expect=409).code == "game_not_void"
    api.delete(path, version=game.version)
    league.client("scorekeeper").post(f"{path}/remove", expect=403)
    api.post(f"{path}/remove", version=game.version, expect=412)
    api.post(f"{path}/remove", expect=204)
    api.get(path, expect=404)
    api.post(f"{league.path}/games", other | {"external_id": "7"}, expect=201)
    api.delete(f"/players/{league.player_id('Ada')}")
