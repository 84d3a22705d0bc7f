from collections.abc import Sequence

from msgspec import Struct

from spades_api.editable import set_version
from spades_api.players.views import ExternalId


class TeamView(Struct, frozen=True):
    """A `retired` team keeps its games, enters no tournament, and has a row only in tables where it played."""

    id: int
    league_id: int
    name: str
    code: str | None
    player_ids: Sequence[int]
    retired: bool
    external_id: ExternalId
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)
