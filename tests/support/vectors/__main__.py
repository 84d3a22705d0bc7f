"""Writes the scoring vectors to the file that is named. `make openapi` runs it."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.server import ADMIN_TOKEN
from spades_api.app import create_app
from spades_api.settings import Settings
from spades_api.upkeep.preparation import prepare
from tests.support.client import Client
from tests.support.vectors.writing import vectors_text

with TemporaryDirectory() as folder:
    settings = Settings(database_url=f"sqlite:///{folder}/vectors.db", admin_token=ADMIN_TOKEN, request_log=False)
    prepare(settings)
    app = create_app(settings)
    Path(sys.argv[1]).write_text(vectors_text(Client.of_app(app, None)), encoding="utf-8")
    app.extensions["spades"].database.close()
