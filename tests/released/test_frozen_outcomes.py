"""A finished game keeps its outcome. The released database holds most house rules and endings, and the rest are here.

Never change these games. A new house rule or ending needs one more, with its outcome worked out by hand.
"""

import json
import sqlite3
from contextlib import closing

import msgspec
import pytest

from spades_rules import Game, Rules
from spades_rules.scoresheet import Ending
from tests.released import frozen

TABLE = {"mode": "partners", "seats": 4, "first_dealer": 3}
SEVEN_AND_SIX = {"bids": [4, 3, 3, 3], "tricks": [4, 3, 3, 3], "blind": [False] * 4}
GAMES = [
    ({"rules": {"target_score": 100, "min_rounds": 3}, "rounds": [SEVEN_AND_SIX] * 3}, ("target", 0, [210, 180])),
    ({"rules": {}, "rounds": [SEVEN_AND_SIX], "result": {"winner": 1}}, ("winner_named", 1, [70, 60])),
    (
        {"rules": {"max_rounds": 1, "spades_lead_any_time": True}, "rounds": [SEVEN_AND_SIX]},
        ("max_rounds", 0, [70, 60]),
    ),
    ({"rules": {"target_score": 70, "win_by": 20}, "rounds": [SEVEN_AND_SIX] * 2}, ("target", 0, [140, 120])),
    (
        {
            "rules": {
                "max_rounds": 2,
                "top_trumps": ["BJ", "LJ"],
                "removed_cards": ["2C", "2H"],
                "bids_by_team": True,
                "boston_points": 200,
                "set_at_double_bid": True,
                "notes": "No phones",
            },
            "rounds": [SEVEN_AND_SIX | {"tricks": [7, 0, 6, 0]}, SEVEN_AND_SIX | {"tricks": [1, 6, 0, 6]}],
        },
        ("max_rounds", 0, [200 - 70, -60 - 60]),
    ),
    (
        {
            "rules": {
                "one_nil_per_team": True,
                "min_player_bid": 4,
                "exact_bids_banned": True,
                "blind_nil_bonus": 100,
                "blind_nil_deficit": 0,
                "failed_nil_is_set": True,
                "max_sets": 1,
            },
            "rounds": [{"bids": [0, 0, 8, 4], "tricks": [1, 0, 8, 4], "blind": [False, True, False, False]}],
        },
        ("sets", 1, [80 + 1 - 50, 40 + 100]),
    ),
]


@pytest.mark.parametrize(("record", "outcome"), GAMES)
def test_a_stored_game_keeps_its_outcome(record, outcome):
    sheet = msgspec.convert({"table": TABLE, **record}, Game).scoresheet
    assert (sheet.ended_by, sheet.winner, [side.score for side in sheet.sides]) == outcome


def test_every_house_rule_and_ending_has_a_frozen_game(tmp_path):
    with closing(sqlite3.connect(frozen.unpack(tmp_path / "released.db"))) as database:
        rows = database.execute("SELECT record FROM games WHERE status = 'finished'").fetchall()
    records = [json.loads(text) for (text,) in rows] + [record for record, _ in GAMES]
    usual = json.loads(msgspec.json.encode(Rules()))
    varied = {name for one in records if one["rounds"] for name, value in one["rules"].items() if value != usual[name]}
    assert varied == set(usual)
    endings = {game["ended_by"] for game in frozen.answers(r"/games/\d+").values() if game["status"] == "finished"}
    assert endings | {outcome[0] for _, outcome in GAMES} == set(Ending)
