"""A season's points for each night's finish."""

import csv

import pytest


@pytest.fixture
def season(league):
    for name in "ABCD":
        league.add("teams", name=name, player_names=[f"{name}1", f"{name}2"])
    return f"/seasons/{league.add('seasons', name='Spring', finish_points=[10, 6, 3], attendance_points=1).id}"


def night(league, order, stage="round_robin", **settings):
    """The teams finish in this order."""
    event = league.tournament(list(order), stage, **settings)
    event.play_by_seed()
    return event


def points(api, season, **query):
    return {row.name: row.points for row in api.all(f"{season}/points", **query)}


def test_the_worst_nights_are_dropped_whole_and_level_rows_share_a_rank(api, league, season):
    first, second, third = (night(league, order).id for order in ("ABCD", "BAC", "CAB"))
    assert points(api, season, by="teams") == {"A": 25, "B": 22, "C": 19, "D": 1}
    api.patch(season, {"best_nights": 2})
    rows = api.all(f"{season}/points", by="teams", limit=3)
    assert [(row.rank, row.name, row.points) for row in rows] == [(1, "A", 18), (1, "B", 18), (3, "C", 15), (4, "D", 1)]
    assert rows[0].nights == [
        {"tournament_id": first, "place": 1, "points": 11, "dropped": False},
        {"tournament_id": second, "place": 2, "points": 7, "dropped": False},
        {"tournament_id": third, "place": 2, "points": 7, "dropped": True},
    ]
    sheet = list(csv.reader(api.get(f"{season}/exports/points", by="teams").response.text.splitlines()))
    assert sheet[0][-3:] == ["#1 Winter Open", "#2 Winter Open", "#3 Winter Open"]
    assert sheet[1][2:] == ["A", "18", "3", "#3", "11", "7", "7"]
    assert sheet[4][2:] == ["D", "1", "1", "", "1", "", ""]


def test_a_shared_place_pays_each_in_full(api, league, season):
    night(league, "ABCD", "single_elimination")
    assert points(api, season, by="teams") == {"A": 11, "B": 7, "C": 4, "D": 4}


def test_only_this_seasons_finished_ranked_tournaments_count(api, league, season):
    night(league, "AB", ranked=False)
    night(league, "AB", season_id=None)
    event = league.tournament(list("ABC"), "round_robin")
    event.win("A", "B")
    assert api.get(f"{season}/points") == {"items": [], "next_cursor": None, "tournaments": []}
    event.play_by_seed()
    assert points(api, season, by="teams") == {"A": 11, "B": 7, "C": 4}


def test_a_finish_stays_with_those_who_played_through_a_new_roster_a_merge_and_a_close(api, league, season):
    event = league.tournament(["A", "B"], "round_robin")
    sub, later = (league.add("players", name=name).id for name in ("Sub", "Later"))
    event.change("A", stand_ins={"player_ids": [league.player_id("A1"), sub]})
    event.win("A", "B")
    expected = {"A1": 11, "Sub": 11, "B1": 7, "B2": 7}
    assert points(api, season) == expected
    api.patch(f"/teams/{league.all('teams', name='B')[0].id}", {"player_ids": [league.player_id("B1"), later]})
    api.patch(season, {"closed": True})
    assert points(api, season) == expected
    api.post(f"/players/{later}/merge", {"duplicate_id": sub})
    assert points(api, season) == {"A1": 11, "Later": 11, "B1": 7, "B2": 7}


def test_no_shows_and_the_disqualified_take_nothing_and_a_leaver_keeps_their_place(api, league, season):
    event = league.tournament(list("ABCD"), "round_robin")
    match = event.match("A", "D")
    event.begin(match, {"forfeited": [[side.name for side in match.sides].index("D")]})
    event.change("D", status="withdrawn")
    event.win("C", "B")
    event.change("C", status="withdrawn")
    event.win("A", "B")
    assert event.places() == {"A": 1, "C": 2, "B": 3, "D": 4}
    assert points(api, season, by="teams") == {"A": 11, "C": 7, "B": 4}
    event.change("C", status="disqualified")
    assert points(api, season, by="teams") == {"A": 11, "B": 7, "C": 0}


def test_a_correction_and_a_tie_order_reach_a_phone_that_holds_the_old_table(api, league, season):
    event = league.tournament(list("ABC"), "round_robin")
    games = [event.win(*pair) for pair in ("AB", "BC", "AC")]
    held = {"If-None-Match": api.get(f"{season}/points").response.headers["ETag"]}
    api.get(f"{season}/points", headers=held, expect=304)
    event.correct(games[2], "C", "A")
    answer = api.get(f"{season}/points", headers=held, expect=200)
    assert {row.points for row in answer["items"]} == {11}
    api.put(f"{event.stage}/tie-order", {"entry_ids": [event.ids[name] for name in "CBA"]})
    answer = api.get(f"{season}/points", headers={"If-None-Match": answer.response.headers["ETag"]}, expect=200)
    assert [(row.name, row.points) for row in answer["items"]][::2] == [("C1", 11), ("B1", 7), ("A1", 4)]


def test_a_later_tournament_is_seeded_from_the_points(api, league, season):
    night(league, "CABD", "single_elimination")
    entries = f"{league.tournament([], 'single_elimination', start=False).path}/entries"

    def take(top, expect=None, **more):
        return api.post(entries, {"from_standings": {"top": top, "source": "points", **more}}, expect=expect)

    assert take(3, 409).code == "tie_at_cut"
    assert take(5, 422).code == "cut_too_large"
    assert take(2, 422, min_games=1).errors[0].pointer == "/from_standings/min_games"
    assert [entry.name for entry in take(2)["items"]] == ["C", "A"]


@pytest.mark.parametrize("bad", [{"finish_points": [-1]}, {"best_nights": 0}, {"attendance_points": None}])
def test_bad_settings_change_nothing(api, season, bad):
    api.patch(season, {"name": "Other", **bad}, expect=422)
    assert api.get(season).name == "Spring"


def test_a_buy_back_is_paid_once_for_where_it_ends(api, league, season):
    event = league.tournament(list("ABC"), "single_elimination", max_buy_backs=1)
    event.win("B", "C")
    api.post(f"/entries/{event.ids['C']}/re-enter", {})
    event.win("C", "A")
    event.win("C", "B")
    rows = api.all(f"{season}/points")
    assert [(row.name, row.points, len(row.nights)) for row in rows[::2]] == [("C1", 11, 1), ("B1", 7, 1), ("A1", 4, 1)]


def test_a_night_won_by_a_bye_and_a_walkover_is_paid_and_a_no_show_with_a_bye_is_not(api, league, season):
    event = league.tournament(list("ABC"), "single_elimination")
    event.win("B", "C")
    event.change("B", status="withdrawn")
    assert points(api, season, by="teams") == {"A": 11, "B": 7, "C": 4}
    api.patch(f"/players/{league.player_id('A2')}", {"retired": True})
    assert points(api, season) == {"A1": 11, "A2": 11, "B1": 7, "B2": 7, "C1": 4, "C2": 4}
    event.change("B", status="active")
    event.change("A", status="withdrawn")
    assert points(api, season, by="teams") == {"B": 11, "C": 4}


def test_a_player_who_only_sat_out_has_attended(api, league, season):
    league.tournament(5, {"format": "mixer", "stage_rounds": 1}).play_by_seed()
    assert list(points(api, season).values()) == [11, 11, 4, 4, 1]


def test_formed_teams_take_their_places_after_a_walkover(api, league, season):
    event = league.tournament(4, {"format": "mixer"}, {"format": "single_elimination", "form_teams": "by_lot"})
    event.play_by_seed()
    event.start(1)
    event.change("E1", status="withdrawn")
    assert list(points(api, season).values()) == [11, 11, 7, 7]
    assert list(points(api, season, by="teams").values()) == [11, 7]


def test_a_beaten_semi_finalist_who_stands_in_for_the_final_stays_third(api, league, season):
    event = league.tournament(list("ABCD"), "single_elimination")
    event.win("A", "D")
    event.win("B", "C")
    event.change("D", status="withdrawn")
    event.change("A", stand_ins={"player_names": ["A1", "D1"]})
    event.win("A", "B")
    assert points(api, season) == {"A1": 11, "A2": 11, "B1": 7, "B2": 7, "C1": 4, "C2": 4, "D1": 4, "D2": 4}


def test_a_season_that_gives_no_points_seeds_nothing(api, league, season):
    night(league, "BA")
    api.patch(season, {"finish_points": [], "attendance_points": 0})
    entries = f"{league.tournament([], 'single_elimination', start=False).path}/entries"
    refused = api.post(entries, {"from_standings": {"top": 2, "source": "points"}}, expect=422)
    assert (refused.errors[0].pointer, api.all(entries)) == ("/from_standings/source", [])
