"""A blueprint whose operations refuse what they don't know, and are described in full."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Final

import flask
import flask_smorest
from flask import request
from marshmallow import Schema

from spades_api.rest.documenting import Notes, V, View
from spades_api.rest.parser import Parser, invalid_fields

_STRING: Final = {"type": "string"}
_REQUEST_HEADERS: Final = {
    "Idempotency-Key": "Any unique text. A repeat within 7 days answers with the resource, and stores nothing more.",
    "If-Match": "The `version` of what is being changed, as last read. Its ETag is that version in quotes.",
    "If-None-Match": "An ETag from an earlier answer.",
}


# flask-smorest has no types. Naming its base again gives `get`, `post` and the rest those of Flask.
class Blueprint(flask_smorest.Blueprint, flask.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()

    def __init__(self, name: str, description: str) -> None:
        super().__init__(name, __name__, url_prefix="/v1")
        self.description = description
        self._prepare_doc_cbks = [self._prepare_arguments_doc, self._prepare_notes]

    # Given a schema's class, webargs would build it again for each request.
    def body(self, schema: type[Schema], *, required: bool = True) -> Callable[[View], View]:
        decorator: Callable[[View], View] = self.arguments(schema(), required=required)
        return decorator

    def query(self, schema: type[Schema]) -> Callable[[View], View]:
        decorator: Callable[[View], View] = self.arguments(schema(), location="query")
        return decorator

    def route(self, rule: str, **options: Any) -> Callable[[V], V]:
        def decorator(view: V) -> V:
            apidoc = view.__dict__["_apidoc"]
            first, *rest = view.__name__.split("_")
            apidoc["notes"].operation["operationId"] = first + "".join(word.title() for word in rest)
            takes_query = any(given["in"] == "query" for given in apidoc.get("arguments", {}).get("parameters", ()))
            self.add_url_rule(rule, view_func=view if takes_query else _refusing_queries(view), **options)
            return view

        return decorator

    def _prepare_notes(
        self, doc: dict[str, Any], info: dict[str, Any], *, api: Any, method: str, **_: Any
    ) -> dict[str, Any]:
        notes: Notes = info["notes"]
        doc |= notes.operation
        docstring = info["docstring"]
        docstring["description"] = f"{docstring.get('description', '')}\n\n**Access:** {notes.access}".strip()
        if notes.has_etag:
            notes.answer_headers.append("ETag")
            if method == "get":
                notes.answers[304] = "Unchanged since the ETag in `If-None-Match`.", None
                notes.request_headers.append("If-None-Match")
        for name in dict.fromkeys(notes.request_headers):
            header = {"name": name, "in": "header", "description": _REQUEST_HEADERS[name], "schema": _STRING}
            doc.setdefault("parameters", []).append(header)

        problems = {
            422: None,
            **(dict.fromkeys((400, 413, 415, 503)) if "requestBody" in doc else {}),
            **notes.problems,
        }
        headers = {name: {"schema": _STRING} for name in notes.answer_headers}
        responses = {status: api.problem_response(status, when) for status, when in problems.items()}
        for status, (description, shape) in notes.answers.items():
            responses[status] = {"description": description, **({"headers": headers} if headers else {})}
            if shape is not None:
                responses[status]["content"] = api.content_of(shape)
        doc["responses"] = {str(status): responses[status] for status in sorted(responses)}
        return doc


def _refusing_queries(view: View) -> View:
    @wraps(view)
    def wrapper(**path: Any) -> Any:
        if request.environ["QUERY_STRING"] and request.args:
            raise invalid_fields(dict.fromkeys(request.args, "Unknown field."))
        return view(**path)

    return wrapper
