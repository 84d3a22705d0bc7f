"""A mixer that feeds a playoff."""

import pytest

from tests.support.tournament import placing


def mixed(league, players=10, advance=8, *later, playoff="single_elimination", how="high_low", **settings):
    """A finished mixer, whose table runs E1, E2 and so on."""
    mixer = {"format": "mixer", "stage_rounds": 3, "tie_breaks": ["points"]} | ({"advance": advance} if advance else {})
    night = league.tournament(players, mixer, {"format": playoff, "form_teams": how}, *later, **settings)
    night.play_by_seed()
    for seed in range(1, players + 1):
        adjust(night, f"E{seed}", 10 * (players + 1 - seed))
    return night


def adjust(night, name, points, query="", **options):
    body = {"entry_id": night.ids[name], "points": points, "reason": "A ruling"}
    return night.api.post(f"{night.stages[0]}/adjustments{query}", body, **options)


def formed(night):
    return {"+".join(one.player_names): one for one in night.api.all(f"{night.path}/entries") if one.formed_from}


def now(night, name):
    return night.api.get(f"/entries/{night.ids[name]}/now")


def league_teams(night):
    return [team.name for team in night.api.all(f"{night.league.path}/teams")]


def test_first_plays_with_last_and_partners_share_their_place(league, api):
    night = mixed(league)
    league.add("teams", name="Old Hands", player_names=["E7", "E2"])
    night.start(1)
    assert list(formed(night)) == ["E1+E8", "E7+E2", "E3+E6", "E4+E5"]
    assert night.pairs(stage_round=1) == ["Old Hands-Team 2", "Team 1-Team 3"]
    assert [row.goes_on for row in api.all(f"{night.stages[0]}/standings")] == [True] * 8 + [False] * 2
    own = now(night, "E8")
    assert (own.name, own.state, own.team_name, own.partner_name) == ("E8", "ready", "Team 1", "E1")
    assert now(night, "E9").state == "out"
    assert len(api.all(f"{night.path}/door-list")) == 10
    night.play_by_seed()
    assert night.places() == {"E1": 1, "E8": 1, "E2": 2, "E7": 2, "E3": 3, "E4": 3, "E5": 3, "E6": 3, "E9": 5, "E10": 6}
    assert [(one.rank, one.rank_shared) for one in (now(night, "E8"), now(night, "E6"))] == [(1, False), (3, True)]


@pytest.mark.parametrize("playoff", ["round_robin", "double_elimination", "swiss", "open_play", "fixtures"])
def test_any_format_for_teams_can_follow_and_be_followed(league, api, playoff):
    night = mixed(league, 8, 8, "single_elimination", playoff=playoff, how="by_lot")
    night.start(1)
    teams = formed(night)
    assert sorted(name for team in teams for name in team.split("+")) == [f"E{seed}" for seed in range(1, 9)]
    if playoff == "swiss":
        night.pair(1)
    elif playoff in ("open_play", "fixtures"):
        api.post(f"{night.stage}/matches", {"matches": [{"entry_ids": [one.id for one in teams.values()][:2]}]})
    night.play_by_seed()
    api.post(f"{night.stage}/close", {})
    night.start(2)
    night.play_by_seed()
    assert sorted(night.places().values()) == [1, 1, 2, 2, 3, 3, 3, 3]


@pytest.mark.parametrize(
    ("stages", "code"),
    [
        ([{"format": "mixer", "advance": 7}, {"format": "swiss", "form_teams": "by_lot"}], "odd_cut"),
        ([{"format": "mixer", "advance": 2}, {"format": "swiss", "form_teams": "by_lot"}], "too_few_entries"),
        ([{"format": "mixer"}, {"format": "swiss"}], "mixer_among_team_stages"),
        ([{"format": "swiss"}, {"format": "mixer", "form_teams": "by_lot"}], "mixer_among_team_stages"),
        ([{"format": "swiss", "form_teams": "by_lot"}], "no_teams_to_form"),
        ([{"format": "mixer"}, {"format": "mixer", "form_teams": "by_lot"}], "no_teams_to_form"),
    ],
)
def test_set_ups_that_are_refused(league, api, stages, code):
    body = {"name": "Night", "mode": "partners", "stages": stages}
    assert api.post(f"{league.path}/tournaments", body, expect=422).code == code


def test_a_leaver_makes_way_and_an_odd_one_out_stays_behind(league):
    night = mixed(league, 8, None)
    night.change("E2", status="withdrawn")
    night.start(1)
    assert list(formed(night)) == ["E1+E7", "E3+E6", "E4+E5"]


def test_a_tie_at_the_cut_is_settled_first(league, api):
    night = mixed(league, 8, 4)
    points = dict(night.table("points"))
    adjust(night, "E5", points["E4"] - points["E5"])
    assert night.start(1, expect=409).code == "tie_at_cut"
    assert league_teams(night) == []
    api.put(f"{night.stages[0]}/tie-order", {"entry_ids": [night.ids["E5"], night.ids["E4"]]})
    night.start(1)
    assert list(formed(night)) == ["E1+E5", "E2+E3"]


def test_undoing_the_start_leaves_nothing(league, api):
    night = mixed(league, tables=2)
    league.add("teams", name="Old Hands", player_names=["E7", "E2"])
    before = api.all(f"{night.path}/entries")
    night.start(1)
    adjust(night, "E9", 15, "?void_dependents=true")
    api.post(f"{night.stage}/reset", {})
    assert (api.all(f"{night.path}/entries"), league_teams(night)) == (before, ["Old Hands"])
    night.start(1)
    assert "E1+E9" in formed(night)


def test_a_team_leaves_and_returns_with_its_player(league, api):
    night = mixed(league)
    night.start(1)
    team = f"/entries/{formed(night)['E1+E8'].id}"
    night.change("E8", status="withdrawn")
    assert (api.get(team).status, night.match("Team 1").walkover) == ("withdrawn", True)
    assert api.patch(team, {"status": "active"}, expect=409).code == "partner_has_left"
    night.change("E8", status="active")
    assert now(night, "E1").state == "ready"
    night.change("E8", status="disqualified")
    refused = api.patch(team, {"status": "active", "stand_ins": {"player_names": ["E1", "E2"]}}, expect=409)
    assert refused.code == "already_entered"
    api.patch(team, {"status": "active", "stand_ins": {"player_names": ["E1", "E9"]}})
    night.play_by_seed()
    assert (night.places()["E1"], night.places()["E8"]) == (1, 7)


def test_a_correction_forms_the_teams_again_until_they_have_played(league, api):
    night = mixed(league)
    night.start(1)
    adjust(night, "E2", 15)
    assert set(formed(night)) == {"E2+E8", "E1+E7", "E3+E6", "E4+E5"}
    kept = formed(night)
    night.play_by_seed()
    adjust(night, "E1", 20)
    assert formed(night) == kept

    assert adjust(night, "E9", 15, expect=409).code == "would_void_matches"
    ruling = adjust(night, "E9", 15, "?void_dependents=true")
    assert set(formed(night)) == {"E2+E9", "E1+E7", "E3+E6", "E4+E5"}
    assert (now(night, "E9").state, now(night, "E8").state) == ("ready", "out")
    api.get(f"/entries/{kept['E2+E8'].id}", expect=404)
    api.delete(f"/stage-adjustments/{ruling.id}")
    assert formed(night) == kept


@pytest.mark.parametrize("sign_off", [False, True])
def test_a_correction_two_mixers_back_reaches_the_teams(league, api, sign_off):
    first = {"format": "mixer", "stage_rounds": 1, "advance": 4, "tie_breaks": ["points"]}
    playoff = {"format": "single_elimination", "form_teams": "high_low"}
    night = league.tournament(8, first, {"format": "mixer", "stage_rounds": 1}, playoff, sign_off=sign_off)
    night.play_by_seed()
    for seed in range(1, 9):
        adjust(night, f"E{seed}", 10 * (9 - seed))
    night.start(1)
    night.play_by_seed()
    night.start(2)
    adjust(night, "E8", 100, "?void_dependents=true")
    assert {name for team in formed(night) for name in team.split("+")} == {"E1", "E2", "E3", "E8"}


def test_a_players_link_plays_for_their_team(league, api):
    night = mixed(league, sign_off=True)
    links = {name: api.holding(api.post(f"/entries/{night.ids[name]}/link").token) for name in ("E8", "E5", "E9")}
    night.start(1)
    match = night.match("Team 1")
    body = {"number": 1, "result": placing([side.name for side in match.sides], ["Team 1", "Team 4"])}
    links["E9"].post(f"/matches/{match.id}/games", body, expect=403)
    assert (
        links["E8"].post(f"{night.path}/organizer-calls", {"reason": "rules", "match_id": match.id}).match_id
        == match.id
    )
    links["E8"].post(f"/matches/{match.id}/games", body)
    assert [one.id for one in now(night, "E5").awaiting_sign_off] == [match.id]
    assert links["E8"].post(f"/matches/{match.id}/sign-off", {}, expect=403).code == "not_the_loser"
    assert not links["E5"].post(f"/matches/{match.id}/sign-off", {}).awaiting_sign_off


def test_teams_from_the_standings(league, api):
    mixer = league.tournament(4, {"format": "mixer", "stage_rounds": 3})
    mixer.play_by_seed()
    order = [row.name for row in api.all(f"{league.path}/standings", by="players")]
    final = league.tournament([], "single_elimination", start=False)
    path = f"{final.path}/entries"
    assert api.post(path, {"from_standings": {"top": 3, "form_teams": "high_low"}}, expect=422).code == "odd_cut"
    body = {"from_standings": {"top": 4, "form_teams": "high_low"}}
    assert [one.player_names for one in api.post(path, body)["items"]] == [order[::3], order[1:3]]
    assert api.post(path, body, expect=409).code == "already_entered"
    assert league_teams(final) == ["Team 1", "Team 2"]
    assert api.post(f"{mixer.path}/entries", body, expect=422).code == "no_teams_to_form"


def test_the_playoffs_places_earn_the_seasons_points(league, api):
    season = league.add("seasons", name="Spring", finish_points=[10, 6, 3])
    night = mixed(league, 6, 4, season_id=season.id)
    night.start(1)
    night.play_by_seed()
    points = {row.name: row.points for row in api.all(f"/seasons/{season.id}/points")}
    assert points == {"E1": 10, "E4": 10, "E2": 6, "E3": 6, "E5": 3, "E6": 0}
    assert [(row.name, row.points) for row in api.all(f"/seasons/{season.id}/points", by="teams")] == [
        ("Team 1", 10),
        ("Team 2", 6),
    ]
