"""An index of each league's matches by date."""

from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.create_index("ix_matches_league_id_scheduled_at_id", "matches", ["league_id", "scheduled_at", "id"])
