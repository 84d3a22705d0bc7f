from typing import Final

from sqlalchemy import Boolean, Column, Index, Text, UniqueConstraint

from spades_api.db.columns import ID, owner, reference, required, resource_table

teams: Final = resource_table(
    "teams",
    "team",
    owner("league_id", "leagues"),
    required("name", Text),
    required("name_key", Text),
    Column("code", Text),
    Column("code_key", Text),
    reference("player_id", "players", index=True),
    reference("partner_id", "players", index=True),
    required("retired", Boolean, default=False),
    # Its name may hold that of someone since erased, so it is never kept as a former name.
    Column("names_erased_person", Boolean),
    Column("external_id", Text),
    # As for a player.
    Column("brought_by", ID),
    Index(None, "league_id", "external_id", unique=True),
    UniqueConstraint("league_id", "name_key"),
    UniqueConstraint("league_id", "code_key"),
)


# A closed season's members. A row with one id is a player or a team that was active when it closed. A row with both
# says that the player was on the team.
season_members: Final = resource_table(
    "season_members",
    "member",
    owner("league_id", "leagues"),
    owner("season_id", "seasons", index=True),
    reference("player_id", "players", index=True),
    reference("team_id", "teams", index=True),
)
