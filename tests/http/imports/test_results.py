"""Importing final results."""

import pytest

from tests.http.imports.sheets import counts, games, places, send
from tests.support.league import FOUR

TEAMS = "Code,Team\nA1,Aces\nK1,Kings\nQ1,Queens"
HEADER = "Date,Home,Away,Home score,Away score\n"


@pytest.fixture
def league(league):
    send(league, "teams", TEAMS)
    return league


def test_a_season_gives_its_table(league):
    report = send(
        league,
        "results",
        """
        ID,Date,Home,Away,Home,Away,Home,Away,Notes
        1,2026-10-24,A1,K1,505,-38,3,4,
        2,2026-10-25,kings,Q1,1,0,,,
        3,2026-10-26,Q1,A1,0,0,,,snow
        4,2026-10-27,Q1,A1,520,480,1,2,
        5,2026-10-28,K1,Q1,,,,,
        """,
    )
    assert (counts(report), report.forfeits, report.double_forfeits) == ((4, 0, 0), 1, 1)
    assert report.used_columns == ["ID", "Date", "Home", "Away", "Home", "Away"]
    assert report.unused_columns == ["Home", "Away", "Notes"]
    assert (report.skipped_rows, report.notes) == (1, ["Row 6: passed over (no scores)."])
    assert report.preview[0] == {"row": 2, "action": "added", "summary": "2026-10-24 12:00: A1 505, K1 -38"}
    assert sorted(league.table("wins", "losses", "forfeits", "points_for", "points_against", by="teams")) == [
        ("Aces", 1, 1, 1, 985, 482),
        ("Kings", 1, 1, 0, -38, 505),
        ("Queens", 1, 1, 2, 520, 480),
    ]
    assert [game.external_id for game in league.all("games", oldest_first=True)] == ["1", "2", "3", "4"]
    assert [event.kind for event in league.all("events")].count("game.created") == 4


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Team 1,Team 2,Score 1,Score 2\n2026-10-24,Aces,Kings,505,-38",
        "DATE,TEAMA,SCOREA,TEAMB,SCOREB\n2026-10-24,Aces,505,Kings,-38",
        "Date,Team,Score,Team,Score\n2026-10-24,Aces,505,Kings,-38",
        "Date,Visitor,Pts,Home,Pts\n2026-10-24,Kings,-38,Aces,505",
        "Date,home_team,away_team,home_points,away_points,Winner\n2026-10-24,Aces,Kings,505,-38,Aces",
        "Date,Home team,Away team,Home,Away\n2026-10-24,Aces,Kings,505,-38",
        "Date,Home,Away,Score 1,Score 2\n2026-10-24,Aces,Kings,505,-38",
        "Date,Winner,Loser,Winning score,Losing score\n2026-10-24,Aces,Kings,505,-38",
        "Date,Home,Away,Score\n2026-10-24,Aces,Kings,505--38",
        "Away,Home,Away,Home,Away,Home,Date\n4,3,-38,505,K1,A1,2026-10-24",
        "Date,Game,Team,Score\n2026-10-24,1,Aces,505\n,,Kings,-38",
        "Date,Home,Away,Home,Away,Mode,Rules,Details\n2026-10-24,Aces,Kings,505,-38,online,house,close one",
        "Date,Aces,Kings,Queens\n2026-10-24,505,-38,",
    ],
)
def test_usual_headers_are_understood(league, sheet):
    send(league, "results", sheet)
    assert games(league) == [("2026-10-24", {"Aces": 505, "Kings": -38})]


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Player 4,Score 4\n"
        "2026-10-24,Ada,510,Ben,1,Cy,0,Dee,-20\n2026-10-25,Ada,90,Ben,500,Cy,7,,",
        "Date,Table,Player,Points\n2026-10-24,1,Ada,510\n,1,Ben,1\n,1,Cy,0\n,1,Dee,-20\n"
        "2026-10-25,1,Ada,90\n,1,Ben,500\n,1,Cy,7",
        "Date,Ada,Ben,Cy,Dee,Total\n2026-10-24,510,1,0,-20,491\n2026-10-25,90,500,7,,597\nTotal,600,501,7,-20,1088",
    ],
)
def test_solo_tables_of_four_and_three(league, sheet):
    send(league, "players", "\n".join(FOUR))
    send(league, "results", sheet)
    assert games(league, mode="solo") == [
        ("2026-10-24", {"Ada": 510, "Ben": 1, "Cy": 0, "Dee": -20}),
        ("2026-10-25", {"Ada": 90, "Ben": 500, "Cy": 7}),
    ]


@pytest.mark.parametrize(
    ("sheet", "query"),
    [
        ("Home,Away,Home,Away\nAda & Cy,Ben/Dee,500,100", {}),
        ("Home player 1,Home player 2,Away player 1,Away player 2,Home,Away\nAda,Cy,Ben,Dee,500,100", {}),
        ("North,South,East,West,NS score,EW score\nAda,Cy,Ben,Dee,500,100", {}),
        ("Player 1,Player 2,Player 3,Player 4,Score 1,Score 2\nAda,Ben,Cy,Dee,500,100", {"mode": "partners"}),
    ],
)
def test_partners_with_no_team(league, sheet, query):
    send(league, "players", "\n".join(FOUR))
    send(league, "results", sheet, **query)
    assert games(league)[0][1] == {"Ada & Cy": 500, "Ben & Dee": 100}


def test_four_players_with_two_scores_are_not_paired_by_guess(league):
    sheet = "Player 1,Player 2,Player 3,Player 4,Score 1,Score 2\nAda,Ben,Cy,Dee,500,100"
    assert "`mode=partners`" in send(league, "results", sheet, expect=422).detail


def test_one_player_is_not_a_side_of_two(league):
    send(league, "players", "Ada")
    assert "is one player" in send(league, "results", "Home,Away,Home,Away\nAces,Ada,500,1", expect=422).detail


def test_a_forfeit_may_be_written_out(league):
    report = send(league, "results", f"{HEADER}2026-10-24,A1,K1,W,FF\n2026-10-25,A1,K1,forfeit,forfeit")
    assert (report.forfeits, report.double_forfeits) == (1, 1)
    assert league.table("wins", "forfeits", by="teams")[0] == ("Aces", 1, 1)


def test_faults_name_the_row_the_column_and_the_cause(league):
    rows = ["2026-10-24,A1,K1,505,1", "2026-10-24,A1,K1,lots,1", "soon,A1,K1,505,1", "2026-10-24,A1,,505,1"]
    problem = send(league, "results", HEADER + "\n".join([*rows, "2026-10-24,A1,K1,505,505"]), expect=422)
    assert places(problem) == [(3, "Home score"), (4, "Date"), (5, "Away"), (6, None)]
    assert problem.errors[0].detail.startswith("Row 3, column D (Home score): 'lots' is not a score.")
    assert "top score is shared" in problem.errors[3].detail
    assert games(league) == []


def test_an_unknown_name_is_reported_once_with_the_nearest(league):
    sheet = f"{HEADER}2026-10-24,Aces,Kings,505,1\n" + "".join(f"2026-10-25,Aces,Queans,505,{n}\n" for n in range(30))
    problem = send(league, "results", sheet, expect=422)
    assert (problem.code, places(problem)) == ("unknown_names", [(3, "Away")])
    assert "Did you mean 'Queens'?" in problem.detail
    assert games(league) == []
    assert send(league, "results", sheet, add_missing=True).also_added.teams == 1


def test_a_league_with_no_players_gains_those_of_its_first_sheet(league):
    sheet = "Player 1,Player 2,Player 3,Score 1,Score 2,Score 3\nAda,Ben,{},500,1,2"
    assert send(league, "results", sheet.format("Cy"), add_missing=False, expect=422).code == "unknown_names"
    assert send(league, "results", sheet.format("Cy")).also_added.players == 3
    assert "Did you mean 'Cy'?" in send(league, "results", sheet.format("Cyy"), expect=422).detail


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (f"{HEADER}2026-10-24,Aces,A1,505,1", "on two sides"),
        (f"{HEADER}2026-10-24,Aces,Kings,505,", "An empty cell is not a score"),
        (f"{HEADER}2026-10-24,Aces,Kings,1,505,400", "more cells than the header"),
        ("ID,Home,Away,Home,Away\n7,A1,K1,505,1\n7,A1,Q1,505,1", "that of the game in row 2"),
        ("Home,Away,Home,Away,Winner\nAces,Kings,505,1,Kings", "doesn't have the top score"),
        ("Date,Home,Away\n2026-10-24,Aces,Kings", "Row 1 has: Date, Home, Away."),
        ("Home,Away,Winning score,Losing score\nAces,Kings,505,1", "No header says"),
    ],
)
def test_a_doubtful_sheet_is_refused(league, sheet, cause):
    assert cause in send(league, "results", sheet, expect=422).detail


def test_a_dry_run_reports_the_same_and_stores_nothing(league):
    sheet, events = f"{HEADER}2026-10-24,Aces,Jacks,1,0", league.all("events")
    rehearsal = send(league, "results", sheet, dry_run=True, add_missing=True)
    assert (games(league), league.all("events"), len(league.all("teams"))) == ([], events, 3)
    assert send(league, "results", sheet, add_missing=True) | {"id": None} == rehearsal | {"dry_run": False}


def test_games_join_the_chosen_season_if_it_is_open(api, league):
    old, sheet = league.add("seasons", name="2025"), f"{HEADER}2026-10-24,A1,K1,505,1"
    league.add("seasons", name="2026")
    send(league, "results", sheet, season_id=old.id)
    assert [game.season_id for game in league.all("games")] == [old.id]
    api.patch(f"/seasons/{old.id}", {"closed": True})
    assert counts(send(league, "results", sheet, season_id=old.id)) == (0, 0, 1)
    longer = f"{sheet}\n2026-10-25,A1,K1,505,1"
    assert send(league, "results", longer, season_id=old.id, expect=409).code == "season_closed"
    assert send(league, "results", sheet, season_id=2**50, expect=422).code == "unknown_reference"


def test_a_season_column_sorts_games_into_seasons(league):
    first, second = (league.add("seasons", name=name).id for name in ("2025", "2026"))
    sheet = "ID,Season,Home,Away,Home,Away\n1,2025,A1,K1,505,1\n1,{},A1,K1,505,1"
    assert "no season '2062'" in send(league, "results", sheet.format(2062), expect=422).detail
    send(league, "results", sheet.format(2026))
    assert sorted(game.season_id for game in league.all("games")) == [first, second]


def test_only_an_organizer_imports(league):
    path = f"{league.path}/imports/results"
    league.client("scorekeeper").post(path, HEADER.encode(), expect=403)
    assert counts(league.client("organizer").post(path, HEADER.encode())) == (0, 0, 0)


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Home,Away,Home,Away,Home Points,Away Points", "A1,K1,435,508,0,1"),
        ("Home,Away,Home,Away,Home Total,Away Total", "A1,K1,435,508,2435,1508"),
        ("Home,Away,Home Pts,Away Pts,Home Score,Away Score", "A1,K1,20,30,435,508"),
        ("Home,Away,Home,Away,Home Points,Away Points", "A1,K1,0,1,435,508"),
        ("Home,Away,Home,Away,Home,Away", "A1,K1,0,1,435,508"),
        ("Home,Away,Points 1,Points 2,Score 1,Score 2", "A1,K1,0,2,435,508"),
        ("Home,Away,Home.1,Away.1,Home.2,Away.2", "A1,K1,435,508,0,1"),
        ("Home ID,Away ID,Home Score,Away Score", "A1,K1,435,508"),
        ("Home ID,Home,Away ID,Away,Home Score,Away Score", "101,A1,102,K1,435,508"),
    ],
)
def test_the_scores_are_found_among_other_figures(league, header, row):
    assert send(league, "results", f"{header}\n{row}").preview[0].summary == "A1 435, K1 508"
