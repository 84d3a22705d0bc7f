"""Serving the app on granian."""

import atexit
import gc
import multiprocessing
import os
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from threading import Thread, current_thread, main_thread
from typing import Any, Final
from wsgiref.types import WSGIApplication

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server.common import AbstractServer

from spades_api.db import log_file
from spades_api.settings import ASSURED_REQUESTS, MAX_REQUESTS, MAX_UPLOADS, Settings

_CONNECTIONS: Final = 4096
_OPEN_FILES: Final = 10_000
_THREADS: Final = MAX_UPLOADS + MAX_REQUESTS + 16 * ASSURED_REQUESTS
"""Enough that stalled uploads and busy leagues leave some for the other leagues. Each starts when it is needed."""
_WORKER_ENVIRONMENT: Final = {
    # Python 3.13 would overflow granian's usual stack on deeply nested JSON before it raised RecursionError.
    "RUST_MIN_STACK": str(16 * 2**20),
    # Otherwise glibc keeps a heap for each thread, and what one frees is of no use to the next.
    "MALLOC_ARENA_MAX": "1",
}
_OBJECTS_BETWEEN_COLLECTIONS: Final = 20_000
_SECONDS_BETWEEN_RATINGS: Final = 1
_TURN_SECONDS: Final = 0.001
"""A quick request waits this long for its turn after each database call, while a slow one is being worked out."""
_SHUTDOWN_SECONDS: Final = 6
"""With the time to tidy a SQLite file, a stop then fits in the 10 seconds that Docker allows."""


def allow_many_connections() -> None:
    """A shell may allow as few as 256 open files, which a room of phones would use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(_OPEN_FILES, hard) if hard > 0 else _OPEN_FILES, hard))


def granian_for(host: str, port: int, workers: int) -> AbstractServer[Any]:
    return Granian(
        "spades",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        blocking_threads=_THREADS,
        backlog=_CONNECTIONS,
        backpressure=_CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=_SHUTDOWN_SECONDS,
        log_level=LogLevels.error,
    )


def serve(settings: Settings, file: Path | None, host: str, port: int, workers: int) -> None:
    """`file` is the database, if that is SQLite."""
    os.environ.update({**_WORKER_ENVIRONMENT, **os.environ})
    allow_many_connections()
    with log_file.serving(file) if file else nullcontext():
        granian_for(host, port, workers).serve(target_loader=partial(_load_app, settings), wrap_loader=False)


def _load_app(settings: Settings) -> WSGIApplication:
    # Imported in the worker, so that the process which only watches over it stays small.
    from spades_api.access.last_use import store_last_uses
    from spades_api.app import create_app
    from spades_api.leagues.deletion import erase_overdue_leagues
    from spades_api.ratings.backlog import rate_long_backlogs
    from spades_api.rest.connections import FinishEveryBody
    from spades_api.tournaments.calls import call_due_matches
    from spades_api.upkeep.automatic import AutomaticBackups
    from spades_api.upkeep.chores import keep_doing
    from spades_api.webhooks.delivery import SECONDS_BETWEEN_LOOKS, Dispatcher

    Thread(target=_stop_with_supervisor, daemon=True).start()
    app = create_app(settings)
    database = app.extensions["spades"].database
    atexit.register(database.close)
    _when_told_to_stop(app.extensions["spades.waiters"].stop)
    keep_doing([partial(call_due_matches, database), database.fold_log])
    keep_doing([partial(store_last_uses, database, app.extensions["spades"].used_tokens)])
    keep_doing([partial(rate_long_backlogs, database)], _SECONDS_BETWEEN_RATINGS)
    # On a thread of their own, so that calling a match never waits for these.
    keep_doing([partial(erase_overdue_leagues, database), AutomaticBackups(database, settings.backups).keep_daily])
    if settings.webhooks:
        keep_doing([Dispatcher(database, settings).start_due], SECONDS_BETWEEN_LOOKS)
    # All that is loaded by now stays for good, so the collector need not walk it again, or run so often.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    sys.setswitchinterval(_TURN_SECONDS)
    return FinishEveryBody(app)


def _when_told_to_stop(act: Callable[[], None]) -> None:
    """granian sets the worker's signal handlers, all of which stop it. Python also notes each signal on a socket."""
    if current_thread() is not main_thread():
        # Without the GIL, granian's workers are threads. A stop then cuts off those who wait.
        return
    heard, told = socket.socketpair()
    told.setblocking(False)
    signal.set_wakeup_fd(told.detach())

    def listen() -> None:
        heard.recv(1)
        act()

    Thread(target=listen, daemon=True).start()


def _stop_with_supervisor() -> None:
    """Otherwise a worker whose supervisor was killed would keep the port from the next start."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(_SHUTDOWN_SECONDS)
        os._exit(1)
