"""What a running server does by the clock, and not for any request."""

import logging
import time
from collections.abc import Callable, Sequence
from threading import Thread
from typing import Final

_SECONDS_BETWEEN: Final = 5
_log: Final = logging.getLogger("spades")

Chore = Callable[[], None]
"""Looks whether anything is due, and does it. Several servers may run the same one at once."""


def keep_doing(chores: Sequence[Chore], seconds_between: float = _SECONDS_BETWEEN) -> None:
    Thread(target=_loop, args=(chores, seconds_between), daemon=True).start()


def _loop(chores: Sequence[Chore], seconds_between: float) -> None:
    failing: set[Chore] = set()
    while True:
        for chore in chores:
            try:
                chore()
                failing.discard(chore)
            except Exception:
                # An outage would otherwise fill the log with the same failure every few seconds.
                if chore not in failing:
                    _log.exception("A chore failed, and will be tried again")
                failing.add(chore)
        time.sleep(seconds_between)
