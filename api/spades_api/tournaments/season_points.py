"""A season's points for each night's finish."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct
from sqlalchemy import BigInteger, bindparam, cast, func, select

from spades_api.competitors import Kind
from spades_api.db.paging import EVERYTHING, Window, page_of
from spades_api.db.transaction import Transaction
from spades_api.divisions.service import member_ids
from spades_api.leagues.models import leagues
from spades_api.seasons.models import seasons
from spades_api.teams.roster import roster
from spades_api.tournament_engine.models import tournaments
from spades_api.tournament_engine.state import TournamentStatus
from spades_api.tournaments.finishes import finishes_in
from spades_rules.standings.season_points import NightPoints, Scheme, points_table

_COUNTS: Final = tournaments.c.ranked & (tournaments.c.status == TournamentStatus.FINISHED)
_NIGHTS: Final = (
    select(*tournaments.c["id", "name", "version"])
    .where(tournaments.c.league_id == bindparam("league"), tournaments.c.season_id == bindparam("season_id"), _COUNTS)
    .order_by(func.coalesce(tournaments.c.starts_at, tournaments.c.created_at), tournaments.c.id)
)
# Only part of each random version is added, so that the sum fits in 64 bits.
_NIGHTS_VERSION: Final = (
    select(cast(func.coalesce(func.sum(tournaments.c.version % 2**40), 0), BigInteger))
    .where(tournaments.c.league_id == seasons.c.league_id, tournaments.c.season_id == seasons.c.id, _COUNTS)
    .scalar_subquery()
)
VERSION: Final = leagues.c.standings_version + _NIGHTS_VERSION
"""It moves whenever the table may. A tie order or a disqualification moves only its tournament's version."""


class CountedNightView(Struct, frozen=True):
    """A tournament that counts towards a season's points."""

    id: int
    name: str


class PointsRowView(Struct, frozen=True):
    """A player's or a team's points in a season. `nights` has those on which it played, in the order held."""

    rank: int
    id: int
    name: str
    points: int
    nights: Sequence[NightPoints]


class SeasonPointsView(Struct, frozen=True):
    """Part of a season's points table, and the `tournaments` that it counts, in the order held."""

    items: Sequence[PointsRowView]
    next_cursor: str | None
    tournaments: Sequence[CountedNightView]


def season_points(
    tx: Transaction, season_id: int, window: Window = EVERYTHING, by: Kind = Kind.PLAYERS, division: Sequence[str] = ()
) -> SeasonPointsView:
    season = tx.get(seasons, season_id)
    members = member_ids(tx, by, season_id, division) if division else None
    names = {row.id: row.name for row in roster(tx, by) if members is None or row.id in members}
    nights = tx.execute(_NIGHTS, league=tx.league_id, season_id=season_id).all()
    scheme = Scheme(season.finish_points, season.attendance_points, season.best_nights)
    table = points_table(scheme, {one.id: finishes_in(tx, one.id, one.version)[by] for one in nights}, names)
    page = page_of(table, window)
    rows = [
        PointsRowView(one.rank, one.competitor_id, names[one.competitor_id], one.points, one.nights)
        for one in page.items
    ]
    return SeasonPointsView(rows, page.next_cursor, [CountedNightView(one.id, one.name) for one in nights])


def rank_nights(tx: Transaction, season_id: int) -> None:
    """Do the slow part of `season_points` beforehand. What it finds is kept by each night's version."""
    for one in tx.execute(_NIGHTS, league=tx.league_id, season_id=season_id).all():
        finishes_in(tx, one.id, one.version)


def points_version(tx: Transaction, season_id: int) -> int:
    return int(
        tx.execute(select(VERSION).select_from(seasons.join(leagues)).where(seasons.c.id == season_id)).scalar_one()
    )
