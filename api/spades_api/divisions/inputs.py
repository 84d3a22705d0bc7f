from collections.abc import Sequence
from typing import Required, TypedDict

from spades_api.db.paging import PageInput
from spades_api.seasons.inputs import SeasonFilter


class Members(TypedDict, total=False):
    team_ids: Sequence[int]
    player_ids: Sequence[int]


class NewDivision(Members, total=False):
    name: Required[str]
    season_id: int | None


class DivisionChanges(Members, total=False):
    name: str


class DivisionFilter(PageInput, SeasonFilter):
    pass
