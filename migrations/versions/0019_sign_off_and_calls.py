"""Signing off a table's result, and calls for the organizer."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("tournaments", sa.Column("sign_off", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("matches", sa.Column("sign_off", sa.String(12)))
    op.create_index(op.f("ix_matches_tournament_id_sign_off"), "matches", ["tournament_id", "sign_off"])
    owners = {"league_id": "leagues.id", "tournament_id": "tournaments.id", "entry_id": "entries.id"}
    op.create_table(
        "organizer_calls",
        sa.Column("id", ID, nullable=False),
        sa.Column("league_id", ID, nullable=False),
        sa.Column("tournament_id", ID, nullable=False),
        sa.Column("caller", sa.String(32), nullable=False),
        sa.Column("entry_id", ID),
        sa.Column("match_id", ID),
        sa.Column("table", sa.Integer()),
        sa.Column("reason", sa.String(16), nullable=False),
        sa.Column("note", sa.Text()),
        sa.Column("status", sa.String(12), nullable=False),
        sa.Column("reply", sa.Text()),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("closed_at", sa.DateTime()),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_organizer_calls")),
        *(
            sa.ForeignKeyConstraint([column], [owner], name=op.f(f"fk_organizer_calls_{column}"), ondelete="CASCADE")
            for column, owner in owners.items()
        ),
        sqlite_autoincrement=True,
    )
    for columns in (["league_id"], ["entry_id"], ["tournament_id", "caller"], ["tournament_id", "status"]):
        op.create_index(op.f(f"ix_organizer_calls_{'_'.join(columns)}"), "organizer_calls", columns)
