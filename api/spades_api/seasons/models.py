from typing import Final

from sqlalchemy import Boolean, Column, Integer, Text, UniqueConstraint

from spades_api.db.columns import Json, owner, required, resource_table
from spades_rules.standings.ranking import TieBreak

seasons: Final = resource_table(
    "seasons",
    "season",
    owner("league_id", "leagues"),
    required("name", Text),
    required("name_key", Text),
    required("current", Boolean, default=False),
    required("closed", Boolean, default=False),
    # The league's settings as they were when the season closed. Null while it is open.
    Column("tie_breaks", Json(list[TieBreak])),
    Column("place_points", Json(list[int])),
    required("finish_points", Json(list[int]), server_default="[]"),
    required("attendance_points", Integer, server_default="0"),
    Column("best_nights", Integer),
    UniqueConstraint("league_id", "name_key"),
)
