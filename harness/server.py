"""`spades serve`, or another server, as a process of its own."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final, Self

import httpx

from harness.processes import free_port, wait_until

SPADES: Final = (sys.executable, "-m", "spades_api")
ADMIN_TOKEN: Final = "the-admin-token-of-a-throwaway-server"


def environment(**settings: str) -> dict[str, str]:
    """This process's environment, with none of its own settings: `rate_limit="off"` sets SPADES_RATE_LIMIT."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("SPADES_")}
    # Whatever address a test or a fuzzer gives a webhook, nothing is looked up or contacted unless it asks for that.
    settings = {"open_browser": "off", "webhooks": "off"} | settings
    return inherited | {f"SPADES_{name.upper()}": value for name, value in settings.items()}


class Server:
    """Unless `settings` say otherwise, it has `ADMIN_TOKEN` and no rate limit. It can be started again."""

    def __init__(self, database_url: str, command: Sequence[str] = (*SPADES, "serve"), **settings: str) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [*command, "--port", str(self.port)]
        defaults = {"database_url": database_url, "admin_token": ADMIN_TOKEN, "rate_limit": "off"}
        self._environment = environment(**defaults | settings)
        self._folder = tempfile.TemporaryDirectory(prefix="spades-server-")
        self._log = Path(self._folder.name) / "log"

    def __enter__(self) -> Self:
        self.launch()
        self.wait()
        return self

    def __exit__(self, *_exception: object) -> None:
        self.kill()

    @property
    def output(self) -> str:
        return self._log.read_text(encoding="utf-8")

    @property
    def worker_ids(self) -> list[int]:
        """On Linux only."""
        pid = self.process.pid
        return list(map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))

    def launch(self) -> None:
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command, env=self._environment, stdout=log, stderr=log, start_new_session=True
            )

    def wait(self) -> None:
        wait_until(self._answers, f"a server on port {self.port}")

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def kill(self) -> None:
        """The server and its workers, with no chance to tidy up."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def _answers(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"The server stopped:\n{self.output}")
        try:
            return httpx.get(f"{self.url}/health", trust_env=False).is_success
        except httpx.TransportError:
            return False
