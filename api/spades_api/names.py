"""What a name may be, and when two names are the same."""

import re
import unicodedata
from typing import Final

MAX_NAME_LENGTH: Final = 100
MAX_REASON_LENGTH: Final = 500
_CONTROL_CHARACTER: Final = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
_APOSTROPHES: Final = str.maketrans(dict.fromkeys("`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201b\u2032", "'"))
# Those beside an initial, which tell Ann A from Anna, and those between two numbers.
_TELLING_SPACE: Final = re.compile(r"(?<=(?<!\S)[^\W\d]) (?=[^\W\d])|(?<=[^\W\d]) (?=[^\W\d](?![\w']))|(?<=\d) (?=\d)")
_PLAIN_LETTERS: Final = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})


def clean_text(text: str, max_length: int = MAX_NAME_LENGTH) -> str:
    """Trim a name or a reason. Raises ValueError, saying what to fix."""
    trimmed = text.strip()
    if not 1 <= len(trimmed) <= max_length:
        raise ValueError(f"Give 1 to {max_length} characters.")
    if _CONTROL_CHARACTER.search(trimmed):
        raise ValueError("Control characters, such as tabs and line breaks, are not allowed.")
    return trimmed


def clean_lines(text: str, max_length: int) -> str:
    """Trim a longer text, which may have tabs and line breaks. Raises ValueError, saying what to fix."""
    trimmed = re.sub("\r\n|[\r\u2028\u2029]", "\n", text).strip()
    if not 1 <= len(trimmed) <= max_length:
        raise ValueError(f"Give 1 to {max_length} characters.")
    if _CONTROL_CHARACTER.search(re.sub("[\t\n]", "", trimmed)):
        raise ValueError("Control characters, other than tabs and line breaks, are not allowed.")
    return trimmed


def name_key(name: str) -> str:
    """Equal for names that differ only in case, outer spaces, or how an accent is encoded."""
    return unicodedata.normalize("NFC", name.strip().casefold())


def spelling_key(name: str) -> str:
    """Equal for names that also differ in spacing, or in the kind of apostrophe. Such names are one person's."""
    spaced = " ".join(name_key(unicodedata.normalize("NFKC", name.translate(_APOSTROPHES))).split())
    return " ".join(part.replace(" ", "") for part in _TELLING_SPACE.split(spaced))


def bare_key(name: str) -> str:
    """Equal for names that also differ in accents or punctuation. Such names may well be two people's."""
    letters = unicodedata.normalize("NFD", spelling_key(name).translate(_PLAIN_LETTERS))
    kept = (" " if unicodedata.category(one)[0] == "P" else one for one in letters if not "\u0300" <= one <= "\u036f")
    return re.sub(r"(?<!\d) +| +(?![\d ])", "", "".join(kept))
