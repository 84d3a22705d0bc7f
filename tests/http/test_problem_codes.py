"""Every code is declared once, and a refusal's facts are what its caller needs to word it."""

import ast
import pickle
from pathlib import Path

import pytest

from spades_api import problems
from spades_api.problem_codes import FIELD_CODES, PROBLEM_CODES
from spades_rules import Game, Round, RuleError
from spades_rules.codes import RULE_CODES
from tests.support.contract import document

STATUSES = {kind.__name__: kind.status for kind in problems.Problem.__subclasses__() if kind is not problems.NotFound}
RULE_KINDS = {kind.__name__: kind for kind in RuleError.__subclasses__()}


def codes_given_to(callees):
    """Each (callee, code) in the source. A code that is passed on from elsewhere is checked where it is written."""
    found = set()
    for path in (*Path("api").rglob("*.py"), *Path("spades_rules").rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and getattr(call.func, "id", None) in callees and call.args:
                code = call.args[0]
                assert not isinstance(code, ast.JoinedStr), f"{path}:{call.lineno} should spell its code out."
                choices = (code.body, code.orelse) if isinstance(code, ast.IfExp) else (code,)
                found |= {(call.func.id, one.value) for one in choices if isinstance(one, ast.Constant)}
    return found


def test_the_library_declares_just_the_codes_that_it_raises():
    assert codes_given_to(RULE_KINDS) == {(kind.__name__, code) for kind, codes in RULE_CODES.items() for code in codes}


def test_the_service_declares_each_code_that_it_raises_with_its_status():
    raised = {(code, STATUSES[kind]) for kind, code in codes_given_to(STATUSES)}
    declared = {(code, status) for code, about in PROBLEM_CODES.items() for status in about.statuses}
    assert len(raised) > 80 and raised - declared == set()


def test_the_codes_of_fields_are_declared():
    assert {code for _, code in codes_given_to({"Complaint"})} == FIELD_CODES.keys()


@pytest.mark.parametrize(("schema", "codes"), [("Problem", PROBLEM_CODES), ("FieldError", FIELD_CODES)])
def test_the_spec_lists_every_code_as_an_open_set(schema, codes):
    described = document()["components"]["schemas"][schema]["properties"]["code"]
    assert "enum" not in described
    assert [code for code in codes if f"- `{code}`: " not in described["description"]] == []


def test_a_refusal_by_the_rules_keeps_its_facts_when_pickled():
    with pytest.raises(RuleError) as refusal:
        Game.start("solo").add_round(Round.parse("3/3 3/3 3/3 3/3"))
    assert pickle.loads(pickle.dumps(refusal.value)).facts == {"given": 12, "expected": 13}


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({}, {"code": "required"}),
        ({"name": None}, {"code": "null_not_allowed"}),
        ({"name": 7}, {"code": "wrong_type", "expected_type": "string"}),
        ({"name": " "}, {"code": "blank"}),
        ({"name": "x" * 101}, {"code": "too_long", "most": 100}),
        ({"name": "a\tb"}, {"code": "control_character"}),
        ({"name": "A", "colour": "red"}, {"code": "unknown_field"}),
        ({"name": "A", "rules": 3}, {"code": "wrong_type", "expected_type": "object"}),
        ({"name": "A", "rules": {"set_scoring": "x"}}, {"code": "not_a_choice"}),
        ({"name": "A", "rules": {"bag_limit": 0}}, {"code": "too_small", "least": 1}),
        ({"name": "A", "rules": {"banned_bids": [1] * 99}}, {"code": "too_many_items"}),
    ],
)
def test_a_field_error_has_its_own_code_and_limits(api, body, expected):
    (error,) = api.post("/leagues", body, expect=422).errors
    assert {key: error.get(key) for key in expected} == expected


def test_another_leagues_player_is_not_named_by_a_refusal(api, league):
    other = api.post("/leagues", {"name": "Private"}).id
    stranger = api.post(f"/leagues/{other}/players", {"name": "Secret Sam"}).id
    sides = [{"player_ids": [stranger, stranger]}, {"player_names": ["Ada", "Ben"]}]
    problem = league.client("scorekeeper").post(
        f"{league.path}/games", {"mode": "partners", "sides": sides}, expect=422
    )
    assert (problem.code, "Sam" in problem.response.text) == ("unknown_reference", False)
