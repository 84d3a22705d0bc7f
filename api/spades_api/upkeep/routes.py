import shutil
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Final

from flask import Response
from werkzeug.wsgi import FileWrapper

from spades_api.access.guard import identifies
from spades_api.actor import Role
from spades_api.db.columns import now
from spades_api.db.database import Database
from spades_api.db.transaction import Transaction
from spades_api.problems import Unavailable
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.context import context
from spades_api.rest.documenting import View, notes_of
from spades_api.upkeep.copying import write_backup

blp: Final = Blueprint("backups", "A copy of all the data, for the admin.")

_MEDIA_TYPE: Final = "application/octet-stream"
_BYTES_AT_ONCE: Final = 256 * 1024


def _answers_file(view: View) -> View:
    notes = notes_of(view)
    notes.answers[200] = "The backup.", _MEDIA_TYPE
    notes.answer_headers.append("Content-Disposition")
    return view


@blp.get("/backup")
@identifies(Role.ADMIN)
@_answers_file
def download_backup(tx: Transaction) -> Response:
    """Download a backup

    It is a SQLite file with every league as of one moment, which `spades restore` loads into either database.
    """
    try:
        with context().answers.turn_at("backup"):
            file, size = _nameless_backup(tx.database)
    except OSError as error:
        raise Unavailable("backup_failed", f"The server can't write a temporary file: {error.strerror}.") from error
    headers = {
        "Content-Disposition": f'attachment; filename="spades-{now():%Y-%m-%d}.db"',
        "Content-Length": str(size),
        "Cache-Control": "no-store",
    }
    return Response(FileWrapper(file, _BYTES_AT_ONCE), headers=headers, mimetype=_MEDIA_TYPE)


def _nameless_backup(database: Database) -> tuple[IO[bytes], int]:
    """The system removes such a file when it is closed, however the download or the server ends."""
    with ExitStack() as unless_made, TemporaryDirectory() as folder:
        file, named = unless_made.enter_context(TemporaryFile()), Path(folder) / "backup.db"
        write_backup(database, named)
        with named.open("rb") as made:
            shutil.copyfileobj(made, file)
        size = file.tell()
        file.seek(0)
        unless_made.pop_all()
    return file, size
