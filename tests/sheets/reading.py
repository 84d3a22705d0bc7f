"""Reading sheets in few words, with no server."""

import pytest

from spades_api.mappings import Layout, SheetMapping
from spades_api.problems import Invalid
from spades_api.sheets.fixtures import read_fixtures
from spades_api.sheets.listings import read_listing
from spades_api.sheets.options import ImportKind, ReadOptions
from spades_api.sheets.sheet_games import read_games
from spades_rules import Rules


def mapping(header_row, layout, roles):
    """`roles` are separated by spaces, with a dash for an unused column."""
    return SheetMapping(header_row, Layout(layout), [None if role == "-" else role for role in roles.split()])


def games(sheet, kind="results", **options):
    data = sheet if isinstance(sheet, bytes) else sheet.encode()
    return read_games(data, ImportKind(kind), ReadOptions(**options), Rules()).games


def read(kind, sheet, **options):
    """A list as (name, *players), a fixture as (day, *sides), and a game as (day, {side: score}, winner)."""
    data = sheet if isinstance(sheet, bytes) else sheet.encode()
    if kind == "fixtures":
        fixtures = read_fixtures(data, ReadOptions(**options))[1]
        return [(_day(one.scheduled_at), *(cell.text for cell in one.sides)) for one in fixtures]
    if kind in ("results", "rounds"):
        return list(map(outcome, games(data, kind, **options)))
    items = read_listing(data, ImportKind(kind), ReadOptions(**options), of_teams=kind != "players").items
    return [tuple(cell.text for cell in (one.name, *one.players) if cell) for one in items]


def refusal(kind, sheet, **options):
    with pytest.raises(Invalid) as caught:
        read(kind, sheet, **options)
    return caught.value


def _day(moment):
    return moment and f"{moment:%Y-%m-%d}"


def outcome(game):
    names = [side.name.text if side.name else " & ".join(one.text for one in side.players) for side in game.sides]
    scored = game.record.scoresheet
    scores = {name: side.score for name, side in zip(names, scored.sides, strict=True)}
    return _day(game.played_at), scores, None if scored.winner is None else names[scored.winner]
