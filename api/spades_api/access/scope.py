"""What a path's id names, found together with the caller's token in a single query."""

from sqlalchemy import ColumnElement, Table, and_, bindparam, select

from spades_api.access.models import tokens
from spades_api.db.leagues import leagues

# The path may name a token too.
_held = tokens.alias("held")
LIVE_TOKEN = and_(_held.c.hash == bindparam("hash"), _held.c.revoked_at.is_(None))
TOKEN_COLUMNS = (
    _held.c.id.label("token_id"),
    *_held.c["expired", "role", "league_id", "game_id", "match_id", "tournament_id", "table"],
)


class Scope:
    """`version` is what `rest.etags` tags answers with. It may be a column of `table` or of the league."""

    def __init__(self, table: Table, version: ColumnElement[int] | None = None) -> None:
        self.noun: str = table.info["noun"]
        owned = table if table is leagues else table.join(leagues, table.c.league_id == leagues.c.id)
        tagged_by = leagues.c.standings_version if version is None else version
        self.lookup = (
            select(leagues.c.id.label("owner_id"), leagues.c.public, tagged_by.label("version"), *TOKEN_COLUMNS)
            .select_from(owned.outerjoin(_held, LIVE_TOKEN))
            .where(table.c.id == bindparam("row_id"))
        )
