from typing import Final, Unpack

from msgspec import UNSET, Struct, UnsetType
from sqlalchemy import bindparam, select

from spades_api.db.guards import remove_unused, unique_name
from spades_api.db.paging import Page, Window, page_by, view_of, views_of
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events import service as events
from spades_api.leagues.models import leagues
from spades_api.problems import Conflict, Invalid
from spades_api.seasons.inputs import PointsScheme, SeasonChanges
from spades_api.seasons.models import seasons
from spades_api.seasons.views import SeasonView

SeasonChoice = int | UnsetType | None
"""A season's id, None for no season, or UNSET for the league's current one."""

_CURRENT: Final = select(seasons.c.id).where(seasons.c.league_id == bindparam("league"), seasons.c.current)


class SeasonAdopting(Struct, frozen=True):
    """All that has no season is to join this one, which is new and so holds nothing yet."""

    season_id: int


class SeasonClosed(Struct, frozen=True):
    season_id: int


class SeasonReopened(Struct, frozen=True):
    season_id: int


def create_season(
    tx: Transaction,
    name: str,
    current: bool = True,
    adopt_games: bool = False,
    reserved_id: int | None = None,
    **scheme: Unpack[PointsScheme],
) -> SeasonView:
    season_id = tx.insert(seasons, **unique_name(tx, seasons, name), **({"id": reserved_id} if reserved_id else {}))
    events.log(tx, "season.created", season_id, after={"name": name})
    if adopt_games:
        tx.tell(SeasonAdopting(season_id))
        events.log(tx, "season.games_adopted", season_id)
    return change_season(tx, season_id, current=current, **scheme)


def get_season(tx: Transaction, season_id: int) -> SeasonView:
    return view_of(tx.get(seasons, season_id), SeasonView)


def list_seasons(tx: Transaction, window: Window) -> Page[SeasonView]:
    query = select(seasons).where(seasons.c.league_id == tx.league_id)
    return views_of(page_by(tx, query, seasons.c.id, window), SeasonView)


def change_season(tx: Transaction, season_id: int, **changes: Unpack[SeasonChanges]) -> SeasonView:
    row = tx.get(seasons, season_id)
    events.log_edit(tx, "season.changed", row, changes)
    columns = dict(changes)
    if "name" in changes:
        columns |= unique_name(tx, seasons, changes["name"], season_id)
    if changes.get("current"):
        tx.execute(seasons.update().where(seasons.c.league_id == tx.league_id).values(current=False))
    tx.update(seasons, season_id, **columns)
    if changes.get("closed", row.closed) != row.closed:
        (_reopen if row.closed else _close)(tx, season_id)
    return get_season(tx, season_id)


def _close(tx: Transaction, season_id: int) -> None:
    league = tx.get(leagues, tx.league_id)
    tx.update(seasons, season_id, tie_breaks=league.tie_breaks, place_points=league.place_points)
    tx.tell(SeasonClosed(season_id))


def _reopen(tx: Transaction, season_id: int) -> None:
    tx.update(seasons, season_id, tie_breaks=None, place_points=None)
    tx.tell(SeasonReopened(season_id))


def ranking_settings(tx: Transaction, season_id: int | None) -> AnyRow:
    """The row whose `tie_breaks` and `place_points` rank a table: a closed season's own, or else the league's."""
    if season_id is not None and (season := tx.get(seasons, season_id)).closed:
        return season
    return tx.get(leagues, tx.league_id)


def remove_season(tx: Transaction, season_id: int) -> None:
    name = tx.get(seasons, season_id).name
    remove_unused(tx, seasons, season_id, "It has games or tournaments, so close it instead.")
    events.log(tx, "season.removed", season_id, before={"name": name})


def chosen_season(tx: Transaction, choice: SeasonChoice = UNSET) -> int | None:
    if choice is UNSET:
        return tx.execute(_CURRENT, league=tx.league_id).scalar()
    return choice and int(tx.referred_to(seasons, choice, "/season_id").id)


def covered_season(tx: Transaction, season_id: int | None, all_seasons: bool) -> int | None:
    """The season that a table or a list covers, or None for everything."""
    if all_seasons and season_id:
        raise Invalid(
            "invalid_fields",
            "Give either `season_id` or `all_seasons`.",
            "/all_seasons",
            options=["season_id", "all_seasons"],
        )
    return None if all_seasons else chosen_season(tx, season_id or UNSET)


def check_open(tx: Transaction, season_id: int | None) -> None:
    if season_id is not None and (season := tx.get(seasons, season_id)).closed:
        detail = f"The season {season.name!r} is closed to new games. Reopen it, or start another."
        raise Conflict("season_closed", detail, "/season_id", names=[season.name])
