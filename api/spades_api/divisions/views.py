from collections.abc import Sequence

from msgspec import Struct

from spades_api.editable import set_version


class DivisionView(Struct, frozen=True):
    """A team or a player is in at most one division a season."""

    id: int
    league_id: int
    season_id: int | None
    name: str
    team_ids: Sequence[int]
    player_ids: Sequence[int]
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)
