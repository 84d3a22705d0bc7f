"""An entry's private token, and what only organizers may see of an entry."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("tokens", sa.Column("entry_id", ID))
    op.create_index("ix_tokens_entry_id", "tokens", ["entry_id"])
    op.create_table(
        "registrations",
        sa.Column("entry_id", ID, nullable=False, autoincrement=False),
        sa.Column("contact", sa.Text()),
        sa.Column("paid", sa.Boolean(), nullable=False),
        sa.Column("note", sa.Text()),
        sa.Column("changed_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("entry_id", name="pk_registrations"),
        sa.ForeignKeyConstraint(["entry_id"], ["entries.id"], name="fk_registrations_entry_id", ondelete="CASCADE"),
    )
