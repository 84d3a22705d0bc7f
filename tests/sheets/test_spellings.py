"""Each importer's sample saved other ways, and dates and encodings as they come."""

import csv
import io
from datetime import UTC, date
from zoneinfo import ZoneInfo

import pytest

from tests.sheets.reading import games, read, refusal

DAYS = [date(2026, 3, 4), date(2026, 3, 25)]
FIRST, SECOND = map(str, DAYS)
SAMPLES = {
    "players": ("Name,Role|Zoë Poe,Captain|Bo Tan,Member", [("Zoë Poe",), ("Bo Tan",)]),
    "teams": ("Team,Player 1,Player 2|Bats,Zoë,Bo|Cats,Cal,Di", [("Bats", "Zoë", "Bo"), ("Cats", "Cal", "Di")]),
    "entries": ("Seed,Team,Players|1,Bats,Zoë & Bo|2,Cats,", [("Bats", "Zoë", "Bo"), ("Cats",)]),
    "fixtures": ("Date,Home,Away|{0},Bats,Cats|{1},Cats,Rats", [(FIRST, "Bats", "Cats"), (SECOND, "Cats", "Rats")]),
    "results": (
        "Date,Home,Away,Home score,Away score|{0},Bats,Cats,505,-38|{1},Cats,Rats,210,520",
        [(FIRST, {"Bats": 505, "Cats": -38}, "Bats"), (SECOND, {"Cats": 210, "Rats": 520}, "Rats")],
    ),
    "rounds": (
        "Date,Round,Team,Bid,Tricks|{0},1,Bats,7,8|{0},1,Cats,5,5|{1},1,Bats,4,4|{1},1,Rats,9,9",
        [(FIRST, {"Bats": 71, "Cats": 50}, None), (SECOND, {"Bats": 40, "Rats": 90}, None)],
    ),
}
WAYS = [
    {},
    *({"separator": separator} for separator in ";\t|"),
    *({"line_end": line_end} for line_end in ("\r\n", "\r", "\n\n")),
    *({"case": case} for case in (str.upper, str.lower)),
    *({"title": title} for title in ("Club night\n", "Club night\nSaved by the secretary\n\n", "Club night,,\n,,\n")),
    *({"encoding": encoding} for encoding in ("utf-8-sig", "utf-16", "cp1252")),
    *({"day": day} for day in ("%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%d-%b-%y", "%A, %B %d, %Y", "%Y/%m/%d 19:30")),
]


def saved(text, separator=",", line_end="\n", case=str, title="", encoding="utf-8", day="%Y-%m-%d"):
    header, *rows = [line.split(",") for line in text.split("|")]
    days = [one.strftime(day) for one in DAYS]
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator, lineterminator=line_end)
    writer.writerows([map(case, header), *([cell.format(*days) for cell in row] for row in rows)])
    return (title + file.getvalue()).encode(encoding)


@pytest.mark.parametrize("kind", SAMPLES)
@pytest.mark.parametrize("way", WAYS, ids=range(len(WAYS)))
def test_a_sample_saved_another_way(kind, way):
    text, expected = SAMPLES[kind]
    assert read(kind, saved(text, **way)) == expected


def dated(text):
    return f'Date,Home,Away,Home,Away\n"{text}",Bats,Cats,505,200'


@pytest.mark.parametrize(
    ("text", "utc"),
    [
        ("2027-01-31", "18:00"),
        ("20270131", "18:00"),
        ("Sun 31st January 2027", "18:00"),
        ("Jan. 31, 2027 at 9 a.m.", "15:00"),
        ("31. 1. 2027 9.30", "15:30"),
        ("1/31/27 12:15 AM", "06:15"),
        ("2027-01-31 9:00 CST", "15:00"),
        ("2027-01-31 09:00 UTC-05:00", "14:00"),
        ("2027-01-31 09:00 GMT+2", "07:00"),
        ("2027-01-31T09:00-05:00", "14:00"),
        ("2027-01-31 09:00:00 -0500", "14:00"),
        ("2027-01-31T09:00:00.000Z", "09:00"),
        ("46418.395833333", "15:30"),
    ],
)
def test_a_date_is_the_moment_that_it_says(text, utc):
    (game,) = games(dated(text), time_zone=ZoneInfo("America/Chicago"))
    assert f"{game.played_at.astimezone(UTC):%Y-%m-%d %H:%M}" == f"2027-01-31 {utc}"


@pytest.mark.parametrize(
    "text",
    [
        *("Jan 30-31 2027", "Jan 30-31", "30-31 Jan 2027", "1/30-31", "30/31 Jan", "Jan 30 31", "Mon 31 Jan 2027"),
        *(f"2027-01-31 {time}" for time in ("19:00-21:00", "7:00-9:00", "7-9pm", "19:00 EST", "13pm", "25:00", "7")),
    ],
)
def test_what_is_not_one_date_is_refused(text):
    assert "is not one whole date" in refusal("results", dated(text)).detail


@pytest.mark.parametrize("name", ["José", "Muñoz", "Café Crew", "Søren Åberg", "Jörg Weiß", "Mo\u2019s Crew", "Þór"])
def test_western_windows_text_is_read_unasked(name):
    assert read("players", f"Name\n{name}".encode("cp1252")) == [(name,)]


@pytest.mark.parametrize(("name", "encoding"), [("Иван Петров", "cp1251"), ("Łukasz Małecki", "cp1250")])
def test_text_in_another_encoding_is_asked_about(name, encoding):
    data = f"Name\n{name}".encode(encoding)
    assert refusal("players", data).code == "encoding_unclear"
    assert read("players", data, encoding=encoding) == [(name,)]
