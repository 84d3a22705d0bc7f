"""The API object: its error handling, its path converter and its OpenAPI document."""

import json
from functools import cached_property
from importlib.metadata import version
from importlib.resources import files
from typing import Any, Final

import flask_smorest
from flask import Flask
from werkzeug.routing import BaseConverter

from spades_api.db.columns import MAX_ID
from spades_api.rest.errors import PROBLEM_TYPE, ProblemView, answer_failure
from spades_api.rest.shapes import schemas_of

_PROBLEMS: Final = {
    400: "The body can't be read.",
    401: "There is no token, or it is unknown or revoked.",
    403: "The token's role doesn't allow this.",
    404: "It is absent, or not yours to see.",
    412: "It has changed since the version in `If-Match`.",
    413: "The body is too large.",
    415: "The body has the wrong content type.",
    422: "A field or query key is invalid, or against the rules.",
    428: "`If-Match` is needed.",
    429: "Too many writes. See `Retry-After`.",
    503: "The database is out of reach, busy or full, or too many uploads are under way. Send the same request again.",
}


class IdConverter(BaseConverter):
    regex = "[1-9][0-9]{0,15}"

    def to_python(self, value: str) -> int:
        return int(value)


class Api(flask_smorest.Api):  # type: ignore[misc]  # flask-smorest has no types
    def __init__(self, app: Flask) -> None:
        self._shapes: dict[Any, None] = {ProblemView: None}
        app.url_map.converters["id"] = IdConverter
        app.url_map.merge_slashes = False
        super().__init__(
            app,
            spec_kwargs={
                "title": "Spades API",
                "version": version("spades-api"),
                "openapi_version": "3.1.0",
                "info": {"description": _resource("guide.md")},
                "servers": [{"url": "/"}],
            },
        )
        self.register_converter(IdConverter, lambda _: {"type": "integer", "minimum": 1, "maximum": MAX_ID})
        self.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})

    def content_of(self, shape: Any) -> dict[str, Any]:
        """`shape` is a type that is sent as JSON, or the media type of some text."""
        if isinstance(shape, str):
            return {shape: {"schema": {"type": "string"}}}
        self._shapes[shape] = None
        return {"application/json": {"schema": {"x-shape": list(self._shapes).index(shape)}}}

    def problem_response(self, status: int, when: str | None) -> dict[str, Any]:
        schema = {"$ref": "#/components/schemas/Problem"}
        response = {"description": when or _PROBLEMS[status], "content": {PROBLEM_TYPE: {"schema": schema}}}
        if when:
            return response
        name = f"Problem{status}"
        if name not in self.spec.components.responses:
            self.spec.components.response(name, response)
        return {"$ref": f"#/components/responses/{name}"}

    @cached_property
    def document(self) -> dict[str, Any]:
        """The OpenAPI document, with the examples recorded from real calls."""
        document: dict[str, Any] = json.loads(json.dumps(self.spec.to_dict()))
        references, components = schemas_of(self._shapes)
        if clashes := components.keys() & document["components"]["schemas"].keys():
            raise ValueError(f"A request schema and an answer share a name: {clashes}")
        document["components"]["schemas"] = dict(sorted((document["components"]["schemas"] | components).items()))
        examples = json.loads(_resource("examples.json"))
        for path in document["paths"].values():
            for operation in (value for key, value in path.items() if key != "parameters"):
                example = examples.get(operation["operationId"], {})
                _add_example(operation.get("requestBody", {}), example.get("request"))
                for status, response in operation["responses"].items():
                    _add_example(response, example.get(status))
                    for content in response.get("content", {}).values():
                        if "x-shape" in content["schema"]:
                            content["schema"] = references[content["schema"]["x-shape"]]
        return document

    def _register_error_handlers(self) -> None:
        self._app.register_error_handler(Exception, answer_failure)


def _resource(name: str) -> str:
    return files("spades_api.rest").joinpath(name).read_text(encoding="utf-8")


def _add_example(holder: dict[str, Any], example: Any) -> None:
    if example is not None and "content" in holder:
        next(iter(holder["content"].values()))["example"] = example
