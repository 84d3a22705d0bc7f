"""Copies of a tournament, a league's table cards, and buy-backs."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.add_column("tournaments", sa.Column("max_buy_backs", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("tournaments", sa.Column("copied_from_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite")))
    op.add_column("entries", sa.Column("buy_backs", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("tokens", sa.Column("league_card", sa.Boolean(), nullable=False, server_default=sa.false()))
