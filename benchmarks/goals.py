"""The work that has a goal, each measured against the floor."""

import statistics
from collections.abc import Callable, Iterator
from functools import partial
from time import sleep
from typing import Any, Final

from msgspec import Struct

from benchmarks.client import Connection
from benchmarks.first_load import CHROMIUM, first_loads
from benchmarks.following import delays
from benchmarks.leagues import ROUNDS, League, any_result, any_round, results_sheet
from benchmarks.room import PHONES, TABLES, p99_in_a_full_room
from benchmarks.timing import elapsed, median_time, rate

_ANY_VERSION: Final = "If-Match: *"
_REPEATS: Final = 3


class Row(Struct):
    work: str
    measured: str
    ratio: str = ""
    goal: str = ""
    met: bool = True


def at_least(work: str, measured: str, ratio: float, goal: float, unit: str) -> Row:
    return Row(work, measured, f"{ratio:.2f} {unit}", f"at least {goal}", ratio >= goal)


def at_most(work: str, time: float, base: float, goal: float, unit: str) -> Row:
    ratio = time / base
    return Row(
        work, f"{time:,.2f} ms", f"{ratio:,.{2 if ratio < 10 else 0}f} {unit}", f"at most {goal:,}", ratio <= goal
    )


class Goals:
    """The floor is measured again beside each row, since a machine's speed drifts."""

    def __init__(self, floor_port: int, port: int, *, postgresql: bool) -> None:
        self._floor, self._api = partial(Connection, floor_port), partial(Connection, port)
        self._postgresql = postgresql

    def all(self) -> list[Callable[[], Iterator[Row]]]:
        return [
            self.floor,
            self.rounds,
            self.polling,
            self.following,
            self.round_robin,
            self.history,
            self.draws,
            self.room,
            self.own_entries,
            self.first_load,
            self.imports,
        ]

    def floor(self) -> Iterator[Row]:
        yield Row("Floor: commit a row", f"{self._write_rate():,.0f}/s, {self._write_time():.2f} ms")
        yield Row("Floor: read a row", f"{self._read_rate():,.0f}/s, {self._read_time():.2f} ms")

    def rounds(self) -> Iterator[Row]:
        def play(scorer: Connection, game: tuple[str, list[dict[str, Any]]]) -> None:
            for round_ in game[1]:
                scorer.send("POST", f"{game[0]}/rounds", round_)

        def measure() -> tuple[float, float]:
            league = League(self._api(), 100)
            games = [
                (
                    league.start_game(rules={"max_rounds": ROUNDS}),
                    [any_round(league.random, n + 1) for n in range(ROUNDS)],
                )
                for _ in range(240)
            ]
            return rate(self._api(league.token), play, games) * ROUNDS, self._write_rate()

        ours, floor = map(statistics.median, zip(*(measure() for _ in range(_REPEATS)), strict=True))
        goal = 0.4 if self._postgresql else 0.5
        yield at_least("Posting rounds of ten-round games", f"{ours:,.0f}/s", ours / floor, goal, "of floor writes")

    def polling(self) -> Iterator[Row]:
        for rows in (64, 1000):
            league = League(self._api(), rows, 1000)
            path, scorer = f"{league.path}/standings?limit=1000", self._api(league.token)
            for kind, header in (("304", f"If-None-Match: {scorer.send('GET', path).etag}"), ("in full", "")):
                polls = [(path, header)] * 6000
                pairs = [(rate(scorer, _get, polls), self._read_rate()) for _ in range(_REPEATS)]
                ours, floor = map(statistics.median, zip(*pairs, strict=True))
                yield at_least(
                    f"Polling {rows:,} standings, {kind}", f"{ours:,.0f}/s", ours / floor, 0.8, "of floor reads"
                )

    def following(self) -> Iterator[Row]:
        times = delays(self._api(), self._api())
        p99 = times[len(times) * 99 // 100 - 1]
        median = f"median {statistics.median(times):.0f} ms"
        yield Row("A waiting follower hears: p99", f"{p99:.0f} ms", median, "at most 100 ms", p99 <= 100)

    def round_robin(self) -> Iterator[Row]:
        # The two sizes take turns, so that a drift in the machine's speed can't pass for a difference between them.
        turns = zip(self._results_then_table(16), self._results_then_table(64), strict=True)
        small, large = map(statistics.median, zip(*turns, strict=True))
        goal = 10 if self._postgresql else 7
        yield at_most("A result, then the table: 64 teams", large, self._write_time(), goal, "floor writes")
        yield at_most("The same: 16 teams", small, small * small / large, 1.5, "times as much at 64")

    def history(self) -> Iterator[Row]:
        large = League(self._api(), 1000, 100_000)
        small = League(self._api(), 1000, 1000)
        large.api = small.api
        for name, change in (("Finishing", _finishing), ("Correcting", _correcting)):
            times = [[change(league) for league in (small, large)] for _ in range(_REPEATS)]
            few, many = map(statistics.median, zip(*times, strict=True))
            yield at_most(f"{name} a game among 100,000", many, few, 1.5, "times the cost among 1,000")

        def after_a_change(path: str) -> Iterator[tuple[str, str]]:
            for _ in range(20):
                large.start_game(result=any_result(large.random))
                yield path.format(large.random.choice(large.player_ids)), ""

        for name, path in (
            ("standings", f"{large.path}/standings?limit=1000"),
            ("a player's statistics", "/players/{}/statistics"),
        ):
            time = median_time(partial(_get, large.api), after_a_change(path))
            yield at_most(f"First read of {name} there", time, self._read_time(), 200, "floor reads")

    def draws(self) -> Iterator[Row]:
        league = League(self._api(), 4)
        _, swiss = league.tournament(1024, {"format": "swiss", "stage_rounds": 6})
        league.api.post(f"{swiss}/start")

        def stage_rounds() -> Iterator[dict[str, int]]:
            for stage_round in range(2, 7):
                for match_id in league.ready_matches(swiss):
                    league.finish_match(match_id)
                yield {"stage_round": stage_round}

        pairing = median_time(partial(league.api.send, "POST", f"{swiss}/pairings"), stage_rounds())
        yield at_most("Pairing a Swiss stage round of 1,024", pairing, self._write_time(), 200, "floor writes")
        mixers = (f"{league.tournament(256, {'format': 'mixer', 'stage_rounds': 8})[1]}/start" for _ in range(_REPEATS))
        drawing = median_time(partial(league.api.send, "POST"), mixers)
        yield at_most("Drawing a mixer of 256 for 8", drawing, self._write_time(), 2000, "floor writes")

    def room(self) -> Iterator[Row]:
        p99 = p99_in_a_full_room(self._api())
        goal = 150 if self._postgresql else 250
        yield at_most(f"{TABLES} tables and {PHONES:,} phones: p99", p99, self._write_time(), goal, "floor writes")

    def own_entries(self) -> Iterator[Row]:
        p99 = p99_in_a_full_room(self._api(), own_entries=True)
        yield at_most("The same, each following its entry: p99", p99, self._write_time(), 250, "floor writes")

    def first_load(self) -> Iterator[Row]:
        for link, time in first_loads(self._api()).items() if CHROMIUM else ():
            yield Row(f"The scorepad's first load: {link}", f"{time:,.0f} ms", "", "at most 2,000 ms", time <= 2000)

    def imports(self) -> Iterator[Row]:
        league = League(self._api(), 200)
        games = [league.new_game(result=any_result(league.random)) for _ in range(300)]
        single = median_time(partial(league.api.send, "POST", f"{league.path}/games"), games)
        sheet = results_sheet(league.random, 200, range(10_000))
        whole = elapsed(lambda: league.api.post(f"{league.path}/imports/results", sheet))
        yield at_most("Importing 10,000 results", whole, single, 700, "single posts")
        path = f"{league.path}/ratings"
        yield Row(
            "The first ratings after it, at once",
            f"{elapsed(partial(league.api.get, path)):,.0f} ms",
            "",
            "",
            met=True,
        )

        # A running server rates a long backlog by itself. The pause is about as long as it takes to read the report.
        league.api.post(f"{league.path}/imports/results", results_sheet(league.random, 200, range(10_000, 20_000)))
        sleep(3)
        standings, ratings = (
            elapsed(partial(league.api.get, f"{league.path}/{name}")) for name in ("standings", "ratings")
        )
        yield at_most("The first ratings, 3 s after such an import", ratings, standings, 1, "first reads of standings")

    def _results_then_table(self, teams: int) -> Iterator[float]:
        """The time of each of the last results of a round robin."""
        league = League(self._api(), 4)
        _, stage = league.tournament(teams, {"format": "round_robin"})
        league.api.post(f"{stage}/start")
        matches = league.ready_matches(stage)
        for match_id in matches[:-40]:
            league.finish_match(match_id)

        def finish_and_look(match_id: int) -> None:
            league.finish_match(match_id)
            league.api.send("GET", f"{stage}/standings")

        for match_id in matches[-40:]:
            yield elapsed(partial(finish_and_look, match_id))

    def _write_rate(self) -> float:
        return rate(self._floor(), lambda floor, path: floor.send("POST", path), ["/rows"] * 4000)

    def _read_rate(self) -> float:
        return rate(self._floor(), _get, [("/rows/1", "")] * 6000)

    def _write_time(self) -> float:
        return median_time(partial(self._floor().send, "POST"), ["/rows"] * 1000)

    def _read_time(self) -> float:
        return median_time(partial(self._floor().send, "GET"), ["/rows/1"] * 1000)


def _get(api: Connection, request: tuple[str, str]) -> None:
    api.send("GET", request[0], header=request[1])


def _finishing(league: League) -> float:
    games = (f"{league.start_game(ROUNDS - 1, rules={'max_rounds': ROUNDS})}/rounds" for _ in range(50))
    return median_time(lambda path: league.api.send("POST", path, any_round(league.random, ROUNDS)), games)


def _correcting(league: League) -> float:
    oldest = league.api.get(f"{league.path}/games?oldest_first=true&limit=50")["items"]
    paths = [f"/games/{game['id']}/result" for game in oldest]
    return median_time(lambda path: league.api.send("PUT", path, any_result(league.random), _ANY_VERSION), paths)
