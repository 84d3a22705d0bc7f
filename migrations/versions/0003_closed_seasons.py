"""A closed season keeps its points, tie-breaks and members."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
AT_COMMIT = {"deferrable": True, "initially": "DEFERRED"}
MEMBERS = (
    ("players", "one.id, NULL", "NOT one.retired"),
    ("teams", "NULL, one.id", "NOT one.retired"),
    ("teams", "one.player_id, one.id", "one.player_id IS NOT NULL"),
    ("teams", "one.partner_id, one.id", "one.partner_id IS NOT NULL"),
)


def upgrade() -> None:
    op.create_table(
        "season_members",
        sa.Column("id", ID, nullable=False),
        sa.Column("league_id", ID, nullable=False),
        sa.Column("season_id", ID, nullable=False),
        sa.Column("player_id", ID),
        sa.Column("team_id", ID),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_season_members")),
        _foreign_key("league_id", "leagues", ondelete="CASCADE"),
        _foreign_key("season_id", "seasons", ondelete="CASCADE"),
        _foreign_key("player_id", "players", **AT_COMMIT),
        _foreign_key("team_id", "teams", **AT_COMMIT),
        sqlite_autoincrement=True,
    )
    for column in ("season_id", "player_id", "team_id"):
        op.create_index(op.f(f"ix_season_members_{column}"), "season_members", [column])
    for column in ("tie_breaks", "place_points"):
        op.add_column("seasons", sa.Column(column, sa.Text()))

    # Seasons that are closed already keep the league as it is today, so their tables don't change.
    for column in ("tie_breaks", "place_points"):
        of_league = f"SELECT leagues.{column} FROM leagues WHERE leagues.id = seasons.league_id"
        op.execute(f"UPDATE seasons SET {column} = ({of_league}) WHERE closed")
    for table, ids, condition in MEMBERS:
        op.execute(
            "INSERT INTO season_members (league_id, season_id, player_id, team_id) "
            f"SELECT seasons.league_id, seasons.id, {ids} FROM seasons "
            f"JOIN {table} one ON one.league_id = seasons.league_id WHERE seasons.closed AND {condition}"
        )


def _foreign_key(column: str, table: str, **options: Any) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{table}.id"], name=op.f(f"fk_season_members_{column}"), **options)
