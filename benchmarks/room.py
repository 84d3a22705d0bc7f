"""A full room: every table posts a round, and every phone polls, once in each five seconds."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Lock
from typing import Final

from benchmarks.client import Connection
from benchmarks.leagues import ROUNDS, League, any_round

TABLES: Final = 250
PHONES: Final = 1000
_PERIOD: Final = 5
_PERIODS: Final = 6


class Table:
    """Its game ends at a random point of the run, so that the tables which the phones follow keep changing."""

    def __init__(self, api: Connection, match_id: int, random: Random) -> None:
        self.api, self.random = api.another(api.post(f"/matches/{match_id}/scoring-links")["token"]), random
        self.game = f"/games/{self.api.post(f'/matches/{match_id}/games', {'number': 1})['id']}"
        self.next_round: int | None = 1
        for _ in range(random.randrange(ROUNDS)):
            self()

    def __call__(self) -> None:
        if self.next_round is None:
            self.api.send("GET", self.game)
        else:
            following = self.api.post(f"{self.game}/rounds", any_round(self.random, self.next_round))["next_round"]
            self.next_round = following and following["number"]


class Phone:
    def __init__(self, api: Connection, path: str) -> None:
        self.api, self.path, self.etag = api, path, '""'

    def __call__(self) -> None:
        self.etag = self.api.send("GET", self.path, header=f"If-None-Match: {self.etag}").etag


def p99_in_a_full_room(api: Connection, *, own_entries: bool = False) -> float:
    """From the moment that each request was due, so that a queue counts against the server. An error is raised.

    The phones follow games and the stage or, with `own_entries`, each its entry: half by the API and half by its page.
    """
    league = League(api, 4)
    event, stage = league.tournament(2 * TABLES, {"format": "swiss"}, tables=TABLES, rules={"max_rounds": ROUNDS})
    api.post(f"{stage}/start")
    tables = [Table(api, match_id, league.random) for match_id in league.ready_matches(stage)]
    if own_entries:
        ids = [entry["id"] for entry in api.get(f"{event}/entries?limit=1000")["items"]]
        followed = [path for id_ in ids for path in (f"/entries/{id_}/now", f"//fragments/entries/{id_}")]
    else:
        followed = [path for one in tables for path in (one.game, one.game, f"{stage}/standings", f"{stage}/matches")]
    devices: list[Table | Phone] = [*tables, *(Phone(api.another(league.token), path) for path in followed[:PHONES])]
    league.random.shuffle(devices)

    one_at_a_time = [Lock() for _ in devices]

    def timed(index: int, due: float) -> float:
        with one_at_a_time[index]:
            devices[index]()
        return (time.perf_counter() - due) * 1000

    offsets, started = sorted(league.random.uniform(0, _PERIOD) for _ in devices), time.perf_counter()
    with ThreadPoolExecutor(256) as pool:
        sent = []
        for period in range(_PERIODS):
            for index, offset in enumerate(offsets):
                due = started + period * _PERIOD + offset
                time.sleep(max(0, due - time.perf_counter()))
                sent.append(pool.submit(timed, index, due))
        return statistics.quantiles([request.result() for request in sent], n=100)[98]
