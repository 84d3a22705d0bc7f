"""The code on a score slip, such as 417-203958. It names a match as it was seated, and grants nothing.

After the match's id come four digits that depend on who sits on which side, and two check digits (ISO 7064 MOD 97-10),
which catch any one wrong digit and any two that change places. It is all digits, so that a number pad is enough.
"""

import hashlib
import re
from typing import Final

from spades_api.db.columns import MAX_ID
from spades_api.tournament_engine.state import Match

_CODE: Final = re.compile(r"([1-9][0-9]*)[0-9]{6}")


def slip_code(match: Match) -> str | None:
    """None while there is nobody to put on a slip."""
    sides = match.playing_sides
    if len(sides) < 2 or any(slot.entry_ids is None for slot in match.slots):
        return None
    seating = int.from_bytes(hashlib.blake2b(f"{match.id} {sides}".encode(), digest_size=4).digest()) % 10_000
    check = 98 - (match.id * 10_000 + seating) * 100 % 97
    return f"{match.id}-{seating:04}{check:02}"


def digits_of(code: str) -> str:
    return re.sub(r"[ -]", "", code)


def match_id_in(code: str) -> int | None:
    """None if it is mistyped."""
    found = _CODE.fullmatch(digits_of(code))
    return int(found[1]) if found and int(found[0]) % 97 == 1 and int(found[1]) <= MAX_ID else None
