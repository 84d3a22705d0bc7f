"""Getting the database ready in a process that then ends.

Migrating and recounting load nearly all of the code. The process that watches over the workers would otherwise keep
that in memory for as long as the server runs.
"""

import multiprocessing
import os
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread

import click
from msgspec import Struct

from spades_api.cli.failures import explaining
from spades_api.settings import Settings


class ReadyDatabase(Struct, frozen=True):
    """`file` is None on PostgreSQL. There is a `new_admin_token` only if one was made, as on the first start."""

    shown_as: str
    file: Path | None
    new_admin_token: str | None


def prepare_apart(settings: Settings) -> ReadyDatabase:
    spawning = multiprocessing.get_context("spawn")
    receiver, sender = spawning.Pipe(duplex=False)
    process = spawning.Process(target=_prepare, args=(settings, sender))
    process.start()
    sender.close()
    try:
        outcome: ReadyDatabase | str = receiver.recv()
    except EOFError:
        process.join()
        outcome = f"The database could not be made ready: the process doing it ended with status {process.exitcode}."
    except KeyboardInterrupt:
        # It may not have been interrupted too, and would go on to make an admin token that nobody is shown.
        process.terminate()
        raise
    finally:
        receiver.close()
        process.join()
    if isinstance(outcome, str):
        raise click.ClickException(outcome)
    return outcome


def _prepare(settings: Settings, sender: Connection) -> None:
    Thread(target=_end_with_parent, daemon=True).start()
    try:
        with suppress(KeyboardInterrupt), explaining():
            from spades_api.db.database import Database
            from spades_api.upkeep.preparation import prepare

            database = Database(settings.database_url)
            sender.send(ReadyDatabase(str(database), database.file, prepare(settings)))
    except click.ClickException as error:
        sender.send(error.message)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
