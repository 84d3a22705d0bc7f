"""A game's record as the text that is stored.

The games under way are kept, each with its replay, so that the next round scores only itself. They are found by their
whole text, so none can be stale.
"""

from threading import Lock
from typing import Final

import msgspec
from cachetools import FIFOCache

from spades_rules import Game

_KEPT_CHARACTERS: Final = 1_500_000
"""About the last thousand rounds to be posted. A replay takes several times the memory of its text."""
_DECODER: Final = msgspec.json.Decoder(Game)
_lock: Final = Lock()
_kept: Final[FIFOCache[str, tuple[Game, int]]] = FIFOCache(_KEPT_CHARACTERS, getsizeof=lambda held: held[1])


def as_text(record: Game) -> str:
    text = msgspec.json.encode(record).decode()
    if not record.finished and len(text) < _KEPT_CHARACTERS:
        with _lock:
            _kept[text] = record, len(text)
    return text


def from_text(text: str) -> Game:
    with _lock:
        held = _kept.get(text)
    return held[0] if held else _DECODER.decode(text)
