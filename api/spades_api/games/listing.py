"""Lists of games."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, Final, Unpack

from sqlalchemy import BigInteger, ColumnElement, literal, select, tuple_

from spades_api.competitors import Kind
from spades_api.db.columns import metadata
from spades_api.db.paging import AnySelect, Page, Window
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events import service as events
from spades_api.games import store
from spades_api.games.inputs import GameFilter
from spades_api.games.lineups import played_by
from spades_api.games.models import games
from spades_api.games.views import GameListView, game_summary
from spades_api.seasons.models import seasons
from spades_api.teams.roster import ROSTERS

MOST_WITH_ROUNDS: Final = 100
_EPOCH: Final = datetime(1970, 1, 1, tzinfo=UTC)
_TICK: Final = timedelta(microseconds=1)

PLAYED_ORDER: Final = tuple_(games.c.played_at, games.c.id)


def position(played_at: datetime, game_id: int) -> ColumnElement[Any]:
    """A point in the order of play, to compare with `PLAYED_ORDER`."""
    return tuple_(literal(played_at, games.c.played_at.type), literal(game_id, games.c.id.type))


def list_games(
    tx: Transaction,
    window: Window,
    oldest_first: bool = False,
    *,
    changed_after: int | None = None,
    include: Sequence[str] = (),
    **filters: Unpack[GameFilter],
) -> GameListView:
    if "rounds" in include:
        window = Window(min(window.limit or MOST_WITH_ROUNDS, MOST_WITH_ROUNDS), window.cursor)
    query = select(games.c.id, games.c.played_at, games.c.changed_seq).where(*_conditions(tx, filters))
    if changed_after is None:
        page, next_after = _as_played(tx, query, window, oldest_first), None
    else:
        page, next_after = _as_changed(tx, query, window, changed_after)
    summaries = [game_summary(game, include) for game in store.load_many(tx, [row.id for row in page.items])]
    return GameListView(summaries, page.next_cursor, next_after)


def _as_played(tx: Transaction, query: AnySelect, window: Window, oldest_first: bool) -> Page[AnyRow]:
    if cursor := window.position(2):
        after = position(_EPOCH + cursor[0] * _TICK, cursor[1])
        query = query.where(after < PLAYED_ORDER if oldest_first else after > PLAYED_ORDER)
    order = [column if oldest_first else column.desc() for column in (games.c.played_at, games.c.id)]
    return window.fetch(tx, query.order_by(*order), lambda row: f"{(row.played_at - _EPOCH) // _TICK}_{row.id}")


def _as_changed(tx: Transaction, query: AnySelect, window: Window, after: int) -> tuple[Page[AnyRow], int | None]:
    """The page, and on the last one the `seq` to go on from.

    A game that changes between two pages moves to the end of the order, so it is met again and shifts no other.
    """
    events.check_position(tx, after)
    newest, order = events.newest_seq(tx), (games.c.changed_seq, games.c.id)
    if cursor := window.position(3):
        *last, read_at = cursor
        # A restore since the page before may have undone what that page showed.
        events.check_position(tx, read_at)
        query = query.where(tuple_(*order) > tuple_(*(literal(part, BigInteger) for part in last)))
    query = query.where(games.c.changed_seq > after).order_by(*order)
    page = window.fetch(tx, query, lambda row: f"{row.changed_seq}_{row.id}_{newest}")
    return page, None if page.next_cursor else newest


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
    if "tournament_id" in filters:
        # By name, since tournaments lie above games.
        tx.referred_to(metadata.tables["tournaments"], filters["tournament_id"], "/tournament_id")
    if played_from := filters.get("played_from"):
        conditions.append(games.c.played_at >= played_from)
    if played_to := filters.get("played_to"):
        conditions.append(games.c.played_at <= played_to)
    return conditions + [games.c[name] == value for name, value in filters.items() if name in games.c]
