"""Keeping a connection sound, whatever becomes of a request's body.

Granian puts no time limit on a body, and may drop a kept connection without warning if a body is left unread.
"""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock
from typing import Any, Final
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.exceptions import RequestTimeout
from werkzeug.wsgi import ClosingIterator

from spades_api.settings import MAX_UPLOADS

_PIECE_BYTES: Final = 16 * 1024
_SECONDS_FOR_A_PIECE: Final = 20
_MOST_BYTES_TO_DISCARD: Final = 16 * 2**20


class _Reader:
    """A read from granian can't be interrupted, so another thread makes it, and the request's own can give up."""

    def __init__(self) -> None:
        # A read that was given up keeps its thread for the moment that its connection takes to close.
        self._threads = ThreadPoolExecutor(2 * MAX_UPLOADS, "upload")
        self._lock = Lock()
        self._waiting: list[SimpleQueue[bytes | None]] = []

    def read(self, stream: InputStream, size: int) -> bytes | None:
        """None if the bytes took too long, or if this was the longest wait when there was no room for another."""
        arrival: SimpleQueue[bytes | None] = SimpleQueue()
        with self._lock:
            if len(self._waiting) >= MAX_UPLOADS:
                self._waiting.pop(0).put(None)
            self._waiting.append(arrival)
        try:
            self._threads.submit(lambda: arrival.put(stream.read(size)))
            return arrival.get(timeout=_SECONDS_FOR_A_PIECE)
        except Empty:
            return None
        finally:
            with self._lock, suppress(ValueError):
                self._waiting.remove(arrival)


class _Body:
    """Stands in for `wsgi.input`. Werkzeug only ever calls `read`."""

    def __init__(self, reader: _Reader, stream: InputStream, length: int | None) -> None:
        self._reader, self._stream, self._left = reader, stream, length
        self.stalled = False

    @property
    def finished(self) -> bool:
        return self._left == 0

    def read(self, size: int) -> bytes:
        if self.finished or not size:
            return b""
        piece = None if self.stalled else self._reader.read(self._stream, min(size, _PIECE_BYTES))
        if piece is None:
            self.stalled = True
            raise RequestTimeout("The body stopped arriving. Send the request again.")
        if not piece:
            self._left = 0
        elif self._left is not None:
            self._left -= len(piece)
        return piece

    def discard_rest(self) -> None:
        allowed = _MOST_BYTES_TO_DISCARD
        with suppress(RequestTimeout):
            while not self.finished and (self._left or 1) <= allowed:
                allowed -= len(self.read(_PIECE_BYTES))


class FinishEveryBody:
    """Each body is read to its end before the answer goes, or else the answer says that the connection will close."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._reader = _Reader()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        length = None if "HTTP_TRANSFER_ENCODING" in environ else int(environ.get("CONTENT_LENGTH") or 0)
        if length == 0:
            return self._app(environ, start_response)

        body = environ["wsgi.input"] = _Body(self._reader, environ["wsgi.input"], length)
        started: list[Any] = []

        def hold(status: str, headers: list[tuple[str, str]], *_exc_info: Any) -> Any:
            started[:] = status, headers

        answer = self._app(environ, hold)
        body.discard_rest()
        status, headers = started
        if body.stalled:
            return _hang_up(answer, start_response)
        start_response(status, headers if body.finished else [*headers, ("Connection", "close")])
        return answer


def _hang_up(answer: Iterable[bytes], start_response: StartResponse) -> Iterator[bytes]:
    """Granian keeps a connection open while its body is being read, even after `Connection: close`.

    It does close one whose answer falls short of its stated length, and that ends the read which was given up.
    The client may get none of this answer, and sees a lost connection.
    """
    ClosingIterator(answer).close()
    start_response("408 Request Timeout", [("Connection", "close"), ("Content-Length", "2")])
    return iter([b"\n"])
