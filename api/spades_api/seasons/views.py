from msgspec import Struct

from spades_api.editable import set_version


class SeasonView(Struct, frozen=True):
    """New games join the `current` season, and standings cover it. A `closed` one takes no new games."""

    id: int
    league_id: int
    name: str
    current: bool
    closed: bool
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)
