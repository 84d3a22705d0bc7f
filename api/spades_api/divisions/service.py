from collections import defaultdict
from collections.abc import Sequence
from typing import Unpack

from msgspec import UNSET
from sqlalchemy import ColumnElement, select

from spades_api.competitors import Kind, Merging
from spades_api.db.guards import unique_name
from spades_api.db.paging import Page, Window, page_by
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.divisions.inputs import DivisionChanges, Members
from spades_api.divisions.models import division_members as members
from spades_api.divisions.models import divisions
from spades_api.divisions.views import DivisionView
from spades_api.events import service as events
from spades_api.names import name_key
from spades_api.problems import Invalid
from spades_api.seasons.service import SeasonAdopting, SeasonChoice, chosen_season, covered_season
from spades_api.teams.closed_seasons import players_of_teams
from spades_api.teams.roster import ROSTERS


def create_division(
    tx: Transaction, name: str, season_id: SeasonChoice = UNSET, **member_ids: Unpack[Members]
) -> DivisionView:
    season = chosen_season(tx, season_id)
    division_id = tx.insert(divisions, season_id=season, **unique_name(tx, divisions, name, 0, _in_season(season)))
    events.log(tx, "division.created", division_id, after={"name": name, "season_id": season})
    return change_division(tx, division_id, **member_ids)


def get_division(tx: Transaction, division_id: int) -> DivisionView:
    return _views(tx, [tx.get(divisions, division_id)])[0]


def list_divisions(
    tx: Transaction, window: Window, season_id: int | None = None, all_seasons: bool = False
) -> Page[DivisionView]:
    query = select(divisions).where(*_covering(tx, covered_season(tx, season_id, all_seasons)))
    page = page_by(tx, query, divisions.c.id, window)
    return Page(_views(tx, page.items), page.next_cursor)


def change_division(tx: Transaction, division_id: int, **changes: Unpack[DivisionChanges]) -> DivisionView:
    """New members leave the season's other divisions."""
    before = get_division(tx, division_id)
    if "name" in changes:
        name = unique_name(tx, divisions, changes["name"], division_id, _in_season(before.season_id))
        tx.update(divisions, division_id, **name)
    for kind, ids in ((Kind.PLAYERS, changes.get("player_ids")), (Kind.TEAMS, changes.get("team_ids"))):
        if ids is not None:
            _set_members(tx, before, kind, ids)
    if changes:
        events.log(tx, "division.changed", division_id, before={k: getattr(before, k) for k in changes}, after=changes)
    return get_division(tx, division_id)


def remove_division(tx: Transaction, division_id: int) -> None:
    events.log(tx, "division.removed", division_id, before={"name": tx.get(divisions, division_id).name})
    tx.delete(divisions, division_id)


def member_ids(tx: Transaction, kind: Kind, season_id: int | None, names: Sequence[str]) -> set[int]:
    """Who is in the named divisions of a season, or of any season. A team brings its players."""
    known = tx.execute(select(divisions).where(*_covering(tx, season_id))).all()
    wanted = {name_key(name): name for name in names}
    if unknown := wanted.keys() - {row.name_key for row in known}:
        choices = ", ".join(sorted({row.name for row in known})[:20]) or "none"
        detail = f"There is no division {wanted[min(unknown)]!r}. This season has: {choices}."
        raise Invalid("unknown_division", detail, "/division", names=[wanted[min(unknown)]])
    chosen = members.c.division_id.in_([row.id for row in known if row.name_key in wanted])
    listed = set(filter(None, tx.execute(select(members.c[kind.id_column]).where(chosen)).scalars()))
    if kind is Kind.TEAMS:
        return listed
    return listed | players_of_teams(tx, select(members.c.team_id).where(chosen), season_id)


def on_season_adopting(tx: Transaction, message: SeasonAdopting) -> None:
    unplaced = divisions.update().where(divisions.c.league_id == tx.league_id, _in_season(None))
    tx.execute(unplaced.values(season_id=message.season_id))


def on_merging(tx: Transaction, message: Merging) -> None:
    """The duplicate's divisions pass on in the seasons where the one that is kept has none."""
    kind, duplicate_id, kept_id = message.kind, message.duplicate_id, message.kept_id
    member = members.c[kind.id_column]
    held = select(divisions.c.season_id, members.c.id).select_from(members.join(divisions))
    placed = set(tx.execute(held.where(member == kept_id)).scalars())
    for season_id, member_id in tx.execute(held.where(member == duplicate_id)).all():
        if season_id not in placed:
            tx.update(members, member_id, **{kind.id_column: kept_id})


def _in_season(season_id: int | None) -> ColumnElement[bool]:
    return divisions.c.season_id == season_id


def _covering(tx: Transaction, season_id: int | None) -> list[ColumnElement[bool]]:
    return [divisions.c.league_id == tx.league_id, *([_in_season(season_id)] if season_id else [])]


def _set_members(tx: Transaction, division: DivisionView, kind: Kind, ids: Sequence[int]) -> None:
    for index, member_id in enumerate(ids):
        tx.referred_to(ROSTERS[kind], member_id, f"/{kind.id_column}s/{index}")
    column = members.c[kind.id_column]
    siblings = select(divisions.c.id).where(divisions.c.league_id == tx.league_id, _in_season(division.season_id))
    tx.execute(members.delete().where(members.c.division_id == division.id, column.is_not(None)))
    tx.execute(members.delete().where(members.c.division_id.in_(siblings), column.in_(ids)))
    tx.insert_many(members, [{"division_id": division.id, kind.id_column: id_} for id_ in dict.fromkeys(ids)])


def _views(tx: Transaction, rows: Sequence[AnyRow]) -> list[DivisionView]:
    held = defaultdict(list)
    query = select(members).where(members.c.division_id.in_([row.id for row in rows])).order_by(members.c.id)
    for member in tx.execute(query):
        held[member.division_id, bool(member.team_id)].append(member.team_id or member.player_id)
    return [
        DivisionView(row.id, row.league_id, row.season_id, row.name, held[row.id, True], held[row.id, False])
        for row in rows
    ]
