"""The feed that any reader of a league may follow."""

import re

import pytest

from spades_api.db.transaction import Transaction
from spades_api.events.kinds import KINDS
from spades_api.events.service import log
from tests.support.contract import document
from tests.support.league import League, as_sent

OVER = {"final_scores": [500, 100]}


class Follower:
    def __init__(self, league, *kinds):
        self.api, self.path, self.kinds = league.client("viewer"), f"{league.path}/changes", list(kinds)
        self.after = self.api.get(self.path, from_now=True).next_after

    def news(self):
        answer = self.api.get(self.path, after=self.after, kind=self.kinds)
        self.after = answer.next_after
        return [(change.kind, change.subject_id) for change in answer["items"]]


def test_a_reader_sees_four_fields_and_nothing_of_tokens(api):
    league = League(api, public=True)
    league.client("scorekeeper")
    player = league.add("players", name="Ada")
    answer = api.holding(None).get(f"{league.path}/changes")
    assert [(one.seq, one.kind, one.subject_id) for one in answer["items"]] == [
        (1, "league.created", league.id),
        (3, "player.created", player.id),
    ]
    assert set(answer["items"][0]) == {"seq", "at", "kind", "subject_id"}


@pytest.mark.parametrize("kind", ["token", "token.issued", "import.stored", "game.finishd"])
def test_a_private_or_misspelt_kind_is_refused(league, kind):
    assert league.api.get(f"{league.path}/changes", kind=kind, expect=422).code == "invalid_fields"


def test_the_position_moves_past_what_is_left_out_but_not_past_the_limit(league):
    ids = [league.add("players", name=name).id for name in ("Ada", "Ben", "Cy")]
    league.teams("Aces")
    first = league.api.get(f"{league.path}/changes", kind="player", limit=2)
    rest = league.api.get(f"{league.path}/changes", kind="player", limit=2, after=first.next_after, from_now=True)
    assert [one.subject_id for one in first["items"] + rest["items"]] == ids
    assert [(page.next_after, page.more) for page in (first, rest)] == [(3, True), (5, False)]


def test_a_position_that_the_log_never_had_is_lost_history(league):
    lost = league.api.get(f"{league.path}/changes", after=7, expect=410)
    assert (lost.code, lost.resume_after) == ("history_lost", 1)


def test_a_game_finishes_and_reopens_once_on_each_path(api, league):
    follower = Follower(league, "game.finished", "game.reopened")
    game = league.game("Ada+Cy", "Ben+Dee", rules={"target_score": 100}, rounds=["3/3 3/3 3/4 3/3"])
    path, finished, reopened = f"/games/{game.id}", [("game.finished", game.id)], [("game.reopened", game.id)]
    winning, short = as_sent("4/4 2/2 4/5 2/2"), as_sent("1/4 1/2 1/5 1/2")
    steps = [
        ("POST", "/rounds", {"number": 2, **winning}, finished),
        ("POST", "/rounds", {"number": 2, **winning}, []),
        ("PUT", "/rounds/2", as_sent("5/5 2/2 4/4 2/2"), []),
        ("PUT", "/rounds/2", short, reopened),
        ("POST", "/time-call", {"last_round": 2}, finished),
        ("DELETE", "/time-call", None, reopened),
        ("PUT", "/result", OVER, finished),
        ("DELETE", "", None, []),
        ("POST", "/restore", None, finished),
        ("DELETE", "/result", None, reopened),
        ("PUT", "/rounds/2", winning, finished),
        ("DELETE", "/rounds/2", None, reopened),
        ("PATCH", "", {"rules": {"target_score": 60}}, finished),
    ]
    assert follower.news() == []
    for method, part, body, expected in steps:
        api.send(method, path + part, body, version=api.get(path).version)
        assert follower.news() == expected, (method, part)


def test_a_correction_that_leaves_a_tie_to_break_reopens_the_game(api, league):
    game = league.game("Ada+Cy", "Ben+Dee", rules={"max_rounds": 1}, rounds=["7/7 6/6"])
    follower = Follower(league, "game.reopened")
    assert api.put(f"/games/{game.id}/rounds/1", as_sent("8/7 8/6"), version=game.version).status == "tie_break"
    assert follower.news() == [("game.reopened", game.id)]


def test_a_game_that_is_stored_or_imported_whole_finishes(api, league):
    follower = Follower(league, "game.finished")
    game = league.result({"Ada+Cy": 500, "Ben+Dee": 100})
    assert follower.news() == [("game.finished", game.id)]
    api.post(f"{league.path}/imports/results", b"Team 1,Score 1,Team 2,Score 2\nAces,500,Kings,200\n")
    (imported,) = {one.id for one in league.all("games")} - {game.id}
    assert follower.news() == [("game.finished", imported)]


def test_matches_are_called_and_the_tournament_finishes_once(api, league):
    follower = Follower(league, "match.called", "tournament.finished")
    event = league.tournament(4, "single_elimination", tables=1)
    first, second, final = (match.id for match in event.matches())
    assert follower.news() == [("match.called", first)]
    event.win("E1", "E4")
    assert follower.news() == [("match.called", second)]
    event.change("E3", status="withdrawn")
    assert follower.news() == [("match.called", final)]
    game = event.win("E1", "E2")
    assert follower.news() == [("tournament.finished", event.id)]
    event.correct(game, "E2", "E1")
    assert follower.news() == []


def test_a_match_is_called_again_for_another_table_or_other_sides(api, league):
    event = league.tournament(4, "single_elimination", tables=3)
    game, _ = event.win("E1", "E4"), event.win("E2", "E3")
    final, follower = event.match("E1", "E2").id, Follower(league, "match.called")
    api.patch(f"/matches/{final}", {"table": 3})
    assert follower.news() == [("match.called", final)]
    event.correct(game, "E4", "E1", void_dependents=True)
    assert follower.news() == [("match.called", final)]


def test_the_spec_lists_every_kind_and_the_feed_only_the_public_ones():
    schemas = document()["components"]["schemas"]
    logged, followed = (
        set(re.findall(r"^- `(.+?)`: \w", schemas[name]["properties"]["kind"]["description"], re.MULTILINE))
        for name in ("Event", "Change")
    )
    assert logged == set(KINDS)
    assert {"game.finished", "match.called"} <= followed < logged
    assert not [kind for kind in followed if kind.startswith(("token.", "import.", "webhook."))]


def test_the_log_takes_no_undeclared_kind(shared_database, league):
    with Transaction(shared_database[1], league.id) as tx, pytest.raises(ValueError, match="Declare"):
        log(tx, "game.invented", 1)


def test_the_spec_types_what_a_night_logs(league):
    """Each answer is checked against the spec, which would let an undescribed key pass."""
    event = league.tournament(4, "single_elimination", tables=1)
    event.play_by_seed()
    league.game(rounds=["3/3 3/3 3/4 3/3"])
    keys = {key for one in league.all("events") for facts in (one.before, one.after) for key in facts or ()}
    assert {"rounds", "table"} <= keys <= document()["components"]["schemas"]["EventFacts"]["properties"].keys()
