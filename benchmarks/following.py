"""How soon a waiting follower hears of a commit."""

import time
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from benchmarks.client import Connection
from benchmarks.leagues import League

_CHANGES: Final = 200


def delays(writer: Connection, follower: Connection) -> list[float]:
    """Milliseconds from each write's answer to the follower's, shortest first. They may use different servers."""
    league = League(writer, 4)
    feed = f"{league.path}/changes"
    after = follower.get(f"{feed}?from_now=true")["next_after"]

    def hear(position: int) -> tuple[int, float]:
        return follower.get(f"{feed}?after={position}&wait=25")["next_after"], time.perf_counter()

    times = []
    with ThreadPoolExecutor(1) as pool:
        for number in range(_CHANGES):
            hearing = pool.submit(hear, after)
            # Uneven, so that commits fall at every point between two of the server's looks.
            time.sleep(league.random.uniform(0.02, 0.1))
            writer.post(f"{league.path}/players", {"name": f"Newcomer {number}"})
            committed = time.perf_counter()
            after, heard = hearing.result()
            times.append((heard - committed) * 1000)
    return sorted(times)
