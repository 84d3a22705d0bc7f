"""Imports are recorded, so that they can be undone, and so are the rows that games came from."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("events", sa.Column("import_id", ID))
    op.create_table(
        "imports",
        sa.Column("id", ID, nullable=False),
        sa.Column("league_id", ID, nullable=False),
        sa.Column("kind", sa.String(10), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("undone_at", sa.DateTime()),
        sa.Column("added", sa.Integer(), nullable=False),
        sa.Column("updated", sa.Integer(), nullable=False),
        sa.Column("unchanged", sa.Integer(), nullable=False),
        sa.Column("after_seq", sa.BigInteger(), nullable=False),
        sa.Column("fingerprint", sa.String(64)),
        sa.Column("mapping", sa.Text()),
        sa.Column("replaced", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_imports")),
        _owner("imports", "league"),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_imports_league_id"), "imports", ["league_id"])
    op.create_table(
        "sheet_rows",
        sa.Column("id", ID, nullable=False),
        sa.Column("league_id", ID, nullable=False),
        sa.Column("game_id", ID, nullable=False),
        sa.Column("import_id", ID),
        sa.Column("season_id", ID),
        sa.Column("digest", sa.BigInteger(), nullable=False),
        sa.Column("week", sa.Text()),
        sa.Column("dated", sa.Boolean(), nullable=False),
        sa.Column("wrote", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_sheet_rows")),
        *(_owner("sheet_rows", noun) for noun in ("league", "game", "import")),
        sqlite_autoincrement=True,
    )
    for columns in (["league_id", "digest"], ["game_id"], ["import_id"]):
        op.create_index(op.f(f"ix_sheet_rows_{'_'.join(columns)}"), "sheet_rows", columns)


def _owner(table: str, noun: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{noun}_id")
    return sa.ForeignKeyConstraint([f"{noun}_id"], [f"{noun}s.id"], name=name, ondelete="CASCADE")
