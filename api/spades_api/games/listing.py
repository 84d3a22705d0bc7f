"""Lists of games."""

from datetime import UTC, datetime, timedelta
from typing import Any, Final, Unpack

from sqlalchemy import ColumnElement, literal, select, tuple_

from spades_api.competitors import Kind
from spades_api.db.paging import Page, Window
from spades_api.db.transaction import Transaction
from spades_api.games import store
from spades_api.games.inputs import GameFilter
from spades_api.games.lineups import played_by
from spades_api.games.models import games
from spades_api.games.views import GameSummaryView, game_summary
from spades_api.seasons.models import seasons
from spades_api.teams.roster import ROSTERS

_EPOCH: Final = datetime(1970, 1, 1, tzinfo=UTC)
_TICK: Final = timedelta(microseconds=1)

PLAYED_ORDER: Final = tuple_(games.c.played_at, games.c.id)


def position(played_at: datetime, game_id: int) -> ColumnElement[Any]:
    """A point in the order of play, to compare with `PLAYED_ORDER`."""
    return tuple_(literal(played_at, games.c.played_at.type), literal(game_id, games.c.id.type))


def list_games(
    tx: Transaction, window: Window, oldest_first: bool = False, **filters: Unpack[GameFilter]
) -> Page[GameSummaryView]:
    query = select(games.c.id, games.c.played_at).where(*_conditions(tx, filters))
    if cursor := window.position(2):
        after = position(_EPOCH + cursor[0] * _TICK, cursor[1])
        query = query.where(after < PLAYED_ORDER if oldest_first else after > PLAYED_ORDER)
    order = [column if oldest_first else column.desc() for column in (games.c.played_at, games.c.id)]
    page = window.fetch(tx, query.order_by(*order), lambda row: f"{(row.played_at - _EPOCH) // _TICK}_{row.id}")
    summaries = [game_summary(game) for game in store.load_many(tx, [row.id for row in page.items])]
    return Page(summaries, page.next_cursor)


def _conditions(tx: Transaction, filters: GameFilter) -> list[ColumnElement[bool]]:
    conditions = []
    for kind, subject_id in ((Kind.PLAYERS, filters.get("player_id")), (Kind.TEAMS, filters.get("team_id"))):
        if subject_id:
            tx.referred_to(ROSTERS[kind], subject_id, f"/{kind.id_column}")
            conditions.append(played_by(kind, subject_id))
    # A player's or a team's games are all in the league. Saying so again would lead SQLite to scan the league's.
    conditions = conditions or [games.c.league_id == tx.league_id]
    if "season_id" in filters:
        tx.referred_to(seasons, filters["season_id"], "/season_id")
    if played_from := filters.get("played_from"):
        conditions.append(games.c.played_at >= played_from)
    if played_to := filters.get("played_to"):
        conditions.append(games.c.played_at <= played_to)
    return conditions + [games.c[name] == value for name, value in filters.items() if name in games.c]
