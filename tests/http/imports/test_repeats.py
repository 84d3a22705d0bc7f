"""Importing a sheet again."""

import pytest

from tests.http.imports.sheets import correct, counts, games, places, send
from tests.support.league import League

WITH_IDS = "ID,Date,Home,Away,Home,Away\n1,2026-10-24,Aces,Kings,505,100\n2,2026-10-24,Aces,Kings,200,510\n"
WITHOUT = "Date,Home,Away,Home,Away\n2026-10-24,Aces,Kings,505,100\n2026-10-24,Aces,Kings,200,510\n"
UNDATED = "Home,Away,Home,Away\nAces,Kings,505,100\nAces,Kings,200,510\n"


@pytest.mark.parametrize(
    ("sheet", "row"),
    [
        (WITH_IDS, "3,2026-10-24,Aces,Kings,505,100"),
        (WITHOUT, "2026-10-24,Aces,Kings,505,110"),
        (UNDATED, "Aces,Kings,505,100"),
    ],
)
def test_a_longer_version_adds_only_what_is_new(league, sheet, row):
    assert counts(send(league, "results", sheet)) == (2, 0, 0)
    events = league.all("events")
    assert counts(send(league, "results", sheet)) == (0, 0, 2)
    assert league.all("events") == events
    longer = send(league, "results", sheet + row)
    assert (counts(longer), longer.preview[0].row) == ((1, 0, 2), 4)
    assert league.table("wins", by="teams") == [("Aces", 2), ("Kings", 1)]


@pytest.mark.parametrize("sheet", [WITH_IDS, WITHOUT, UNDATED])
def test_other_scores_are_a_conflict_unless_they_update(league, sheet):
    send(league, "results", sheet)
    before, corrected = games(league), sheet.replace("200,510", "520,510")
    problem = send(league, "results", corrected, expect=409)
    assert (problem.code, places(problem)) == ("rows_differ", [(3, None)])
    assert "Aces 200, Kings 510" in problem.detail
    assert games(league) == before
    assert counts(send(league, "results", corrected, update=True)) == (0, 1, 1)
    assert league.table("wins", by="teams") == [("Aces", 2), ("Kings", 0)]
    change = league.all("events", kind="game")[-1]
    assert (change.before.result.final_scores, change.after.result.final_scores) == ([200, 510], [520, 510])


def test_sorting_the_rows_or_swapping_the_sides_changes_nothing(league):
    send(league, "results", WITHOUT)
    turned = "Date,Home,Away,Home,Away\n24 Oct 2026,Kings,Aces,510,200\n24 Oct 2026,Kings,Aces,100,505"
    assert counts(send(league, "results", turned)) == (0, 0, 2)
    send(league, "results", turned.replace("510,200", "0,1"), update=True)
    assert league.table("wins", "forfeits", by="teams") == [("Aces", 2, 0), ("Kings", 0, 1)]


def test_an_id_lets_the_date_and_the_sides_be_corrected(league):
    league.teams("Aces", "Kings", "Queens")
    send(league, "results", WITH_IDS)
    corrected = WITH_IDS.replace("2,2026-10-24,Aces", "2,2026-10-31,Queens")
    send(league, "results", corrected, expect=409)
    send(league, "results", corrected, update=True)
    assert games(league)[1] == ("2026-10-31", {"Queens": 200, "Kings": 510})


def test_a_sheet_may_gain_or_lose_its_ids(league):
    send(league, "results", WITHOUT)
    assert counts(send(league, "results", WITH_IDS)) == (0, 2, 0)
    assert [game.external_id for game in league.all("games", oldest_first=True)] == ["1", "2"]
    assert counts(send(league, "results", WITHOUT)) == (0, 0, 2)


def test_game_numbers_that_start_again_each_night_are_not_ids(league):
    sheet = "Game,Date,Home,Away,Home,Away\n1,{},Aces,Kings,505,{}"
    for day, score in (("2026-10-24", 100), ("2026-10-31", 200)):
        assert counts(send(league, "results", sheet.format(day, score))) == (1, 0, 0)


def test_a_game_that_was_scored_at_the_table_is_known(league):
    aces, kings = league.teams("Aces", "Kings")
    evening = "2026-10-24T21:30:00-05:00"
    league.game(aces, kings, rounds=["7/8 5/5"], rules={"target_score": 70}, played_at=evening)
    sheet = "Date,Home,Away,Home,Away\n2026-10-24,Aces,Kings,71,50"
    assert counts(send(league, "results", sheet, time_zone="America/Chicago")) == (0, 0, 1)


def test_a_voided_game_stays_void(api, league):
    send(league, "results", WITH_IDS)
    game = league.all("games", external_id="1")[0]
    api.delete(f"/games/{game.id}", version=game.version)
    report = send(league, "results", WITH_IDS, update=True)
    assert (counts(report), report.notes) == ((0, 0, 2), ["Row 2: the league has voided this game, and it stays void."])
    assert league.table("played", by="teams")[0][1] == 1


def test_a_sheet_never_overwrites_a_tournaments_game(league):
    league.tournament(["Aces", "Kings"], "single_elimination").win("Aces", "Kings")
    sheet = "Home,Away,Home,Away\nAces,Kings,100,500"
    assert "tournament" in send(league, "results", sheet, update=True, repeats={"2": "same"}, expect=409).detail
    assert counts(send(league, "results", sheet, repeats={"2": "same"})) == (0, 0, 1)


@pytest.mark.parametrize("sheet", [WITH_IDS, WITHOUT])
def test_last_seasons_sheet_adds_nothing_to_this_one(league, sheet):
    league.add("seasons", name="Fall")
    send(league, "results", sheet)
    correct(league, 0, [400, 520])
    league.add("seasons", name="Spring")
    report = send(league, "results", sheet)
    assert (counts(report), "in another season" in report.notes[0]) == ((0, 0, 2), True)


def test_an_undated_sheet_in_a_new_season_is_asked_about_once(league):
    league.add("seasons", name="Fall")
    send(league, "results", UNDATED)
    league.add("seasons", name="Spring")
    problem = send(league, "results", UNDATED, expect=422)
    assert (problem.code, [one.row for one in problem.unclear_repeats]) == ("repeats_unclear", [2, 3])
    assert problem.unclear_repeats[0].stored.endswith("Aces 505, Kings 100, in Fall")
    answers = {"2": "new", "*": "same"}
    assert counts(send(league, "results", UNDATED, repeats=answers)) == (1, 0, 1)
    assert counts(send(league, "results", UNDATED, repeats=answers)) == (0, 0, 2)
    assert counts(send(league, "results", UNDATED)) == (0, 0, 2)


@pytest.mark.parametrize(
    ("options", "days"),
    [
        ({"repeats": {"3": "same"}}, ["2026-10-24", "2026-10-24"]),
        ({"repeats": {"3": "same"}, "update": True}, ["2026-10-24", "2026-11-24"]),
        ({"repeats": {"3": "new"}}, ["2026-10-24", "2026-10-24", "2026-11-24"]),
    ],
)
def test_the_same_scores_on_another_date_are_asked_about(league, options, days):
    send(league, "results", WITHOUT)
    moved = WITHOUT.replace("10-24,Aces,Kings,200", "11-24,Aces,Kings,200")
    (asked,) = send(league, "results", moved, update=True, expect=422).unclear_repeats
    assert (asked.row, asked.game_id) == (3, league.all("games")[0].id)
    send(league, "results", moved, **options)
    assert counts(send(league, "results", moved)) == (0, 0, 2)
    assert [day for day, _ in games(league)] == days


def test_a_forfeit_in_another_weeks_sheet_is_new_but_one_that_has_moved_is_asked_about(league):
    row = "2026-{},Aces,Kings,1,0\n"
    send(league, "results", WITHOUT + row.format("10-31"))
    assert send(league, "results", WITHOUT + row.format("11-30"), expect=422).code == "repeats_unclear"
    assert counts(send(league, "results", "Date,Home,Away,Home,Away\n" + row.format("11-07"))) == (1, 0, 0)


def test_imports_and_exports_are_in_the_leagues_time_zone(api):
    league = League(api, time_zone="America/Chicago")
    aces, kings = league.teams("Aces", "Kings")
    league.result({aces: 505, kings: 100}, played_at="2026-10-25T02:00:00Z")
    assert send(league, "results", WITHOUT, time_zone="UTC", expect=422).code == "repeats_unclear"
    assert counts(send(league, "results", WITHOUT)) == (1, 0, 1)
    assert league.all("games", oldest_first=True)[0].played_at == "2026-10-24T17:00:00Z"
    assert "2026-10-24 21:00:00" in api.get(f"{league.path}/exports/results").response.text


@pytest.mark.parametrize("sheet", [WITH_IDS, WITHOUT, UNDATED])
@pytest.mark.parametrize("wrong", ["scores", "date", "sides"])
def test_a_correction_at_the_desk_outlasts_the_sheet(league, sheet, wrong):
    aces, _, queens = league.teams("Aces", "Kings", "Queens")
    send(league, "results", sheet)
    sides = [{"team_id": aces}, {"team_id": queens}]
    changes = {
        "scores": {"scores": [400, 520]},
        "date": {"played_at": "2026-09-01T12:00:00Z"},
        "sides": {"sides": sides},
    }
    correct(league, 0, **changes[wrong])
    before, new_row = games(league), {WITH_IDS: "3,2099-01-01,", WITHOUT: "2099-01-01,", UNDATED: ""}[sheet]
    longer = f"{sheet}{new_row}Queens,Kings,501,90"
    assert counts(send(league, "results", longer)) == (1, 0, 2)
    assert counts(send(league, "results", longer, update=True)) == (0, 0, 3)
    assert games(league)[:2] == before


def test_a_correction_is_overwritten_on_request_and_a_sheet_can_go_back(league):
    send(league, "results", WITH_IDS)
    before = games(league)
    correct(league, 0, [400, 520])
    assert counts(send(league, "results", WITH_IDS, update=True, repeats={"2": "same"})) == (0, 1, 1)
    send(league, "results", WITH_IDS.replace("505", "555"), update=True)
    assert counts(send(league, "results", WITH_IDS, update=True)) == (0, 1, 1)
    assert games(league) == before


def test_a_row_that_differs_may_be_left_or_be_another_game(league):
    send(league, "results", WITHOUT)
    other = WITHOUT.replace("200,510", "300,510")
    send(league, "results", other, repeats={"*": "new"}, expect=409)
    assert counts(send(league, "results", other, repeats={"3": "new"}, dry_run=True)) == (1, 0, 1)
    assert counts(send(league, "results", other, keep=True)) == (0, 0, 2)
    assert counts(send(league, "results", other)) == (0, 0, 2)
    assert games(league)[1][1] == {"Aces": 200, "Kings": 510}


def test_a_teams_game_is_not_added_again_under_its_players(league):
    send(league, "teams", "Team,Player 1,Player 2\nAces,Ada,Cy\nKings,Ben,Dee")
    send(league, "results", WITHOUT)
    by_players = WITHOUT.replace("Aces", "Cy & Ada").replace("Kings", "Ben & Dee")
    assert counts(send(league, "results", by_players, keep=True)) == (0, 0, 2)


def test_a_fixture_that_has_moved_is_asked_about(league):
    event = league.tournament(["Aces", "Kings", "Queens"], "fixtures")
    sheet = "Date,Home,Away\n2099-01-05,Aces,Kings\n2099-01-12,Aces,Queens\n"
    send(event, "fixtures", sheet)
    moved = sheet.replace("01-12", "01-19")
    assert [one.row for one in send(event, "fixtures", moved, expect=422).unclear_repeats] == [3]
    assert counts(send(event, "fixtures", moved, repeats={"*": "same"}, update=True)) == (0, 1, 1)


def test_a_rematch_in_another_weeks_sheet_is_a_new_game(league):
    sheet = "Week,Home,Away,Home score,Away score\n{},Aces,Kings,505,{}"
    assert counts(send(league, "results", sheet.format(1, 100))) == (1, 0, 0)
    assert counts(send(league, "results", sheet.format(2, 200), update=True)) == (1, 0, 0)
    assert send(league, "results", sheet.format(3, 200), expect=422).code == "repeats_unclear"
    assert counts(send(league, "results", sheet.format(1, 150), update=True)) == (0, 1, 0)
    assert [scores["Kings"] for _, scores in games(league)] == [150, 200]


def test_a_list_of_teams_names_the_pairs_that_results_brought(api):
    league = League(api)
    send(league, "results", "Home,Away,Home,Away\nAnn & Cal,Bo & Di,505,320")
    assert counts(send(league, "teams", "Team,Player 1,Player 2\nOwls,Cal,Ann\nLarks,Bo,Di")) == (0, 2, 0)
    assert counts(send(league, "results", "Home,Away,Home,Away\nOwls,Larks,505,320")) == (0, 0, 1)
    assert league.table("wins", by="teams") == [("Owls", 1), ("Larks", 0)]
