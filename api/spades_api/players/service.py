"""A person's name is kept only in their row and among the former names, so that erasing it there is enough."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Final

from msgspec import Struct
from sqlalchemy import Table, bindparam, select

from spades_api.competitors import Kind, Merging, Renamed
from spades_api.db.guards import remove_unused, unique_name
from spades_api.db.paging import Page, Window, in_batches, page_by, view_of, views_of
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.names import name_key, spelling_key
from spades_api.players import former_names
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


def create_player(tx: Transaction, name: str) -> PlayerView:
    unique_name(tx, players, name)
    return get_player(tx, add_players(tx, [name])[0])


def ids_by_name(tx: Transaction, names: Iterable[str]) -> dict[str, int]:
    """The players who have these names, by `name_key`."""
    batches = in_batches(list(set(map(name_key, names))))
    return {row.name_key: row.id for keys in batches for row in tx.execute(_BY_NAMES, league=tx.league_id, keys=keys)}


def find_or_add(tx: Transaction, names: Sequence[str]) -> list[int]:
    """The id for each name, adding those that the league doesn't have. A current name comes before a former one."""
    ids = ids_by_name(tx, names)
    if others := [name for name in names if name_key(name) not in ids]:
        everyone = select(players.c.name, players.c.id).where(players.c.league_id == tx.league_id)
        current = tx.execute(everyone.order_by(players.c.id.desc())).all()
        known = {spelling_key(name): id_ for name, id_ in [*former_names.with_owners(tx, Kind.PLAYERS), *current]}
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


def named_or_given(
    tx: Transaction, player_ids: Sequence[int] | None, player_names: Sequence[str] | None, pointer: str = ""
) -> list[int] | None:
    """The players of a request that may give them either way, or None if it gives none."""
    if player_ids is not None and player_names is not None:
        raise Invalid(
            "invalid_fields",
            "Give either `player_ids` or `player_names`.",
            f"{pointer}/player_names",
            options=["player_ids", "player_names"],
        )
    if player_names is not None:
        found = find_or_add(tx, player_names)
    elif player_ids is not None:
        found = [tx.referred_to(players, id_, f"{pointer}/player_ids/{at}").id for at, id_ in enumerate(player_ids)]
    else:
        return None
    if len(set(found)) < len(found):
        field = "player_ids" if player_names is None else "player_names"
        raise Invalid(
            "player_repeated",
            "The same player is given twice.",
            f"{pointer}/{field}",
            names=[tx.get(players, max(found, key=found.count)).name],
        )
    return found


def get_player(tx: Transaction, player_id: int) -> PlayerView:
    return view_of(tx.get(players, player_id), PlayerView)


def list_players(
    tx: Transaction, window: Window, name: str | None = None, retired: bool | None = None
) -> Page[PlayerView]:
    query = select(players).where(players.c.league_id == tx.league_id)
    if name is not None:
        query = query.where(players.c.name_key == name_key(name))
    if retired is not None:
        query = query.where(players.c.retired == retired)
    return views_of(page_by(tx, query, players.c.id, window), PlayerView)


def change_player(tx: Transaction, player_id: int, name: str | None = None, retired: bool | None = None) -> PlayerView:
    row = tx.get(players, player_id)
    if name is not None and name != row.name:
        _rename(tx, player_id, name, erased=False)
        former_names.keep(tx, Kind.PLAYERS, player_id, row.name, borne_by=player_id)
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
    tx.get(table, kept_id)
    duplicate = tx.referred_to(table, duplicate_id, "/duplicate_id")
    if duplicate_id == kept_id:
        raise Invalid(
            "same_team" if noun == "team" else "same_player",
            f"Give the id of another {noun}: the one that is to go.",
            "/duplicate_id",
        )
    tx.tell(Merging(kind, duplicate_id, kept_id))
    former_names.pass_on(tx, kind, duplicate_id, kept_id)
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
