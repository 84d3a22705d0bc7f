"""No list, table or result makes more queries as the league grows."""

from tests.support.contract import operations
from tests.support.league import League
from tests.support.queries import queries


def grown(api, size):
    """A league with `size` of everything, and the ids that a path may need."""
    league = League(api)
    for number in range(size):
        league.add("seasons", name=f"Season {number}")
    for number in range(size):
        team = league.add("teams", name=f"E{number + 1}", player_names=[f"A{number}", f"B{number}"])
        league.add("divisions", name=f"Division {number}", team_ids=[team.id])
        league.add("adjustments", team_id=team.id, points=1, reason="Hosted")
        league.client("viewer")
        league.tournament(0, "swiss", "single_elimination", start=False)
    tournament = league.tournament(size, "round_robin", tables=size // 2)
    for stage_round in (1, 2):
        tournament.play_by_seed(stage_round=stage_round)
    stage_id = tournament.stage.split("/")[-1]
    ids = {"league_id": league.id, "tournament_id": tournament.id, "stage_id": stage_id, "stage_round": 1}
    return tournament, ids | {"team_id": team.id, "player_id": team.player_ids[0], "number": 1}


def counts(api, size):
    tournament, ids = grown(api, size)
    counted, required = {}, {"code": tournament.matches()[0].slip_code}
    for name, operation in operations().items():
        needs = {part.strip("{}") for part in operation["path"].split("/") if "{" in part}
        if operation["method"] == "GET" and operation["security"] and needs <= ids.keys():
            query = required if operation["path"].endswith("/slip") else {}
            with queries() as made:
                api.get(operation["path"].format(**ids), **query)
            counted[name] = len(made)
    match = tournament.matches(status="ready")[0]
    with queries() as made:
        tournament.begin(match, {"final_scores": [500, 0]})
    return counted | {"a result": len(made)}


def test_no_read_makes_more_queries_in_a_larger_league(api):
    small, large = counts(api, 6), counts(api, 24)
    assert len(small) > 30
    assert {name: (small[name], large[name]) for name in small if large[name] > small[name]} == {}


def test_an_unchanged_table_and_a_round_take_few_queries(api, league):
    game, path = league.game(), f"{league.path}/standings"
    api.get(path)
    with queries() as polling:
        api.get(path)
    with queries() as posting:
        api.post(f"/games/{game.id}/rounds", {"number": 1, "bids": [3, 3, 3, 3], "tricks": [4, 3, 3, 3]})
    assert (len(polling), len(posting)) == (1, 5)
