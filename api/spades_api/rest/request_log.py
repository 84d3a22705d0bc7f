"""A line on standard error for each request."""

import atexit
import sys
import time
from threading import Event, Lock, Thread
from typing import Final, TextIO
from urllib.parse import quote
from wsgiref.types import WSGIEnvironment

MOST_WAITING: Final = 10_000
_SECONDS_BETWEEN_WRITES: Final = 0.1
_SECONDS_TO_FINISH: Final = 5


class RequestLog:
    """Lines are written in batches by a thread of their own, so a full disk or a blocked pipe holds up no answer.

    Lines that can't be kept or written are counted, and the log says how many as soon as it can be written again.
    The standard `QueueHandler` wakes its thread for every line, and served a fifth fewer polls each second.
    """

    def __init__(self, stream: TextIO | None = None) -> None:
        self._stream = stream or sys.stderr
        self._lock = Lock()
        self._waiting: list[tuple[float, str, str, str, str, str, float]] = []
        self._lost = 0
        self._closing = Event()
        self._writer = Thread(target=self._keep_writing, daemon=True)
        self._writer.start()
        atexit.register(self.close)

    def add(self, request_id: str, environ: WSGIEnvironment, status: str, seconds: float) -> None:
        # The query string stays out: it may hold a name, or a token put there by mistake.
        address, method, path = environ.get("REMOTE_ADDR", "-"), environ["REQUEST_METHOD"], environ["PATH_INFO"][:200]
        request = time.time(), request_id, address, method, path, status[:3], seconds
        with self._lock:
            if len(self._waiting) < MOST_WAITING:
                self._waiting.append(request)
            else:
                self._lost += 1

    def close(self) -> None:
        """Write the last lines. The wait is limited, so that a blocked pipe can't keep the server from stopping."""
        self._closing.set()
        self._writer.join(_SECONDS_TO_FINISH)

    def _keep_writing(self) -> None:
        while not self._closing.wait(_SECONDS_BETWEEN_WRITES):
            self._write()
        self._write()

    def _write(self) -> None:
        with self._lock:
            requests, lost, self._waiting, self._lost = self._waiting, self._lost, [], 0
        lines = [_line(*request) for request in requests]
        if lost:
            lines.append(f"{_when(time.time())} Lines lost because this log could not be written: {lost}\n")
        try:
            if lines:
                self._stream.write("".join(lines))
        except OSError:
            with self._lock:
                self._lost += lost + len(requests)


def _line(at: float, request_id: str, address: str, method: str, path: str, status: str, seconds: float) -> str:
    where = quote(path, encoding="latin-1", errors="replace")
    return f"{_when(at)} {request_id} {address} {method} {where} {status} {seconds * 1000:.1f}ms\n"


def _when(at: float) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(at))
