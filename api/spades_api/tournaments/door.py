"""What the person at the door needs to know of each entry."""

from collections.abc import Sequence
from typing import Annotated, Final

from msgspec import Meta, Struct

from spades_api.db.transaction import AnyRow, Transaction
from spades_api.names import bare_key
from spades_api.tournament_engine.models import entries, registrations
from spades_api.tournament_engine.state import EntryStatus
from spades_api.tournaments.team_members import ENTRIES_WITH_MEMBERS, member_names

_ROLL: Final = (
    ENTRIES_WITH_MEMBERS.add_columns(*registrations.c["contact", "paid", "note"])
    .outerjoin(registrations, registrations.c.entry_id == entries.c.id)
    .where(~entries.c.formed)
    .order_by(entries.c.seed, entries.c.id)
)


class DoorLineView(Struct, frozen=True):
    """An entry as the door sees it."""

    entry_id: int
    name: str
    player_names: Annotated[Sequence[str], Meta(description="A team's players. It is empty for a lone player.")]
    status: Annotated[EntryStatus, Meta(description="Only an active entry is expected to play.")]
    checked_in: Annotated[bool, Meta(description="Whether the entry has checked in.")]
    paid: Annotated[bool, Meta(description="Whether the entry has paid.")]


def roll(tx: Transaction, tournament_id: int) -> Sequence[AnyRow]:
    """Each entry with its players' names and its registration, best seed first."""
    return tx.execute(_ROLL.where(entries.c.tournament_id == tournament_id)).all()


def door_list(tx: Transaction, tournament_id: int) -> list[DoorLineView]:
    return [
        DoorLineView(
            row.id,
            row.name,
            member_names(row),
            EntryStatus(row.status),
            row.checked_in,
            bool(row.paid),
        )
        for row in sorted(roll(tx, tournament_id), key=lambda row: bare_key(row.name))
    ]
