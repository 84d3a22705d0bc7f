"""Ten weeks of a club's mixers, with absences, a guest and a playoff, against a count kept on paper."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from random import Random

from msgspec import Struct

from tests.support.league import League

MEMBERS = ["Ada", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou", "Mae", "Ned"]
FINISH_POINTS, BEST_NIGHTS = [10, 8, 6, 5, 4, 3, 2, 1], 7
ORDER = ["wins", "point_difference", "points_for"]
MIXER = {"format": "mixer", "stage_rounds": 3, "tie_breaks": ORDER}
PLAYOFF = {"format": "single_elimination", "form_teams": "high_low"}
DAYS = [date(2026, 2, 6) + timedelta(weeks=week) for week in range(10)]


class Slip(Struct):
    """One game, as the table wrote it down."""

    game_id: int
    day: date
    sides: list[list[str]]
    scores: list[int]
    in_playoff: bool

    def side_that(self, *, won):
        return self.sides[self.scores.index(max(self.scores) if won else min(self.scores))]


def records(slips):
    """Each player's wins, point difference, points scored and games."""
    found = defaultdict(lambda: [0, 0, 0, 0])
    for slip in slips:
        for names, own, other in zip(slip.sides, slip.scores, slip.scores[::-1], strict=True):
            for name in names:
                found[name] = [sum(pair) for pair in zip(found[name], (own > other, own - other, own, 1), strict=True)]
    return found


def ranks(merits):
    return {name: 1 + sum(other > merit for other in merits.values()) for name, merit in merits.items()}


def places(slips):
    """In a night's mixer, and then in its playoff if it had one. Each of the four teams takes one place."""
    mixer = ranks({name: record[:3] for name, record in records(one for one in slips if not one.in_playoff).items()})
    if not slips[-1].in_playoff:
        return mixer
    *semi_finals, final = (slip for slip in slips if slip.in_playoff)
    return (
        {name: place - 4 for name, place in mixer.items()}
        | {name: 3 for slip in semi_finals for name in slip.side_that(won=False)}
        | dict.fromkeys(final.side_that(won=False), 2)
        | dict.fromkeys(final.side_that(won=True), 1)
    )


def check_points(api, season, slips):
    """Returns each player's rank."""
    nights = defaultdict(list)
    for day in DAYS:
        for name, place in places([slip for slip in slips if slip.day == day]).items():
            nights[name].append(1 + [*FINISH_POINTS, *[0] * 7][place - 1])
    totals = {name: sum(sorted(worth)[-BEST_NIGHTS:]) for name, worth in nights.items()}
    rows = api.all(f"/seasons/{season}/points")
    assert {row.name: [night.points for night in row.nights] for row in rows} == nights
    assert {row.name: row.points for row in rows} == totals
    assert {row.name: row.rank for row in rows} == ranks(totals)
    for row in rows:
        assert sorted(night.points for night in row.nights if night.dropped) == sorted(nights[row.name])[:-BEST_NIGHTS]
    return ranks(totals)


def check_standings(league, slips, first, last, min_games):
    counted = records(slip for slip in slips if first <= slip.day <= last)
    counted = {name: record for name, record in counted.items() if record[3] >= min_games}
    rank_of = ranks({name: record[:3] for name, record in counted.items()})
    table = league.table("rank", *ORDER, "played", min_games=min_games, **{"from": str(first), "to": str(last)})
    assert {name: row for name, *row in table} == {name: [rank_of[name], *counted[name]] for name in counted}


def play(api, random, stage_id, day, *, in_playoff=False):
    slips = []
    while ready := api.all(f"/stages/{stage_id}/matches", status="ready"):
        for match in ready:
            scores = random.sample([random.randint(500, 590), random.randint(0, 499)], 2)
            game = api.post(f"/matches/{match.id}/games", {"number": 1, "result": {"final_scores": scores}})
            # It is the next day by then in UTC.
            api.patch(f"/games/{game.id}", {"played_at": f"{day}T21:00:00-06:00"}, version=game.version)
            sides = [side.player_names for side in game.sides]
            slips.append(Slip(game.id, day, sides, scores, in_playoff))
    return slips


def high_with_low(best_first):
    return {frozenset((best_first[at], best_first[-1 - at])) for at in range(len(best_first) // 2)}


def test_a_ten_week_season_agrees_with_an_independent_count(api):
    league, random, slips = League(api, time_zone="America/Chicago", tie_breaks=ORDER), Random(19), []
    scheme = {"finish_points": FINISH_POINTS, "attendance_points": 1, "best_nights": BEST_NIGHTS}
    season = league.add("seasons", name="Spring", **scheme).id
    night = api.get(league.tournament(MEMBERS, MIXER, name="Week 1", check_in=True, start=False).path)
    for week, day in enumerate(DAYS, 1):
        if week > 1:
            night = api.post(f"/tournaments/{night.id}/copy", {})
        path, came = f"/tournaments/{night.id}", random.sample(MEMBERS, 14 - week % 4)
        if week == 4:
            api.post(f"{path}/entries", {"entries": [{"player_name": "Guest"}]})
            came.append("Guest")
        if week == 10:
            night = api.patch(path, {"stages": [MIXER | {"advance": 8}, PLAYOFF]})
        api.post(f"{path}/check-in", {"entry_ids": [one.id for one in api.all(f"{path}/entries") if one.name in came]})
        for position, stage in enumerate(night.stages):
            api.post(f"/stages/{stage.id}/start", {"seed": week})
            slips += play(api, random, stage.id, day, in_playoff=position > 0)
        games = Counter(
            name for slip in slips if slip.day == day and not slip.in_playoff for side in slip.sides for name in side
        )
        assert set(games) == set(came)
        assert max(games.values()) - min(games.values()) <= 1

    in_mixer = places([slip for slip in slips if slip.day == DAYS[-1] and not slip.in_playoff])
    teams = {frozenset(side) for slip in slips if slip.in_playoff for side in slip.sides}
    assert teams == high_with_low(sorted(in_mixer, key=in_mixer.get)[:8])
    assert [(row.rank, row.points) for row in api.all(f"/seasons/{season}/points", by="teams")] == [
        (1, 11), (2, 9), (3, 7), (3, 7),
    ]  # fmt: skip
    before = check_points(api, season, slips)

    # The first week's slips turn out to have been entered the wrong way round.
    for slip in (slip for slip in slips if slip.day == DAYS[0]):
        slip.scores.reverse()
        version = api.get(f"/games/{slip.game_id}").version
        api.put(f"/games/{slip.game_id}/result", {"final_scores": slip.scores}, version=version)
    final_ranks = check_points(api, season, slips)
    assert final_ranks != before
    check_standings(league, slips, DAYS[0], DAYS[-1], min_games=1)
    check_standings(league, slips, DAYS[2], DAYS[5], min_games=4)
    assert ("Guest",) in league.table()
    assert ("Guest",) not in league.table(min_games=4)

    finals = league.tournament([], "single_elimination", start=False, ranked=False)
    top = {"top": 4, "source": "points", "form_teams": "high_low"}
    entered = api.post(f"{finals.path}/entries", {"from_standings": top})["items"]
    best_four = sorted(final_ranks, key=lambda name: (final_ranks[name], name))[:4]
    assert {frozenset(entry.player_names) for entry in entered} == high_with_low(best_four)
