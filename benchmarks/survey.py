"""Everything that has no goal of its own, at a usual size and at ten times that."""

import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.client import Connection
from benchmarks.leagues import ROUNDS, League, any_result, any_round, results_sheet
from benchmarks.survey_nights import event_night, league_season
from benchmarks.timing import Timings, elapsed, median_time
from harness.server import SPADES, Server, environment
from spades_rules import Game, Round, house_rules


def survey(database_url: str, folder: Path, scale: int) -> dict[str, float]:
    """At scale 1: 100 players, 1,000 games, a double elimination of 32 and a game of 10 rounds."""
    server = Server(database_url)
    try:
        timings = {"`spades serve`, until it answers": elapsed(server.__enter__)}
        league = League(Connection(server.port), 100 * scale, 1000 * scale)
        timings |= [*_league(league, scale), *_tournament(league, scale), *_library(scale)]
        timings |= [*event_night(league, scale), *league_season(league, scale)]
    finally:
        server.kill()
    return timings | dict(_commands(database_url, league, folder, scale))


def _league(league: League, scale: int) -> Timings:
    api, player = league.api, f"/players/{league.player_ids[0]}"
    yield "Ratings, from nothing", elapsed(partial(api.get, f"{league.path}/ratings"))

    def after_a_result(path: str) -> Iterator[str]:
        for _ in range(5):
            league.start_game(result=any_result(league.random))
            yield path

    api.send("PATCH", league.path, {"public": True})
    game = league.start_game(ROUNDS * scale)
    parts = (
        "standings",
        "ratings",
        "games",
        "players",
        "events",
        "changes?after=0",
        "standings?from=2020-01-02&to=2020-03-01",
        "exports/standings",
        "exports/results",
        "exports/rounds",
    )
    reads = {f"`{part}`": f"{league.path}/{part}" for part in parts} | {
        "The standings, embedded": f"//embed{league.path}/standings",
        "A player's `games`": f"{league.path}/games?player_id={league.player_ids[0]}",
        "A player's `statistics`": f"{player}/statistics",
        "A player's `ratings`": f"{player}/ratings",
        "A game": game,
        "The league's page": f"//fragments{league.path}",
        "A player's page": f"//fragments{player}",
        "A game's page": f"//fragments{game}",
    }
    for name, path in reads.items():
        yield name, median_time(partial(api.send, "GET"), after_a_result(path))
    rounds = [any_round(league.random, number + 1) for number in range(ROUNDS * scale)]
    body = {"mode": "solo", "rules": {"target_score": 10_000}, "rounds": rounds}
    yield "`/v1/score`", median_time(partial(api.send, "POST", "/score"), [body] * 20)


def _tournament(league: League, scale: int) -> Timings:
    event, stage = league.tournament(32 * scale, {"format": "double_elimination"}, tables=8 * scale)
    yield "Starting a double elimination", elapsed(partial(league.api.post, f"{stage}/start"))

    def ready(count: int) -> Iterator[int]:
        return (league.ready_matches(stage)[0] for _ in range(count))

    def after_a_result(path: str) -> Iterator[str]:
        for match_id in ready(5):
            league.finish_match(match_id)
            yield path

    yield "A result in it", median_time(league.finish_match, ready(10))
    reads = {f"Its `{part}`": f"{event}/{part}" for part in ("entries", "tables", "standings")} | {
        "Its `matches`": f"{stage}/matches",
        "Its page": f"//fragments{event}",
        "Its page for a TV": f"//fragments{event}/tv",
    }
    for name, path in reads.items():
        yield name, median_time(partial(league.api.send, "GET"), after_a_result(path))


def _library(scale: int) -> Timings:
    random, rules = Random(scale), house_rules(target_score=10_000)
    rounds = [Round(one["bids"], one["tricks"]) for one in (any_round(random, 1) for _ in range(ROUNDS * scale))]
    game = Game.start("solo", rules, rounds=rounds)
    yield "The library's replay", median_time(lambda _: Game(game.table, rules, game.rounds).scoresheet, range(200))


def _commands(database_url: str, league: League, folder: Path, scale: int) -> Timings:
    sheet, backup = folder / "results.csv", folder / f"backup-{scale}.db"
    sheet.write_bytes(results_sheet(league.random, 100 * scale, range(-1000 * scale, 0)))
    commands = [["--help"], ["migrate"], ["token"], ["openapi"], ["check"], ["backup", str(backup)]]
    commands += [["restore", str(backup), "--overwrite"], ["import", "results", str(sheet), "--league", str(league.id)]]
    for command in commands:
        run = partial(
            subprocess.run,
            [*SPADES, *command],
            env=environment(database_url=database_url),
            check=True,
            capture_output=True,
        )
        yield f"`spades {command[0]}`", elapsed(run)
