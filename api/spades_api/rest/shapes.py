"""JSON Schemas for answers, worked out from the same types that are encoded."""

import inspect
from collections.abc import Iterable
from typing import Any, Final

import msgspec

from spades_api.problem_codes import FIELD_CODES, PROBLEM_CODES

_COMPONENTS: Final = "#/components/schemas/"

_OPEN_SETS: Final = ("Reason", "Ending")
"""Sets of values that will grow. They are plain strings in the spec, so that a new value breaks no client."""

_WITH_OPTIONAL_FIELDS: Final = (
    "RuleFacts",
    "Problem",
    "FieldError",
    "Line",
    "EventFacts",
    "LoggedRound",
    "LoggedResult",
    "LoggedSide",
    "LoggedEntry",
)

_CODES: Final = {
    "Problem": {
        code: f"{about.meaning} ({', '.join(map(str, about.statuses))})" for code, about in PROBLEM_CODES.items()
    },
    "FieldError": FIELD_CODES,
}


def schemas_of(shapes: Iterable[Any]) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    """A reference for each shape, and the components that those refer to."""
    references, found = msgspec.json.schema_components(shapes, ref_template=_COMPONENTS + "{name}")
    components = {_public_name(name): _with_public_names(schema) for name, schema in found.items()}
    if len(components) < len(found):
        raise ValueError("Two answers have names that differ only by `View`.")
    for name, schema in components.items():
        _tidy(name, schema)
    return _with_public_names(references), components


def _public_name(name: str) -> str:
    """`GameView` is `Game`. `Page[GameView]`, which msgspec calls `Page_GameView_`, is `GamePage`."""
    if name.startswith("Page_"):
        return _public_name(name.removeprefix("Page_").removesuffix("_")) + "Page"
    return name.removesuffix("View")


def _with_public_names(part: Any) -> Any:
    if isinstance(part, dict):
        return {key: _with_public_names(value) for key, value in part.items()}
    if isinstance(part, list | tuple):
        return [_with_public_names(item) for item in part]
    # A reference is the value of a `$ref`, or of an entry in a discriminator's `mapping`.
    if isinstance(part, str) and part.startswith(_COMPONENTS):
        return _COMPONENTS + _public_name(part.removeprefix(_COMPONENTS))
    return part


def _list_codes(schema: dict[str, Any], meanings: dict[str, str]) -> None:
    code = schema["properties"]["code"]
    listed = "\n".join(f"- `{name}`: {meaning}" for name, meaning in sorted(meanings.items()))
    code["description"] = f"{code.get('description', '')} More may be added. So far:\n\n{listed}".lstrip()
    schema["required"] = sorted({*schema["required"], "code"})
    # A fact that doesn't apply is left out, and is never null.
    for field in schema["properties"].values():
        if {"type": "null"} in field.get("anyOf", ()):
            field |= next(kind for kind in field.pop("anyOf") if kind != {"type": "null"})


def _tidy(name: str, schema: dict[str, Any]) -> None:
    schema["title"] = name
    if "description" in schema:
        schema["description"] = inspect.cleandoc(schema["description"])
    if "enum" in schema:
        schema["type"] = "string"
    if name in _OPEN_SETS:
        schema["description"] = f"More may be added. So far: {', '.join(schema.pop('enum'))}."
    if name in _CODES:
        _list_codes(schema, _CODES[name])
    if "properties" in schema:
        # An answer may gain fields, and always holds those that it has.
        schema.pop("additionalProperties", None)
        if name not in _WITH_OPTIONAL_FIELDS:
            schema["required"] = list(schema["properties"])
        for field in schema["properties"].values():
            field.pop("default", None)
            for kind in field.get("anyOf", [field]):
                # msgspec gives a list of anything no `items`, and client generators refuse that.
                if kind.get("type") == "array":
                    kind.setdefault("items", {})
