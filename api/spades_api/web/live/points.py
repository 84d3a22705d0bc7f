"""A season's points, as the league's page and the desk show them."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from spades_api.competitors import Kind
from spades_api.db.paging import MAX_LIMIT
from spades_api.db.transaction import Transaction
from spades_api.seasons.service import get_season
from spades_api.tournaments.season_points import season_points
from spades_api.web.live.page import Values


def points_table(
    tx: Transaction,
    season_id: int,
    by: Kind = Kind.PLAYERS,
    division: Sequence[str] = (),
    limit: int = MAX_LIMIT,
    page: int = 1,
    address: Values | None = None,
) -> Values:
    """With the `address` of the league's page, its names are links and it offers its other pages."""
    table = season_points(tx, season_id, by=by, division=division)
    sharing = Counter(row.rank for row in table.items)
    pages = ceil(len(table.items) / limit) or 1
    shown = min(page, pages)
    return {
        "season": get_season(tx, season_id),
        "by": by,
        "rows": [(row, sharing[row.rank] > 1) for row in table.items[(shown - 1) * limit : shown * limit]],
        "nights": {night.id: night.name for night in table.tournaments},
        "links": address and f"/{by}",
        "address": address,
        "page": shown,
        "pages": pages,
    }
