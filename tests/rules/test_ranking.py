"""Ranking, against the definition worked through one tie at a time."""

from collections import Counter
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades_rules.standings.ranking import (
    Competitor,
    Ranked,
    TieBreak,
    opponents_points,
    rank,
    send_to_foot,
    settle_ties,
)
from spades_rules.standings.records import Meetings, Record

RULES = [TieBreak.POINTS, TieBreak.HEAD_TO_HEAD, TieBreak.WIN_RATE, TieBreak.BUCHHOLZ, TieBreak.SONNEBORN_BERGER]
FIELD = range(6)


class Season:
    """Games are pairs of a winner and a loser."""

    def __init__(self, games):
        self.beat, self.wins, self.losses = Counter(games), Counter(w for w, _ in games), Counter(x for _, x in games)

    def met(self, one, other):
        return self.beat[one, other] + self.beat[other, one]

    def meetings_of(self, ids):
        return self.meetings_between([(one, other) for one in ids for other in FIELD])

    def meetings_between(self, pairs):
        return {pair: Meetings(self.met(*pair), self.beat[pair]) for pair in pairs if self.met(*pair)}

    def merit(self, rule, one, tied):
        others = [other for other in tied if other != one]
        all_met = all(self.met(a, b) for a in tied for b in tied if a != b)
        return {
            "points": self.wins[one],
            "win_rate": self.wins[one] / (self.wins[one] + self.losses[one] or 1),
            "head_to_head": all_met and sum(self.beat[one, o] for o in others) / sum(self.met(one, o) for o in others),
            "buchholz": sum(self.wins[other] * self.met(one, other) for other in FIELD),
            "sonneborn_berger": sum(self.wins[other] * self.beat[one, other] for other in FIELD),
        }[rule]

    def in_order(self, tied, rules, place=1, above_next=None):
        if len(tied) == 1 or not rules:
            return [(one, place, above_next if one == tied[-1] else None) for one in tied]
        merits = {one: self.merit(rules[0], one, tied) for one in tied}
        groups = [list(ids) for _, ids in groupby(sorted(tied, key=merits.get, reverse=True), merits.get)]
        left = rules if rules[0] == "head_to_head" and len(groups) > 1 else rules[1:]
        rows = []
        for group in groups:
            rows += self.in_order(group, left, place + len(rows), above_next if group is groups[-1] else rules[0])
        return rows


@settings(max_examples=400)
@given(
    st.lists(st.permutations(FIELD).map(lambda order: tuple(order[:2])), max_size=40),
    st.lists(st.sampled_from(RULES), unique=True, min_size=1),
)
def test_any_season_is_ranked_as_the_tie_breaks_define(games, rules):
    season = Season(games)
    field = [Competitor(id_, Record(season.wins[id_], season.losses[id_]), season.wins[id_]) for id_ in FIELD]
    ranked = [(row.competitor.id, row.rank, row.decided_by) for row in rank(field, rules, season)]
    usual = season.in_order(list(FIELD), rules)
    idle = {id_ for id_ in FIELD if not season.wins[id_] + season.losses[id_]}
    assert [row[0] for row in ranked] == sorted((row[0] for row in usual), key=lambda id_: id_ in idle)
    assert idle or ranked == usual


def table_of(*rows):
    return [Ranked(Competitor(id_, Record(), 0), place, rule) for id_, place, rule in rows]


@pytest.mark.parametrize(
    ("ids", "expected"),
    [
        ("", [("a", 1, "wins"), ("b", 2, "points"), ("c", 3, None), ("d", 3, "organizer"), ("e", 5, None)]),
        ("abcde", [("a", 1, "wins"), ("b", 2, "points"), ("c", 3, None), ("d", 3, "organizer"), ("e", 5, None)]),
        ("e", [("a", 1, "wins"), ("b", 2, "points"), ("c", 3, None), ("d", 3, "organizer"), ("e", 5, None)]),
        ("b", [("a", 1, "points"), ("c", 2, None), ("d", 2, "organizer"), ("e", 4, "out"), ("b", 5, None)]),
        ("de", [("a", 1, "wins"), ("b", 2, "points"), ("c", 3, "out"), ("d", 4, "organizer"), ("e", 5, None)]),
        ("cd", [("a", 1, "wins"), ("b", 2, "points"), ("e", 3, "out"), ("c", 4, None), ("d", 4, None)]),
    ],
)
def test_rows_sent_to_the_foot_keep_the_reasons_that_still_hold(ids, expected):
    table = table_of(("a", 1, "wins"), ("b", 2, "points"), ("c", 3, None), ("d", 3, "organizer"), ("e", 5, None))
    moved = send_to_foot(table, set(ids), "out", ["points", "wins"])
    assert [(row.competitor.id, row.rank, row.decided_by) for row in moved] == expected


def test_rows_keep_the_figures_that_were_looked_up():
    # 0, 1 and 2 beat each other in a ring, and 3 loses to 4 twice.
    season = Season([(0, 1), (1, 2), (2, 0), (4, 3), (4, 3)])
    field = [Competitor(id_, Record(season.wins[id_], season.losses[id_]), season.wins[id_]) for id_ in FIELD]
    table = settle_ties(rank(field, [TieBreak.POINTS, TieBreak.HEAD_TO_HEAD], season), [2])
    half = {"head_to_head": 0.5}
    shown = [(row.competitor.id, row.figures) for row in table]
    assert shown == [(4, {}), (2, half), (0, half), (1, half), (3, {}), (5, {})]
    assert opponents_points(field, season, beaten_only=False) == {0: 2, 1: 2, 2: 2, 3: 4, 4: 0, 5: 0}
    assert opponents_points(field, season, beaten_only=True) == {0: 1, 1: 1, 2: 1, 3: 0, 4: 0, 5: 0}
