"""The API's names and figures, as people would say them. Every template can reach this as `words`."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Final

import yaml

from spades_rules.formats.catalog import FORMATS
from spades_rules.formats.plan import Format

_SHARED: Final[dict[str, dict[str, str]]] = {
    name: yaml.load(table, yaml.BaseLoader)
    for name, table in re.findall(
        r"^export const (\w+) = (\{.*?\});$", Path(__file__).with_name("labels.js").read_text("utf-8"), re.M | re.S
    )
}
"""The tables in labels.js. A script can't import JSON in Safari 15, but a plain JavaScript object is also YAML."""
NOTATION: Final = _SHARED["NOTATION"]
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
RULED: Final = {"set": "set", "made": "contract made", "forfeit": "game forfeited"}
"""What a ruling that has no amount did."""
FIGURES: Final = {"points_per_game": "Pts/game", "buchholz": "Buchholz", "sonneborn_berger": "S-B"}
"""Headings for the tie-breaks whose figures a table shows only when it ranks by them."""


def named(name: str) -> str:
    return _SHARED["LABELS"].get(name) or name.replace("_", " ").capitalize()


def lowered(name: str) -> str:
    label = named(name)
    return label[0].lower() + label[1:]


def ahead(rule: str) -> str:
    apart = {"disqualified": "Ahead of a disqualified entry", "organizer": "Ahead on the organizer's decision"}
    return apart.get(rule) or f"Ahead on {lowered(rule)}"


def count(number: int, noun: str) -> str:
    several = _SHARED["PLURALS"].get(noun, f"{noun}s")
    return f"{number:,} {noun if number == 1 else several}"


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
