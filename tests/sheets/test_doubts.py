"""Sheets whose titles fit a reading that would store the wrong people or games."""

import pytest

from tests.sheets.reading import read, refusal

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
