"""mypy trusts a view's annotation of its body or query, so these hold each annotation to its schema."""

import inspect
from typing import get_type_hints, is_typeddict

from spades_api.app import create_app
from spades_api.rest.documenting import notes_of
from spades_api.rest.fields import PageQuery
from spades_api.settings import Settings


def loaded_keys(schema):
    keys = {field.attribute or name for name, field in schema.load_fields.items()}
    return keys - {"limit", "cursor"} | {"window"} if isinstance(schema, PageQuery) else keys


def typed_inputs():
    for route, view in create_app(Settings(request_log=False)).view_functions.items():
        if inspect.isfunction(view) and hasattr(view, "notes"):
            for name, annotation in get_type_hints(inspect.unwrap(view)).items():
                if name in ("body", "query") and is_typeddict(annotation):
                    yield f"{route}: {name}", annotation, getattr(notes_of(view), name)


def test_each_typed_input_has_exactly_the_keys_that_its_schema_loads():
    differing = {
        where: sorted(annotation.__annotations__.keys() ^ loaded_keys(schema))
        for where, annotation, schema in typed_inputs()
    }
    assert "tokens.issue_token: body" in differing and "events.list_events: query" in differing
    assert {where: keys for where, keys in differing.items() if keys} == {}
