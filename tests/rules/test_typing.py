"""What a type checker makes of programs that use the library."""

import doctest
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import reduce
from operator import or_
from pathlib import Path
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import pytest
from msgspec import Struct

from spades_rules import Mode, ModeName, RuleOptions, Rules
from spades_rules.presets import SWITCHED_OFF

MISTAKES = [
    "house_rules(target_scor=200)",
    "house_rules(target_score='200')",
    "house_rules(set_scoring='zeroo')",
    "house_rules(failed_nil_tricks=None)",
    "Game.start('partner')",
]
SOUND = [
    "house_rules(target_score=None, max_rounds=8, set_scoring='zero', bag_points=None)",
    "house_rules(special_bids=[SpecialBid(10, 13, 200, -100), {'min_bid': 7, 'max_bid': 7, 'made': 1, 'failed': 0}])",
    "house_rules(PRESETS['ten_bag'], **RuleOptions(nil_bonus=60))",
    "Game.start(Mode(input()))",
]


@pytest.mark.slow
def test_mypy_refuses_each_mistake_and_passes_the_library_page(tmp_path):
    examples = doctest.DocTestParser().get_examples(Path("docs/library.md").read_text(encoding="utf-8"))
    page = "".join(example.source for example in examples).splitlines()
    lines = [*page, "from spades_rules import PRESETS, Mode, RuleOptions, SpecialBid", *SOUND, *MISTAKES]
    program = tmp_path / "program.py"
    program.write_text("\n".join(lines), encoding="utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", tmp_path / "cache", program]
    report = subprocess.run(command, capture_output=True, text=True, check=False)
    refused = [lines[int(number) - 1] for number in re.findall(r"program\.py:(\d+): error", report.stdout)]
    assert refused == MISTAKES, report.stdout + report.stderr


def as_given(resolved):
    """The type that may be passed for a resolved one: any sequence for a tuple, and plain data for the rest."""
    if get_origin(resolved) in (Union, UnionType):
        return reduce(or_, map(as_given, get_args(resolved)))
    if get_origin(resolved) is tuple:
        return Sequence[as_given(get_args(resolved)[0])]
    if issubclass(resolved, Enum):
        return resolved | Literal[tuple(member.value for member in resolved)]
    return resolved | Mapping[str, object] if issubclass(resolved, Struct) else resolved


def test_the_typed_options_are_those_of_the_rules():
    assert get_type_hints(RuleOptions) == {
        name: as_given(resolved) | None if name in SWITCHED_OFF else as_given(resolved)
        for name, resolved in get_type_hints(Rules).items()
    }


def test_the_typed_names_are_those_of_the_modes():
    assert set(get_args(ModeName)) == set(Mode)
