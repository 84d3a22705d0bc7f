"""The request log, when what it writes to is slow or broken."""

from io import StringIO
from threading import Event

from spades_api.rest.request_log import MOST_WAITING, RequestLog


class Pipe(StringIO):
    """Its first write waits to be released, and then fails if the pipe is `broken`."""

    def __init__(self, broken=False):
        super().__init__()
        self.broken, self.reached, self.released = broken, Event(), Event()

    def write(self, text):
        if not self.reached.is_set():
            self.reached.set()
            self.released.wait()
            if self.broken:
                raise OSError("No space left on device")
        return super().write(text)


def lines_after(pipe, requests_meanwhile):
    log, environ = RequestLog(pipe), {"REQUEST_METHOD": "GET", "PATH_INFO": "/v1/me"}
    log.add("first", environ, "200 OK", 0.001)
    assert pipe.reached.wait(60)
    for number in range(requests_meanwhile):
        log.add(str(number), environ, "200 OK", 0.001)
    pipe.released.set()
    log.close()
    return [line.partition(" ")[2] for line in pipe.getvalue().splitlines()]


def test_a_blocked_pipe_holds_up_no_request_and_the_lines_that_overflow_are_counted():
    *kept, notice = lines_after(Pipe(), MOST_WAITING + 7)
    assert kept == [f"{name} - GET /v1/me 200 1.0ms" for name in ("first", *range(MOST_WAITING))]
    assert notice == "Lines lost because this log could not be written: 7"


def test_lines_that_fail_to_be_written_are_counted():
    assert lines_after(Pipe(broken=True), 1) == [
        "0 - GET /v1/me 200 1.0ms",
        "Lines lost because this log could not be written: 1",
    ]


def test_a_calendars_link_stays_out_of_the_log():
    stream, path = StringIO(), "/v1/leagues/1/calendar.ics"
    log = RequestLog(stream)
    log.add("one", {"REQUEST_METHOD": "GET", "PATH_INFO": path, "QUERY_STRING": "token=spades_secret"}, "200 OK", 0.001)
    log.close()
    assert stream.getvalue().partition(" ")[2] == f"one - GET {path} 200 1.0ms\n"
