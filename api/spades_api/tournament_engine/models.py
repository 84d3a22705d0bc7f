from typing import Final

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, String, Table, Text, false

from spades_api.db.columns import ID, Instant, Json, metadata, owner, reference, required, resource_table
from spades_api.games.room_clock import RoomClock
from spades_api.tournament_engine.settings import StageSettings
from spades_api.tournament_engine.state import Match, MatchGame, SignUpTerms, Slot
from spades_rules import Rules
from spades_rules.formats.match import Verdict

tournaments: Final = resource_table(
    "tournaments",
    "tournament",
    owner("league_id", "leagues", index=True),
    reference("season_id", "seasons"),
    required("name", Text),
    required("mode", String(10)),
    required("rules", Json(Rules)),
    required("status", String(12)),
    required("ranked", Boolean),
    required("check_in", Boolean),
    required("sign_off", Boolean, server_default=false()),
    Column("tables", Integer),
    # The start of the day on which a dated match that waits for a free table can be called.
    Column("next_call_at", Instant, index=True),
    required("version", BigInteger),
    required("created_at", Instant),
    Column("starts_at", Instant),
    Column("venue", Text),
    Column("description", Text),
    Column("announcement", Text),
    required("sign_up", Json(SignUpTerms), default=SignUpTerms()),
    required("max_buy_backs", Integer, server_default="0"),
    # It is no foreign key, since the source may be removed.
    Column("copied_from_id", ID),
)

stages: Final = resource_table(
    "stages",
    "stage",
    owner("league_id", "leagues"),
    owner("tournament_id", "tournaments", index=True),
    required("position", Integer),
    required("settings", Json(StageSettings)),
    Column("settings_as_drawn", Json(StageSettings)),
    required("status", String(12)),
    required("closed", Boolean, default=False),
    required("by_lot", Boolean, default=False),
    Column("seed", BigInteger),
    required("tie_order", Json(list[int]), default=[]),
    Column("clock", Json(RoomClock)),
)

entries: Final = resource_table(
    "entries",
    "entry",
    owner("league_id", "leagues"),
    owner("tournament_id", "tournaments", index=True),
    reference("team_id", "teams", index=True),
    reference("player_id", "players", index=True),
    required("seed", Integer),
    required("status", String(12)),
    required("checked_in", Boolean),
    # It was withdrawn by the start, for not having checked in. Undoing the start brings it back.
    required("missed_start", Boolean, default=False),
    Column("fixed_table", Integer),
    reference("stand_in_id", "players", index=True),
    reference("stand_in_partner_id", "players", index=True),
    required("signed_up", Boolean, default=False),
    # A sign-up that has no place has no team or player in the league, so its names are held here.
    Column("held_name", Text),
    Column("held_player_names", Json(list[str])),
    required("buy_backs", Integer, server_default="0"),
    # A stage formed this team from two players' entries, which name it as their `team_entry_id`.
    required("formed", Boolean, server_default=false()),
    Column("team_entry_id", ID, index=True),
)

stage_entries: Final = Table(
    "stage_entries",
    metadata,
    owner("stage_id", "stages", primary_key=True),
    owner("entry_id", "entries", primary_key=True, index=True),
    required("seed", Integer),
    Column("group", Integer),
    # It was not active when the next stage was drawn, and a later return gives it no claim to a place there.
    required("passed_over", Boolean, default=False),
    # The stage round that was being played when it came late, or last came back.
    Column("arrived_in", Integer),
    sqlite_with_rowid=False,
)

stage_adjustments: Final = resource_table(
    "stage_adjustments",
    "stage_adjustment",
    owner("league_id", "leagues"),
    owner("stage_id", "stages", index=True),
    owner("entry_id", "entries", index=True),
    required("points", Integer),
    required("reason", Text),
)

matches: Final = resource_table(
    "matches",
    "match",
    owner("league_id", "leagues"),
    owner("tournament_id", "tournaments"),
    owner("stage_id", "stages", index=True),
    required("stage_round", Integer),
    Column("group", Integer),
    Column("bracket", String(12)),
    required("advancing", Integer),
    required("status", String(12)),
    Column("table", Integer),
    Column("former_table", Integer),
    Column("called_at", Instant),
    Column("scheduled_at", Instant),
    Column("last_game_id", ID),
    required("slots", Json(tuple[Slot, ...])),
    required("games", Json(tuple[MatchGame, ...])),
    required("feeds", Json(tuple[int, ...])),
    required("verdict", Json(Verdict)),
    Column("sign_off", String(12)),
    Index(None, "tournament_id", "sign_off"),
    Index(None, "stage_id", "status"),
    Index(None, "league_id", "scheduled_at", "id"),
    Index(None, "tournament_id", "status", "table", "last_game_id"),
    Index(None, "tournament_id", "status", "table", "scheduled_at", "id"),
)

# An index of `matches.slots`.
match_entries: Final = Table(
    "match_entries",
    metadata,
    owner("match_id", "matches", primary_key=True),
    owner("entry_id", "entries", primary_key=True, index=True),
    sqlite_with_rowid=False,
)

# Matches that closing a stage, or a leaver, has dropped. They are kept so that this can be undone.
dropped_matches: Final = Table(
    "dropped_matches",
    metadata,
    required("match_id", ID, primary_key=True, autoincrement=False),
    owner("stage_id", "stages", index=True),
    required("match", Json(Match)),
)

# Word for a table whose match was changed or dropped. `sides` are the entries that had been called there.
reseatings: Final = resource_table(
    "reseatings",
    "reseating",
    owner("league_id", "leagues"),
    owner("tournament_id", "tournaments", index=True),
    required("match_id", ID),
    required("table", Integer),
    required("sides", Json(list[list[int]])),
    required("at", Instant),
)

# What only organizers may see of an entry. It is not among `TABLES`, since nothing that is cached may show it.
registrations: Final = Table(
    "registrations",
    metadata,
    owner("entry_id", "entries", primary_key=True, autoincrement=False),
    Column("contact", Text),
    required("paid", Boolean),
    Column("note", Text),
    required("changed_at", Instant),
)

# A table or an entrant has asked for the organizer. `caller` says which, as "table 3", "match 5" or "entry 7".
organizer_calls: Final = resource_table(
    "organizer_calls",
    "organizer_call",
    owner("league_id", "leagues", index=True),
    owner("tournament_id", "tournaments"),
    required("caller", String(32)),
    owner("entry_id", "entries", nullable=True, index=True),
    Column("match_id", ID),
    Column("table", Integer),
    required("reason", String(16)),
    Column("note", Text),
    required("status", String(12)),
    Column("reply", Text),
    required("created_at", Instant),
    Column("closed_at", Instant),
    Index(None, "tournament_id", "caller"),
    Index(None, "tournament_id", "status"),
)

TABLES: Final = (
    tournaments, stages, entries, stage_entries, stage_adjustments, matches, match_entries, dropped_matches, reseatings,
    organizer_calls,
)  # fmt: skip
