"""Reading one cell as people type it."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from spades_api.names import MAX_NAME_LENGTH, clean_text, spelling_key
from spades_api.sheets.cells import Cell
from spades_api.sheets.notation import FORFEIT, FORMULA_ERRORS, PLACEHOLDERS, from_plain_text

SCORE_PAIR: Final = re.compile(r"(-?[0-9]{1,7}) ?(?:[-:\u2013]|to) ?(-?[0-9]{1,7})")
BID_AND_TRICKS: Final = re.compile(r"([\w ]{1,12}?) ?/ ?([0-9]{1,2})")
LIST_MARK: Final = re.compile(r"^(?:[0-9]{1,4}[.)](?:\s+|(?=[^\W\d]))|(?:[0-9]{1,4}(?::| -)|[-*\u2022])\s+)")
OUTCOMES: Final = dict.fromkeys(("w", "win", "won", "winner", "yes", "y", "true", "x"), True) | dict.fromkeys(
    ("l", "loss", "lose", "lost", "loser", "no", "n", "false"), False
)
"""Whether the side that a row is about has won."""

_LEAST_FULL_SCORE: Final = 20
_TEAM_AND_PLAYERS: Final = re.compile(r"(.+?)(?:: ?| [-\u2013\u2014=] )(.+)|(.+?) ?\((.+)\)")
_STANDING: Final = re.compile(
    r"[(\[]#?[0-9]{1,3}(?:st|nd|rd|th|(?:[-\u2013][0-9]{1,3}){1,2})?[)\]]|^(?:#|no\. ?)[0-9]{1,3} |^[0-9]{1,3}[.)] ",
    re.IGNORECASE,
)
_LONGEST_NUMBER: Final = 40
_MINUS_SIGNS: Final = str.maketrans(dict.fromkeys("\u2212\u2010\u2011\u2012\u2013\u2014", "-"))
_NEGATIVE: Final = re.compile(r"'?-\s*(.+)|\((.+)\)|(.+)-")
_THOUSANDS: Final = re.compile(r"[1-9][0-9]{0,2}(?:[, '][0-9]{3})+(?:\.0+)?|[1-9][0-9]?\.(?!000)[0-9]{3}(?:,0+)?")
_DECIMAL: Final = re.compile(r"\+?[0-9]{1,12}(?:[.,][0-9]{0,20})?(?:e[+-]?[0-9]{1,2})?")
_ONE_OR_A_THOUSAND: Final = re.compile(r"[1-9]\.000")
_BETWEEN_PARTNERS: Final = re.compile(r"[&+/,;]| and ", re.IGNORECASE)
_FORFEITS: Final = frozenset([FORFEIT, "forfeited", "f", "ff", "fft", "no show", "no-show"])
_FLAGS: Final = dict.fromkeys(("yes", "y", "true", "1", "x", "✓"), True) | dict.fromkeys(
    ("no", "n", "false", "0"), False
)


def is_blank(cell: Cell) -> bool:
    return cell.text.lower() in PLACEHOLDERS


def is_forfeit(text: str) -> bool:
    return text.lower() in _FORFEITS


def whole_number(text: str) -> int | None:
    if text.isascii() and text.isdigit() and len(text) < 12:
        return int(text)
    if len(text) > _LONGEST_NUMBER:
        return None
    text = unicodedata.normalize("NFKC", text).translate(_MINUS_SIGNS).lower()
    negative = _NEGATIVE.fullmatch(text)
    digits = negative[negative.lastindex or 0] if negative else text
    # Every figure in Spades is whole, so three digits after a point or a comma are thousands.
    if _THOUSANDS.fullmatch(digits):
        digits = re.sub(r"[.,]0{1,2}$|[., ']", "", digits)
    if not _DECIMAL.fullmatch(digits) or _ONE_OR_A_THOUSAND.fullmatch(digits):
        return None
    value = Decimal(digits.replace(",", "."))
    return None if value != int(value) else -int(value) if negative else int(value)


def read_whole(cell: Cell, least: int, most: int, what: str) -> int:
    number = whole_number(cell.text)
    if number is None or not least <= number <= most:
        raise cell.fault(f"{cell} is not {what}. Give a whole number from {least:,} to {most:,}.")
    return number


def read_count(cell: Cell, most: int, what: str) -> int:
    """A number that may have its word in front, such as "Week 3" or "#2"."""
    worded = re.fullmatch(r"[A-Za-z#. ]{1,12}([0-9]+)", cell.text)
    return read_whole(Cell(worded[1], cell.row, cell.column) if worded else cell, 1, most, what)


def read_flag(cell: Cell) -> bool | None:
    if is_blank(cell):
        return None
    if (flag := _FLAGS.get(cell.text.lower().removesuffix(".0"))) is None:
        raise cell.fault(f"{cell} is neither yes nor no.")
    return flag


def read_name(cell: Cell) -> str:
    if cell.text.lower() in FORMULA_ERRORS:
        raise cell.fault(f"{cell} is a formula's error. Correct the formula, or type the name.")
    try:
        return clean_text(tidied(from_plain_text(cell.text)))
    except ValueError as error:
        raise cell.fault(f"{cell} can't be a name or an ID. {error}") from None


def partners_in(cell: Cell) -> list[Cell]:
    """The two names in "Ada & Cy", or else the cell as it is."""
    parts = [part.strip() for part in _BETWEEN_PARTNERS.split(cell.text, 2)]
    return [replace(cell, text=part) for part in parts] if len(parts) == 2 and all(parts) else [cell]


def team_and_players(text: str) -> tuple[str, str] | None:
    """The two halves of "Owls: Ada & Cy", or of "Owls (Ada & Cy)"."""
    found = _TEAM_AND_PLAYERS.fullmatch(text[:400])
    team, players = filter(None, found.groups()) if found else ("", "")
    return (team, players) if len(partners_in(Cell(players, 0))) == 2 else None


def without_standing(name: str) -> str:
    """A name without the seed, place or record beside it, as in "(1) Owls", "#1 Owls" or "Owls (3-1)"."""
    return _STANDING.sub("", name).strip() or name


def is_heading(text: str) -> bool:
    return text.startswith("# ") or text.endswith(":")


def has_full_score(texts: Iterable[str]) -> bool:
    """Whether any figure is too large to be games won, bags or table points."""
    return any(abs(whole_number(text) or 0) >= _LEAST_FULL_SCORE for text in texts)


def looks_like_score(text: str) -> bool:
    return whole_number(text) is not None or is_forfeit(text) or text.lower() == "w"


def looks_like_name(text: str) -> bool:
    is_flag = text.lower() in _FLAGS
    return any(map(str.isalpha, text[:100])) and not (is_flag or re.search(r"\S@\S+\.|\d\d:\d\d", text[:100]))


def looks_like_pair(text: str) -> bool:
    """A comma is no sign of one, as it may stand between a surname and a first name."""
    return "," not in text and len(partners_in(Cell(text, 0))) == 2


def loose_key(name: str) -> str:
    """Equal for two names, codes or IDs that differ only in ways that a spreadsheet brings about."""
    if name.isascii() and name.isalnum():
        return name.lower()
    # Names recur all through a sheet. A long text is no name, and would only fill the cache.
    return (_kept_key if len(name) <= MAX_NAME_LENGTH else _key)(name)


def _key(name: str) -> str:
    return spelling_key(tidied(from_plain_text(name)))


_kept_key: Final = lru_cache(4096)(_key)


def tidied(text: str) -> str:
    spaced = re.sub("[ \t\xa0\u2007\u202f]+", " ", text)
    # A spreadsheet may save the code or the ID 12 as 12.0.
    return re.sub(r"^([0-9]+)\.0+$", r"\1", unicodedata.normalize("NFC", spaced))
