"""The TV's list of where everyone sits, from A to Z."""

import re
import unicodedata
from typing import Final

from spades_api.db.transaction import Transaction
from spades_api.tournament_engine.state import Tournament
from spades_api.tournaments.now_views import EntryNowView, EntryState
from spades_api.tournaments.outlook import outlook_of

_NO_MORE_TO_PLAY: Final = (
    EntryState.WAITING_LIST,
    EntryState.WAITING_FOR_STAGE,
    EntryState.PLAYED_ALL,
    EntryState.OUT,
    EntryState.MISSED_START,
    EntryState.WITHDRAWN,
    EntryState.DISQUALIFIED,
    EntryState.FINISHED,
)


def seating(tx: Transaction, tournament: Tournament) -> list[EntryNowView]:
    room = outlook_of(tx, tournament.id, tournament.version).everyone
    everyone = list(map(room.answer_for, room.entries))
    # People look for their own names, so a formed team is listed by its players.
    formed = {one.team_entry_id for one in everyone}
    playing = (one for one in everyone if one.state not in _NO_MORE_TO_PLAY and one.entry_id not in formed)
    return sorted(playing, key=lambda one: _a_to_z(one.name))


def _a_to_z(name: str) -> str:
    """Without case or accents, and with Team 9 before Team 10."""
    letters = "".join(one for one in unicodedata.normalize("NFKD", name) if not unicodedata.combining(one))
    return re.sub(r"\d+", lambda digits: digits[0].zfill(10), letters.casefold())
