from typing import Final

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, String, Table, Text, UniqueConstraint

from spades_api.db.columns import ID, Instant, Json, metadata, owner, reference, required, resource_table
from spades_api.games.room_clock import RoomClock
from spades_rules import Round
from spades_rules.standings.records import SideResult

games: Final = resource_table(
    "games",
    "game",
    owner("league_id", "leagues"),
    reference("season_id", "seasons"),
    required("version", BigInteger),
    required("edited_version", BigInteger),
    required("ranked", Boolean),
    required("played_at", Instant),
    required("created_at", Instant),
    Column("finished_at", Instant),
    required("updated_at", Instant),
    # The `seq` of an event in the transaction that last changed the game's answer.
    required("changed_seq", BigInteger),
    Column("external_id", Text),
    Column("request_hash", String(64)),
    # Labels that a tournament puts on its games. Nothing here looks behind them.
    Column("tournament_id", ID, index=True),
    Column("match_id", ID),
    Column("clock_ends_at", Instant),
    Column("room_clock", Json(RoomClock)),
    # These three follow from the record. They are kept so that lists, ratings and matches need no replay.
    required("mode", String(10)),
    required("status", String(12)),
    Column("side_results", Json(list[SideResult])),
    # What happened at the table: a `spades_rules.Game` as JSON. Last, so that SQLite reads the rest without it.
    required("taken_back", Text),
    required("record", Text),
    UniqueConstraint("league_id", "external_id", "season_id"),
    Index(None, "league_id", "played_at", "id"),
    Index(None, "league_id", "status", "played_at", "id"),
    Index(None, "league_id", "changed_seq", "id"),
    Index(None, "season_id", "played_at", "id"),
)

game_sides: Final = Table(
    "game_sides",
    metadata,
    owner("game_id", "games", primary_key=True),
    required("side", Integer, primary_key=True, autoincrement=False),
    reference("team_id", "teams", index=True),
    reference("player_id", "players", index=True),
    reference("partner_id", "players", index=True),
    required("seats_known", Boolean),
    sqlite_with_rowid=False,
)

held_rounds: Final = resource_table(
    "held_rounds",
    "held_round",
    owner("league_id", "leagues", index=True),
    owner("game_id", "games", index=True),
    required("number", Integer),
    required("round", Json(Round)),
    required("seats_known", Boolean),
    required("status", String(12)),
    required("created_at", Instant),
)
