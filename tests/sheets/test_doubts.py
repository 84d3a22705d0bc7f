"""Sheets whose titles fit a reading that would store the wrong people or games."""

import pytest

from tests.sheets.reading import games, read, refusal

SCORES = "Home,Away,Home score,Away score"


@pytest.mark.parametrize(
    ("kind", "sheet", "meant"),
    [
        ("players", "Member,First name,Last name\nM01,Ann,Poe", [("Ann Poe",)]),
        ("players", "First name,Last name,Captain\nAnn,Poe,Di Fox", [("Ann Poe",)]),
        ("players", "First name,Last name (optional)\nAnn,Poe", [("Ann Poe",)]),
        ("players", "Name,Vorname\nPoe,Ann", [("Ann Poe",)]),
        ("players", "Your name\nAnn\nBo", [("Ann",), ("Bo",)]),
        ("players", "Jugadores\nAnn\nBo", [("Ann",), ("Bo",)]),
        ("teams", "Team name,Your name,Partner's name\nOwls,Ann,Bo", [("Owls", "Ann", "Bo")]),
        ("teams", "Name,What is your team called?,Partner\nAnn,Owls,Bo", [("Owls", "Ann", "Bo")]),
        ("teams", "Name,Team name (optional)\nAnn,Owls\nBo,Owls", [("Owls", "Ann", "Bo")]),
        ("teams", "Team,Name\n1,Owls\n2,Larks", [("Owls",), ("Larks",)]),
        ("teams", "Team,Name,Player 1,Player 2\n1,Owls,Ann,Bo", [("Owls", "Ann", "Bo")]),
        ("teams", "Team,Captain,Captain email,Co-captain\nOwls,Ann,a@example.org,Bo", [("Owls", "Ann", "Bo")]),
    ],
)
def test_a_column_that_may_hold_names_is_asked_about(kind, sheet, meant):
    candidates = refusal(kind, sheet).facts["candidates"]
    assert any(read(kind, sheet, mapping=one.mapping) == meant for one in candidates)


@pytest.mark.parametrize(
    ("kind", "sheet", "reason"),
    [
        ("players", "Name,Email\nJo Poe,a@example.org\nJo Poe,b@example.org", "Rows 2 and 3 both have 'Jo Poe'"),
        ("players", "Name,Role\nAnn,Captain\nSubstitutes\nBo,Member", "Row 3 has 'Substitutes'"),
        ("players", "Name,Paid\nAnn,10\nTotal paid,10", "Row 3 has 'Total paid'"),
        ("players", "No,Email\n1,a@example.org\n2,b@example.org", "No header says"),
        ("players", "Name,Paid\nAnn & Bo,10", "Row 2 has 'Ann & Bo'"),
        ("teams", "Team,Player 1,Player 2\nEast Division\nOwls,Ann,Bo", "Row 2 has 'East Division'"),
        ("teams", "Team,Player 1,Player 2\nOwls,Ann,needs partner", "Row 2 has 'needs partner'"),
    ],
)
def test_a_row_that_may_not_be_one_name_is_asked_about(kind, sheet, reason):
    assert reason in refusal(kind, sheet).detail


@pytest.mark.parametrize(
    "sheet",
    [
        "1 Ann Poe\n2 Bo Tan",
        "#1 Ann Poe\n#2 Bo Tan",
        "1 - Ann Poe\n2 - Bo Tan",
        "Full name,First name,Last name\nAnn Poe,Ann,Poe\nBo Tan,Bo,Tan",
        "Timestamp,Name\n2027-01-05 10:00,Ann Poe\n2027-01-05 10:01,Ann Poe\n2027-01-06 09:00,Bo Tan",
    ],
)
def test_a_list_with_one_reading_is_not_asked_about(sheet):
    assert read("players", sheet) == [("Ann Poe",), ("Bo Tan",)]


@pytest.mark.parametrize(
    ("kind", "sheet", "reason"),
    [
        ("results", f"{SCORES},{SCORES}\nOwls,Larks,505,320,Wrens,Hawks,505,320", "second table"),
        ("results", "Team,Score,Team,Score,,Team,Score,Team,Score\nOwls,505,Larks,320,,Jays,9,Emus,510", "column F"),
        ("fixtures", "Week,Home,Away,,Week,Home,Away\n1,Owls,Larks,,2,Owls,Wrens", "second table"),
        ("results", f"{SCORES},Winning team\nOwls,Larks,505,320,Larks", "doesn't have the top score"),
        ("results", f"{SCORES},Losing team\nOwls,Larks,505,320,Owls", "don't bear out"),
        ("results", f"{SCORES},Status\nOwls,Larks,120,80,In progress", "don't bear out"),
        ("results", f"{SCORES},Notes\nOwls,Larks,120,80,Owls forfeited", "don't bear out"),
        ("results", f"{SCORES}\nOwls,Larks,505,320\nOwls,Jays,0,0\nLarks,Jays,0,0", "still to come"),
        (
            "results",
            f"Timestamp,{SCORES}\n2026-01-05 22:00,Owls,Larks,505,320\n2026-01-05 22:01,owls,Larks,505,320",
            "Rows 2 and 3 have the same sides and scores",
        ),
    ],
)
def test_games_that_would_be_lost_doubled_or_misjudged_are_asked_about(kind, sheet, reason):
    assert reason in refusal(kind, sheet).detail


@pytest.mark.parametrize(
    ("sheet", "scores"),
    [
        ("Your team,Opposing team,Your score,Their score\nOwls,Larks,505,320", {"Owls": 505, "Larks": 320}),
        ("P1,P2,Score,P3,P4,Score\nAnn,Bo,505,Cal,Di,320", {"Ann & Bo": 505, "Cal & Di": 320}),
    ],
)
def test_the_first_candidate_gives_each_score_to_its_side(sheet, scores):
    first = refusal("results", sheet).facts["candidates"][0]
    assert read("results", sheet, mapping=first.mapping)[0][1] == scores


def test_the_day_played_comes_before_the_day_that_a_form_was_sent():
    sheet = f"Timestamp,Date played,{SCORES}\n2026-01-15 22:00,2026-01-13,Owls,Larks,505,320"
    assert read("results", sheet)[0][0] == "2026-01-13"


def test_a_table_number_is_no_id():
    assert games(f"Table,{SCORES}\n1,Owls,Larks,505,320")[0].external_id is None


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Player 1,Player 2,Team colour\nJoy Division,Ann,Bo,Red",
        "Team,Player 1,Player 2,Captain\nJoy Division,Ann,Bo,Bo",
    ],
)
def test_a_teams_other_columns_are_left_alone(sheet):
    assert read("teams", sheet) == [("Joy Division", "Ann", "Bo")]


def test_remarks_beside_a_column_for_each_name_are_left_alone():
    sheet = "Ann score,Bo score,Cal score,Weather,Snacks\n300,200,100,rain,chips"
    assert read("results", sheet) == [(None, {"Ann": 300, "Bo": 200, "Cal": 100}, "Ann")]


@pytest.mark.parametrize(
    "sheet",
    [
        f"{SCORES},Champ\nOwls,Larks,505,320,Larks",
        f"{SCORES},Sieger\nOwls,Larks,505,320,Away",
        "Game,Team,Score,Champ\n1,Owls,505,\n1,Larks,320,Larks",
    ],
)
def test_a_winner_under_an_unknown_title_is_asked_about(sheet):
    problem = refusal("results", sheet)
    assert "may name the winner" in problem.detail
    assert [read("results", sheet, mapping=one.mapping)[0][2] for one in problem.facts["candidates"]] == [
        "Larks",
        "Owls",
    ]


@pytest.mark.parametrize(
    ("title", "cell"), [("Champ", "Owls"), ("Dealer", "Larks"), ("Reported by", "Larks"), ("Court", "2")]
)
def test_a_column_that_disputes_no_winner_is_left_alone(title, cell):
    assert read("results", f"Team 1,Team 2,Score 1,Score 2,{title}\nOwls,Larks,505,320,{cell}")[0][2] == "Owls"


@pytest.mark.parametrize(
    ("title", "cells", "played"),
    [
        ("Time", "2026-01-13,7:30 pm", "19:30"),
        ("Time", "2026-01-13,19:30:00", "19:30"),
        ("Time", "2026-01-13 00:00:00,8pm", "20:00"),
        ("Start", "2026-01-13,1:30", "01:30"),
        ("Time", "2026-01-13,1:30", "12:00"),
        ("Time", "2026-01-13,45 min", "12:00"),
        ("Time", "2026-01-13,45:10", "12:00"),
        ("Time", "2026-01-13 21:00,19:30", "21:00"),
    ],
)
def test_a_time_of_day_is_used_and_a_duration_is_not(title, cells, played):
    (game,) = games(f"Date,{title},{SCORES}\n{cells},Owls,Larks,505,320")
    assert f"{game.played_at:%Y-%m-%d %H:%M}" == f"2026-01-13 {played}"


def test_four_teams_in_a_row_may_be_two_games():
    row, scores = "Owls,505,Larks,320,Jays,90,Emus,510", {"Owls": 505, "Larks": 320, "Jays": 90, "Emus": 510}
    sheet = ",".join(["Team,Score"] * 4) + f"\n{row}"
    problem = refusal("results", sheet)
    assert "a second game may start at column E" in problem.detail
    assert read("results", sheet, mapping=problem.facts["candidates"][0].mapping)[0][1] == scores
    assert read("results", sheet.replace("Team", "Player"))[0][1] == scores
