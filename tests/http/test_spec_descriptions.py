"""The spec can be read without the source: all of it is described, and none of it is spare."""

import json
import re
from importlib.resources import files

from spades_api.rest.meanings import read_meanings
from tests.support.contract import document


def objects_in(part, where=""):
    if isinstance(part, dict):
        yield where, part
    for key, value in part.items() if isinstance(part, dict) else enumerate(part) if isinstance(part, list) else ():
        yield from objects_in(value, f"{where}/{key}")


def fields():
    """Every property, in a named schema or not, with the last part of its holder's address."""
    for where, part in objects_in(document()):
        for name, field in part.get("properties", {}).items():
            yield where.rpartition("/")[2], name, field


def parameters():
    for path, item in document()["paths"].items():
        for _, part in objects_in(item):
            for parameter in part.get("parameters", ()):
                yield path, parameter["name"], parameter


def undescribed(parts):
    return sorted(
        f"{holder} {name}"
        for holder, name, part in parts
        if not part.get("description") and not re.fullmatch(r"(\w+_)?(id|name)", name)
    )


def test_every_field_and_parameter_is_described_unless_it_is_a_plain_id_or_name():
    missing = undescribed([*fields(), *parameters()])
    assert not missing, f"Describe these where they are declared, or in rest/meanings.toml: {missing}"


def test_every_shared_description_is_for_something_in_the_spec():
    for section, parts in {"fields": list(fields()), "parameters": list(parameters())}.items():
        meanings = read_meanings(section)
        assert {holder for holder, _ in meanings} - {"*"} <= {holder for holder, _, _ in parts}
        used = {meanings.get((scope, name)) for holder, name, _ in parts for scope in (holder, "*")}
        assert set(meanings.values()) - used == set()


def test_every_timestamp_is_a_date_time():
    examples = files("spades_api.rest").joinpath("examples.json").read_text(encoding="utf-8")
    seen = set(re.findall(r'"(\w+)": "\d{4}-\d\d-\d\dT', examples))
    assert "created_at" in seen
    times = [(holder, name, field) for holder, name, field in fields() if name in seen or name.endswith("_at")]
    assert [(holder, name) for holder, name, field in times if '"format": "date-time"' not in json.dumps(field)] == []


def test_every_schema_is_reached_from_an_operation():
    components = document()["components"]
    reached, waiting = set(), [document()["paths"], document().get("webhooks")]
    while waiting:
        found = set(re.findall(r'"#/components/(\w+)/(\w+)"', json.dumps(waiting.pop()))) - reached
        reached |= found
        waiting += [components[section][name] for section, name in found]
    assert set(components["schemas"]) == {name for section, name in reached if section == "schemas"}
