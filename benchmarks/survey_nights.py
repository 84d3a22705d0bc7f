"""The part of the survey that follows an event from its sign-ups to its copy, and a season from week to week."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from benchmarks.leagues import League, any_result, results_sheet
from benchmarks.timing import Timings, elapsed, median_time


def event_night(league: League, scale: int) -> Timings:
    """At scale 1: a Swiss of 32 teams at 16 tables, whose results must be signed off."""
    api, scorer = league.api, league.api.another(league.token)
    terms = {"tables": 16 * scale, "sign_off": True, "max_buy_backs": 1, "sign_up": {"open": True}}
    event, stage = league.tournament(32 * scale - 10, {"format": "swiss"}, **terms)
    walk_ins = ({"team_name": f"Walk-ins {n}", "player_names": [f"Kit {n}", f"Lou {n}"]} for n in range(10))
    yield "A sign-up", median_time(partial(api.post, f"{event}/sign-ups"), walk_ins)
    ids = [entry["id"] for entry in api.get(f"{event}/entries?limit=1000")["items"]]
    yield "Checking in", median_time(lambda id_: api.post(f"{event}/check-in", {"entry_ids": [id_]}), ids[:5])
    before_the_start = {
        "`door-list`": f"{event}/door-list",
        "`registrations`": f"{event}/registrations",
        "The event's page, before the start": f"//fragments{event}",
        "Its flyer": f"//fragments{event}/flyer",
    }
    yield from _first_reads(league, before_the_start, lambda: api.post(f"{event}/check-in", {"entry_ids": ids[:1]}))

    api.post(f"{stage}/start")
    ready = iter(league.ready_matches(stage))
    yield "Printing table cards", elapsed(partial(api.send, "POST", f"//fragments{event}/cards"))
    yield "Printing score slips", elapsed(partial(api.send, "GET", f"//fragments{event}/slips"))
    match = api.get(f"/matches/{next(ready)}")
    yield "Finding a slip", median_time(api.get, [f"{event}/slip?code={match['slip_code']}"] * 5)
    api.post(f"/matches/{match['id']}/games", {"number": 1})
    for table in range(16 * scale // 2 + 1, 16 * scale + 1):
        api.post(f"/matches/{api.get(f'{event}/tables/{table}')['match']['id']}/games", {"number": 1})
    yield "Starting the room's clock", elapsed(partial(api.post, f"{stage}/clock", {"minutes": 40}))

    def unsigned() -> Iterator[dict[str, Any]]:
        for _ in range(3):
            path = f"/matches/{next(ready)}"
            scorer.post(f"{path}/games", {"number": 1, "result": any_result(league.random)})
            yield api.get(path)

    def sign(match: dict[str, Any]) -> None:
        api.send("POST", f"/matches/{match['id']}/sign-off", header=f'If-Match: "{match["version"]}"')

    yield "Signing off", median_time(sign, unsigned())
    calls = ({"reason": "rules", "table": table} for table in range(1, 6))
    yield "Calling the organizer", median_time(partial(api.post, f"{event}/organizer-calls"), calls)
    game = f"/games/{api.get(f'{stage}/matches?status=finished&limit=1')['items'][0]['game_ids'][0]}/result"
    in_play = {"An entry's `now`": f"/entries/{ids[0]}/now", "An entry's page": f"//fragments/entries/{ids[0]}"}
    in_play |= {"`pairings`": f"{stage}/pairings/1", "A tournament, embedded": f"//embed{event}"}
    yield from _first_reads(league, in_play, lambda: api.send("PUT", game, any_result(league.random), "If-Match: *"))
    yield "Copying it", elapsed(partial(api.post, f"{event}/copy", {"name": "Next week"}))

    _, stage = league.tournament(32 * scale + 1, {"format": "single_elimination"}, max_buy_backs=1)
    api.post(f"{stage}/start")
    opening = api.get(f"{stage}/matches?stage_round=1&status=ready")["items"][0]
    api.post(f"/matches/{opening['id']}/games", {"number": 1, "result": {"final_scores": [300, 200]}})
    yield "Buying back", elapsed(partial(api.post, f"/entries/{opening['sides'][1]['entry_ids'][0]}/re-enter"))


def league_season(league: League, scale: int) -> Timings:
    """At scale 1: 5 nights of 8 teams that give points, a dated round robin of 132 matches, and 100 rows imported."""
    api = league.api
    imported = api.post(f"{league.path}/imports/results", results_sheet(league.random, 100, range(-100 * scale, 0)))
    yield "Undoing an import", elapsed(partial(api.post, f"/imports/{imported['id']}/undo"))

    season = api.post(f"{league.path}/seasons", {"name": "Autumn", "finish_points": [10, 6, 3]})["id"]
    for _ in range(5 * scale):
        _, stage = league.tournament(8, {"format": "single_elimination"})
        api.post(f"{stage}/start")
        while ready := league.ready_matches(stage):
            for match_id in ready:
                league.finish_match(match_id)
    points = f"/seasons/{season}/points?by=teams"
    yield "Season points, from nothing", elapsed(partial(api.get, points))
    playoff = api.post(
        f"{league.path}/tournaments", {"name": "Cup", "mode": "partners", "stages": [{"format": "swiss"}]}
    )
    top = {"from_standings": {"source": "points", "top": len(api.get(f"{points}&limit=1000")["items"])}}
    yield "Seeding from them", elapsed(partial(api.post, f"/tournaments/{playoff['id']}/entries", top))

    weekly = {"format": "round_robin", "legs": 2, "groups": scale, "schedule": {"first": "2100-01-01T19:00"}}
    _, stage = league.tournament(12 * scale, weekly)
    api.post(f"{stage}/start")
    week = {"stage_round": 2, "was_at": api.get(f"{stage}/pairings/2")["items"][0]["scheduled_at"], "push_later": True}
    yield "Pushing a week back", elapsed(partial(api.post, f"{stage}/postpone", week))
    reads = {
        "Season points": points,
        "The league's `matches`": f"{league.path}/matches",
        "`calendar.ics`": f"{league.path}/calendar.ics",
        "The schedule's page": f"//fragments{league.path}/schedule",
        "The schedule, embedded": f"//embed{league.path}/schedule",
    }
    unplayed = iter(league.ready_matches(stage))
    yield from _first_reads(league, reads, lambda: league.finish_match(next(unplayed)))


def _first_reads(league: League, paths: Mapping[str, str], change: Callable[[], object]) -> Timings:
    def after_a_change(path: str) -> Iterator[str]:
        for _ in range(5):
            change()
            yield path

    for name, path in paths.items():
        yield name, median_time(partial(league.api.send, "GET"), after_a_change(path))
