"""Sending sheets in few words."""

import io
import json
from textwrap import dedent

import openpyxl


def send(owner, kind, sheet, /, **options):
    """`owner` is a league or a tournament. `sheet` is bytes, or text that may be indented."""
    data = sheet if isinstance(sheet, bytes) else dedent(sheet).lstrip("\n").encode()
    path = owner.stage if kind == "fixtures" else owner.path
    options |= {
        name: json.dumps(options[name])
        for name in ("mapping", "names", "repeats")
        if isinstance(options.get(name), dict)
    }
    return owner.api.post(f"{path}/imports/{kind}", data, **options)


def counts(report):
    return report.added, report.updated, report.unchanged


def places(problem):
    return [(error.row, error.get("column")) for error in problem.errors]


def games(league, **query):
    """Each game as its day and its sides' scores, in the order played."""
    listed = league.all("games", oldest_first=True, **query)
    return [(game.played_at[:10], {side.name: side.score for side in game.sides}) for game in listed]


def correct(league, index, scores=None, **changes):
    """Change a game as the desk does. `index` is in the order played."""
    game = league.all("games", oldest_first=True)[index]
    if scores:
        return league.api.put(f"/games/{game.id}/result", {"final_scores": scores}, version=game.version)
    return league.api.patch(f"/games/{game.id}", changes, version=game.version)


def workbook(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
