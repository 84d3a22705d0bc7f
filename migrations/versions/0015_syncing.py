"""When each game last changed and which tournament it is in, and external ids for players and teams."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _games()
    for table in ("players", "teams"):
        op.add_column(table, sa.Column("external_id", sa.Text()))
        _index(table, "league_id", "external_id", unique=True)
    op.create_table(
        "merged_external_ids",
        sa.Column("id", ID, nullable=False),
        sa.Column("league_id", ID, nullable=False),
        sa.Column("player_id", ID),
        sa.Column("team_id", ID),
        sa.Column("external_id", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_merged_external_ids")),
        *(_owner(noun) for noun in ("league", "player", "team")),
        sqlite_autoincrement=True,
    )
    for columns in (["league_id", "external_id"], ["player_id"], ["team_id"]):
        _index("merged_external_ids", *columns)


def _games() -> None:
    # The long texts stay last, so that SQLite reads a row's other columns without them.
    rebuilding = op.get_bind().dialect.name == "sqlite"
    before, options = "external_id" if rebuilding else None, {"sqlite_autoincrement": True}
    with op.batch_alter_table("games", recreate="always" if rebuilding else "auto", table_kwargs=options) as games:
        for column in (
            sa.Column("updated_at", sa.DateTime(), nullable=False, server_default="1970-01-01 00:00:00"),
            sa.Column("changed_seq", sa.BigInteger(), nullable=False, server_default="1"),
            sa.Column("tournament_id", ID),
        ):
            games.add_column(column, insert_before=before)
    _index("games", "league_id", "changed_seq", "id")
    _index("games", "tournament_id")
    # A rename or an adoption left no event of the game's own, so each counts as changed at its league's last event.
    op.execute(
        "UPDATE games SET updated_at = created_at, "
        "changed_seq = coalesce((SELECT max(seq) FROM events WHERE events.league_id = games.league_id), 1), "
        "tournament_id = (SELECT tournament_id FROM matches WHERE matches.id = games.match_id)"
    )
    op.execute(
        "UPDATE games SET updated_at = latest.at "
        "FROM (SELECT subject_id, max(at) AS at FROM events WHERE substr(kind, 1, 5) = 'game.' GROUP BY subject_id) "
        "latest WHERE latest.subject_id = games.id"
    )


def _index(table: str, *columns: str, unique: bool = False) -> None:
    op.create_index(op.f(f"ix_{table}_{'_'.join(columns)}"), table, list(columns), unique=unique)


def _owner(noun: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_merged_external_ids_{noun}_id")
    return sa.ForeignKeyConstraint([f"{noun}_id"], [f"{noun}s.id"], name=name, ondelete="CASCADE")
