"""A tournament's time, place and sign-up, and the names of sign-ups that have no place."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column("tournaments", sa.Column("starts_at", sa.DateTime()))
    for name in ("venue", "description", "announcement"):
        op.add_column("tournaments", sa.Column(name, sa.Text()))
    op.add_column("tournaments", sa.Column("sign_up", sa.Text(), nullable=False, server_default="{}"))
    op.add_column("entries", sa.Column("signed_up", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("entries", sa.Column("held_name", sa.Text()))
    op.add_column("entries", sa.Column("held_player_names", sa.Text()))
    for table in ("players", "teams"):
        op.add_column(table, sa.Column("brought_by", sa.BigInteger().with_variant(sa.Integer(), "sqlite")))
