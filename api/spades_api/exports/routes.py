from functools import wraps
from typing import Final

from flask import Response

from spades_api.access.guard import LEAGUE, requires
from spades_api.actor import Role
from spades_api.db.transaction import Transaction
from spades_api.exports.games import results_sheet, rounds_sheet
from spades_api.exports.inputs import GameExportFilter
from spades_api.exports.schemas import GameExportQuery
from spades_api.exports.season_points import points_sheet
from spades_api.exports.selection import Selection
from spades_api.exports.standings import standings_sheet
from spades_api.exports.tournaments import entries_sheet, places_sheet
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.context import context
from spades_api.rest.documenting import View, notes_of
from spades_api.seasons.routes import SEASON
from spades_api.standings.inputs import PointsFilter, TableFilter
from spades_api.standings.schemas import PointsQuery, TableQuery
from spades_api.tournaments.routes.scopes import TOURNAMENT

blp: Final = Blueprint(
    "exports",
    "Spreadsheets going out, as CSV in UTF-8. Text that could be taken for a formula has an apostrophe in front.",
)


def _answers_csv(view: View) -> View:
    @wraps(view)
    def wrapper(tx: Transaction, *query: TableFilter | PointsFilter | GameExportFilter, **path: int) -> Response:
        ((key, row_id),) = path.items()
        name = f"{key.removesuffix('_id')}-{row_id}-{view.__name__.removeprefix('export_')}.csv"
        headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
        # A sheet is built whole, so a league's are built one at a time.
        with context().exporting.turn(tx.league_id), tx:
            return Response(view(tx, *query, **path), headers=headers, mimetype="text/csv")

    notes = notes_of(wrapper)
    notes.answers[200] = "The sheet.", "text/csv"
    notes.answer_headers.append("Content-Disposition")
    return wrapper


@blp.get("/leagues/<id:league_id>/exports/standings")
@requires(Role.VIEWER, LEAGUE)
@blp.query(TableQuery)
@_answers_csv
def export_standings(tx: Transaction, query: TableFilter, league_id: int) -> bytes:
    """Export the standings"""
    return standings_sheet(tx, **query)


@blp.get("/seasons/<id:season_id>/exports/points")
@requires(Role.VIEWER, SEASON)
@blp.query(PointsQuery)
@_answers_csv
def export_points(tx: Transaction, query: PointsFilter, season_id: int) -> bytes:
    """Export a season's points

    Each night has a numbered column, which is blank for those who didn't play. `dropped` lists the numbers of the
    nights that are not in the total.
    """
    return points_sheet(tx, season_id, **query)


@blp.get("/leagues/<id:league_id>/exports/results")
@requires(Role.VIEWER, LEAGUE)
@blp.query(GameExportQuery)
@_answers_csv
def export_results(tx: Transaction, query: GameExportFilter, league_id: int) -> bytes:
    """Export final results

    A row for each finished game, with who won and who forfeited. It imports again to the same wins, losses and scores.
    """
    return results_sheet(Selection(tx, **query))


@blp.get("/leagues/<id:league_id>/exports/rounds")
@requires(Role.VIEWER, LEAGUE)
@blp.query(GameExportQuery)
@_answers_csv
def export_rounds(tx: Transaction, query: GameExportFilter, league_id: int) -> bytes:
    """Export every round

    A row for each round of every game that is not void, and one for a game without rounds. It imports again to the
    same scoresheets, without the cards played.
    """
    return rounds_sheet(Selection(tx, **query))


@blp.get("/tournaments/<id:tournament_id>/exports/places")
@requires(Role.ORGANIZER, TOURNAMENT)
@_answers_csv
def export_places(tx: Transaction, tournament_id: int) -> bytes:
    """Export a tournament's places

    A row for each entry, best first, with its players. Until the tournament has finished, the places may change.
    """
    return places_sheet(tx, tournament_id)


@blp.get("/tournaments/<id:tournament_id>/exports/entries")
@requires(Role.ORGANIZER, TOURNAMENT)
@_answers_csv
def export_entries(tx: Transaction, tournament_id: int) -> bytes:
    """Export a tournament's entries, with their contacts, payments and notes

    It can be imported as another tournament's entries. An import doesn't read `status`, and enters every row.
    """
    return entries_sheet(tx, tournament_id)
