"""When each game ended, versions that outlast a rename, and a time zone for each league."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ENDING_EVENTS = ("game.created", "game.round_recorded", "game.time_called", "game.result_set")


def upgrade() -> None:
    op.add_column("leagues", sa.Column("time_zone", sa.Text(), nullable=False, server_default="UTC"))
    # The long texts stay last, so that SQLite reads a row's other columns without them.
    rebuilding = op.get_bind().dialect.name == "sqlite"
    before = "external_id" if rebuilding else None
    with op.batch_alter_table("games", table_kwargs={"sqlite_autoincrement": True}) as games:
        games.alter_column("version", type_=sa.BigInteger(), existing_nullable=False)
        games.alter_column("showings", new_column_name="side_results")
        games.add_column(
            sa.Column("edited_version", sa.BigInteger(), nullable=False, server_default="1"), insert_before=before
        )
        games.add_column(sa.Column("finished_at", sa.DateTime()), insert_before=before)
    op.execute("UPDATE games SET edited_version = version")
    op.execute(
        "UPDATE games SET finished_at = ended.at "
        f"FROM (SELECT subject_id, max(at) AS at FROM events WHERE kind IN {ENDING_EVENTS} GROUP BY subject_id) ended "
        "WHERE ended.subject_id = games.id AND games.status = 'finished'"
    )
    # Neither column holds any text but its keys.
    for column in ("games", "verdict"):
        op.execute(f"""UPDATE matches SET {column} = replace({column}, '"showings"', '"side_results"')""")
