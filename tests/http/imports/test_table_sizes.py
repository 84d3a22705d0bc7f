"""Sheets that people keep of games for 2, 5 or 6 players, and for three pairs."""

import pytest

from tests.http.imports.sheets import send

SIX = ["Ada", "Ben", "Cy", "Dee", "Eve", "Fay"]
PAIRS = ["Ada & Dee", "Ben & Eve", "Cy & Fay"]


def results(title, names, scores):
    header = [f"{title} {at + 1}" for at in range(len(names))] + [f"Score {at + 1}" for at in range(scores)]
    return ",".join(header) + "\n" + ",".join([*names, *(str(500 - 100 * at) for at in range(scores))])


@pytest.mark.parametrize(
    ("sheet", "options", "mode", "sides"),
    [
        (results("Player", SIX[:2], 2), {"mode": "solo"}, "solo", SIX[:2]),
        (results("Player", SIX[:3], 3), {"mode": "partners"}, "solo", SIX[:3]),
        (results("Player", SIX[:5], 5), {}, "solo", SIX[:5]),
        (results("Player", SIX, 6), {}, "solo", SIX),
        (results("Player", SIX, 3), {"mode": "partners"}, "partners", PAIRS),
        (results("Team", ["Aces", "Kings", "Jacks"], 3), {"mode": "partners"}, "partners", ["Aces", "Kings", "Jacks"]),
        (results("Side", PAIRS, 3), {"mode": "partners"}, "partners", PAIRS),
    ],
    ids=range(7),
)
def test_the_sides_are_read(league, sheet, options, mode, sides):
    send(league, "results", sheet, **options)
    (game,) = league.all("games")
    assert (game.mode, [side.name for side in game.sides], game.winner) == (mode, sides, 0)


def test_six_players_with_three_scores_are_asked_about(league):
    assert "`mode=partners`" in send(league, "results", results("Player", SIX, 3), expect=422).detail


def test_a_team_column_pairs_six_seats(league):
    figures = zip(["Aces", "Kings", "Jacks"] * 2, SIX, [2, 3, 1, 1, 0, 1], strict=True)
    rows = [f"1,1,{team},{name},{count},{count}" for team, name, count in figures]
    send(league, "rounds", "\n".join(["Game,Round,Team,Player,Bid,Tricks", *rows]))
    (game,) = league.all("games")
    assert [(side.name, side.score) for side in game.sides] == [("Aces", 30), ("Kings", 80), ("Jacks", 20)]


def test_a_fixture_of_five_is_refused(api, league):
    event = league.tournament(SIX, "fixtures", mode="solo")
    sheet = results("Player", SIX[:5], 0).encode()
    api.post(f"{event.stage}/imports/fixtures", sheet, headers={"Content-Type": "text/csv"}, expect=422)
    assert event.matches() == []
