"""The contact, payment and note in a list of entries. No refusal quotes them."""

import re
from collections.abc import Iterable, Sequence
from typing import Final

from msgspec import Struct

from spades_api.bounds import MAX_CONTACT_LENGTH, MAX_NOTE_LENGTH
from spades_api.mappings import ListField
from spades_api.names import clean_lines
from spades_api.sheets.cells import Cell, Column, Fault, Row, row_fault
from spades_api.sheets.files import title_key
from spades_api.sheets.notation import from_plain_text
from spades_api.sheets.values import is_blank, read_flag

_WHOSE: Final = r"(?:your|best|contact|team|(?:captain|player|partner)s?\d?)*"
_TITLES: Final = {
    ListField.CONTACT: re.compile(
        rf"{_WHOSE}(?:contact(?:info|details)?|e?mail(?:address)?|(?:tele|cell|mobile)?phone|mobile|cell|tel)"
        r"(?:no|number)?\d?"
    ),
    ListField.PAID: re.compile(r"(?:has|(?:entry)?fee)?paid|payment"),
    ListField.NOTE: re.compile("notes?|comments?|remarks?"),
}
_PAID: Final = {"paid": True, "unpaid": False, "not paid": False}


class Registered(Struct, frozen=True):
    """None is where the sheet says nothing."""

    contact: str | None = None
    paid: bool | None = None
    note: str | None = None


def registration_roles(columns: Iterable[Column]) -> dict[int, str]:
    """Several columns may share a role, as Email and Phone do."""
    return {
        column.index: role
        for column in columns
        for role, titles in _TITLES.items()
        if titles.fullmatch(title_key(column.title))
    }


def read_registration(row: Row, roles: Sequence[tuple[Column, str]]) -> Registered:
    parts = [_part(cell, role) for column, role in roles if not is_blank(cell := row.at(column))]
    return together(parts, row.number)


def together(parts: Sequence[Registered], row: int) -> Registered:
    """What several cells or rows say of one entry. It has paid only if none of them says otherwise."""
    payments = [part.paid for part in parts if part.paid is not None]
    return Registered(
        _joined((part.contact for part in parts), MAX_CONTACT_LENGTH, "contact", row),
        all(payments) if payments else None,
        _joined((part.note for part in parts), MAX_NOTE_LENGTH, "note", row),
    )


def _part(cell: Cell, role: str) -> Registered:
    text = from_plain_text(cell.text)
    if role == ListField.CONTACT:
        return Registered(contact=" ".join(text.split()))
    if role == ListField.NOTE:
        return Registered(note=text)
    try:
        return Registered(paid=_PAID[text.lower()] if text.lower() in _PAID else read_flag(cell))
    except Fault:
        # "$20" or "Friday" may be what is owed or promised, so it is kept for the organizer to judge.
        return Registered(note=f"Paid: {text}")


def _joined(texts: Iterable[str | None], most: int, what: str, row: int) -> str | None:
    text = "; ".join(dict.fromkeys(part for one in texts if one for part in one.split("; ")))
    try:
        return clean_lines(text, most) if text else None
    except ValueError as error:
        raise row_fault(row, f"Its {what} can't be kept. {error}") from None
