"""A season's points as a sheet."""

from typing import Unpack

from spades_api.db.transaction import Transaction
from spades_api.exports.csv_files import Value, as_csv
from spades_api.standings.inputs import PointsFilter
from spades_api.tournaments.season_points import PointsRowView, season_points


def points_sheet(tx: Transaction, season_id: int, **wanted: Unpack[PointsFilter]) -> bytes:
    """A column for each night. They are numbered, since several nights may have one name."""
    table = season_points(tx, season_id, **wanted)
    number_of = {night.id: number for number, night in enumerate(table.tournaments, 1)}

    def line(row: PointsRowView) -> list[Value]:
        points = {night.tournament_id: night.points for night in row.nights}
        dropped = ", ".join(f"#{number_of[night.tournament_id]}" for night in row.nights if night.dropped)
        return [row.rank, row.id, row.name, row.points, len(points), dropped or None, *map(points.get, number_of)]

    nights = [f"#{number_of[night.id]} {night.name}" for night in table.tournaments]
    return as_csv(["rank", "id", "name", "points", "nights", "dropped", *nights], map(line, table.items))
