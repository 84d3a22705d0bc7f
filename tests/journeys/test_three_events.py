"""The three set-ups of the tournaments page, played round by round on a real server."""

import json
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.support.docs import code_blocks

CITY_OPEN, WINTER_CLASSIC, CUTTHROAT_CUP = map(json.loads, code_blocks("docs/tournaments.md", "json"))


@pytest.fixture
def host(league, remote):
    league.api = remote

    def set_up(entries, body):
        return league.tournament(
            entries, *body["stages"], start=False, **{k: body[k] for k in body.keys() - {"stages"}}
        )

    return set_up


def play_out(api, game, random):
    """Bids are close to the tricks, so that games end in a few rounds."""
    while game.next_round:
        sides = len(game.sides)
        taken = Counter(random.choices(range(sides), k=game.next_round.tricks))
        bids = [max(game.rules.min_bid or 1, taken[side] - (random.random() < 0.3)) for side in range(sides)]
        round_ = {"number": game.next_round.number, "bids": bids, "tricks": [taken[side] for side in range(sides)]}
        game = api.post(f"/games/{game.id}/rounds", round_)
    return game


def play_ready(event, random):
    return [play_out(event.api, event.begin(match), random) for match in event.matches(status="ready")]


def start_after_the_cut(event):
    if (started := event.start(1, expect=...)).get("code") == "tie_at_cut":
        event.api.put(f"{event.stages[0]}/tie-order", {"entry_ids": started.entries})
        event.start(1)


def test_a_swiss_of_23_into_a_knockout_with_all_that_goes_wrong_on_a_night(remote, host):
    event, random = host(23, CITY_OPEN), Random(1)
    remote.post(f"{event.path}/check-in")
    event.start()
    no_show, reneging, slow, *_ = event.matches(status="ready")
    assert event.begin(no_show, {"forfeited": [1]}).winner == 0
    event.change(no_show.sides[1].name, status="withdrawn")

    round_ = {"number": 1, "bids": [7, 6], "tricks": [8, 5]}
    fined = remote.post(
        f"/games/{event.begin(reneging).id}/rounds", {**round_, "penalties": [{"name": "Renege", "side": 0}]}
    )
    assert [side.score for side in fined.sides] == [-70, 60]
    assert play_out(remote, fined, random).rules.target_score == 300

    timed = event.begin(slow)
    remote.post(f"{event.stage}/time-call", {"stage_round": 1})
    assert remote.post(f"/games/{timed.id}/rounds", round_).ended_by == "time"

    for stage_round in range(1, 6):
        assert event.pair(stage_round).rematches == 0
        play_ready(event, random)
    assert Counter(played for _, played in event.table("played")) == {5: 22, 1: 1}
    best = [name for name, *_ in event.table()[:8]]

    start_after_the_cut(event)
    assert event.pairs(stage_round=1) == sorted("-".join(sorted([best[seed], best[7 - seed]])) for seed in range(4))
    wrong, *_ = play_ready(event, random)
    undone, kept = play_ready(event, random)
    right_winner, wrong_winner = (side.name for side in sorted(wrong.sides, key=lambda side: -side.place))
    (called,) = event.matches(status="ready")
    assert called.table is not None
    assert event.correct(wrong, right_winner, wrong_winner, expect=409).matches == [undone.match_id, called.id]
    event.correct(wrong, right_winner, wrong_winner, void_dependents=True)
    (replayed,), (final,) = play_ready(event, random), play_ready(event, random)

    assert right_winner in [side.name for side in replayed.sides]
    assert [game.rules.target_score for game in (kept, replayed, final)] == [350, 350, 500]
    places = event.places()
    assert (event.status, places[final.sides[final.winner].name], places[wrong_winner]) == ("finished", 1, 5)
    assert sorted(places.values())[:9] == [1, 2, 3, 3, 5, 5, 5, 5, 9]


def test_a_double_elimination_of_40_scored_by_the_links_of_8_tables(remote, host):
    event, random = host(40, WINTER_CLASSIC), Random(2)
    event.start()
    phones = {link.table: remote.holding(link.token) for link in remote.post(f"{event.path}/scoring-links")["items"]}
    losses, brackets = Counter(), []
    while tables := [table.number for table in remote.get(f"{event.path}/tables").tables if table.match]:
        number = random.choice(tables)
        phone = phones[number]
        match = phone.get(f"{event.path}/tables/{number}").match
        upset = {"result": {"final_scores": [340, 505]}} if match.bracket == "final" else {}
        game = play_out(phone, phone.post(f"/matches/{match.id}/games", {"number": 1, **upset}), random)
        losses[game.sides[1 - game.winner].name] += 1
        brackets.append(match.bracket)

    champion = game.sides[game.winner].name
    assert (len(brackets), brackets[-2:], event.status) == (2 * 40 - 1, ["final", "reset"], "finished")
    assert (losses.pop(champion), list(losses.values()), event.places()[champion]) == (1, [2] * 39, 1)


def test_30_solo_players_from_a_mixer_to_a_final_table(host):
    event, random = host(30, CUTTHROAT_CUP), Random(3)
    event.api.post(f"{event.stage}/start", {"seed": 3})
    mixed = play_ready(event, random)
    met = Counter(pair for game in mixed for pair in combinations(sorted(side.name for side in game.sides), 2))
    assert (Counter(len(game.sides) for game in mixed), max(met.values())) == ({4: 18, 3: 6}, 1)
    best = {name for name, *_ in event.table()[:8]}

    start_after_the_cut(event)
    tables, (final,) = play_ready(event, random), play_ready(event, random)
    assert {side.name for game in tables for side in game.sides} == best
    # A tie for second goes to the better seed, which is the place in the mixer's table.
    seeds = [row.name for row in event.api.all(f"{event.stages[0]}/standings")]
    orders = [sorted(game.sides, key=lambda side: (side.place, seeds.index(side.name))) for game in tables]
    assert {side.name for side in final.sides} == {side.name for order in orders for side in order[:2]}
    assert [event.places()[side.name] for side in final.sides] == [side.place for side in final.sides]
