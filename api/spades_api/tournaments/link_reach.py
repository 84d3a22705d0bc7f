"""Which matches and games a scoring link for a match or a table reaches."""

from typing import Final

from sqlalchemy import Connection, bindparam, select

from spades_api.actor import Actor
from spades_api.games.models import games
from spades_api.tournament_engine.models import matches

_WHERE_PLAYED: Final = select(matches.c.id, matches.c.tournament_id, matches.c.table, matches.c.former_table)
_OF_MATCH: Final = _WHERE_PLAYED.where(matches.c.id == bindparam("row_id"))
_OF_GAME: Final = _WHERE_PLAYED.where(matches.c.id == games.c.match_id, games.c.id == bindparam("row_id"))


def reaches(connection: Connection, link: Actor, row_id: int, *, of_game: bool = False) -> bool:
    match = connection.execute(_OF_GAME if of_game else _OF_MATCH, {"row_id": row_id}).first()
    if match is None:
        return False
    at_its_table = link.tournament_id == match.tournament_id and link.table in (match.table, match.former_table)
    return at_its_table or link.match_id == match.id
