from typing import Annotated

from msgspec import Meta, Struct

from spades_api.editable import set_version

ExternalId = Annotated[str | None, Meta(description="The key that an app gave it, unique in the league.")]


class PlayerView(Struct, frozen=True):
    """A `retired` player keeps their games and is credited with no new ones.

    They enter no tournament, and have a row only in tables where they played.
    """

    id: int
    league_id: int
    name: str
    retired: bool
    erased: bool
    external_id: ExternalId
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)


class ErasedPlayerView(PlayerView, frozen=True):
    """`days_in_backups` is the longest that the name stays in the server's automatic backups, or 0 if it has none."""

    days_in_backups: int = 0


class FormerNameView(Struct, frozen=True):
    """A name that the player or team `borne_by` had until the event `until_seq`, which was a rename or a merge.

    It now leads to `player_id` or `team_id`. With `until_seq` 0, it is another spelling that an import was told of.
    """

    name: str
    player_id: int | None
    team_id: int | None
    borne_by: int
    until_seq: int
