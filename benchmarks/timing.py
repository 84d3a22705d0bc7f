"""Ways of timing work. Times are in milliseconds."""

import statistics
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeVar

from benchmarks.client import Connection

CONNECTIONS: Final = 8
T = TypeVar("T")
Timings = Iterator[tuple[str, float]]


def elapsed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def median_time(work: Callable[[T], object], inputs: Iterable[T]) -> float:
    """Whatever `inputs` does to make its next item is not timed."""
    times = []
    for given in inputs:
        started = time.perf_counter()
        work(given)
        times.append(time.perf_counter() - started)
    return statistics.median(times) * 1000


def rate(api: Connection, work: Callable[[Connection, T], object], inputs: Sequence[T]) -> float:
    """Inputs worked through each second, shared out over several connections."""

    def share(number: int) -> None:
        connection = api.another()
        for given in inputs[number::CONNECTIONS]:
            work(connection, given)

    with ThreadPoolExecutor(CONNECTIONS) as pool:
        return len(inputs) * 1000 / elapsed(lambda: list(pool.map(share, range(CONNECTIONS))))
