from typing import Any, Final

from sqlalchemy import BigInteger, Column, String, Table

from spades_api.db.columns import ID, Instant, Json, metadata, owner, required

events: Final = Table(
    "events",
    metadata,
    owner("league_id", "leagues", primary_key=True),
    required("seq", BigInteger, primary_key=True, autoincrement=False),
    required("at", Instant),
    required("kind", String(40)),
    required("subject_id", ID),
    Column("role", String(20)),
    Column("token_id", ID),
    Column("before", Json(dict[str, Any])),
    Column("after", Json(dict[str, Any])),
    Column("import_id", ID),
)
