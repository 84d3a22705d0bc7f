"""Importing players and teams."""

import pytest

from tests.http.imports.sheets import counts, games, places, send

TEAMS = """ID,TeamName,Conference,Division,Member1,Member2
A1,Aces,West,North Side,Ada,Cy
K1,Kings,West,North Side,Ben,Dee
Q1,Queens,East,South Side,TBD,TBD
"""


def names(league, kind):
    return [one.name for one in league.all(kind)]


@pytest.mark.parametrize("kind", ["players", "teams"])
@pytest.mark.parametrize(
    "sheet",
    [
        "Ada Lee\nSam Smith, Jr.\nO'Neil",
        "  Ada\xa0Lee \r\n\r\nSam Smith, Jr.\r\n\r\nO'Neil\r\n\r\nada lee",
        "# Friday\nSo far:\nAda Lee\nSam Smith, Jr.\nO'Neil",
        "1. Ada Lee\n2. Sam Smith, Jr.\n3. O'Neil",
        "1\tAda Lee\n2\tSam Smith, Jr.\n3\tO'Neil",
        'Winter sign-ups\n\nName:\nAda Lee\n"Sam Smith, Jr."\nO\'Neil',
        "Email;NAME\na@example.org;Ada Lee\n;Sam Smith, Jr.\n;O'Neil",
    ],
)
def test_a_list_of_names(league, kind, sheet):
    assert counts(send(league, kind, sheet)) == (3, 0, 0)
    assert names(league, kind) == ["Ada Lee", "Sam Smith, Jr.", "O'Neil"]
    assert counts(send(league, kind, f"{sheet}\n")) == (0, 0, 3)


@pytest.mark.parametrize(("kind", "word"), [("players", "Player"), ("teams", "Team")])
def test_numbered_names_are_not_a_header(league, kind, word):
    send(league, kind, f"{word} 1\n{word} 2")
    assert names(league, kind) == [f"{word} 1", f"{word} 2"]


def test_a_teams_number_is_its_code_and_a_total_is_no_team(league):
    send(league, "teams", "Team,Team #\nAverage,12\nTotal,1")
    assert [(team.name, team.code) for team in league.all("teams")] == [("Average", "12")]


def test_several_columns_need_a_header(league):
    assert send(league, "players", "Lee,Ada\nSmith,Sam", expect=422).code == "columns_unclear"
    send(league, "players", "Last name,First name,Division\nLee,Ada,Gold\nSmith,Sam,")
    assert league.table(division="Gold") == [("Ada Lee",)]


def test_teams_bring_their_codes_players_and_divisions(league):
    report = send(league, "teams", TEAMS)
    assert report.also_added == {"players": 4, "teams": 0, "divisions": 2, "seasons": 0}
    assert (report.unused_columns, report.preview[0].summary) == (["Conference"], "Aces (A1): Ada & Cy, in North Side")
    assert [(team.code, len(team.player_ids)) for team in league.all("teams")] == [("A1", 2), ("K1", 2), ("Q1", 0)]
    assert league.table(by="teams", division="north side") == [("Aces",), ("Kings",)]
    events = league.all("events")
    assert counts(send(league, "teams", TEAMS)) == (0, 0, 3)
    assert league.all("events") == events


@pytest.mark.parametrize(
    "sheet", ["Team,Players\nAces,Ada & Cy", "Name,Team\nAda,Aces\nCy,Aces", "Name,Player 1,Player 2\nAces,Ada,Cy"]
)
def test_ways_to_give_a_teams_players(league, sheet):
    send(league, "teams", sheet)
    (team,) = league.all("teams")
    assert (team.name, team.player_ids) == ("Aces", [league.player_id("Ada"), league.player_id("Cy")])


def test_a_pair_with_no_name_is_numbered_and_known_again(league):
    send(league, "teams", "Name,Partner\nAda,Cy\nBen,Dee")
    assert counts(send(league, "teams", "Player 1,Player 2\nCy,Ada")) == (0, 0, 1)
    assert names(league, "teams") == ["Team 1", "Team 2"]


def test_filling_in_what_a_team_lacks_needs_no_update(league):
    league.teams("Aces")
    assert counts(send(league, "teams", TEAMS)) == (2, 1, 0)


@pytest.mark.parametrize(
    ("before", "after"), [("Aces", "High Aces"), ("A1", "A2"), ("Cy", "Eve"), ("North Side,Ada", "South Side,Ada")]
)
def test_overwriting_a_team_needs_update(league, before, after):
    send(league, "teams", TEAMS)
    changed = TEAMS.replace(before, after)
    assert places(send(league, "teams", changed, expect=409)) == [(2, None)]
    assert counts(send(league, "teams", changed, update=True)) == (0, 1, 2)
    assert counts(send(league, "teams", changed)) == (0, 0, 3)


def test_teams_can_swap_codes(league):
    send(league, "teams", "Code,Team\n1,Aces\n2,Kings")
    send(league, "teams", "Code,Team\n2,Aces\n1,Kings", update=True)
    assert [team.code for team in league.all("teams")] == ["2", "1"]


def test_each_season_has_its_own_divisions(league):
    first = league.add("seasons", name="2026")
    send(league, "teams", TEAMS)
    league.add("seasons", name="2027")
    send(league, "teams", TEAMS.replace("North Side,Ada", "South Side,Ada"))
    assert league.table(by="teams", division="South Side") == [("Aces",), ("Queens",)]
    assert league.table(by="teams", division="South Side", season_id=first.id) == [("Queens",)]


def test_teams_may_come_after_the_results_that_name_them_by_code(league):
    send(league, "results", "Home,Away,Home,Away\nA1,K1,505,100")
    assert counts(send(league, "teams", TEAMS)) == (1, 2, 0)
    assert games(league)[0][1] == {"Aces": 505, "Kings": 100}


@pytest.mark.parametrize(
    ("sheet", "place"),
    [
        ("Code,Team\nA,Aces\nA,Kings", (3, "Code")),
        ("Code,Team\nA,Aces\nB,aces", (3, "Code")),
        ("Code,Team,Division\nA,Aces,X\nB,,X", (3, "Team")),
        ("Team,Player\nAces,Ada\nAces,Ben\nAces,Cy\nAces,Ada", (4, "Player")),
        ("Team,Player 1,Player 2\nKings,Ben,Dee\nAces,Ada,ada", (3, None)),
        (f"Team\nAces\n{'x' * 101}", (3, "Team")),
    ],
)
def test_a_bad_row_stops_the_whole_sheet(league, sheet, place):
    assert places(send(league, "teams", sheet, expect=422)) == [place]
    assert league.all("teams") == league.all("players") == []


def test_a_division_written_once_is_carried_down(league):
    report = send(league, "teams", "Division,Team\nEast,Aces\n,Kings\nWest,\n,Owls\n,Wrens")
    assert league.table(by="teams", division="East") == [("Aces",), ("Kings",)]
    assert league.table(by="teams", division="West") == [("Owls",), ("Wrens",)]
    assert "Rows 3, 5, 6: an empty division was read as the one above it." in report.notes


@pytest.mark.parametrize("rows", ["Ada,Gold\nBen,Gold\nCy,", "Ada,Gold\nCy,-\nDee,\nBen,Gold"])
def test_a_row_may_have_no_division(league, rows):
    send(league, "players", f"Name,Division\n{rows}")
    assert league.table(division="Gold") == [("Ada",), ("Ben",)]


def test_a_division_that_may_be_written_once_is_asked_about(league):
    problem = send(league, "players", "Name,Division\nAda,Gold\nBen,\nCy,", expect=422)
    assert "Row 3 has no division, and may be in 'Gold' like row 2." in problem.detail
