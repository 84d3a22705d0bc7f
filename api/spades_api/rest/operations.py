"""Writing each view's `Notes` into its operation in the spec."""

from typing import Any, Final

from apispec import APISpec, BasePlugin
from flask import Flask

from spades_api.rest.documenting import Notes, notes_of
from spades_api.rest.errors import PROBLEM_TYPE, ProblemView

_STRING: Final = {"type": "string"}
_REQUEST_HEADERS: Final = {
    "Idempotency-Key": (
        "Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. "
        "For a sign-up, make it at random and at least 32 characters long: a shorter one is ignored."
    ),
    "If-Match": "The `version` of what is being changed, as last read. Its ETag is that version in quotes.",
    "If-None-Match": "An ETag from an earlier answer.",
}
_PROBLEMS: Final = {
    400: "The body can't be read.",
    401: "There is no token, or it is unknown, revoked or expired.",
    403: "The token's role doesn't allow this, or a write would take the league past a cap.",
    404: "It is absent, or not yours to see.",
    412: "It has changed since the version in `If-Match`.",
    413: "The body is too large.",
    415: "The body has the wrong content type.",
    422: "A field or query key is invalid, or against the rules.",
    428: "`If-Match` is needed.",
    429: "Too many writes. See `Retry-After`.",
    503: "The database is out of reach, busy or full, or too many uploads are under way. Send the same request again.",
}


class NotesPlugin(BasePlugin):
    """apispec calls this once flask-smorest has described an operation's body and query.

    An answer's schema is left as `x-shape`, an index into `shapes`, because msgspec must be given them all at once.
    """

    def __init__(self, app: Flask) -> None:
        self._app = app
        self.shapes: dict[Any, None] = {ProblemView: None}

    def init_spec(self, spec: APISpec) -> None:
        self._spec = spec

    def operation_helper(self, path: str | None = None, operations: dict[str, Any] | None = None, **given: Any) -> None:
        notes = notes_of(self._app.view_functions[given["rule"].endpoint])
        for method, operation in (operations or {}).items():
            self._describe(operation, notes, conditional=notes.has_etag and method == "get")

    def _describe(self, operation: dict[str, Any], notes: Notes, *, conditional: bool) -> None:
        operation |= notes.operation
        operation["description"] = f"{operation.get('description', '')}\n\n**Access:** {notes.access}".strip()
        for name in dict.fromkeys(notes.request_headers + ["If-None-Match"] * conditional):
            header = {"name": name, "in": "header", "description": _REQUEST_HEADERS[name], "schema": _STRING}
            operation.setdefault("parameters", []).append(header)

        of_body = dict.fromkeys((400, 413, 415, 503) if "requestBody" in operation else ())
        problems = {422: None, **of_body, **notes.problems}
        responses = {status: self._problem_response(status, when) for status, when in problems.items()}
        headers = {name: {"schema": _STRING} for name in notes.answer_headers + ["ETag"] * notes.has_etag}
        unchanged = {304: ("Unchanged since the ETag in `If-None-Match`.", None)} if conditional else {}
        for status, (description, shape) in (notes.answers | unchanged).items():
            responses[status] = {"description": description, **({"headers": headers} if headers else {})}
            if shape is not None:
                responses[status]["content"] = self._content_of(shape)
        operation["responses"] = {str(status): responses[status] for status in sorted(responses)}
        # In the YAML, an operation's prose comes after its contract.
        for key in ("summary", "description", "tags"):
            if key in operation:
                operation[key] = operation.pop(key)

    def _content_of(self, shape: Any) -> dict[str, Any]:
        """`shape` is a type that is sent as JSON, or the media type of some text."""
        if isinstance(shape, str):
            return {shape: {"schema": {"type": "string"}}}
        self.shapes[shape] = None
        return {"application/json": {"schema": {"x-shape": list(self.shapes).index(shape)}}}

    def _problem_response(self, status: int, when: str | None) -> dict[str, Any]:
        schema = {"$ref": "#/components/schemas/Problem"}
        response = {"description": when or _PROBLEMS[status], "content": {PROBLEM_TYPE: {"schema": schema}}}
        if when:
            return response
        name = f"Problem{status}"
        if name not in self._spec.components.responses:
            self._spec.components.response(name, response)
        return {"$ref": f"#/components/responses/{name}"}
