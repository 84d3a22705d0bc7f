from typing import Final, Unpack

from msgspec import UNSET, UnsetType
from sqlalchemy import bindparam, select

from spades_api.db.guards import remove_unused, unique_name
from spades_api.db.paging import Page, Window, page_by, view_of, views_of
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.problems import Conflict, Invalid
from spades_api.seasons.inputs import SeasonChanges
from spades_api.seasons.models import seasons
from spades_api.seasons.views import SeasonView

SeasonChoice = int | UnsetType | None
"""A season's id, None for no season, or UNSET for the league's current one."""

_CURRENT: Final = select(seasons.c.id).where(seasons.c.league_id == bindparam("league"), seasons.c.current)


def create_season(tx: Transaction, name: str, current: bool = True) -> SeasonView:
    season_id = tx.insert(seasons, **unique_name(tx, seasons, name))
    events.log(tx, "season.created", season_id, after={"name": name})
    return change_season(tx, season_id, current=current)


def get_season(tx: Transaction, season_id: int) -> SeasonView:
    return view_of(tx.get(seasons, season_id), SeasonView)


def list_seasons(tx: Transaction, window: Window) -> Page[SeasonView]:
    query = select(seasons).where(seasons.c.league_id == tx.league_id)
    return views_of(page_by(tx, query, seasons.c.id, window), SeasonView)


def change_season(tx: Transaction, season_id: int, **changes: Unpack[SeasonChanges]) -> SeasonView:
    events.log_edit(tx, "season.changed", tx.get(seasons, season_id), changes)
    columns = dict(changes)
    if "name" in changes:
        columns |= unique_name(tx, seasons, changes["name"], season_id)
    if changes.get("current"):
        tx.execute(seasons.update().where(seasons.c.league_id == tx.league_id).values(current=False))
    tx.update(seasons, season_id, **columns)
    return get_season(tx, season_id)


def remove_season(tx: Transaction, season_id: int) -> None:
    remove_unused(tx, seasons, season_id, "It has games or tournaments, so close it instead.")
    events.log(tx, "season.removed", season_id)


def chosen_season(tx: Transaction, choice: SeasonChoice = UNSET) -> int | None:
    if choice is UNSET:
        return tx.execute(_CURRENT, league=tx.league_id).scalar()
    return choice and int(tx.referred_to(seasons, choice, "/season_id").id)


def covered_season(tx: Transaction, season_id: int | None, all_seasons: bool) -> int | None:
    """The season that a table or a list covers, or None for everything."""
    if all_seasons and season_id:
        raise Invalid("invalid_fields", "Give either `season_id` or `all_seasons`.", "/all_seasons")
    return None if all_seasons else chosen_season(tx, season_id or UNSET)


def check_open(tx: Transaction, season_id: int | None) -> None:
    if season_id is not None and (season := tx.get(seasons, season_id)).closed:
        detail = f"The season {season.name!r} is closed to new games. Reopen it, or start another."
        raise Conflict("season_closed", detail, "/season_id")
