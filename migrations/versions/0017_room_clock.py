"""The room's clock: a stage's, and the copy of it that each of its games shows."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("stages", sa.Column("clock", sa.Text()))
    op.add_column("games", sa.Column("room_clock", sa.Text()))
