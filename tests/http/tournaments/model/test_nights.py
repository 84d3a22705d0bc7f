"""Whole nights over HTTP, held against a model that is written from the docs and shares no code with the server.

A night is fixed by its seed. `NIGHTS=0-1999` plays that range of seeds in place of the usual few, and `NIGHTS=17` one.
"""

import os
from collections import Counter

import pytest

from tests.http.tournaments.model.driver import play
from tests.http.tournaments.model.night import FIRST_WITH_SIGN_OFF, Night
from tests.support.league import League

USUAL = {"sqlite": 60, "postgresql": 10}
WITH_SIGN_OFF = {"sqlite": 15, "postgresql": 3}
# Nights that reach rare turns, such as a correction that reopens the match of someone who has left and come back.
RARE = (602, 663, 685, 768, 786, 823, 898, 902, 918, 943, 1184, 1188, 1251, 1255, 1308, 1492, 1883, 1916, 1957, 1989)


@pytest.fixture
def seeds(shared_database, soak_factor):
    if chosen := os.environ.get("NIGHTS"):
        first, _, last = chosen.partition("-")
        return range(int(first), int(last or first) + 1)
    kind = "sqlite" if shared_database[0].startswith("sqlite") else "postgresql"
    signed = range(FIRST_WITH_SIGN_OFF, FIRST_WITH_SIGN_OFF + WITH_SIGN_OFF[kind] * soak_factor)
    return sorted({*range(USUAL[kind] * soak_factor), *signed, *(RARE if kind == "sqlite" else ())})


@pytest.mark.soak
def test_every_night_agrees_with_the_model(api, audit, seeds):
    done, failures = Counter(), []
    for seed in seeds:
        night = Night(League(api), seed)
        try:
            play(night)
            audit(night.league)
        except Exception as error:
            error.add_note(f"NIGHTS={seed} plays this night again:\n{night.story()}")
            failures.append((len(night.steps), seed, error))
        done += night.done
    print(f"{len(seeds)} nights: {dict(done.most_common())}")
    if failures:
        print("Failed:", *(seed for _, seed, _ in failures))
        raise min(failures)[2]
