"""What is read unasked, what is asked about, and what a mapping settles."""

import pytest

from spades_api.sheets.options import ImportKind, ReadOptions
from spades_api.sheets.reading import open_sheet
from tests.sheets.reading import games, mapping, read, refusal

SCORES = "Home,Away,Home score,Away score"
PEOPLE = [("Ann Poe",), ("Bo Tan",), ("Cal Roy",)]


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Role\nAnn Poe,Member\nBo Tan,Captain\nCal Roy,Player",
        "Role,Player\nCaptain,Ann Poe\nMember,Bo Tan\nMember,Cal Roy",
        "Name,Captain\nAnn Poe,yes\nBo Tan,no\nCal Roy,",
        "Member,Name\n1041,Ann Poe\n1042,Bo Tan\n1043,Cal Roy",
        "Name,Member,Partner\nAnn Poe,Y,N\nBo Tan,N,Y\nCal Roy,Y,Y",
        "Player,Hometown\nAnn Poe,Reno\nBo Tan,Troy\nCal Roy,Waco",
        "Hometown,Player\nReno,Ann Poe\nTroy,Bo Tan\nWaco,Cal Roy",
        "Players, 2027\nName,Town\nAnn Poe,Reno\nBo Tan,Troy\nCal Roy,Waco",
        "Players\nName\nAnn Poe\nBo Tan\nCal Roy",
        "Tuesday club\n1) Ann Poe\n2) Bo Tan\n3) Cal Roy",
        "Tuesday club\n1,Ann Poe\n2,Bo Tan\n3,Cal Roy",
    ],
)
def test_the_people_are_found_beside_roles_and_titles(sheet):
    assert read("players", sheet) == PEOPLE


@pytest.mark.parametrize(
    "sheet",
    [
        "Ann Poe,Captain\nBo Tan,Member\nCal Roy,Guest",
        "Ann Poe,Captain\nBo Tan,Treasurer\nCal Roy,Guest",
        "Captain,Ann Poe\nMember,Bo Tan\nMember,Cal Roy",
        "Ann Poe,Captain\nBo Tan\nCal Roy",
        "Who,Role\nAnn Poe,Captain\nBo Tan,Member\nCal Roy,Guest",
        "Nombre,Puesto\nAnn Poe,Captain\nBo Tan,Guest\nCal Roy,Guest",
        "Name,Captain\nAnn Poe,Di Fox\nBo Tan,Di Fox\nCal Roy,Ed Orr",
        "Club roster\nAnn Poe\nBo Tan\nCal Roy",
        "Tuesday club\n\nAnn Poe\nBo Tan\nCal Roy",
        "Ann Poe,ann@example.org\nBo Tan,bo@example.org\nCal Roy,",
    ],
)
def test_an_unclear_list_is_asked_about_and_a_candidate_reads_it(sheet):
    problem = refusal("players", sheet)
    assert problem.code == "columns_unclear"
    assert PEOPLE in [read("players", sheet, mapping=one.mapping) for one in problem.facts["candidates"]]


@pytest.mark.parametrize("line", ["{}: {} & {}", "{} - {} and {}", "{} ({}/{})", "1. {}: {} + {}"])
def test_a_team_and_its_players_on_a_line(line):
    teams = [("Bats", "Ann", "Bo"), ("Cats", "Cal", "Di")]
    assert read("teams", "\n".join(line.format(*team) for team in teams)) == teams


@pytest.mark.parametrize(
    ("sheet", "winners"),
    [
        (f"{SCORES},Winner\nBats,Cats,300,200,Cats", ["Cats", "Bats"]),
        (f"{SCORES},Winner\nBats,Cats,300,200,Away", ["Cats", "Bats"]),
        (f"{SCORES},Winner\nBats,Cats,300,200,Rats", ["Bats"]),
        (f"{SCORES},Loser\nBats,Cats,300,200,Bats", ["Bats"]),
        (f"{SCORES},Forfeit\nBats,Cats,300,200,yes", ["Bats"]),
        (f"{SCORES},Home wins,Away wins\nBats,Cats,900,800,1,2", ["Bats", "Cats"]),
        (f"{SCORES},Home points,Away points\nBats,Cats,2,1,800,900", ["Cats", "Bats"]),
        (f"{SCORES},Ours,Theirs\nBats,Cats,2,1,800,900", ["Bats", "Cats"]),
        (f"{SCORES}\nBats,Cats,300,200\nTotal,,310,200", ["Bats"]),
        ("Team,Opponent,Result,Score\nBats,Cats,L,300-200", ["Cats", "Bats"]),
        ("Away,Home,Score\nBats,Cats,300-200", ["Bats", "Cats"]),
        ("Date,Bats,Cats,Extra,Total\n2026-01-02,300,200,50,500", ["Bats"]),
        ("Bats,Cats,300,200", ["Bats"]),
        ("Local,Gast,Punkte L,Punkte G\nBats,Cats,300,200", ["Bats"]),
        ("Team,Opponent,For,Against\nBats,Cats,300,200\nCats,Bats,200,300", []),
    ],
)
def test_a_sheet_that_disagrees_with_itself_is_asked_about(sheet, winners):
    problem = refusal("results", sheet)
    assert problem.code == "columns_unclear"
    assert [read("results", sheet, mapping=one.mapping)[0][2] for one in problem.facts["candidates"]] == winners


@pytest.mark.parametrize(
    ("sheet", "scores", "winner"),
    [
        ("Winner,Loser,Winner score,Loser score\nCats,Bats,200,300", (300, 200), "Cats"),
        (f"{SCORES},Winner\nBats,Cats,300,300,cats", (300, 300), "Cats"),
        (f"{SCORES},Winner\nBats,Cats,300,200,H", (300, 200), "Bats"),
        (f"{SCORES},Home points,Away points\nBats,Cats,300,200,2,0", (300, 200), "Bats"),
        ("Home,Away,Home,Away,Home,Away\nBats,Cats,300,200,1,9", (300, 200), "Bats"),
        ("Team,Opponent,Score,Opp score\nBats,Cats,300,200", (300, 200), "Bats"),
        ("Game,Team,Score,Result\n1,Bats,300,W\n1,Cats,200,L", (300, 200), "Bats"),
        (f"{SCORES}\nBats,Cats,300,200\nRats,Bye,1,0", (300, 200), "Bats"),
    ],
)
def test_a_sheet_that_agrees_is_read_unasked(sheet, scores, winner):
    assert read("results", sheet) == [(None, dict(zip(("Bats", "Cats"), scores, strict=True)), winner)]


def test_one_nil_is_a_forfeit_only_among_full_scores():
    assert games(f"{SCORES}\nBats,Cats,300,200\nBats,Rats,1,0")[1].record.result.forfeited == (1,)
    sheet = f"{SCORES}\nBats,Cats,2,1\nBats,Rats,1,0"
    readings = [games(sheet, mapping=one.mapping) for one in refusal("results", sheet).facts["candidates"]]
    assert [one[1].record.result.forfeited for one in readings] == [None, (1,)]


def test_nil_nil_is_a_double_forfeit_only_once_its_day_has_come():
    (game,) = games(f"Date,{SCORES}\n2020-01-02,Bats,Cats,0,0\n2150-01-02,Bats,Cats,0,0")
    assert (game.row, game.record.result.forfeited) == (2, (0, 1))


def test_a_week_is_carried_down_and_makes_a_games_number_no_id():
    sheet = f"Week,Game,{SCORES}\nWeek 2,1,Bats,Cats,300,200\n,2,Bats,Rats,300,200"
    assert [(game.week, game.external_id) for game in games(sheet)] == [("2", None), ("2", None)]


def test_a_formulas_error_is_no_name():
    assert "formula's error" in refusal("players", "Name\nAnn\n#REF!").detail


@pytest.mark.parametrize(
    ("kind", "given", "cause"),
    [
        ("results", mapping(1, "list", "player"), "one of: row_per_game"),
        ("results", mapping(1, "row_per_game", "side_1 side_2 score_1 bid_2"), "Column D can't be 'bid_2'"),
        ("results", mapping(1, "row_per_game", "side_1 side_1 score_1 score_2"), "Only one column can be `side_1`"),
        ("results", mapping(1, "row_per_game", "side_1 side_2 score_1"), "`score_2`"),
        ("results", mapping(1, "row_per_game", "side_1 side_3 score_1 score_3"), "`side_2`"),
        ("results", mapping(1, "row_per_game", "side_1 side_2 score_1 wins_2"), "not both"),
        ("results", mapping(1, "row_per_game", "side_1 side_2 score_1 - score_2"), "past the sheet's last, D"),
        ("results", mapping(9, "row_per_game", "side_1 side_2 score_1 score_2"), "last row, which is 2"),
        ("results", mapping(1, "row_per_side", "side - score"), "tells the games apart"),
        ("results", mapping(0, "column_per_name", "- - score score"), "`header_row`"),
        ("rounds", mapping(1, "row_per_side", "player bid"), "`tricks`"),
        ("teams", mapping(1, "list", "code"), "which column has the names"),
        ("players", mapping(1, "list", "team"), "can't be 'team'"),
        ("players", mapping(1, "lines", "- player"), "first column alone"),
    ],
)
def test_a_bad_mapping_is_told_what_is_wrong(kind, given, cause):
    problem = refusal(kind, "a,b,c,d\nBats,Cats,300,200", mapping=given)
    assert (problem.code, cause in problem.detail) == ("bad_mapping", True), problem.detail


def test_a_remembered_mapping_does_not_vouch_for_new_rows():
    given, header = mapping(1, "row_per_game", "side_1 side_2 score_1 score_2"), "Wir,Ihr,Eins,Zwei\n"
    first = open_sheet(f"{header}Aces,Kings,505,100".encode(), ImportKind.RESULTS, ReadOptions(mapping=given))
    asked = refusal("results", f"{header}Aces,Kings,2,1\nKings,Owls,1,0", recall={first.fingerprint: given}.get)
    assert (asked.code, "may count games won" in asked.detail) == ("columns_unclear", True)


def test_a_remembered_mapping_finds_its_header_again():
    given = mapping(1, "list", "- player")
    first = open_sheet(b"Sponsor,Who\nAcme,Ann Poe", ImportKind.PLAYERS, ReadOptions(mapping=given))
    recall = {first.fingerprint: given}.get
    assert read("players", "Spring\n\nSPONSOR;who\nAcme;Bo Tan", recall=recall, separator="semicolon") == [("Bo Tan",)]
    assert refusal("players", "Who,Sponsor\nBo Tan,Acme", recall=recall).code == "columns_unclear"
