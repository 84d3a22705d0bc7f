"""A league table as a sheet."""

from typing import Final, Unpack

from spades_api.db.transaction import Transaction
from spades_api.exports.csv_files import as_csv
from spades_api.standings.inputs import TableFilter
from spades_api.standings.service import league_standings
from spades_api.standings.views import StandingView

_FIELDS: Final = StandingView.__struct_fields__


def standings_sheet(tx: Transaction, **table: Unpack[TableFilter]) -> bytes:
    """The columns are the fields of the standings, under the same names."""
    rows = ([getattr(row, field) for field in _FIELDS] for row in league_standings(tx, **table))
    return as_csv(_FIELDS, ([round(value, 4) if isinstance(value, float) else value for value in row] for row in rows))
