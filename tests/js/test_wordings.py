"""Real refusals, as the pages word them."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.league import as_sent, side

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed.")]

FOR_PROGRAMMERS = re.compile(
    r"`|\w_\w|(^|\s)/\w|\b(GET|POST|PUT|PATCH|DELETE|If-Match|undefined|null|NaN|ids?|9999)\b"
    r"|\b(?i:player|team|entry|stage|match|season|tournament|side|seat) \d"
)
"""9999 is the id given for what doesn't exist."""


def refused(client, method, path, body=None, **options):
    problem = client.send(method, path, body, expect=..., **options)
    assert problem.response.is_client_error, f"{method} {path} was not refused."
    return {name: value for name, value in problem.items() if name != "response"}


def at_the_table(api, league):
    game = league.game("Ada+Cy", "Ben+Dee", rules={"min_bid": 4, "blind_nil_bonus": 200, "blind_deficit": 100})
    path, first = f"/games/{game.id}", game.sides[0].name
    good = as_sent("3/3 3/3 3/3 3/4", number=1)
    for changes, words in [
        ({"bids": [1, 3, 2, 3]}, f"{first} bid 3, but these rules allow only 4 to 13."),
        ({"bids": [7, 3, 7, 3]}, f"{first} bid 14, but a round has 13 tricks."),
        ({"tricks": [3, 3, 3, 3]}, "The tricks add up to 12, but a round has 13."),
        ({"bids": [4, 4, 0, 3], "tricks": [6, 7]}, "Cy bid nil"),
        ({"bids": [0, 4, 4, 3], "blind": [True, False, False, False]}, f"{first} must be 100 behind"),
        ({"tricks": [3, 14, 3, 3]}, "Ben needs a count of tricks from 0 to 13."),
        ({"bids": [3, 3, 3]}, "a figure for each player"),
        ({"bids": None}, ""),
        ({"number": 3}, "Round 1 comes next."),
        ({"penalties": [{"name": "Renege", "side": 0}]}, "no penalty called “Renege”"),
        ({"rulings": [{"kind": "points", "side": 0, "reason": "Talk"}]}, "needs an amount"),
    ]:
        yield refused(api, "POST", f"{path}/rounds", good | changes), game, words
    api.post(f"{path}/rounds", good)
    for method, tail, body, options, words in [
        ("POST", "rounds", good | {"tricks": [4, 3, 3, 3]}, {}, "with other figures"),
        ("PUT", "rounds/1", good | {"tricks": [4, 3, 3, 3]}, {"version": 9999}, "Someone has just changed this game"),
        ("DELETE", "rounds/1", None, {}, ""),
        ("PUT", "result", {"final_scores": [300, 300]}, {}, "The top score is shared."),
        ("PUT", "result", {"final_scores": [None, 300]}, {}, f"Give a score for {first}"),
        ("PUT", "result", {"forfeited": [0], "winner": 0}, {}, "can't be the winner"),
    ]:
        yield refused(api, method, f"{path}/{tail}", body, **options), game, words


def in_the_league(api, league):
    ada, ben, (aces,) = league.player_id("Ada"), league.player_id("Ben"), league.teams("Aces")
    api.patch(f"/players/{league.add('players', name='Old Tom').id}", {"retired": True})

    def game(*sides, **more):
        return "POST", f"{league.path}/games", {"mode": "partners", "sides": [side(one) for one in sides], **more}

    def rules(**options):
        return "POST", "/leagues", {"name": "Other", "rules": options}

    for request, words in [
        (game("Ada+Cy", "Ada+Dee"), "Ada is given twice"),
        (game("Ada+ada", "Ben+Dee"), "Ada is given twice"),
        (game(aces, aces), "Aces can't be on two sides."),
        (game(aces, 9999), "That team is no longer there."),
        (game("Ada+Cy", "Ben"), "Give both players"),
        (game("Ada+Cy", "Ben+Old Tom"), "Old Tom has retired."),
        (game("Ada+Cy"), "different sides."),
        (game("Ada+Cy", aces, rounds=[as_sent("3/3 3/3 3/3 3/3")]), "Round 1: The tricks add up to 12"),
        (game("Ada+Cy", aces, played_at="Friday"), "Played: Give a date"),
        (game("Ada+Cy", aces, season_id=0), "Season: Give 1 or more."),
        (game("Ada+Cy", aces, mode="trios"), "Mode: Choose “Solo” or “Partners”."),
        (game("Ada+Cy", aces, made_up_field=1), "Reload it"),
        (rules(target_score=None), "neither “Target score” nor “Most rounds”"),
        (rules(min_rounds=5, max_rounds=4), "“Fewest rounds” can't be more than “Most rounds”."),
        (rules(nil_bonus=None, blind_nil_bonus=100), "no “Blind nil” without “Nil”"),
        (rules(min_bid=9, max_bid=4), "nothing that can be bid"),
        (rules(penalties=[{"name": "Talk", "kind": "set"}] * 2), "Two penalties are called “Talk”."),
        (rules(bag_limit="five"), "Bag limit: Give a whole number."),
        (rules(set_scoring="double"), ""),
        (("POST", "/leagues", {"name": "x" * 101}), "Name: Use at most 100 characters."),
        (("POST", "/leagues", b"{"), ""),
        (("PATCH", f"/players/{ben}", {"name": "ada"}), "Another player is already called “ada”."),
        (("DELETE", f"/players/{ada}"), "Retire or merge"),
        (("POST", f"/players/{ada}/merge", {"duplicate_id": ben}), "in the same game"),
        (("POST", f"/players/{ada}/merge", {"duplicate_id": ada}), "another player"),
        (("GET", "/games/9999"), "no such game"),
        (("PUT", "/leagues"), ""),
    ]:
        yield refused(api, *request), None, words
    yield refused(league.client("viewer"), "DELETE", f"/players/{ada}"), None, "Only an organizer"
    yield refused(api.holding("spades_made_up"), "GET", league.path), None, "revoked"


def in_a_tournament(api, league):
    def setup(mode="partners", **stage):
        return "POST", f"{league.path}/tournaments", {"name": "Cup", "mode": mode, "stages": [stage]}

    small = league.tournament(["Jacks"], "single_elimination", start=False)
    swiss = league.tournament(["Kings", "Queens", "Tens", "Nines"], "swiss", "single_elimination")
    for request, words in [
        (setup("solo", format="double_elimination"), "Only teams can play double elimination."),
        (setup(format="single_elimination", groups=2), "“Groups” doesn't apply to single elimination."),
        (setup(format="swiss", best_of=2), "Best of: Give an odd number"),
        (setup(format="swiss", best_of=3, total_points_games=2), "Choose one."),
        (("POST", f"{small.stage}/start", {}), "at least 2 entries, but this one would have 1."),
        (("POST", f"{small.path}/entries", {"entries": [{"team_name": "Jacks"}]}), "Jacks is entered already"),
        (("POST", f"{small.path}/entries", {"entries": [{}]}), ""),
        (("POST", f"{swiss.stages[1]}/start", {}), "The stage before this one has not finished."),
        (("POST", f"{swiss.stage}/pairings", {"stage_round": 2}), "no result yet"),
        (("PATCH", swiss.path, {"rules": {"target_score": 250}}), "“Rules” can't change"),
        (("PATCH", f"/entries/{swiss.ids['Kings']}", {"seed": 2}), "“Seed” can't change"),
        (("DELETE", f"/entries/{swiss.ids['Kings']}"), "Withdraw it instead."),
        (("POST", f"/matches/{swiss.matches()[0].id}/games", {"number": 2}), "Game 1 of this match comes next."),
    ]:
        yield refused(api, *request), None, words


def test_real_refusals_are_worded_for_people(api, league):
    cases = [case for place in (at_the_table, in_the_league, in_a_tournament) for case in place(api, league)]
    given = [{"problem": problem, "game": game and {**game, "response": None}} for problem, game, _ in cases]
    command = ["node", Path(__file__).with_name("explaining.js")]
    ran = subprocess.run(command, input=json.dumps(given), capture_output=True, encoding="utf-8", check=False)
    assert ran.returncode == 0, ran.stderr

    faults = [
        (problem["code"], told)
        for (problem, _, words), told in zip(cases, json.loads(ran.stdout), strict=True)
        if words not in told["organizer"] or any(map(FOR_PROGRAMMERS.search, told.values()))
    ]
    assert faults == []
    assert len({problem["code"] for problem, _, _ in cases}) >= 35
