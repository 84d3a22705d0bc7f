"""A person's name is kept only in their row and among the former names, so that erasing it there is enough."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any, Final, Unpack

from msgspec import UNSET, Struct, UnsetType
from sqlalchemy import Table, bindparam, select

from spades_api.competitors import Kind, Merging, Renamed
from spades_api.db.guards import remove_unused, unique_name
from spades_api.db.paging import Page, Window, in_batches, page_by, view_of, views_of
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events import service as events
from spades_api.names import name_key, spelling_key
from spades_api.players import external_ids, former_names
from spades_api.players.inputs import RosterSearch
from spades_api.players.models import players
from spades_api.players.views import PlayerView
from spades_api.problems import Invalid

_BY_NAMES: Final = select(players.c.name_key, players.c.id).where(
    players.c.league_id == bindparam("league"), players.c.name_key.in_(bindparam("keys", expanding=True))
)


class PlayerReturned(Struct, frozen=True):
    """A player has been brought back from retirement."""

    player_id: int


class PlayerErased(Struct, frozen=True):
    """`words` are those of every name that they had."""

    player_id: int
    words: set[str]


def create_player(tx: Transaction, name: str, external_id: str | None = None) -> PlayerView:
    # The key comes first, so that a repeat is told whom it made.
    external_ids.check_free(tx, players, external_id)
    unique_name(tx, players, name)
    (player_id,) = add_players(tx, [name])
    if external_id is not None:
        external_ids.assign(tx, players, player_id, external_id)
    return get_player(tx, player_id)


def ids_by_name(tx: Transaction, names: Iterable[str]) -> dict[str, int]:
    """The players who have these names, by `name_key`."""
    batches = in_batches(list(set(map(name_key, names))))
    return {row.name_key: row.id for keys in batches for row in tx.execute(_BY_NAMES, league=tx.league_id, keys=keys)}


def ids_by_spelling(tx: Transaction, kind: Kind, table: Table) -> dict[str, int]:
    """The league's players or teams, by the `spelling_key` of each name that they have or had."""
    return {spelling_key(name): id_ for name, id_ in names_and_owners(tx, kind, table)}


def names_and_owners(tx: Transaction, kind: Kind, table: Table) -> list[Sequence[Any]]:
    """Each name that a player or a team has or had, with its id. Of two that are spelt alike, the later one counts."""
    everyone = select(table.c.name, table.c.id).where(table.c.league_id == tx.league_id)
    current = tx.execute(everyone.order_by(table.c.id.desc())).all()
    return [*former_names.with_owners(tx, kind), *current]


def find_or_add(tx: Transaction, names: Sequence[str]) -> list[int]:
    """The id for each name, adding those that the league doesn't have. A current name comes before a former one."""
    ids = ids_by_name(tx, names)
    if others := [name for name in names if name_key(name) not in ids]:
        known = ids_by_spelling(tx, Kind.PLAYERS, players)
        new: dict[str, str] = {}
        for name in others:
            if spelling_key(name) not in known:
                new.setdefault(spelling_key(name), name)
        known.update(zip(new, add_players(tx, list(new.values())), strict=True))
        ids |= {name_key(name): known[spelling_key(name)] for name in others}
    return [ids[name_key(name)] for name in names]


def add_players(tx: Transaction, names: Sequence[str]) -> list[int]:
    """The names must be free."""
    ids = tx.insert_many(players, [{"name": name, "name_key": name_key(name)} for name in names])
    events.log_many(tx, "player.created", [(player_id, None, None) for player_id in ids])
    return ids


def one_way(given: Mapping[str, Any], fields: Sequence[str], pointer: str) -> str | None:
    """Which of these fields a request uses. It may use no more than one."""
    used = [field for field in fields if given.get(field) is not None]
    if len(used) > 1:
        detail = f"Give either `{used[0]}` or `{used[1]}`."
        raise Invalid("invalid_fields", detail, f"{pointer}/{used[1]}", options=used)
    return used[0] if used else None


def named_or_given(tx: Transaction, lineup: Mapping[str, Any], pointer: str = "") -> list[int] | None:
    """The players of a `LineupInput`, whichever way it gives them, or None if it gives none."""
    field = one_way(lineup, ("player_ids", "player_names", "player_external_ids"), pointer)
    if field is None:
        return None
    pointed = [(one, f"{pointer}/{field}/{at}") for at, one in enumerate(lineup[field])]
    if field == "player_names":
        found = find_or_add(tx, lineup[field])
    elif field == "player_ids":
        found = [tx.referred_to(players, id_, where).id for id_, where in pointed]
    else:
        found = [external_ids.referred_to(tx, players, key, where).id for key, where in pointed]
    if len(set(found)) < len(found):
        raise Invalid(
            "player_repeated",
            "The same player is given twice.",
            f"{pointer}/{field}",
            names=[tx.get(players, max(found, key=found.count)).name],
        )
    return found


def get_player(tx: Transaction, player_id: int) -> PlayerView:
    return view_of(tx.get(players, player_id), PlayerView)


def list_players(tx: Transaction, window: Window, **wanted: Unpack[RosterSearch]) -> Page[PlayerView]:
    return views_of(search(tx, players, window, wanted), PlayerView)


def search(tx: Transaction, table: Table, window: Window, wanted: RosterSearch) -> Page[AnyRow]:
    """A page of the league's players or teams."""
    query = select(table).where(table.c.league_id == tx.league_id)
    if "name" in wanted:
        query = query.where(table.c.name_key == name_key(wanted["name"]))
    if "name_starts_with" in wanted:
        query = query.where(table.c.name_key.startswith(name_key(wanted["name_starts_with"]), autoescape=True))
    if "external_id" in wanted:
        query = query.where(external_ids.leads_to(tx, table, wanted["external_id"]))
    if "retired" in wanted:
        query = query.where(table.c.retired == wanted["retired"])
    return page_by(tx, query, table.c.id, window)


def change_player(
    tx: Transaction,
    player_id: int,
    name: str | None = None,
    retired: bool | None = None,
    external_id: str | UnsetType | None = UNSET,
) -> PlayerView:
    row = tx.get(players, player_id)
    if name is not None and name != row.name:
        _rename(tx, player_id, name, erased=False)
        former_names.keep(tx, Kind.PLAYERS, player_id, row.name, borne_by=player_id)
    if external_id is not UNSET:
        external_ids.assign(tx, players, player_id, external_id)
        if external_id != row.external_id:
            events.log(tx, "player.changed", player_id)
    if retired is not None:
        tx.update(players, player_id, retired=retired)
        events.log_edit(tx, "player.changed", row, {"retired": retired})
        if row.retired and not retired:
            tx.tell(PlayerReturned(player_id))
    return get_player(tx, player_id)


def erase_player(tx: Transaction, player_id: int) -> PlayerView:
    tx.waive_caps()
    row = tx.get(players, player_id)
    tx.tell(PlayerErased(player_id, former_names.forget_person(tx, player_id, row.name)))
    external_ids.assign(tx, players, player_id, None)
    if not row.erased:
        stand_ins = (f"Former player {number}" for number in count(player_id))
        _rename(tx, player_id, next(name for name in stand_ins if not ids_by_name(tx, [name])), erased=True)
    return get_player(tx, player_id)


def merge_players(tx: Transaction, player_id: int, duplicate_id: int) -> PlayerView:
    merge(tx, Kind.PLAYERS, players, player_id, duplicate_id)
    kept = get_player(tx, player_id)
    # The duplicate's names are those of the same person, who asked to be forgotten.
    return erase_player(tx, player_id) if kept.erased else kept


def merge(
    tx: Transaction, kind: Kind, table: Table, kept_id: int, duplicate_id: int, *, keep_name: bool = True
) -> None:
    """Pass all that a duplicate player or team has to the one that is kept."""
    noun = table.info["noun"]
    kept = tx.get(table, kept_id)
    duplicate = tx.referred_to(table, duplicate_id, "/duplicate_id")
    if duplicate_id == kept_id:
        raise Invalid(
            "same_team" if noun == "team" else "same_player",
            f"Give the id of another {noun}: the one that is to go.",
            "/duplicate_id",
        )
    tx.tell(Merging(kind, duplicate_id, kept_id))
    former_names.pass_on(tx, kind, duplicate_id, kept_id)
    external_ids.pass_on(tx, table, duplicate, kept)
    tx.delete(table, duplicate_id)
    events.log(tx, f"{noun}.merged", kept_id, before={"duplicate_id": duplicate_id})
    if keep_name:
        former_names.keep(tx, kind, kept_id, duplicate.name, borne_by=duplicate_id)


def remove_player(tx: Transaction, player_id: int) -> None:
    remove_unused(
        tx,
        players,
        player_id,
        "They have games, a team, an entry or a place in a closed season, so retire, merge or erase them.",
    )
    events.log(tx, "player.removed", player_id)


def _rename(tx: Transaction, player_id: int, name: str, *, erased: bool) -> None:
    tx.update(players, player_id, **unique_name(tx, players, name, player_id), erased=erased)
    events.log(tx, "player.erased" if erased else "player.renamed", player_id)
    tx.tell(Renamed(Kind.PLAYERS, player_id))
