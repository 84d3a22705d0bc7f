"""The stage round at which a latecomer arrived, and teams whose name may hold an erased person's."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("stage_entries", sa.Column("arrived_in", sa.Integer()))
    op.add_column("teams", sa.Column("names_erased_person", sa.Boolean()))
