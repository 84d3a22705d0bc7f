"""Completing the spec's fields and parameters, with the descriptions in `meanings.toml`."""

import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

Meanings = dict[tuple[str, str], str]
"""A description for each holder and name. The holder is a schema, a path, or `*` for any."""


def read_meanings(section: str) -> Meanings:
    written = tomllib.loads(files("spades_api.rest").joinpath("meanings.toml").read_text(encoding="utf-8"))
    return {
        (holder, name): meaning
        for holders, lines in written[section].items()
        for holder in holders.split()
        for name, meaning in lines.items()
    }


def describe_all(document: dict[str, Any]) -> None:
    """Describe whatever has no description of its own, and mark the times as such."""
    meanings = read_meanings("fields")
    for holder, schema in document["components"]["schemas"].items():
        for name, field in schema.get("properties", {}).items():
            _describe(field, meanings, holder, name)
            if name == "at" or name.endswith("_at"):
                _mark_time(field)
    meanings = read_meanings("parameters")
    for path, parameter in _parameters(document):
        if not (parameter["in"] == "path" and parameter["name"].endswith("_id")):
            _describe(parameter, meanings, path, parameter["name"])


def _parameters(document: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    for path, item in document["paths"].items():
        for key, value in item.items():
            for parameter in value if key == "parameters" else value.get("parameters", ()):
                yield path, parameter


def _describe(part: dict[str, Any], meanings: Meanings, holder: str, name: str) -> None:
    if meaning := part.get("description") or meanings.get((holder, name)) or meanings.get(("*", name)):
        part["description"] = meaning


def _mark_time(field: dict[str, Any]) -> None:
    """msgspec gives a format only to a time that is annotated with its zone. All of ours are in UTC."""
    for kind in field.get("anyOf", [field]):
        if kind.get("type") == "string":
            kind["format"] = "date-time"
