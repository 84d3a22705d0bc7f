"""A database has an identity, and knows which code counted its totals and which leagues it has erased."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_LAST_LEAGUE_ID = {
    "sqlite": "SELECT seq FROM sqlite_sequence WHERE name = 'leagues'",
    "postgresql": "SELECT pg_sequence_last_value(pg_get_serial_sequence('leagues', 'id'))",
}


def upgrade() -> None:
    installation = op.create_table(
        "installation",
        sa.Column("identity", sa.String(32), nullable=False),
        sa.Column("counted_by", sa.String(64)),
        sa.Column("replaced_guards", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("identity", name=op.f("pk_installation")),
    )
    op.execute(installation.insert().values(identity=secrets.token_hex(16), replaced_guards="{}"))
    erased = op.create_table(
        "erased_leagues",
        sa.Column("erased_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("created_at", sa.DateTime()),
    )
    # The leagues that were deleted before now are the gaps among the ids that have been handed out.
    connection = op.get_bind()
    last_id = connection.exec_driver_sql(_LAST_LEAGUE_ID[connection.dialect.name]).scalar() or 0
    held = set(connection.exec_driver_sql("SELECT id FROM leagues").scalars())
    op.bulk_insert(erased, [{"erased_id": one} for one in range(1, last_id + 1) if one not in held])
