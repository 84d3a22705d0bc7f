"""What every request of one running app shares."""

from collections.abc import Callable
from threading import Lock, Semaphore
from typing import Final, cast
from weakref import WeakValueDictionary

from cachetools import LRUCache
from flask import Flask, current_app, request
from msgspec import Struct
from sqlalchemy import Connection

from spades_api.actor import Actor
from spades_api.db.database import Database
from spades_api.db.turns import Crowd, Turns
from spades_api.rest.rate_limit import RateLimit
from spades_api.settings import ASSURED_REQUESTS, MAX_REQUESTS, Settings

_CACHE_BYTES: Final = 24 * 2**20
_CACHE_ENTRY_OVERHEAD: Final = 1024
_EXPORTS_AT_ONCE: Final = 8


class Target(Struct, frozen=True):
    """What a path names. It has a `tournament_id` if its row does, and a `number` if the path does, as for a table."""

    noun: str
    row_id: int
    tournament_id: int | None
    number: int | None
    only_reading: bool


Reach = Callable[[Connection, Actor, Target], bool]
"""Whether a narrow role, such as a scoring link, reaches a target in its own league."""


class KeptAnswer(Struct, frozen=True):
    body: bytes
    content_type: str
    tag: str = ""


class AnswerCache:
    """Encoded answers, by address and version, within a fixed amount of memory."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._turns: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()
        self._answers: LRUCache[tuple[str, int], KeptAnswer] = LRUCache(
            _CACHE_BYTES, getsizeof=lambda answer: len(answer.body) + _CACHE_ENTRY_OVERHEAD
        )

    def turn_at(self, address: str) -> Semaphore:
        """Held while an answer is worked out. After a change, a room of phones then waits for one and not for each."""
        with self._lock:
            return self._turns.setdefault(address, Semaphore())

    def get(self, key: tuple[str, int]) -> KeptAnswer | None:
        with self._lock:
            return self._answers.get(key)

    def put(self, key: tuple[str, int], answer: KeptAnswer) -> None:
        if len(answer.body) < _CACHE_BYTES // 4 and len(key[0]) < _CACHE_ENTRY_OVERHEAD // 2:
            with self._lock:
                self._answers[key] = answer


class Context:
    def __init__(self, app: Flask, settings: Settings, database: Database, reaches: Reach) -> None:
        self.settings = settings
        self.database = database
        self.reaches = reaches
        self.rate_limit = RateLimit(settings.rate_limit)
        self.signup_limit = RateLimit(settings.signup_limit)
        self.entry_limit = RateLimit(settings.entry_limit)
        self.caps = settings.caps()
        self.used_tokens: set[int] = set()
        """The ids of those that have been used since `access.last_use` last looked."""
        self.webhook_test_limit = RateLimit("off" if settings.rate_limit == "off" else "20/minute")
        self.answers = AnswerCache()
        self.crowd = Crowd(MAX_REQUESTS, ASSURED_REQUESTS)
        self.exporting = Turns(_EXPORTS_AT_ONCE)
        app.extensions["spades"] = self


def context() -> Context:
    return cast(Context, current_app.extensions["spades"])


def public_url() -> str:
    """The address to put in links, without a closing slash."""
    return (context().settings.public_url or request.host_url).rstrip("/")
