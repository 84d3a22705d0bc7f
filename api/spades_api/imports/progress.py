"""How far the imports under way in this process have got. It is kept in memory, since they write nothing until done."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from threading import Lock
from typing import Any

from spades_api.actor import Actor
from spades_api.db.transaction import Transaction
from spades_api.imports.views import ProgressView
from spades_api.sheets.options import Step, Track


class Progress:
    def __init__(self) -> None:
        self._lock = Lock()
        self._under_way: dict[object, tuple[int, Actor, ProgressView]] = {}

    @contextmanager
    def tracking(self, tx: Transaction) -> Iterator[Track]:
        view, key = ProgressView(Step.WAITING, 0, 0), object()

        def counted(items: Sequence[Any]) -> Iterator[Any]:
            for item in items:
                yield item
                view.done += 1

        def track(items: Sequence[Any], step: Step) -> Iterable[Any]:
            with self._lock:
                view.step, view.done, view.total = step, 0, len(items)
            return counted(items)

        with self._lock:
            self._under_way[key] = tx.league_id, tx.actor, view
        try:
            yield track
        finally:
            with self._lock:
                del self._under_way[key]

    def of_caller(self, tx: Transaction) -> list[ProgressView]:
        """Oldest first."""
        with self._lock:
            return [
                ProgressView(view.step, view.done, view.total)
                for league_id, actor, view in self._under_way.values()
                if (league_id, actor.token_id) == (tx.league_id, tx.actor.token_id)
            ]
