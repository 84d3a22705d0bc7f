"""Fifth and sixth places in the totals. No earlier game had so many sides, so they start at 0."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    for name in ("fifths", "sixths"):
        op.add_column("totals", sa.Column(name, sa.BigInteger(), nullable=False, server_default="0"))
