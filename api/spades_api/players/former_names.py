"""The names that players and teams had before a rename or a merge. They are kept out of the log, to be erasable."""

import re

from sqlalchemy import Column, select

from spades_api.competitors import Kind
from spades_api.db.paging import Page, Window, page_by, views_of
from spades_api.db.transaction import Transaction
from spades_api.events.service import newest_seq
from spades_api.names import name_key
from spades_api.players.models import former_names
from spades_api.players.views import FormerNameView


def keep(tx: Transaction, kind: Kind, owner_id: int, name: str, borne_by: int) -> None:
    """Call it just after logging the event that ended the name."""
    facts = {"name": name, "name_key": name_key(name), "borne_by": borne_by, "until_seq": newest_seq(tx)}
    tx.insert(former_names, **{_owner(kind).name: owner_id}, **facts)


def keep_spelling(tx: Transaction, kind: Kind, owner_id: int, name: str) -> int:
    """Another spelling of a name. It was never borne, so it ends before the log begins."""
    facts = {"name": name, "name_key": name_key(name), "borne_by": owner_id, "until_seq": 0}
    return tx.insert(former_names, **{_owner(kind).name: owner_id}, **facts)


def with_owners(tx: Transaction, kind: Kind) -> list[tuple[str, int]]:
    """Each former name and whom it leads to, oldest first."""
    own = former_names.c.league_id == tx.league_id, _owner(kind).is_not(None)
    rows = tx.execute(select(former_names.c.name, _owner(kind)).where(*own).order_by(former_names.c.id))
    return [(name, owner_id) for name, owner_id in rows]


def pass_on(tx: Transaction, kind: Kind, duplicate_id: int, kept_id: int) -> None:
    tx.execute(former_names.update().where(_owner(kind) == duplicate_id).values({_owner(kind): kept_id}))


def forget(tx: Transaction, kind: Kind, owner_id: int) -> None:
    tx.execute(former_names.delete().where(_owner(kind) == owner_id))


def forget_person(tx: Transaction, player_id: int, name: str) -> set[str]:
    """Forget their own former names, and any of a team's that shares a word with a name of theirs.

    Returns the words of their names.
    """
    rows = tx.execute(select(former_names).where(former_names.c.league_id == tx.league_id)).all()
    words = words_of(name).union(*(words_of(row.name) for row in rows if row.player_id == player_id))
    for row in rows:
        if row.player_id == player_id or (row.team_id is not None and words & words_of(row.name)):
            tx.delete(former_names, row.id)
    return words


def list_former_names(tx: Transaction, window: Window) -> Page[FormerNameView]:
    query = select(former_names).where(former_names.c.league_id == tx.league_id)
    return views_of(page_by(tx, query, former_names.c.id, window), FormerNameView)


def _owner(kind: Kind) -> Column[int]:
    return former_names.c.player_id if kind is Kind.PLAYERS else former_names.c.team_id


def words_of(name: str) -> set[str]:
    return set(re.findall(r"\w+", name_key(name)))
