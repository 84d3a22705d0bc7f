"""A season's points for each night's finish, and the score difference between two who have met."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.add_column("seasons", sa.Column("finish_points", sa.Text(), nullable=False, server_default="[]"))
    op.add_column("seasons", sa.Column("attendance_points", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("seasons", sa.Column("best_nights", sa.Integer()))
    # The recount that follows an upgrade fills it in.
    op.add_column("pair_totals", sa.Column("margin", sa.BigInteger(), nullable=False, server_default="0"))
