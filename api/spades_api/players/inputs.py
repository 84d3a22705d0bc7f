from collections.abc import Sequence
from typing import NotRequired, TypedDict

from spades_api.db.paging import PageInput


class NewPlayer(TypedDict):
    name: str
    external_id: NotRequired[str | None]


class PlayerChanges(TypedDict, total=False):
    name: str
    retired: bool
    external_id: str | None


class MergeInput(TypedDict):
    duplicate_id: int


class RosterSearch(TypedDict, total=False):
    name: str
    name_starts_with: str
    external_id: str
    retired: bool


class RosterFilter(PageInput, RosterSearch):
    pass


class LineupInput(TypedDict, total=False):
    player_ids: Sequence[int]
    player_names: Sequence[str]
    player_external_ids: Sequence[str]
