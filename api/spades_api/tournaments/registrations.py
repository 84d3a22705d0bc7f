"""An entry's contact, payment and note. Only organizers see them, so the log says that they changed and never how."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Final, TypedDict, Unpack

from msgspec import Meta, Struct
from sqlalchemy import ColumnElement, select

from spades_api.actor import Role
from spades_api.db.columns import now
from spades_api.db.paging import Page, Window, in_batches, page_by
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.editable import set_version
from spades_api.events import service as events
from spades_api.players.models import players
from spades_api.players.pairs import includes
from spades_api.players.service import PlayerErased
from spades_api.teams.models import teams
from spades_api.tournament_engine.models import entries, registrations

BLANK: Final[Mapping[str, Any]] = {"contact": None, "paid": False, "note": None}
ERASED_NAME: Final = "erased_name"

_OF_ENTRIES: Final = select(entries.c.id, *registrations.c[tuple(BLANK)]).select_from(entries.outerjoin(registrations))


class RegistrationChanges(TypedDict, total=False):
    contact: str | None
    paid: bool
    note: str | None


class RegistrationView(Struct, frozen=True):
    """What only organizers may see of an entry. A door token is always given null for `contact` and `note`."""

    entry_id: int
    contact: Annotated[str | None, Meta(description="How to reach the entry.")]
    paid: Annotated[bool, Meta(description="Whether the entry has paid.")]
    note: Annotated[str | None, Meta(description="Anything that organizers want to remember.")]
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)


def get_registration(tx: Transaction, entry_id: int) -> RegistrationView:
    """Every entry has one, which is blank until something is stored."""
    return _view(tx, tx.execute(_OF_ENTRIES.where(entries.c.id == tx.get(entries, entry_id).id)).one())


def list_registrations(tx: Transaction, tournament_id: int, window: Window) -> Page[RegistrationView]:
    page = page_by(tx, _OF_ENTRIES.where(entries.c.tournament_id == tournament_id), entries.c.id, window)
    return Page([_view(tx, row) for row in page.items], page.next_cursor)


def change_registration(tx: Transaction, entry_id: int, **changes: Unpack[RegistrationChanges]) -> None:
    change_registrations(tx, {tx.get(entries, entry_id).id: changes})


def change_registrations(tx: Transaction, changes: Mapping[int, Mapping[str, Any]]) -> None:
    """By the ids of entries that are known to be the league's."""
    for batch in in_batches(list(changes)):
        held = {row.id: _values(row) for row in tx.execute(_OF_ENTRIES.where(entries.c.id.in_(batch)))}
        new = {id_: values for id_, old in held.items() if (values := {**old, **changes[id_]}) != old}
        if not new:
            continue
        tx.execute(registrations.delete().where(registrations.c.entry_id.in_(new)))
        rows = [{"entry_id": id_, "changed_at": now(), **values} for id_, values in new.items() if values != BLANK]
        tx.execute_many(registrations.insert(), rows)
        emptied = {id_: [name for name in ("contact", "note") if held[id_][name] and not new[id_][name]] for id_ in new}
        events.log_many(tx, "entry.registration_changed", [(id_, None, None) for id_ in new])
        _log_cleared(tx, {id_: names for id_, names in emptied.items() if names})


def clear_registration(tx: Transaction, entry_id: int) -> None:
    _clear(tx, entries.c.id == tx.get(entries, entry_id).id)


def clear_registrations(tx: Transaction, tournament_id: int) -> None:
    tx.waive_caps()
    own = select(entries.c.id).where(entries.c.tournament_id == tournament_id)
    tx.execute(registrations.delete().where(registrations.c.entry_id.in_(own)))
    events.log(tx, "tournament.registrations_cleared", tournament_id)


def joined(parts: Sequence[RegistrationView]) -> RegistrationChanges:
    """For lone entrants who become a team, which has paid only if each of them has. No contact or note is cut short."""
    contacts = dict.fromkeys(part.contact for part in parts if part.contact)
    notes = [part.note for part in parts if part.note]
    if len({part.paid for part in parts}) > 1:
        notes.append("One of the two has paid")
    paid = all(part.paid for part in parts)
    return {"contact": "; ".join(contacts) or None, "paid": paid, "note": "; ".join(notes) or None}


def on_player_erased(tx: Transaction, message: PlayerErased) -> None:
    """A team's contact may be that of either of its players, or of one who signed up with it and has left it."""
    own_teams = select(teams.c.id).where(includes(teams, message.player_id))
    brought_by = select(players.c.brought_by).where(players.c.id == message.player_id)
    theirs = (
        (entries.c.player_id == message.player_id) | entries.c.team_id.in_(own_teams) | entries.c.id.in_(brought_by)
    )
    _clear(tx, theirs)
    # A restore reads these events, since an older backup may have the name in the entry, where no erasing reaches it.
    signed_up = select(entries.c.id).where(entries.c.league_id == tx.league_id, entries.c.signed_up, theirs)
    erasures = [
        (id_, None, {"details": [ERASED_NAME]}) for id_ in tx.execute(signed_up.order_by(entries.c.id)).scalars()
    ]
    events.log_many(tx, "entry.changed", erasures)


def _clear(tx: Transaction, which: ColumnElement[bool]) -> None:
    tx.waive_caps()
    chosen = select(entries.c.id).where(which)
    gone = registrations.delete().where(registrations.c.entry_id.in_(chosen)).returning(registrations.c.entry_id)
    _log_cleared(tx, dict.fromkeys(sorted(tx.execute(gone).scalars()), tuple(BLANK)))


def _log_cleared(tx: Transaction, fields: Mapping[int, Sequence[str]]) -> None:
    """A restore reads these events, so as not to bring the values back."""
    events.log_many(tx, "entry.registration_cleared", [(id_, None, {"cleared": one}) for id_, one in fields.items()])


def _values(row: AnyRow) -> dict[str, Any]:
    return {"contact": row.contact, "paid": bool(row.paid), "note": row.note}


def _view(tx: Transaction, row: AnyRow) -> RegistrationView:
    contact, note = (row.contact, row.note) if tx.actor.is_at_least(Role.ORGANIZER) else (None, None)
    return RegistrationView(row.id, contact, bool(row.paid), note)
