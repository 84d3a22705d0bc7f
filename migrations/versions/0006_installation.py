"""A database has an identity, and knows which code counted its totals."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    installation = op.create_table(
        "installation",
        sa.Column("identity", sa.String(32), nullable=False),
        sa.Column("counted_by", sa.String(64)),
        sa.Column("last_restore", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("identity", name=op.f("pk_installation")),
    )
    op.execute(installation.insert().values(identity=secrets.token_hex(16), last_restore="{}"))
