"""House rules as they are sent. The fields come from `Rules`, so each option and its range is declared once."""

from typing import Any

from marshmallow import Schema, fields
from msgspec import inspect

from spades_api.names import MAX_NAME_LENGTH
from spades_api.rest.fields import Choice, Flag, Items, Lines, Text, Whole
from spades_rules import PRESETS, Rules
from spades_rules.presets import SWITCHED_OFF


def _field(kind: inspect.Type, description: str = "", **options: Any) -> fields.Field[Any]:
    match kind:
        case inspect.Metadata(type=inner, extra_json_schema=extra):
            return _field(inner, (extra or {}).get("description", description), **options)
        case inspect.UnionType(types=(inner, inspect.NoneType())):
            return _field(inner, description, **options | {"allow_none": True})
        case inspect.IntType(ge=int(least), le=int(most)):
            return Whole(least, most, description, **options)
        case inspect.BoolType():
            return Flag(description, **options)
        case inspect.StrType(max_length=int(most)) if most > MAX_NAME_LENGTH:
            return Lines(description, most, **options)
        case inspect.StrType():
            return Text(description, **options)
        case inspect.EnumType(cls=choices):
            return Choice([choice.value for choice in choices], description, **options)
        case inspect.VarTupleType(item_type=item, max_length=int(most)):
            return Items(_field(item), most, description, **options)
        case inspect.StructType(cls=row, fields=columns):
            declared = {column.name: _field(column.type, required=column.required) for column in columns}
            return fields.Nested(Schema.from_dict(declared, name=f"New{row.__name__}"))
    raise TypeError(f"No field for {kind}")


def _options() -> dict[str, fields.Field[Any]]:
    rules = inspect.type_info(Rules)
    assert isinstance(rules, inspect.StructType)
    return {option.name: _field(option.type, allow_none=option.name in SWITCHED_OFF) for option in rules.fields}


# No field has a default: a generated client would send it, and so undo what is inherited.
RuleChangesSchema = Schema.from_dict(
    {"preset": Choice(PRESETS, "Start afresh from this preset, and not from the inherited rules."), **_options()},
    name="RuleChanges",
)
