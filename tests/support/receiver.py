"""A webhook's receiver, on loopback."""

import json
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from types import SimpleNamespace

from harness.processes import free_port, wait_until


class Receiver:
    """It takes each answer from `script`, and then gives `usual`: a status, "hang" or "drip". It can start again."""

    def __init__(self, *script, usual=204, seconds=0, tls=None):
        self.script, self.usual, self.seconds, self.tls = list(script), usual, seconds, tls
        self.port, self.posts = free_port(), []
        self.url = f"http://127.0.0.1:{self.port}/hook"

    def __enter__(self):
        self.closed = Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
        self._server.receiver = self
        if self.tls:
            self._server.socket = self.tls.wrap_socket(self._server.socket, server_side=True)
        Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_exception):
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()

    def accepted(self, field="subject_id"):
        return [post.change[field] for post in self.posts if post.answer == 204]

    def wait_for(self, count):
        wait_until(lambda: len(self.accepted()) >= count, f"{count} deliveries", 40)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver, body = self.server.receiver, self.rfile.read(int(self.headers["Content-Length"]))
        answer = receiver.script.pop(0) if receiver.script else receiver.usual
        seen = {"path": self.path, "headers": dict(self.headers), "body": body, "change": json.loads(body)}
        receiver.posts.append(SimpleNamespace(**seen, answer=answer, at=time.monotonic()))
        time.sleep(receiver.seconds)
        with suppress(OSError):
            if answer == "hang":
                receiver.closed.wait()
            elif answer == "drip":
                while not receiver.closed.wait(0.05):
                    self.wfile.write(b"H")
            else:
                self.send_response(answer, "Words of the receiver")
                self.send_header("Location", "/elsewhere")
                self.end_headers()

    def log_message(self, *_arguments):
        pass
