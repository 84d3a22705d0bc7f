from collections.abc import Sequence
from typing import TypedDict

from spades_api.competitors import Kind
from spades_api.db.paging import PageInput
from spades_api.seasons.inputs import SeasonFilter
from spades_rules import Mode


class TableFilter(SeasonFilter, total=False):
    by: Kind
    division: Sequence[str]
    mode: Mode


class StandingsFilter(PageInput, TableFilter):
    pass


class PointsInput(TypedDict):
    points: int
    reason: str


class Subject(TypedDict, total=False):
    """Either a player or a team."""

    player_id: int
    team_id: int


class NewAdjustment(PointsInput, Subject, total=False):
    season_id: int | None
