from functools import wraps
from typing import Any, Final

from flask import Response
from marshmallow import Schema

from spades_api.access.guard import requires
from spades_api.access.narrow import check_sends_only
from spades_api.actor import Role
from spades_api.bounds import MAX_CONTACT_LENGTH, MAX_NOTE_LENGTH
from spades_api.db.paging import Page, PageInput, page_of
from spades_api.db.transaction import Transaction
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.documenting import View
from spades_api.rest.fields import Flag, Lines, PageQuery, Text
from spades_api.tournaments import registrations
from spades_api.tournaments.door import DoorLineView, door_list
from spades_api.tournaments.registrations import RegistrationChanges, RegistrationView, get_registration
from spades_api.tournaments.routes.scopes import ENTRY, TOURNAMENT

blp: Final = Blueprint("registrations", "An entry's contact, payment and note, which are for organizers.")


class RegistrationChangesSchema(Schema):
    contact = Text("How to reach the entry, as one line.", MAX_CONTACT_LENGTH, allow_none=True)
    paid = Flag("Whether the entry has paid.")
    note = Lines("Anything that organizers want to remember.", MAX_NOTE_LENGTH, allow_none=True)


def _never_stored(view: View) -> View:
    """An answer with an ETag could otherwise be kept on the browser's disk."""

    @wraps(view)
    def wrapper(*arguments: Any, **path: int) -> Response:
        response: Response = view(*arguments, **path)
        response.headers["Cache-Control"] = "no-store"
        return response

    return wrapper


@blp.get("/entries/<id:entry_id>/registration")
@requires(Role.ORGANIZER, ENTRY)
@_never_stored
@answers(RegistrationView)
def read_registration(tx: Transaction, entry_id: int) -> RegistrationView:
    """Read an entry's contact, payment and note

    Every entry has a registration, which is blank until something is stored in it.
    """
    return get_registration(tx, entry_id)


@blp.patch("/entries/<id:entry_id>/registration")
@requires(Role.ORGANIZER, ENTRY, also=[Role.DOOR])
@blp.body(RegistrationChangesSchema)
@_never_stored
@answers(RegistrationView, edits=get_registration)
def change_registration(tx: Transaction, body: RegistrationChanges, entry_id: int) -> RegistrationView:
    """Change an entry's contact, payment or note

    Null clears a contact or a note. A door token can send only `paid`.
    """
    check_sends_only(tx.actor, Role.DOOR, ["paid"], body)
    registrations.change_registration(tx, entry_id, **body)
    return get_registration(tx, entry_id)


@blp.put("/entries/<id:entry_id>/registration")
@requires(Role.ORGANIZER, ENTRY)
@blp.body(RegistrationChangesSchema)
@_never_stored
@answers(RegistrationView, edits=get_registration)
def replace_registration(tx: Transaction, body: RegistrationChanges, entry_id: int) -> RegistrationView:
    """Set an entry's whole registration

    Whatever is left out is cleared.
    """
    registrations.change_registration(tx, entry_id, **{**registrations.BLANK, **body})
    return get_registration(tx, entry_id)


@blp.delete("/entries/<id:entry_id>/registration")
@requires(Role.ORGANIZER, ENTRY)
@answers(None, edits=get_registration)
def clear_registration(tx: Transaction, entry_id: int) -> None:
    """Clear an entry's contact, payment and note for good"""
    registrations.clear_registration(tx, entry_id)


@blp.get("/tournaments/<id:tournament_id>/registrations")
@requires(Role.ORGANIZER, TOURNAMENT)
@blp.query(PageQuery)
@answers(Page[RegistrationView])
def list_registrations(tx: Transaction, query: PageInput, tournament_id: int) -> Page[RegistrationView]:
    """List the registration of every entry, the oldest entry first"""
    return registrations.list_registrations(tx, tournament_id, **query)


@blp.delete("/tournaments/<id:tournament_id>/registrations")
@requires(Role.ORGANIZER, TOURNAMENT)
@answers(None)
def clear_registrations(tx: Transaction, tournament_id: int) -> None:
    """Clear all of a tournament's contacts, payments and notes for good"""
    registrations.clear_registrations(tx, tournament_id)


@blp.get("/tournaments/<id:tournament_id>/door-list")
@requires(Role.ORGANIZER, TOURNAMENT, also=[Role.DOOR])
@blp.query(PageQuery)
@answers(Page[DoorLineView])
def list_for_door(tx: Transaction, query: PageInput, tournament_id: int) -> Page[DoorLineView]:
    """List who is expected, who has come and who has paid, from A to Z"""
    return page_of(door_list(tx, tournament_id), **query)
