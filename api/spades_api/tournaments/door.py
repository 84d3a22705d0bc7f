"""What the person at the door needs to know of each entry."""

from collections.abc import Sequence
from typing import Annotated, Final

from msgspec import Meta, Struct
from sqlalchemy import select

from spades_api.db.transaction import AnyRow, Transaction
from spades_api.names import bare_key
from spades_api.players.models import players
from spades_api.teams.models import teams
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import entries, registrations
from spades_api.tournament_engine.state import EntryStatus

_member, _partner = players.alias("member"), players.alias("partner")
_ROLL: Final = (
    select(entries, store.ENTRY_NAME, _member.c.name.label("member"), _partner.c.name.label("partner"))
    .add_columns(*registrations.c["contact", "paid", "note"])
    .select_from(
        store.NAMED_ENTRIES.outerjoin(_member, _member.c.id == teams.c.player_id)
        .outerjoin(_partner, _partner.c.id == teams.c.partner_id)
        .outerjoin(registrations, registrations.c.entry_id == entries.c.id)
    )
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
            row.held_player_names or [name for name in (row.member, row.partner) if name],
            EntryStatus(row.status),
            row.checked_in,
            bool(row.paid),
        )
        for row in sorted(roll(tx, tournament_id), key=lambda row: bare_key(row.name))
    ]
