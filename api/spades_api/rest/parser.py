"""Reading a request's body and query string, and saying what is wrong with them."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, Final

import msgspec
from flask import Request, request
from marshmallow import RAISE, Schema, ValidationError, fields
from webargs.flaskparser import FlaskParser

from spades_api.problems import FieldError, Invalid, Unreadable, UnsupportedMediaType
from spades_api.rest.complaints import Complaint, field_error
from spades_api.rest.uploads import read_body

MAX_ERRORS: Final = 20


class Parser(FlaskParser):
    def parse(self, argmap: Any, req: Request | None = None, *, location: str | None = None, **_: Any) -> Any:
        """`argmap` is always a schema that is built already, so none of webargs' own steps are needed."""
        load = self.load_querystring if location == "query" else self.load_json
        try:
            return argmap.load(load(request, argmap), unknown=RAISE)
        except ValidationError as error:
            raise invalid_fields(error.messages) from None

    def load_json(self, req: Request, schema: Schema) -> Any:
        body = read_body()
        # Chunked JSON with nothing in it is an upload that broke off, and not a request for the defaults.
        if not body and not (req.is_json and "Transfer-Encoding" in req.headers):
            return {}
        if not req.is_json:
            raise UnsupportedMediaType("not_json", "Send the body as JSON, with Content-Type: application/json.")
        try:
            return msgspec.json.decode(body.decode("utf-8-sig"))
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise Unreadable("malformed_json", f"The body can't be read as JSON in UTF-8: {error}.") from None
        except RecursionError:
            raise Unreadable("malformed_json", "The body is nested too deeply.") from None

    def load_querystring(self, req: Request, schema: Schema) -> Any:
        """A key that takes one value keeps all that it was given, so that a repeat is refused and not ignored."""
        given = {}
        for key, values in req.args.lists() if req.environ["QUERY_STRING"] else ():
            is_list = isinstance(schema.fields.get(key), fields.List)
            if len(values) > 1 and not is_list:
                raise ValidationError({key: [Complaint("repeated", "Give this only once.")]})
            given[key] = values if is_list else values[0]
        return given


def invalid_fields(messages: Any) -> Invalid:
    errors = list(islice(_flatten(messages, ""), MAX_ERRORS))
    more = " There are more under `errors`." if len(errors) > 1 else ""
    return Invalid("invalid_fields", f"{errors[0].pointer or 'The body'}: {errors[0].detail}{more}", errors=errors)


def _flatten(messages: Any, pointer: str) -> Iterator[FieldError]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            step = str(key)[:100].replace("~", "~0").replace("/", "~1")
            yield from _flatten(inner, pointer if key == "_schema" else f"{pointer}/{step}")
    elif isinstance(messages, list):
        for inner in messages:
            yield from _flatten(inner, pointer)
    else:
        yield field_error(pointer, messages)
