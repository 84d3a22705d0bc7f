"""The database that `make.py` wrote with storage revision 0001, and what that release answered about it."""

import gzip
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, func, make_url, select
from sqlalchemy.pool import NullPool

HERE = Path(__file__).parent
RECORDED = json.loads(gzip.decompress((HERE / "0001.json.gz").read_bytes()))


def answers(pattern):
    """The recorded successes at the paths that match, by path."""
    found = (one for one in RECORDED["answers"] if re.fullmatch(pattern, one["path"].split("?")[0]))
    return {one["path"]: one["answer"] for one in found if one["status"] == 200}


def unpack(file):
    file.write_bytes(gzip.decompress((HERE / "0001.sqlite.gz").read_bytes()))
    with closing(sqlite3.connect(file)) as database, database:
        # An Idempotency-Key is kept for 7 days, so these are made to have been sent yesterday.
        database.execute("UPDATE idempotency_keys SET created_at = datetime('now', '-1 day') || '.000000'")
    return file


def install(database_url, folder):
    """Make an empty database what the release left behind."""
    url = make_url(database_url)
    if url.get_backend_name() == "sqlite":
        unpack(Path(url.database))
        return
    source = create_engine(f"sqlite:///{unpack(folder / 'source.db')}", poolclass=NullPool)
    target = create_engine(url.set(drivername="postgresql+psycopg"), poolclass=NullPool)
    with source.connect() as reader, target.begin() as writer:
        config = Config(attributes={"connection": writer})
        config.set_main_option("script_location", str(HERE.parents[1] / "migrations").replace("%", "%%"))
        command.upgrade(config, "0001")
        schema = MetaData()
        schema.reflect(reader)
        for table in schema.sorted_tables:
            if table.name != "alembic_version" and (rows := reader.execute(select(table)).mappings().all()):
                writer.execute(table.insert(), [dict(row) for row in rows])
        for name, last in reader.exec_driver_sql("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
            writer.execute(select(func.setval(func.pg_get_serial_sequence(name, "id"), last)))
