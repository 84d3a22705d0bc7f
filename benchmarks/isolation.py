"""How long one league's round waits while another league does the heaviest things that the limits allow."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from threading import Event
from typing import Final

from benchmarks.client import Connection
from benchmarks.goals import Row
from benchmarks.leagues import ROUNDS, League, any_result, any_round, results_sheet
from benchmarks.timing import elapsed, median_time

_GAMES: Final = 50_000
_PLAYERS: Final = 200
_ROWS_WITHIN_SQLITES_GOAL: Final = 10_000
_SECONDS_BETWEEN_ROUNDS: Final = 0.02

Job = Callable[[], object]


class Isolation:
    def __init__(self, floor_port: int, port: int, *, postgresql: bool) -> None:
        self._floor, self._api = partial(Connection, floor_port), partial(Connection, port)
        self._postgresql = postgresql
        self._bystander = League(self._api(), 8)

    def all(self) -> list[Callable[[], Iterator[Row]]]:
        return [self.large_league, self.imports, self.exports, self.large_tournament, self.large_stages]

    def large_league(self) -> Iterator[Row]:
        league = League(self._api(), _PLAYERS)
        path, sheet = league.path, results_sheet(league.random, _PLAYERS, range(_GAMES))
        yield self._during("A dry run of 50,000 rows", self._job("POST", f"{path}/imports/results?dry_run=true", sheet))
        importing = self._job("POST", f"{path}/imports/results", sheet)
        yield self._during("Importing 50,000 rows", importing, has_goal=self._postgresql)
        undated = b"Player 1,Partner 1,Score 1,Player 2,Partner 2,Score 2\nP0,P1,700,P2,P3,50"
        yield self._during("Importing one undated row there", self._job("POST", f"{path}/imports/results", undated))

        api = self._api()
        api.send("PATCH", path, {"public": True})
        oldest = api.get(f"{path}/games?oldest_first=true&limit=1")["items"][0]["id"]
        api.send("PUT", f"/games/{oldest}/result", any_result(league.random), "If-Match: *")
        yield self._during("Reading ratings there, after a correction", self._job("GET", f"{path}/ratings"))
        yield self._during("A backup", self._job("GET", "/backup"))

        adopting = self._job("POST", f"{path}/seasons", {"name": "First", "adopt_games": True})
        yield self._during("A season adopting its games", adopting)
        season = self._api().get(f"{path}/seasons")["items"][0]["id"]
        first, second = league.player_ids[:2]
        kept = self._api().post(f"{path}/players", {"name": "Kept"})["id"]
        merging = self._job("POST", f"/players/{kept}/merge", {"duplicate_id": first})
        yield self._during("Merging a player of 1,000 games", merging)
        yield self._during("Erasing such a player's name", self._job("POST", f"/players/{second}/erase"))
        yield self._during("Closing the season", self._job("PATCH", f"/seasons/{season}", {"closed": True}))
        erasing = self._job("DELETE", f"{path}?confirm_name=Benchmark&permanent=true")
        yield self._during("Erasing that league", erasing)

    def imports(self) -> Iterator[Row]:
        league, done = League(self._api(), _PLAYERS), Event()
        sheet = results_sheet(league.random, _PLAYERS, range(_ROWS_WITHIN_SQLITES_GOAL))

        def importing() -> None:
            try:
                self._api().post(f"{league.path}/imports/results", sheet)
            finally:
                done.set()

        tables = [partial(_play, league, self._api(), done.is_set, 0.25) for _ in range(8)]
        yield self._during("Importing 10,000 rows while 8 tables score", importing, *tables)
        latest = self._api().get(f"{league.path}/imports")["items"][0]["id"]
        yield self._during("Undoing that import", self._job("POST", f"/imports/{latest}/undo"))

        lines = (f"{n},A{n},500,B{n},100" for n in range(2501))
        too_many = "\n".join(["ID,Home,Home score,Away,Away score", *lines]).encode()

        def refused() -> None:
            try:
                self._api().post(f"{league.path}/imports/results", too_many)
            except RuntimeError as refusal:
                if "sheet_too_large" in str(refusal):
                    return
                raise
            raise RuntimeError("A sheet with 5,002 new teams was taken.")

        yield self._during("Refusing a sheet for its 5,001st team", refused)

    def exports(self) -> Iterator[Row]:
        leagues = [League(self._api(), 100, 5000) for _ in range(8)]
        exports = [self._job("GET", f"{league.path}/exports/rounds") for league in leagues]
        yield self._during("Eight leagues exporting 5,000 games each", *exports)

    def large_tournament(self) -> Iterator[Row]:
        tournament, stage = League(self._api(), 4).tournament(630, {"format": "round_robin", "groups": 5})
        yield self._during("Starting a round robin of 39,375 matches", self._job("POST", f"{stage}/start"))
        yield self._during("Deleting that tournament", self._job("DELETE", tournament))

    def large_stages(self) -> Iterator[Row]:
        league = League(self._api(), 4)
        weekly = {"format": "round_robin", "legs": 5, "schedule": {"first": "2020-01-03T19:00"}}
        event, stage = league.tournament(126, weekly, tables=100)
        league.api.post(f"{stage}/start")
        yield self._during("Resetting a stage of 39,375 matches", self._job("POST", f"{stage}/reset"))
        api = self._api()
        api.post(f"{stage}/start")
        games = f"/matches/{api.get(f'{event}/tables/1')['match']['id']}/games"
        was_at = api.get(f"{stage}/pairings/2")["items"][0]["scheduled_at"]
        result, week = any_result(league.random), {"stage_round": 2, "was_at": was_at, "push_later": True}
        yield self._during("A result there, with tables", self._job("POST", games, {"number": 1, "result": result}))
        yield self._during("Pushing a week back there", self._job("POST", f"{stage}/postpone", week))
        yield self._during("Closing that stage", self._job("POST", f"{stage}/close"))

        league.api = self._api()
        event, stage = league.tournament(2048, {"format": "mixer", "stage_rounds": 64}, tables=250)
        league.api.post(f"{stage}/start")
        leaver = f"/entries/{league.api.get(f'{event}/entries?limit=1')['items'][0]['id']}"
        leaving = self._job("PATCH", leaver, {"status": "withdrawn"})
        yield self._during("A withdrawal from a mixer of 2,048 for 64", leaving)

    def _job(self, method: str, path: str, body: object = None) -> Job:
        return lambda: self._api().send(method, path, body)

    def _during(self, work: str, *jobs: Job, has_goal: bool = True) -> Row:
        """The slowest of the rounds that another league posts while the jobs run."""
        floor = median_time(partial(self._floor().send, "POST"), ["/rows"] * 300)
        started = time.perf_counter()
        with ThreadPoolExecutor(len(jobs)) as pool:
            running = [pool.submit(job) for job in jobs]
            times = _play(self._bystander, self._api(), lambda: all(job.done() for job in running))
        for job in running:
            job.result()
        measured = f"{max(times):,.0f} ms, in {time.perf_counter() - started:.1f} s"
        ratio, goal = max(times) / floor, 100 if self._postgresql else 600
        return Row(work, measured, f"{ratio:,.0f} floor writes", f"at most {goal}" * has_goal, ratio <= goal)


def _play(
    league: League, api: Connection, is_over: Callable[[], bool], pause: float = _SECONDS_BETWEEN_ROUNDS
) -> list[float]:
    """Start games and post their rounds until it is over. Returns how long each of those requests took."""
    random, times = Random(0), []
    while True:
        started = time.perf_counter()
        game = api.post(f"{league.path}/games", league.new_game(rules={"max_rounds": ROUNDS}))["id"]
        times.append((time.perf_counter() - started) * 1000)
        for number in range(1, ROUNDS + 1):
            if is_over():
                return times
            time.sleep(pause)
            times.append(elapsed(partial(api.send, "POST", f"/games/{game}/rounds", any_round(random, number))))
