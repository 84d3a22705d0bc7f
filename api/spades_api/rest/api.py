"""The API object: its error handling, its path converter and its OpenAPI document."""

import json
from functools import cached_property
from importlib.metadata import version
from importlib.resources import files
from typing import Any

import flask_smorest
from flask import Flask, Response
from werkzeug.routing import BaseConverter

from spades_api.db.columns import MAX_ID
from spades_api.rest.errors import answer_failure
from spades_api.rest.meanings import describe_all
from spades_api.rest.operations import NotesPlugin
from spades_api.rest.shapes import schemas_of


class IdConverter(BaseConverter):
    regex = "[1-9][0-9]{0,15}"

    def to_python(self, value: str) -> int:
        return int(value)


class Api(flask_smorest.Api):  # type: ignore[misc]  # flask-smorest has no types
    DEFAULT_ERROR_RESPONSE_NAME = None

    def __init__(self, app: Flask) -> None:
        self._notes = NotesPlugin(app)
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
                "extra_plugins": [self._notes],
            },
        )
        self.register_converter(IdConverter, lambda _: {"type": "integer", "minimum": 1, "maximum": MAX_ID})
        self.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
        app.register_error_handler(Exception, answer_failure)

    def handle_http_exception(self, error: Exception) -> Response:
        """flask-smorest registers this for Flask's own errors, such as an unknown path."""
        return answer_failure(error)

    @cached_property
    def document(self) -> dict[str, Any]:
        """The OpenAPI document, with the examples recorded from real calls."""
        document: dict[str, Any] = json.loads(json.dumps(self.spec.to_dict()))
        # flask-smorest adds these for its own errors and paging, which are not used.
        for unused in ("Error", "PaginationMetadata"):
            del document["components"]["schemas"][unused]
        references, components = schemas_of(self._notes.shapes)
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
        describe_all(document)
        return document


def _resource(name: str) -> str:
    return files("spades_api.rest").joinpath(name).read_text(encoding="utf-8")


def _add_example(holder: dict[str, Any], example: Any) -> None:
    if example is not None and "content" in holder:
        next(iter(holder["content"].values()))["example"] = example
