"""Mixers that remember the season."""

from collections import Counter

MIXER = {"format": "mixer", "stage_rounds": 3}


def partners(night):
    return [frozenset(side.name.split(" & ")) for match in night.matches() for side in match.sides]


def drawn(league, stage=MIXER, **settings):
    night = league.tournament(14, stage, start=False, **settings)
    night.api.post(f"{night.stage}/start", {"seed": 5})
    return night


def test_ten_nights_of_fourteen(league):
    together = Counter()
    for _ in range(10):
        night = drawn(league)
        night.play_by_seed()
        together.update(partners(night))
    games = Counter(name for pair in together.elements() for name in pair)
    assert len(together) >= 89
    assert max(together.values()) <= 3
    assert max(games.values()) - min(games.values()) <= 1


def test_only_what_was_played_in_the_same_season_is_remembered(league):
    first = drawn(league)
    assert partners(drawn(league)) == partners(first)
    first.play_by_seed()
    assert set(partners(drawn(league))).isdisjoint(partners(first))
    assert partners(drawn(league, MIXER | {"remember_season": False})) == partners(first)
    season = league.add("seasons", name="Spring")
    assert partners(drawn(league, season_id=None)) != partners(drawn(league, season_id=season.id))


def test_a_redraw_remembers(league):
    first = drawn(league)
    first.play_by_seed()
    second = drawn(league)
    second.play_by_seed(stage_round=1)
    second.enter("Late", "Later")
    assert set(partners(second)).isdisjoint(partners(first))
