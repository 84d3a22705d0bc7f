from collections import Counter
from random import Random

import pytest

from tests.support.league import League, as_sent


def season(api, results, **settings):
    """Results are "A B 500 100", between teams."""
    league, games = League(api, **settings), [result.split() for result in results]
    names = sorted({name for game in games for name in game[:2]})
    ids = dict(zip(names, league.teams(*names), strict=True))
    for one, other, *scores in games:
        result = {"final_scores": list(map(int, scores))} if len(scores) == 2 else {"forfeited": [int(scores[0])]}
        league.game(ids[one], ids[other], result=result)
    return league


def test_a_row_sums_finished_games_against_the_best_other_side(league):
    league.result({"Ada": 510, "Ben": 400, "Cy": 300, "Dee": -20})
    league.game(rounds=["4/5 3/3 0/0 5/5"])
    league.add("players", name="Eve")
    figures = "rank", "played", "wins", "losses", "win_rate", "points_for", "points_against", "point_difference"
    rows = {name: tuple(row) for name, *row in league.table(*figures)}
    assert rows["Ada"] == (1, 1, 1, 0, 1, 510, 400, 110)
    assert rows["Dee"][1:] == (1, 0, 1, 0, -20, 510, -530)
    assert rows["Eve"][1:] == (0, 0, 0, 0, 0, 0, 0)


def test_a_forfeit_gives_a_win_and_a_loss_but_no_score_and_a_double_one_gives_neither(league):
    aces, kings = league.teams("Aces", "Kings")
    league.game(aces, kings, rounds=["7/7 6/6"], result={"forfeited": [0]})
    league.game(aces, kings, result={"forfeited": [0, 1]})
    table = league.table("played", "wins", "losses", "forfeits", "points_for", by="teams")
    assert table == [("Kings", 1, 1, 0, 1, 0), ("Aces", 1, 0, 1, 2, 0)]


@pytest.mark.parametrize(
    ("rule", "results"),
    [
        ("points", ["B X 500 0", "B X 500 0", "X B 500 0", "A X 500 0"]),
        ("wins", ["B X 500 0", "B X 500 0", "X B 500 0", "A X 500 0"]),
        ("win_rate", ["B X 500 0", "A X 500 0", "A X 500 0", "X A 500 0"]),
        ("points_per_game", ["B X 500 0", "A X 500 0", "A X 500 0", "X A 500 0"]),
        ("average_place", ["B X 500 0", "A X 500 0", "A X 500 0", "X A 500 0"]),
        ("point_difference", ["B X 300 0", "A X 500 400"]),
        ("points_for", ["B X 500 499", "A X 400 0"]),
        ("fewest_forfeits", ["B X 0 500", "A X 0", "X B 0", "X B 0"]),
        ("head_to_head", ["B A 500 499", "B X 500 0", "A X 500 0"]),
    ],
)
def test_each_tie_break_decides_and_is_named(api, rule, results):
    table = [row for row in season(api, results, tie_breaks=[rule]).table("decided_by", by="teams") if row[0] != "X"]
    assert [name for name, _ in table] == ["B", "A"]
    assert table[0][1] == rule


def test_the_organizers_order_of_tie_breaks_holds_and_can_change(api):
    league = season(api, ["B A 500 499", "A X 500 0", "X B 500 0", "X Y 500 0"])
    assert league.table("decided_by", by="teams")[1:3] == [("B", "head_to_head"), ("A", "points")]
    api.patch(league.path, {"tie_breaks": ["points", "point_difference", "head_to_head"]})
    assert league.table("decided_by", by="teams")[1:3] == [("A", "point_difference"), ("B", "points")]


def test_head_to_head_applies_only_if_all_the_tied_have_met(api):
    league = season(api, ["A B 500 499", "B X 500 0", "C X 500 300"], tie_breaks=["wins", "head_to_head"])
    assert league.table("rank", "decided_by", by="teams") == [
        ("A", 1, None),
        ("B", 1, None),
        ("C", 1, "wins"),
        ("X", 4, None),
    ]


def test_head_to_head_applies_again_to_those_that_it_leaves_tied(api):
    results = [f"{winner} {loser} 500 0" for winner, loser in ("BA", "BC", "AC", "AD", "DB", "CD")]
    league = season(api, results, tie_breaks=["head_to_head"])
    assert league.table("rank", by="teams") == [("B", 1), ("A", 2), ("C", 3), ("D", 4)]


def test_partners_have_not_met_and_share_a_rank(league):
    league.result({"Ada+Cy": 500, "Ben+Dee": 100})
    assert league.table("rank", "decided_by") == [
        ("Ada", 1, None),
        ("Cy", 1, "points"),
        ("Ben", 3, None),
        ("Dee", 3, None),
    ]


def test_place_points_and_adjustments_make_the_points(api):
    league = League(api, place_points=[5, 3, 1])
    league.result({"Ada": 510, "Ben": 400, "Cy": 400, "Dee": -20})
    fine = league.add("adjustments", player_id=league.player_id("Ada"), points=-4, reason="Late")
    assert league.table("points") == [("Ben", 3), ("Cy", 3), ("Ada", 1), ("Dee", 0)]
    api.delete(f"/adjustments/{fine.id}")
    api.patch(league.path, {"place_points": [2]})
    assert league.table("points")[:2] == [("Ada", 2), ("Ben", 0)]


def test_divisions_rank_their_members_on_all_their_games(api, league):
    league.add("seasons", name="2027")
    north, south, west = league.teams("N", "S", "W")
    for name, team in (("North", north), ("South", south), ("West", west)):
        league.add("divisions", name=name, team_ids=[team])
    league.result({south: 500, west: 0})
    assert league.table("rank", "wins", by="teams", division=["north", "South"]) == [("S", 1, 1), ("N", 2, 0)]
    assert "North, South, West" in api.get(f"{league.path}/standings", division="East", expect=422).detail
    league.add("seasons", name="2028")
    api.get(f"{league.path}/standings", division="North", expect=422)


def test_the_etag_moves_with_an_outcome_but_not_with_a_round_in_mid_game(api, league):
    game, path = league.game("Ada+Cy", "Ben+Dee", rules={"target_score": 140}), f"{league.path}/standings"
    held = {"If-None-Match": api.get(path).response.headers["ETag"]}
    api.post(f"/games/{game.id}/rounds", as_sent("7/7 6/6", number=1))
    api.get(path, headers=held, expect=304)
    api.get(path, headers=held, by="teams", expect=200)
    api.holding(None).get(path, headers=held, expect=401)
    api.post(f"/games/{game.id}/rounds", as_sent("7/7 6/6", number=2))
    assert api.get(path, headers=held, expect=200)["items"][0].wins == 1


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(3))
def test_standings_after_any_mix_of_changes_equal_a_fresh_count(api, league, seed, soak_factor):
    random, games = Random(seed), []

    def any_round(game):
        tricks = Counter(random.choices(range(4), k=13))
        return {"bids": random.choices(range(6), k=4), "tricks": [tricks[seat] for seat in range(4)]}

    for _ in range(60 * soak_factor):
        if not games or random.random() < 0.2:
            names = random.sample("ABCDEFG", 4)
            sides = random.choice([names, ["+".join(names[:2]), "+".join(names[2:])]])
            games.append(f"/games/{league.game(*sides, rules={'max_rounds': 1}).id}")
        path = random.choice(games)
        game = api.get(path)
        sides, last = len(game.sides), len(game.rounds)
        method, tail, body = random.choice(
            [
                *[("POST", "/rounds", {**any_round(game), "number": last + 1})] * 4,
                ("PUT", "/rounds/1", any_round(game)),
                ("DELETE", f"/rounds/{last or 1}", None),
                ("PUT", "/result", {"final_scores": random.sample(range(-99, 500), sides)}),
                ("PUT", "/result", {"forfeited": random.sample(range(sides), random.randint(1, sides))}),
                ("DELETE", "/result", None),
                ("DELETE", "", None),
                ("POST", "/restore", None),
            ]
        )
        assert api.send(method, path + tail, body, version=game.version, expect=...).response.status_code < 500
        if random.random() < 0.3:
            assert_standings_are_a_fresh_count(league)
    assert_standings_are_a_fresh_count(league)


def assert_standings_are_a_fresh_count(league):
    counted = Counter()
    for game in league.all("games", status="finished"):
        for side in game.sides:
            scored = game.ended_by != "forfeit"
            against = max(other.score for other in game.sides if other is not side)
            figures = side.place is not None, side.place == 1, side.score * scored, against * scored
            counted.update({(name, at): figure for name in side.player_names for at, figure in enumerate(figures)})
    for name, *figures in league.table("played", "wins", "points_for", "points_against"):
        assert figures == [counted[name, at] for at in range(4)]


def test_rows_give_the_figures_that_decided_them(league):
    aces, kings, queens, jacks, _ = league.teams("Aces", "Kings", "Queens", "Jacks", "Idle")
    for winner, loser in ((aces, kings), (kings, queens), (jacks, aces)):
        league.result({winner: 500, loser: 100})
    league.add("adjustments", team_id=jacks, points=2, reason="Hosted")
    assert league.table("rank", "adjustment", "points_per_game", "head_to_head", "decided_by", by="teams") == [
        ("Jacks", 1, 2, 3, None, "points"),
        ("Aces", 2, 0, 0.5, 1, "head_to_head"),
        ("Kings", 3, 0, 0.5, 0, "points"),
        ("Queens", 4, 0, 0, None, "played"),
        ("Idle", 5, 0, 0, None, None),
    ]
