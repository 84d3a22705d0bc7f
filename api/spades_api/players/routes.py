from typing import Final

from msgspec.structs import asdict

from spades_api.access.guard import LEAGUE, requires
from spades_api.access.scope import Scope
from spades_api.actor import Role
from spades_api.db.backup_folder import days_in_backups
from spades_api.db.paging import Page, PageInput
from spades_api.db.transaction import Transaction
from spades_api.players import former_names, schemas, service
from spades_api.players.inputs import MergeInput, NewPlayer, PlayerChanges, RosterFilter
from spades_api.players.models import players
from spades_api.players.views import ErasedPlayerView, FormerNameView, PlayerView
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.context import context
from spades_api.rest.fields import PageQuery

blp: Final = Blueprint("players", "The people in a league.")

PLAYER: Final = Scope(players)
_NAME_TAKEN: Final = "`name_taken`, `external_id_taken`: another player has it."


@blp.post("/leagues/<id:league_id>/players")
@requires(Role.SCOREKEEPER, LEAGUE)
@blp.body(schemas.NewPlayerSchema)
@answers(PlayerView, location="/v1/players/{0.id}", reread=service.get_player, conflict=_NAME_TAKEN)
def create_player(tx: Transaction, body: NewPlayer, league_id: int) -> PlayerView:
    """Add a player"""
    return service.create_player(tx, **body)


@blp.get("/leagues/<id:league_id>/players")
@requires(Role.VIEWER, LEAGUE)
@blp.query(schemas.RosterQuery)
@answers(Page[PlayerView])
def list_players(tx: Transaction, query: RosterFilter, league_id: int) -> Page[PlayerView]:
    """List players"""
    return service.list_players(tx, **query)


@blp.get("/leagues/<id:league_id>/former-names")
@requires(Role.ORGANIZER, LEAGUE)
@blp.query(PageQuery)
@answers(Page[FormerNameView])
def list_former_names(tx: Transaction, query: PageInput, league_id: int) -> Page[FormerNameView]:
    """List the former names of renamed and merged players and teams"""
    return former_names.list_former_names(tx, **query)


@blp.get("/players/<id:player_id>")
@requires(Role.VIEWER, PLAYER)
@answers(PlayerView)
def get_player(tx: Transaction, player_id: int) -> PlayerView:
    """Read a player"""
    return service.get_player(tx, player_id)


@blp.patch("/players/<id:player_id>")
@requires(Role.ORGANIZER, PLAYER)
@blp.body(schemas.PlayerChangesSchema)
@answers(PlayerView, edits=service.get_player, conflict=_NAME_TAKEN)
def change_player(tx: Transaction, body: PlayerChanges, player_id: int) -> PlayerView:
    """Rename or retire a player"""
    return service.change_player(tx, player_id, **body)


@blp.post("/players/<id:player_id>/merge")
@requires(Role.ORGANIZER, PLAYER)
@blp.body(schemas.MergeSchema)
@answers(
    PlayerView,
    reread=service.get_player,
    edits=service.get_player,
    conflict="`not_duplicates`: the two share a game, team or tournament.",
)
def merge_players(tx: Transaction, body: MergeInput, player_id: int) -> PlayerView:
    """Merge a duplicate into this player, keeping all games"""
    return service.merge_players(tx, player_id, **body)


def _as_erased(tx: Transaction, player_id: int) -> ErasedPlayerView:
    days = days_in_backups(tx.database, context().settings.backups)
    return ErasedPlayerView(**asdict(service.get_player(tx, player_id)), days_in_backups=days)


@blp.post("/players/<id:player_id>/erase")
@requires(Role.ORGANIZER, PLAYER)
@answers(ErasedPlayerView, reread=_as_erased, edits=service.get_player)
def erase_player(tx: Transaction, player_id: int) -> ErasedPlayerView:
    """Erase a person's name for good, keeping their games"""
    service.erase_player(tx, player_id)
    return _as_erased(tx, player_id)


@blp.delete("/players/<id:player_id>")
@requires(Role.ORGANIZER, PLAYER)
@answers(
    None,
    edits=service.get_player,
    conflict="`in_use`: they have games, a team, an entry or a place in a closed season.",
)
def remove_player(tx: Transaction, player_id: int) -> None:
    """Remove a player who has never played"""
    service.remove_player(tx, player_id)
