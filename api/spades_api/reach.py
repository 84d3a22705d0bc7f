"""What each narrow role reaches in its own league, on the routes that let it in."""

from typing import Final

from sqlalchemy import Connection, bindparam, exists, select

from spades_api.actor import Actor, Role
from spades_api.db.transaction import AnyRow
from spades_api.games.models import games
from spades_api.rest.context import Target
from spades_api.tournament_engine.models import match_entries, matches, stage_adjustments, stages
from spades_api.tournaments import organizer_calls

_PLAYS: Final = exists().where(match_entries.c.match_id == matches.c.id, match_entries.c.entry_id == bindparam("entry"))
_MATCH: Final = select(*matches.c["id", "tournament_id", "table", "former_table"], _PLAYS.label("plays"))
_MATCH_OF: Final = {
    "match": _MATCH.where(matches.c.id == bindparam("row_id")),
    "game": _MATCH.where(matches.c.id == games.c.match_id, games.c.id == bindparam("row_id")),
}
_TOURNAMENT_OF_ADJUSTMENT: Final = (
    select(stages.c.tournament_id).join(stage_adjustments).where(stage_adjustments.c.id == bindparam("row_id"))
)


def reaches(connection: Connection, actor: Actor, target: Target) -> bool:
    if target.noun == "organizer_call":
        return organizer_calls.is_own_call(connection, actor, target.row_id)
    if actor.role is Role.SCORING_LINK:
        return _link_reaches(connection, actor, target)
    if actor.role is Role.ENTRANT:
        return _entrant_reaches(connection, actor, target)
    return actor.role is Role.DOOR


def _link_reaches(connection: Connection, link: Actor, target: Target) -> bool:
    if target.noun == "tournament" and target.number is None:
        return organizer_calls.is_in_tournament(connection, link, target.row_id)
    if target.noun == "tournament":
        return (link.tournament_id, link.table) == (target.row_id, target.number)
    if target.noun == "game" and link.game_id == target.row_id:
        return True
    match = _match_of(connection, link, target)
    if match is None:
        return False
    at_its_table = link.tournament_id == match.tournament_id and link.table in (match.table, match.former_table)
    return at_its_table or link.match_id == match.id


def _entrant_reaches(connection: Connection, entrant: Actor, target: Target) -> bool:
    """It reads all of its tournament, and acts only on that tournament itself, its own entry and its own matches."""
    if target.tournament_id and (target.only_reading or target.noun == "tournament"):
        return target.tournament_id == entrant.tournament_id
    if target.noun == "entry":
        return target.row_id == entrant.entry_id
    if target.noun == "stage_adjustment" and target.only_reading:
        return connection.scalar(_TOURNAMENT_OF_ADJUSTMENT, {"row_id": target.row_id}) == entrant.tournament_id
    match = _match_of(connection, entrant, target)
    return match is not None and match.tournament_id == entrant.tournament_id and (target.only_reading or match.plays)


def _match_of(connection: Connection, actor: Actor, target: Target) -> AnyRow | None:
    if target.noun not in _MATCH_OF:
        return None
    return connection.execute(_MATCH_OF[target.noun], {"row_id": target.row_id, "entry": actor.entry_id or 0}).first()
