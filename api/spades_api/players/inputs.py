from collections.abc import Sequence
from typing import TypedDict

from spades_api.db.paging import PageInput


class NewPlayer(TypedDict):
    name: str


class PlayerChanges(TypedDict, total=False):
    name: str
    retired: bool


class MergeInput(TypedDict):
    duplicate_id: int


class RosterFilter(PageInput, total=False):
    name: str
    retired: bool


class LineupInput(TypedDict, total=False):
    player_ids: Sequence[int]
    player_names: Sequence[str]
