"""What a path's id names, found together with the caller's token in a single query."""

from sqlalchemy import ColumnElement, Table, and_, bindparam, exists, null, or_, select

from spades_api.access.models import tokens
from spades_api.db.leagues import WHOLE, leagues
from spades_api.db.prepared import Prepared

# The path may name a token too.
_held = tokens.alias("held")
_home = leagues.alias("home")
_UNREVOKED = and_(_held.c.hash == bindparam("hash"), _held.c.revoked_at.is_(None))
_HOME_STANDS = ~exists().where(_home.c.id == _held.c.league_id, _home.c.deleted_at.is_not(None)).correlate(_held)
_TOKEN_COLUMNS = (
    _held.c.id.label("token_id"),
    *_held.c["expires_at", "expires_by", "role", "league_id"],
    *_held.c["game_id", "match_id", "tournament_id", "table", "entry_id", "league_card"],
)

FIND_TOKEN = Prepared(select(*_TOKEN_COLUMNS).where(_UNREVOKED, _HOME_STANDS))


class Scope:
    """`version` is what `rest.etags` tags answers with. It may be a column of `table` or of the league.

    A deleted league, all that it holds and its tokens are not found, except by a scope that is `even_deleted`.
    """

    def __init__(self, table: Table, version: ColumnElement[int] | None = None, *, even_deleted: bool = False) -> None:
        self.noun: str = table.info["noun"]
        owned = table if table is leagues else table.join(leagues, table.c.league_id == leagues.c.id)
        tagged_by = leagues.c.standings_version if version is None else version
        stands = leagues.c.deleted_at.is_(None)
        public = and_(leagues.c.public, stands) if even_deleted else leagues.c.public
        holds = and_(_UNREVOKED, or_(_held.c.league_id == leagues.c.id, _HOME_STANDS))
        about = leagues.c.id.label("owner_id"), public.label("public"), leagues.c.capped, tagged_by.label("version")
        part_of = table.c.id if self.noun == "tournament" else table.c.get("tournament_id", null())
        lookup = (
            select(*about, part_of.label("part_of"), *_TOKEN_COLUMNS)
            .select_from(owned.outerjoin(_held, holds))
            .where(table.c.id == bindparam("row_id"))
        )
        self.lookup = Prepared(lookup.where(WHOLE if even_deleted else stands))
