from datetime import datetime
from typing import Final

from msgspec import Struct
from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, String, Text

from spades_api.db.columns import ID, Instant, Json, owner, required, resource_table
from spades_api.games.stored import Lineup
from spades_api.mappings import SheetMapping


class ReplacedGame(Struct, frozen=True):
    """`lineups` is None if the import left them alone."""

    record: str
    lineups: tuple[Lineup, ...] | None
    played_at: datetime
    ranked: bool
    external_id: str | None


class Replaced(Struct):
    """What undoing needs and the log doesn't hold. Like the log, it has no names.

    `times` has each match's time before and after, and `spellings` the ids of rows of `former_names`.
    `filled` has the blank fields of each entry's registration that were filled in, and `overwritten` the entries that
    lost a value, which is not kept here.
    """

    games: dict[int, ReplacedGame] = {}
    times: dict[int, tuple[datetime | None, datetime]] = {}
    spellings: list[int] = []
    filled: dict[int, list[str]] = {}
    overwritten: list[int] = []


# Its events come after `after_seq`. `mapping` is remembered for sheets whose header has the `fingerprint`.
imports: Final = resource_table(
    "imports",
    "import",
    owner("league_id", "leagues", index=True),
    required("kind", String(10)),
    required("created_at", Instant),
    Column("undone_at", Instant),
    required("added", Integer),
    required("updated", Integer),
    required("unchanged", Integer),
    required("after_seq", BigInteger),
    Column("fingerprint", String(64)),
    Column("mapping", Json(SheetMapping)),
    required("replaced", Json(Replaced)),
)

# A game as a sheet gave it, by which the row is known again however the game is corrected. `season_id` is the season
# that the row was meant for. Where the import `wrote` the game, the game's earlier rows no longer stand for it.
sheet_rows: Final = resource_table(
    "sheet_rows",
    "row",
    owner("league_id", "leagues"),
    owner("game_id", "games", index=True),
    owner("import_id", "imports", nullable=True, index=True),
    Column("season_id", ID),
    required("digest", BigInteger),
    Column("week", Text),
    required("dated", Boolean),
    required("wrote", Boolean),
    Index(None, "league_id", "digest"),
)
