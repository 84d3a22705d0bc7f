"""Holding each answer that a test receives against the OpenAPI document."""

import re
from functools import cache

import jsonschema_rs

from spades_api.app import create_app
from spades_api.problem_codes import FIELD_CODES, PROBLEM_CODES
from spades_api.settings import Settings


@cache
def document():
    return create_app(Settings(request_log=False)).extensions["spades.api"].document


@cache
def operations():
    """Every operation by id, each with its `method` and `path`."""
    return {
        operation["operationId"]: {**operation, "method": method.upper(), "path": path}
        for path, methods in document()["paths"].items()
        for method, operation in methods.items()
        if method != "parameters"
    }


def operation_for(method, path):
    return _operation_for(method, re.sub(r"/[1-9]\d{0,15}(?=/|$)", "/1", path))


@cache
def _operation_for(method, path):
    for operation in operations().values():
        if operation["method"] == method and re.fullmatch(re.sub(r"{\w+}", "[^/]+", operation["path"]), path):
            return operation
    return None


def check_problem(problem):
    declared = PROBLEM_CODES.get(problem["code"])
    assert declared, f"{problem['code']} is not declared in problem_codes.py."
    errors = problem.get("errors", [])
    of_rows = any("row" in error for error in errors)
    assert problem["status"] in declared.statuses or (of_rows and problem["status"] == 422), problem
    assert {error["code"] for error in errors} <= {problem["code"], *FIELD_CODES}, problem
    assert problem.keys() <= document()["components"]["schemas"]["Problem"]["properties"].keys(), problem


def check_answer(response):
    if response.content and response.headers.get("Content-Type") == "application/problem+json":
        check_problem(response.json())
    operation = operation_for(response.request.method, response.request.url.path)
    if operation is None:
        return
    status, media_type = str(response.status_code), response.headers.get("Content-Type", "").split(";")[0]
    assert status in operation["responses"], f"{operation['operationId']} doesn't describe {status}: {response.text}"
    if response.content:
        _validator(operation["operationId"], status, media_type).validate(
            response.json() if media_type.endswith("json") else response.text
        )


@cache
def _validator(operation_id, status, media_type):
    described = operations()[operation_id]["responses"][status]
    if "$ref" in described:
        described = document()["components"]["responses"][described["$ref"].split("/")[-1]]
    schema = described["content"][media_type]["schema"]
    return jsonschema_rs.Draft202012Validator({**schema, "components": document()["components"]})
