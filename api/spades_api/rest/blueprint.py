"""A blueprint whose operations refuse what they don't know."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

import flask
import flask_smorest
from flask import request
from marshmallow import Schema

from spades_api.rest.documenting import V, View, notes_of
from spades_api.rest.parser import Parser, invalid_fields


# flask-smorest has no types. Naming its base again gives `get`, `post` and the rest those of Flask.
class Blueprint(flask_smorest.Blueprint, flask.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()

    def __init__(self, name: str, description: str) -> None:
        super().__init__(name, __name__, url_prefix="/v1")
        self.description = description

    def body(self, schema: type[Schema], *, required: bool = True) -> Callable[[View], View]:
        def decorator(view: View) -> View:
            # Given a schema's class, webargs would build it again for each request.
            notes_of(view).body = built = schema()
            return cast(View, self.arguments(built, required=required)(view))

        return decorator

    def query(self, schema: type[Schema]) -> Callable[[View], View]:
        def decorator(view: View) -> View:
            notes_of(view).query = built = schema()
            return cast(View, self.arguments(built, location="query")(view))

        return decorator

    def route(self, rule: str, **options: Any) -> Callable[[V], V]:
        def decorator(view: V) -> V:
            notes = notes_of(view)
            first, *rest = view.__name__.split("_")
            notes.operation["operationId"] = first + "".join(word.title() for word in rest)
            self.add_url_rule(rule, view_func=view if notes.query else _refusing_queries(view), **options)
            return view

        return decorator


def _refusing_queries(view: View) -> View:
    @wraps(view)
    def wrapper(**path: Any) -> Any:
        if request.environ["QUERY_STRING"] and request.args:
            raise invalid_fields(dict.fromkeys(request.args, "Unknown field."))
        return view(**path)

    return wrapper
