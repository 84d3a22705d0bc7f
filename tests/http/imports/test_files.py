"""Files as people save them, and files past the limits."""

import io
import zipfile
from datetime import date

import pytest

from spades_api.sheets.limits import MAX_COLUMNS, MAX_FILE_BYTES, MAX_NAMES, MAX_ROWS, MAX_UNPACKED_BYTES
from tests.http.imports.sheets import games, places, send, workbook

SHEET = "Date,Home,Away,Home score,Away score\n2026-10-04,Café Crew,Aces,1508,-164\n2026-10-24,Aces,Café Crew,435,508\n"
GAMES = [("2026-10-04", {"Café Crew": 1508, "Aces": -164}), ("2026-10-24", {"Aces": 435, "Café Crew": 508})]
ROWS = [
    SHEET.splitlines()[0].split(","),
    [date(2026, 10, 4), "Café Crew", "Aces", 1508, -164.0],
    [date(2026, 10, 24), "Aces", "Café Crew", 434.99999999999994, "508"],
]
TAB = "xl/worksheets/sheet1.xml"


def dated(first, second):
    return SHEET.replace("2026-10-04", first).replace("2026-10-24", second)


def with_part(name, change, compression=zipfile.ZIP_DEFLATED):
    """The workbook of ROWS, with one part's bytes changed."""
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook(Games=ROWS))) as source, zipfile.ZipFile(saved, "w", compression) as copy:
        for part in source.namelist():
            copy.writestr(part, change(source.read(part)) if part == name else source.read(part))
    return saved.getvalue()


SAME = {
    **{encoding: SHEET.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")},
    "semicolons": SHEET.replace(",", ";").replace("1508", "1.508"),
    "tabs": SHEET.replace(",", "\t"),
    "spaces": SHEET.replace(",", " , "),
    "crlf": SHEET.replace("\n", "\r\n"),
    "cr": SHEET.replace("\n", "\r"),
    "separate accents": SHEET.replace("é", "e\u0301"),
    "title": f"Friday night, 2026\n\n{SHEET}",
    "sep line": f"sep=;\n{SHEET.replace(',', ';')}",
    "blank rows": SHEET.replace("\n", "\n,,,,\n\n"),
    "totals": f"{SHEET}Total,,,1943,344",
    "headings": SHEET.replace("2026-10-24", f"Week 2\n{SHEET.splitlines()[0]}\n2026-10-24"),
    "numbers": SHEET.replace("1508", '"1,508"').replace("-164", "(164)").replace("435", "435.0"),
    "minus sign": SHEET.replace("-164", "\u2212164"),
    "day first": dated("04/10/2026", "24/10/2026"),
    "month first": dated("10/4/26", "10/24/26"),
    "dots": dated("4.10.2026", "24.10.2026"),
    "month names": dated("4-Oct-26", '"Saturday, October 24th, 2026"'),
    "times": dated("2026/10/04 19:30", "2026-10-24T19:30:00Z"),
    "serials": dated("46299", "46319"),
    "xlsx": workbook(Games=ROWS),
    "xlsx with notes first": workbook(Notes=[["Bring chairs"]], Games=[["Friday night"], [], *ROWS]),
    "xlsx with a wrong size": with_part(TAB, lambda xml: xml.replace(b'ref="A1:E3"', b'ref="A1:A1"')),
}


@pytest.mark.parametrize("variant", SAME)
def test_the_same_sheet_saved_another_way(league, variant):
    send(league, "results", SAME[variant])
    assert games(league) == GAMES


@pytest.mark.parametrize("content_type", ["application/x-www-form-urlencoded", "text/csv", "application/json"])
def test_the_content_type_does_not_matter(league, content_type):
    for data in (SHEET.encode(), SAME["xlsx"]):
        send(league, "results", data, headers={"Content-Type": content_type})
        assert games(league) == GAMES


def test_a_form_upload_is_told_how_to_send_the_file(league):
    form = {"Content-Type": "multipart/form-data; boundary=x"}
    assert "--data-binary" in send(league, "players", "--x\nAda\n--x--", headers=form, expect=415).detail


def test_an_encoding_or_a_separator_can_be_given(league):
    send(league, "players", "Name|Town\nЮля, мл.|Киев".encode("cp1251"), encoding="cp1251", separator="pipe")
    assert [player.name for player in league.all("players")] == ["Юля, мл."]


def test_a_workbooks_tab_is_chosen_by_name(league):
    book = workbook(Teams=[["Name"], ["Aces"]], Players=[["Name"], ["Ada"]], Subs=[["Ben"]])
    send(league, "players", book)
    send(league, "players", book, sheet="subs")
    assert [player.name for player in league.all("players")] == ["Ada", "Ben"]
    assert "Teams, Players, Subs" in send(league, "players", book, sheet="Spares", expect=422).detail


def test_dates_that_fit_both_orders_must_be_settled(league):
    sheet = dated("04/10/2026", "05/10/2026")
    problem = send(league, "results", sheet, expect=422)
    assert (problem.code, places(problem)) == ("ambiguous_dates", [(2, "Date")])
    assert "`date_order=dmy`" in problem.detail
    for order, first in (("dmy", "2026-10-04"), ("mdy", "2026-04-10")):
        assert send(league, "results", sheet, date_order=order, dry_run=True).preview[0].summary.startswith(first)


def test_a_date_order_leaves_iso_dates_alone(league):
    send(league, "results", dated("2026-10-04", "24/10/2026"), date_order="dmy")
    assert games(league) == GAMES


@pytest.mark.parametrize(
    ("second", "query"),
    [
        ("10/24/2026", {}),
        ("10/24/2026", {"date_order": "dmy"}),
        ("24 Oct", {}),
        ("Oct 2026", {}),
        ("Monday", {}),
        ("2026-02-30", {}),
        ("9999-01-02", {}),
    ],
)
def test_a_doubtful_date_is_not_guessed(league, second, query):
    assert places(send(league, "results", dated("23/10/2026", second), expect=422, **query)) == [(3, "Date")]


@pytest.mark.parametrize("score", ["435.5", "1.000", "NaN", "1e99", "#DIV/0!", "4 35", "9" * 5000])
def test_a_doubtful_score_is_not_guessed(league, score):
    assert places(send(league, "results", SHEET.replace("435", score), expect=422)) == [(3, "Home score")]


def test_a_control_character_is_placed(league):
    assert places(send(league, "results", SHEET.replace("Aces,1508", "Aces\0,1508"), expect=422)) == [(2, "Away")]


UNREADABLE = {
    "binary": bytes(range(256)),
    "xls": b"\xd0\xcf\x11\xe0" + bytes(600),
    "cut short": SAME["xlsx"][:900],
    "open quote": SHEET.replace(",Aces,1508", ',"Aces,1508').encode(),
    "entities": with_part(TAB, lambda xml: b'<!DOCTYPE w [<!ENTITY a "b">]>' + xml),
    "bzip2": with_part(TAB, bytes, zipfile.ZIP_BZIP2),
}


@pytest.mark.parametrize("name", UNREADABLE)
def test_an_unreadable_file(league, name):
    assert send(league, "results", UNREADABLE[name], expect=400).code == "unreadable_file"


@pytest.mark.parametrize("data", [b"", b" \n,,\n"])
def test_an_empty_file(league, data):
    assert send(league, "players", data, expect=422).code == "empty_sheet"


TOO_LARGE = {
    "body": lambda: b"a" * (MAX_FILE_BYTES + 1),
    "rows": lambda: b"a,b\n" * (MAX_ROWS + 100),
    "columns": lambda: (b"a," * MAX_COLUMNS + b"a\n") * 3,
    "one row": lambda: b"ab," * 10**6,
    "names": lambda: b"a\n" * (MAX_NAMES + 1),
    "unpacked": lambda: with_part(TAB, lambda xml: xml + b" " * MAX_UNPACKED_BYTES),
    "cells in a row": lambda: with_part(TAB, lambda xml: xml.replace(b"</row>", b"<c/>" * 200_000 + b"</row>", 1)),
    "styles": lambda: with_part("xl/styles.xml", lambda xml: xml.replace(b"<xf ", b"<xf/>" * 200_000 + b"<xf ", 1)),
    "a row past the last": lambda: with_part(TAB, lambda xml: xml.replace(b'<row r="3"', b'<row r="9999999999"')),
    "one long text": lambda: workbook(Games=[["x" * 30_000] * 10] * 70),
    "one tag": lambda: with_part(TAB, lambda xml: xml.replace(b"<row ", b"<row " + b" " * 2**22, 1)),
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_a_file_past_a_limit(league, name):
    assert send(league, "players", TOO_LARGE[name](), expect=413).code in ("sheet_too_large", "body_too_large")
    assert league.all("players") == []
