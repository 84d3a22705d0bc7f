"""Starts the floor and the real server, with its default, durable settings but no rate limit, and prints a table."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.goals import Goals, Row
from benchmarks.isolation import Isolation
from benchmarks.survey import survey
from harness.postgresql import Cluster
from harness.server import SPADES, Server
from spades_api.server import allow_many_connections

_MEMORY_GOAL_MB = 300


@click.command()
@click.option("--postgresql", is_flag=True, help="Use a throwaway PostgreSQL in place of SQLite.")
@click.option("--survey", "surveying", is_flag=True, help="Time the work that has no goal, in place of that which has.")
@click.option("--isolation", is_flag=True, help="Time one league's rounds during another's heaviest work.")
@click.option("--only", multiple=True, help="Run only this part of `Goals` or `Isolation`, such as `rounds`.")
@click.option("--workers", default=1, type=click.IntRange(1), help="The server's workers. The floor always has one.")
def main(postgresql: bool, surveying: bool, isolation: bool, only: tuple[str, ...], workers: int) -> None:
    if workers > 1 and (surveying or not postgresql):
        raise click.UsageError("--workers needs --postgresql, and does not apply to --survey.")
    allow_many_connections()
    # The system's temporary folder may be held in memory, where a commit costs nothing.
    with TemporaryDirectory(dir=".", prefix=".bench-") as name, _databases(Path(name), postgresql) as new_database:
        if surveying:
            usual, large = (survey(new_database(), Path(name), scale) for scale in (1, 10))
            _heading("Work", "Usual size (ms)", "Ten times (ms)")
            for work in usual:
                _line(work, *(f"{time[work]:,.{1 if time[work] < 100 else 0}f}" for time in (usual, large)))
        else:
            _heading("Work", "Measured", "Ratio", "Goal", "Met")
            for row in _rows(new_database, only, postgresql, workers, isolation):
                _line(row.work, row.measured, row.ratio, row.goal, ("yes" if row.met else "NO") if row.goal else "")


@contextmanager
def _databases(folder: Path, postgresql: bool) -> Iterator[Callable[[], str]]:
    if postgresql:
        with Cluster() as cluster:
            yield cluster.new_database
    else:
        numbers = count()
        yield lambda: f"sqlite:///{folder}/{next(numbers)}.db"


def _rows(
    new_database: Callable[[], str], only: tuple[str, ...], postgresql: bool, workers: int, isolation: bool
) -> Iterator[Row]:
    with (
        Server(new_database(), (sys.executable, "-m", "benchmarks.floor")) as floor,
        Server(new_database(), (*SPADES, "serve", "--workers", str(workers))) as server,
    ):
        for part in (Isolation if isolation else Goals)(floor.port, server.port, postgresql=postgresql).all():
            if not only or part.__name__ in only:
                yield from part()
        if sys.platform == "linux" and not isolation:
            peak = sum(map(_peak_megabytes, [server.process.pid, *server.worker_ids]))
            goal = f"under {_MEMORY_GOAL_MB}" if workers == 1 else ""
            yield Row("Peak memory, all processes", f"{peak:.0f} MB", "", goal, peak < _MEMORY_GOAL_MB)


def _peak_megabytes(process_id: int) -> float:
    return int(Path(f"/proc/{process_id}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


def _heading(*cells: str) -> None:
    _line(*cells)
    _line(*["---"] * len(cells))


def _line(*cells: str) -> None:
    click.echo(f"| {' | '.join(cell.ljust(width) for cell, width in zip(cells, (44, 18, 32, 14, 3), strict=False))} |")


if __name__ == "__main__":
    main()
