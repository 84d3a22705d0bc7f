"""Known games in random layouts: they are read rightly or refused, and with the mapping they are read rightly."""

import csv
import io
from datetime import date, timedelta
from random import Random

import pytest

from spades_api.mappings import Layout, SheetMapping
from spades_api.problems import Invalid
from spades_api.sheets.options import ImportKind, ReadOptions
from spades_api.sheets.sheet_games import read_games
from spades_rules import Rules
from tests.sheets.reading import outcome, read

NAMES = [
    *("Bats", "Cats", "O'Neil", "Smith, Jo", 'The "Kid"', "Zoë", "李明", "Team 1", "Player 2", "A1", "Home Boys"),
    *("Total Eclipse", "Winners", "Average", "Nil", "May", "West", "7 Up", "Score Lords", "Captain", "Guest"),
]
SIDE_TITLES = [
    (["Home", "Away"], ["Home score", "Away score"]),
    (["Home team", "Visitor"], ["Home pts", "Visitor pts"]),
    (["Team", "Opponent"], ["Points for", "Points against"]),
    (["Team A", "Team B"], ["Score A", "Score B"]),
]
UNKNOWN_TITLES = ["", "x", "Equipo", "Col 7", "Wer", "Figure", "Stuff"]
EXTRAS = {
    "Notes": lambda rng: rng.choice(["", "close one", "Member", "Score"]),
    "Venue": lambda rng: rng.choice(["Hall", "Home", "Away"]),
    "Dealer": lambda rng: rng.choice(NAMES),
    "Bags": lambda rng: rng.randrange(10),
    "Attendance": lambda rng: rng.randrange(20, 400),
    "Time": lambda rng: f"{rng.randrange(1, 12)}:30",
}


def known_games(rng):
    sides = rng.choice([2, 2, 3, 4])
    names, days = rng.sample(NAMES, 6), [date(2026, 1, 13) + timedelta(step) for step in range(rng.randint(1, 6))]
    scores = [dict(zip(rng.sample(names, sides), rng.sample(range(20, 600), sides), strict=True)) for _ in days]
    return [(str(day), own, max(own, key=own.get)) for day, own in zip(days, scores, strict=True)]


def columns_of(rng, layout, games):
    """Each as its title, its role and its cells."""
    count = len(games[0][1])
    days = [day for day, _, _ in games]
    if layout is Layout.ROW_PER_SIDE:
        rows = [(day, at, *side) for at, (day, scores, _) in enumerate(games, 1) for side in scores.items()]
        titles = ["Date", rng.choice(["Game", "Table"]), rng.choice(["Player", "Name"]), rng.choice(["Score", "Pts"])]
        return list(zip(titles, ["date", "game", "side", "score"], zip(*rows, strict=True), strict=True))
    columns = [("Date", "date", days)]
    if layout is Layout.COLUMN_PER_NAME:
        names = dict.fromkeys(name for _, scores, _ in games for name in scores)
        return columns + [(name, "score", [scores.get(name, "") for _, scores, _ in games]) for name in names]
    numbered = [[f"{word} {side + 1}" for side in range(count)] for word in ("Player", "Score")]
    name_titles, score_titles = rng.choice([*SIDE_TITLES, numbered]) if count == 2 else numbered
    sides = [list(scores.items()) for _, scores, _ in games]
    if layout is Layout.WINNER_FIRST:
        sides = [sorted(own, key=lambda side: -side[1]) for own in sides]
        name_titles, score_titles = (["Winner", "Loser"], ["Winning score", "Losing score"]) if count == 2 else numbered
    elif rng.random() < 0.3:
        columns.append(("Winner", "winner", [winner for _, _, winner in games]))
    for side in range(count):
        columns.append((name_titles[side], f"side_{side + 1}", [own[side][0] for own in sides]))
        columns.append((score_titles[side], f"score_{side + 1}", [own[side][1] for own in sides]))
    return columns


def written(rng, games):
    layout = rng.choice([Layout.ROW_PER_GAME, Layout.WINNER_FIRST, Layout.ROW_PER_SIDE, Layout.COLUMN_PER_NAME])
    columns = columns_of(rng, layout, games)
    by_name = layout is Layout.COLUMN_PER_NAME
    if not by_name and rng.random() < 0.4:
        odds = rng.choice([0.2, 1])
        columns = [
            (rng.choice(UNKNOWN_TITLES) if role != "date" and rng.random() < odds else title, role, cells)
            for title, role, cells in columns
        ]
    for title in rng.sample(sorted(EXTRAS), rng.randrange(4)):
        columns.append((title, None, [EXTRAS[title](rng) for _ in columns[0][2]]))
    rng.shuffle(columns)
    titles, roles, cells = zip(*columns, strict=True)
    top = [*[["Club night"], []][: rng.randrange(3)], titles] if by_name or rng.random() < 0.85 else []
    file = io.StringIO()
    csv.writer(file, delimiter=rng.choice(",;\t|")).writerows([*top, *zip(*cells, strict=True)])
    return file.getvalue(), SheetMapping(len(top), layout, roles)


def read_unasked(sheet):
    try:
        found = read_games(sheet.encode(), ImportKind.RESULTS, ReadOptions(), Rules())
    except Invalid:
        return None
    games = list(map(outcome, found.games))
    # An import takes a title for a name only if the league has that name.
    strangers = {name for _, scores, _ in games for name in scores} - set(NAMES)
    return None if found.names_guessed and strangers else games


@pytest.mark.parametrize("seed", range(4))
def test_known_games_are_read_rightly_or_refused(seed):
    rng, unasked = Random(seed), 0
    for _ in range(100):
        games = known_games(rng)
        sheet, mapping = written(rng, games)
        assert read("results", sheet, mapping=mapping) == games, sheet
        found = read_unasked(sheet)
        assert found in (games, None), sheet
        unasked += found is not None
    # Refusing everything would never be wrong either.
    assert unasked > 40
