"""Totals are kept for each `scope_id`: a season's id (0 outside any) for players and teams, a stage's for entries."""

from collections.abc import Iterable
from typing import Final

from sqlalchemy import BigInteger, Index, Integer, String, Table, Text, select, tuple_

from spades_api.db.columns import ID, Instant, metadata, owner, required, resource_table
from spades_rules.standings.conduct import Conduct
from spades_rules.standings.records import Meetings, Record

TOTAL_FIGURES: Final = (*Record.__struct_fields__, *Conduct.__struct_fields__)


def _sums(name: str, key: Iterable[str], figures: Iterable[str], *extra: Index) -> Table:
    key_columns = [required(part, ID if part.endswith("_id") else String(10), primary_key=True) for part in key]
    figure_columns = [required(figure, BigInteger) for figure in figures]
    league = owner("league_id", "leagues")
    return Table(name, metadata, *key_columns, league, *figure_columns, *extra, sqlite_with_rowid=False)


totals: Final = _sums(
    "totals", ("kind", "subject_id", "scope_id", "mode"), TOTAL_FIGURES, Index(None, "league_id", "kind", "scope_id")
)
pair_totals: Final = _sums(
    "pair_totals", ("kind", "subject_id", "other_id", "scope_id", "mode"), Meetings.__struct_fields__
)
# An index on `league_id` would slow every result, for the sake of erasing a league. So these go before its totals.
pair_totals.add_is_dependent_on(totals)
pair_totals.info["of_league"] = lambda league_id: tuple_(pair_totals.c.kind, pair_totals.c.subject_id).in_(
    select(totals.c.kind, totals.c.subject_id).where(totals.c.league_id == league_id)
)

adjustments: Final = resource_table(
    "adjustments",
    "adjustment",
    owner("league_id", "leagues", index=True),
    owner("season_id", "seasons", nullable=True),
    owner("player_id", "players", nullable=True),
    owner("team_id", "teams", nullable=True),
    required("points", Integer),
    required("reason", Text),
    required("created_at", Instant),
)
