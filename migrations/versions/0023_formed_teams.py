"""The teams that a stage forms from a mixer's players."""

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    op.add_column("entries", sa.Column("formed", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("entries", sa.Column("team_entry_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite")))
    op.create_index(op.f("ix_entries_team_entry_id"), "entries", ["team_entry_id"])
