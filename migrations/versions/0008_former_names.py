"""Renamed and merged players and teams keep their former names."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "former_names",
        sa.Column("id", ID, nullable=False),
        sa.Column("league_id", ID, nullable=False),
        sa.Column("player_id", ID),
        sa.Column("team_id", ID),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("name_key", sa.Text(), nullable=False),
        sa.Column("borne_by", ID, nullable=False),
        sa.Column("until_seq", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_former_names")),
        *(_owner(noun) for noun in ("league", "player", "team")),
        sqlite_autoincrement=True,
    )
    for columns in (["league_id", "name_key"], ["player_id"], ["team_id"]):
        op.create_index(op.f(f"ix_former_names_{'_'.join(columns)}"), "former_names", columns)


def _owner(noun: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_former_names_{noun}_id")
    return sa.ForeignKeyConstraint([f"{noun}_id"], [f"{noun}s.id"], name=name, ondelete="CASCADE")
