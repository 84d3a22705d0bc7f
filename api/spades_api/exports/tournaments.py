"""A tournament's places and entries as sheets."""

from typing import Final

from spades_api.db.transaction import AnyRow, Transaction
from spades_api.exports.csv_files import as_csv
from spades_api.tournament_engine.store import load_tournament
from spades_api.tournaments.door import roll
from spades_api.tournaments.entrant_names import is_lone
from spades_api.tournaments.standings import placings

_PLACES: Final = ("rank", "name", "player_1", "player_2", "status", "entry_id")
# An import of entries knows these titles.
_ENTRIES: Final = (
    "seed", "team", "player_1", "player_2", "status", "checked_in", "contact", "paid", "note", "entry_id",
)  # fmt: skip


def places_sheet(tx: Transaction, tournament_id: int) -> bytes:
    """It has no contacts, so that it can be published."""
    people = {row.id: _people(row) for row in roll(tx, tournament_id)}
    places = placings(tx, load_tournament(tx, tournament_id))
    return as_csv(_PLACES, ([one.rank, one.name, *people[one.id], one.status.value, one.id] for one in places))


def entries_sheet(tx: Transaction, tournament_id: int) -> bytes:
    def line(row: AnyRow) -> list[str | int | None]:
        who = None if is_lone(row) else row.name, *_people(row)
        return [row.seed, *who, row.status, _flag(row.checked_in), row.contact, _flag(row.paid), row.note, row.id]

    return as_csv(_ENTRIES, map(line, roll(tx, tournament_id)))


def _people(row: AnyRow) -> tuple[str | None, str | None]:
    names = [row.name] if is_lone(row) else row.held_player_names or [row.member, row.partner]
    return names[0], names[1] if len(names) > 1 else None


def _flag(value: bool | None) -> str:
    return "yes" if value else "no"
