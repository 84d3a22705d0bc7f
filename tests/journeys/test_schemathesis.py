"""Schemathesis against openapi.yaml: no 500, and no answer that the spec does not describe."""

import subprocess
import sys
from pathlib import Path

import pytest

from harness.server import ADMIN_TOKEN, Server, environment
from tests.support.client import Client
from tests.support.tour import tour

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


class Keeper(Client):
    """Takes the tour but removes nothing for good, so that small ids name real things."""

    def delete(self, path, **options):
        return (
            None
            if path.count("/") == 2 and path.startswith(("/leagues", "/tournaments"))
            else super().delete(path, **options)
        )


@pytest.mark.soak
@pytest.mark.parametrize("phases", ["examples,fuzzing", "stateful"])
def test_generated_requests(database_url, phases, soak_factor, tmp_path):
    with Server(database_url, request_log="off") as server:
        tour(Keeper(Client.of_server(server).http))
        ids = "".join(
            f'"path.{noun}_id" = 1\n'
            for noun in ("league", "game", "tournament", "stage", "match", "entry", "player", "team")
        )
        # A follower that asks to wait would outlast the client's patience.
        parameters = '[parameters]\n"query.wait" = 0\n' + ids * (phases != "stateful")
        (tmp_path / "schemathesis.toml").write_text(parameters)
        options = [f"--phases={phases}", f"--checks={CHECKS}", f"--max-examples={5 * soak_factor}", "--seed=1"]
        options += ["--suppress-health-check=all", f"--header=Authorization: Bearer {ADMIN_TOKEN}", "--no-color"]
        options += ["--warnings=off"]
        if phases == "stateful":
            # With over 10,000 links between operations it runs no scenario at all. The other phases cover these.
            options += ["--exclude-path-regex=imports|exports|webhooks|table-cards|adjustments"]
        command = [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            Path("openapi.yaml").resolve(),
            f"--url={server.url}",
        ]
        env = environment() | {"NO_PROXY": "127.0.0.1"}
        done = subprocess.run([*command, *options], cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout[-8000:] + done.stderr + server.output[-4000:]
