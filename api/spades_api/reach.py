"""What each narrow role reaches in its own league, on the routes that let it in."""

from datetime import datetime
from typing import Final

from sqlalchemy import Connection, bindparam, exists, select

from spades_api.access.service import LINK_OUTLASTS_TOURNAMENT
from spades_api.actor import Actor, Role
from spades_api.db.columns import now
from spades_api.db.prepared import Prepared
from spades_api.db.transaction import AnyRow
from spades_api.events.models import events
from spades_api.games.models import games
from spades_api.rest.context import Target
from spades_api.tournament_engine.models import match_entries, matches, stage_adjustments, stages, tournaments
from spades_api.tournament_engine.state import TournamentStatus
from spades_api.tournament_engine.store import own_and_team
from spades_api.tournaments import organizer_calls

_PLAYS: Final = exists().where(match_entries.c.match_id == matches.c.id, own_and_team(bindparam("entry")))
_MATCH: Final = select(*matches.c["id", "tournament_id", "table", "former_table"], _PLAYS.label("plays"))
_MATCH_OF: Final = {
    "match": Prepared(_MATCH.where(matches.c.id == bindparam("row_id"))),
    "game": Prepared(_MATCH.where(matches.c.id == games.c.match_id, games.c.id == bindparam("row_id"))),
}
_TOURNAMENT_OF_ADJUSTMENT: Final = (
    select(stages.c.tournament_id).join(stage_adjustments).where(stage_adjustments.c.id == bindparam("row_id"))
)
_ENDINGS: Final = select(events.c.at).where(
    events.c.league_id == tournaments.c.league_id,
    events.c.kind == "tournament.finished",
    events.c.subject_id == tournaments.c.id,
)
_FINISHED_AT: Final = select(_ENDINGS.order_by(events.c.seq.desc()).limit(1).scalar_subquery()).where(
    tournaments.c.id == bindparam("row_id"), tournaments.c.status == TournamentStatus.FINISHED
)


def reaches(connection: Connection, actor: Actor, target: Target) -> bool:
    if target.noun == "organizer_call":
        return organizer_calls.is_own_call(connection, actor, target.row_id)
    if actor.role is Role.SCORING_LINK:
        return _link_reaches(connection, actor, target)
    if actor.role is Role.ENTRANT:
        return _entrant_reaches(connection, actor, target)
    return actor.role in (Role.DOOR, Role.CALENDAR)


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
        return bool(connection.scalar(_TOURNAMENT_OF_ADJUSTMENT, {"row_id": target.row_id}) == entrant.tournament_id)
    match = _match_of(connection, entrant, target)
    if match is None or match.tournament_id != entrant.tournament_id:
        return False
    return target.only_reading or (bool(match.plays) and not _is_long_over(connection, match.tournament_id))


def _is_long_over(connection: Connection, tournament_id: int) -> bool:
    """An entrant goes on reading, but its scoring ends when a table's link would, so the places stay as they ended."""
    ended: datetime | None = connection.scalar(_FINISHED_AT, {"row_id": tournament_id})
    return ended is not None and ended + LINK_OUTLASTS_TOURNAMENT <= now()


def _match_of(connection: Connection, actor: Actor, target: Target) -> AnyRow | None:
    if target.noun not in _MATCH_OF:
        return None
    return _MATCH_OF[target.noun].first(connection, {"row_id": target.row_id, "entry": actor.entry_id or 0})
