from typing import Final

from sqlalchemy import BigInteger, Boolean, Column, Index, Text, UniqueConstraint

from spades_api.db.columns import ID, owner, required, resource_table

players: Final = resource_table(
    "players",
    "player",
    owner("league_id", "leagues"),
    required("name", Text),
    required("name_key", Text),
    required("retired", Boolean, default=False),
    required("erased", Boolean, default=False),
    Column("external_id", Text),
    # The entry that brought this name to the league. Ids are never reused, so it may outlast that entry.
    Column("brought_by", ID),
    UniqueConstraint("league_id", "name_key"),
    Index(None, "league_id", "external_id", unique=True),
)

# A row has a `player_id` or a `team_id`: the one that the name now leads to. `borne_by` differs after a merge.
former_names: Final = resource_table(
    "former_names",
    "former name",
    owner("league_id", "leagues"),
    owner("player_id", "players", nullable=True, index=True),
    owner("team_id", "teams", nullable=True, index=True),
    required("name", Text),
    required("name_key", Text),
    required("borne_by", ID),
    required("until_seq", BigInteger),
    Index(None, "league_id", "name_key"),
)

# The external ids of merged duplicates. A row has a `player_id` or a `team_id`: the one that was kept.
merged_external_ids: Final = resource_table(
    "merged_external_ids",
    "external id",
    owner("league_id", "leagues"),
    owner("player_id", "players", nullable=True, index=True),
    owner("team_id", "teams", nullable=True, index=True),
    required("external_id", Text),
    Index(None, "league_id", "external_id"),
)
