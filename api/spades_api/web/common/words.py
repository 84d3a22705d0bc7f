"""The API's names and figures, as people would say them. Every template can reach this as `words`."""

from collections.abc import Iterable
from typing import Any, Final

from spades_rules.formats.catalog import FORMATS
from spades_rules.formats.plan import Format

_TIE_BREAKS: Final = {
    "head_to_head": "head-to-head",
    "points_for": "points scored",
    "buchholz": "opponents' points (Buchholz)",
    "sonneborn_berger": "beaten opponents' points (Sonneborn-Berger)",
    "played": "having played",
    "organizer": "the organizer's decision",
}
ENDINGS: Final = {
    "boston": "by taking every trick",
    "first_round": "after a side fell short in the first round",
    "sets": "after a side was set too often",
    "target": "with the target reached",
    "losing_score": "after a side fell to the losing score",
    "max_rounds": "after the last round",
    "time": "after time was called",
    "forfeit": "by forfeit",
    "final_scores": "on final scores from a paper sheet",
    "winner_named": "with the winner named",
}
FIGURES: Final = {"points_per_game": "Pts/game", "buchholz": "Buchholz", "sonneborn_berger": "S-B"}
"""Headings for the tie-breaks whose figures a table shows only when it ranks by them."""


def plain(name: str) -> str:
    return name.replace("_", " ").capitalize()


def tie_break(rule: str) -> str:
    return _TIE_BREAKS.get(rule) or plain(rule).lower()


def ahead(rule: str) -> str:
    return "Ahead of a disqualified entry" if rule == "disqualified" else f"Ahead on {tie_break(rule)}"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def figure(number: int) -> str:
    """With a true minus sign, which is as wide as a digit and easier to see across a room."""
    return str(number).replace("-", "\N{MINUS SIGN}")


def rounded(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".").replace("-", "\N{MINUS SIGN}")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else figure(number)


def percent(rate: float | None) -> str:
    return "\N{EN DASH}" if rate is None else f"{rate:.0%}"


def ordinal(place: int) -> str:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def choices(named: Iterable[Any]) -> list[tuple[int, str]]:
    """A picker's options, from things that have an id and a name."""
    return [(one.id, one.name) for one in named]


def group(number: int) -> str:
    return f"Group {chr(ord('A') + number - 1) if number <= 26 else number}"


def stage(name: str | None, format_: Format) -> str:
    return name or FORMATS[format_].title
