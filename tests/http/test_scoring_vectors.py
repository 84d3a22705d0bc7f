"""The published scoring vectors. `make openapi` writes them afresh."""

import json
import re
from importlib.resources import files

from spades_rules import PRESETS, Ending, Reason, Rules, RulingKind
from spades_rules.codes import RULE_CODES
from spades_rules.errors import ImpossibleSetup
from spades_rules.rules import FailedNilTricks, SetScoring
from spades_rules.table import SEAT_COUNTS
from tests.support.vectors.writing import outcome, vectors_text

TEXT = files("spades_api.scoring").joinpath("vectors.json").read_text(encoding="utf-8")
VECTORS = {vector["name"]: vector for vector in json.loads(TEXT)["vectors"]}
SHEETS = [vector["scoresheet"] for vector in VECTORS.values() if "scoresheet" in vector]
REFUSALS = [vector["refusal"] for vector in VECTORS.values() if "refusal" in vector]

NOT_FROM_SCORING = {
    "bad_notation": "Only the library reads notation.",
    "card_not_held": "In a round's plays, a seat holds just the cards that it plays.",
    "game_finished": "Rounds after the end come back as not counted.",
    "no_such_round": "Only a correction names a round.",
    "too_many_rounds": "The API refuses it first, as invalid_fields.",
    "unknown_mode": "The API refuses it first, as invalid_fields.",
}


def test_the_vectors_are_what_the_api_answers_and_are_served_to_anyone(api):
    assert vectors_text(api.holding(None)).splitlines() == TEXT.splitlines(), "Run `make openapi`."
    served = api.http.get("/scoring-vectors.json")
    assert (served.headers["Content-Type"], served.json()) == ("application/json", json.loads(TEXT))
    assert len(TEXT) < 200_000


def test_some_vectors_against_scores_worked_out_from_the_rules():
    expected = {
        "round/by_seat": [61, 60],
        "round/by_team": [71, -60],
        "round/one_team_by_seat": [101, 70],
        "round/two_bag_penalties": [10 + 11 - 100, 10],
        "ruling/points": [36, 60],
        "ruling/tricks": [-60, 63],
        "ruling/made": [90, 41],
        "ending/tie_broken": [191, 190],
    }
    assert {name: [side["score"] for side in VECTORS[name]["scoresheet"]["sides"]] for name in expected} == expected


def test_an_app_that_ignores_any_option_fails_a_vector(api):
    def turns_on(vector, option):
        rules = vector["request"].get("rules", {})
        if option not in rules:
            return False
        without = vector["request"] | {"rules": {name: rules[name] for name in rules if name != option}}
        return not outcome(api, without).items() <= vector.items()

    options = {*Rules.__struct_fields__, "preset"}
    assert {option for option in options if not any(turns_on(one, option) for one in VECTORS.values())} == {"notes"}


def test_every_preset_and_every_choice_of_an_option_is_scored():
    presets = json.loads(TEXT)["presets"]
    given = [vector["request"].get("rules", {}) for vector in VECTORS.values() if "scoresheet" in vector]
    for option, choices in {"preset": PRESETS, "failed_nil_tricks": FailedNilTricks, "set_scoring": SetScoring}.items():
        assert {(presets["five_bag"] | rules).get(option, "five_bag") for rules in given} == set(choices)


def test_every_table_ending_ruling_and_reason_is_scored():
    rounds = [round_ for sheet in SHEETS for round_ in sheet["rounds"]]
    tables = {(sheet["mode"], sheet["seats"]) for sheet in SHEETS if sheet["rounds"]}
    assert tables == {(mode, seats) for mode, counts in SEAT_COUNTS.items() for seats in counts}
    assert {sheet["ended_by"] for sheet in SHEETS} == {None, *Ending}
    assert {sheet["status"] for sheet in SHEETS} == {"in_progress", "tie_break", "finished"}
    assert {ruling["kind"] for round_ in rounds for ruling in round_["rulings"]} == set(RulingKind)
    assert {line["reason"] for round_ in rounds for side in round_["sides"] for line in side["lines"]} == set(Reason)


def test_every_refusal_has_a_vector_for_each_of_its_causes():
    meanings = {code: text for kind in RULE_CODES.keys() - {ImpossibleSetup} for code, text in RULE_CODES[kind].items()}
    expected = {("invalid_fields", None), ("wrong_round_number", None)}
    for code in meanings.keys() - NOT_FROM_SCORING.keys():
        listed = re.sub(r"\(.*?\)", "", meanings[code].partition("`cause` is")[2])
        expected |= {(code, cause) for cause in set(re.findall(r"\w+", listed)) - {"or"} or [None]}
    assert {(refusal["code"], refusal.get("cause")) for refusal in REFUSALS} == expected


def test_a_vector_is_refused_only_as_its_name_says():
    for name, vector in VECTORS.items():
        topic, subject, *_ = name.split("/")
        assert vector.get("refusal", {}).get("code") == (subject if topic == "refusal" else None), name
