"""Who issued each token, the token that a league was created with, deleted leagues, and repeatable sign-ups."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("tokens", sa.Column("issued_by", ID))
    op.add_column("leagues", sa.Column("founder_token_id", ID))
    op.add_column("leagues", sa.Column("deleted_at", sa.DateTime()))
    op.add_column("idempotency_keys", sa.Column("salt", sa.String(length=32)))
    op.create_index("ix_leagues_deleted_at", "leagues", ["deleted_at"])

    # The admin's token belongs to no league, and a sign-up may have been sent with another league's. Neither counts.
    op.execute(
        "UPDATE tokens SET issued_by = issue.token_id FROM ("
        "SELECT events.subject_id, events.token_id FROM events "
        "JOIN tokens issuer ON issuer.id = events.token_id AND issuer.league_id = events.league_id "
        "WHERE events.kind = 'token.issued') issue WHERE issue.subject_id = tokens.id"
    )
    # A sign-up logs the league and then its token. In any other league, only the admin can have made the second event.
    op.execute(
        "UPDATE leagues SET founder_token_id = (SELECT subject_id FROM events WHERE league_id = leagues.id "
        "AND seq = 2 AND kind = 'token.issued' AND (role IS NULL OR role <> 'admin'))"
    )
