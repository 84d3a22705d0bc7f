"""When matches were called, the matches that were dropped or re-seated, and who missed the start."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("tournaments", sa.Column("next_call_at", sa.DateTime()))
    op.create_index("ix_tournaments_next_call_at", "tournaments", ["next_call_at"])
    op.add_column("entries", sa.Column("missed_start", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("matches", sa.Column("former_table", sa.Integer()))
    op.add_column("matches", sa.Column("called_at", sa.DateTime()))
    waiting = ["tournament_id", "status", "table", "scheduled_at", "id"]
    op.create_index(f"ix_matches_{'_'.join(waiting)}", "matches", waiting)
    op.create_table(
        "dropped_matches",
        sa.Column("match_id", ID, autoincrement=False, nullable=False),
        _owner("dropped_matches", "stage_id", "stages"),
        sa.Column("match", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("match_id", name="pk_dropped_matches"),
    )
    op.create_index("ix_dropped_matches_stage_id", "dropped_matches", ["stage_id"])
    op.create_table(
        "reseatings",
        sa.Column("id", ID, nullable=False),
        _owner("reseatings", "league_id", "leagues"),
        _owner("reseatings", "tournament_id", "tournaments"),
        sa.Column("match_id", ID, nullable=False),
        sa.Column("table", sa.Integer(), nullable=False),
        sa.Column("sides", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_reseatings"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_reseatings_tournament_id", "reseatings", ["tournament_id"])

    # A game whose match has been removed is an ordinary game of the league.
    op.execute("UPDATE games SET match_id = NULL WHERE match_id NOT IN (SELECT id FROM matches)")
    _mark_those_who_missed_the_start()


def _owner(table: str, column: str, owner: str) -> sa.Column[int]:
    key = sa.ForeignKey(f"{owner}.id", name=f"fk_{table}_{column}", ondelete="CASCADE")
    return sa.Column(column, ID, key, nullable=False)


def _mark_those_who_missed_the_start() -> None:
    """A withdrawal by an organizer was logged, and one by the start was not."""
    connection = op.get_bind()
    changes = connection.execute(sa.text("SELECT subject_id, after FROM events WHERE kind = 'entry.changed'"))
    by_hand = {entry_id for entry_id, after in changes if "status" in json.loads(after)}
    for (entry_id,) in connection.execute(sa.text("SELECT id FROM entries WHERE status = 'withdrawn'")).all():
        if entry_id not in by_hand:
            connection.execute(sa.text("UPDATE entries SET missed_start = true WHERE id = :id"), {"id": entry_id})
