"""A token's fixed expiry and last use, and whether a league is listed and capped.

Leagues that exist get no caps, since they may be past them. Those that came from a sign-up leave the home page.
"""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("tokens", sa.Column("expires_by", sa.DateTime()))
    op.add_column("tokens", sa.Column("last_used_at", sa.DateTime()))
    op.add_column("leagues", sa.Column("listed", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.add_column("leagues", sa.Column("capped", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.execute("UPDATE leagues SET listed = (founder_token_id IS NULL)")
