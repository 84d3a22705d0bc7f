"""The time at which a token stops working, and rounds that came after time was called."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("tokens", sa.Column("expires_at", sa.DateTime()))
    # When a link expired was not recorded. Its creation is a time that is sure to have passed.
    op.execute("UPDATE tokens SET expires_at = created_at WHERE expired")
    op.execute("ALTER TABLE tokens DROP COLUMN expired")

    op.create_table(
        "held_rounds",
        sa.Column("id", ID, nullable=False),
        sa.Column("league_id", ID, nullable=False),
        sa.Column("game_id", ID, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("round", sa.Text(), nullable=False),
        sa.Column("seats_known", sa.Boolean(), nullable=False),
        sa.Column("status", sa.String(length=12), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["league_id"], ["leagues.id"], name="fk_held_rounds_league_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_held_rounds_game_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_held_rounds"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_held_rounds_league_id", "held_rounds", ["league_id"])
    op.create_index("ix_held_rounds_game_id", "held_rounds", ["game_id"])
