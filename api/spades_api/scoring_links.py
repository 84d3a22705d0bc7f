"""What a scoring link reaches, for each kind of path that lets links in."""

from collections.abc import Hashable, Mapping
from typing import Final

from sqlalchemy import Connection

from spades_api.actor import Actor
from spades_api.games.guards import GAME
from spades_api.rest.context import LinkReach
from spades_api.tournaments import link_reach
from spades_api.tournaments.routes.scopes import MATCH, TABLE


def _reaches_game(connection: Connection, link: Actor, path: Mapping[str, int]) -> bool:
    return link.game_id == path["game_id"] or link_reach.reaches(connection, link, path["game_id"], of_game=True)


def _reaches_match(connection: Connection, link: Actor, path: Mapping[str, int]) -> bool:
    return link_reach.reaches(connection, link, path["match_id"])


def _reaches_table(_connection: Connection, link: Actor, path: Mapping[str, int]) -> bool:
    return (link.tournament_id, link.table) == (path["tournament_id"], path["number"])


REACH_BY_SCOPE: Final[Mapping[Hashable, LinkReach]] = {
    GAME: _reaches_game,
    MATCH: _reaches_match,
    TABLE: _reaches_table,
}
