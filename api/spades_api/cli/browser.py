"""Opening a page for the person who started the server."""

import os
import sys
import time
import webbrowser
from pathlib import Path
from threading import Thread

from spades_api.cli.network import is_answering


def is_at_a_desktop() -> bool:
    has_screen = sys.platform in ("win32", "darwin") or "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    is_remote = "SSH_CONNECTION" in os.environ or "SSH_TTY" in os.environ
    is_contained = Path("/.dockerenv").exists() or Path("/run/.containerenv").exists()
    return sys.stdout.isatty() and has_screen and not is_remote and not is_contained


def open_when_serving(url: str, address: str, port: int) -> None:
    def wait_and_open() -> None:
        while not is_answering(address, port):
            time.sleep(0.2)
        webbrowser.open(url)

    Thread(target=wait_and_open, daemon=True).start()
