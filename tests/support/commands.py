"""The `spades` command, as a user runs it."""

import re
import subprocess

from harness.server import SPADES, environment


def spades(database_url, *arguments, expect=0, **settings):
    """Returns all that the command printed, but for the line that names its database."""
    done = subprocess.run(
        [*SPADES, *map(str, arguments)],
        env=environment(database_url=database_url, **settings),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert (done.returncode, "Traceback" in done.stdout) == (expect, False), done.stdout
    return re.sub(r"\ADatabase: .*\n", "", done.stdout)
