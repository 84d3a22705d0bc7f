from collections.abc import Sequence
from datetime import date
from typing import TypedDict

from spades_api.competitors import Kind
from spades_api.db.paging import PageInput
from spades_api.seasons.inputs import SeasonFilter
from spades_rules import Mode


class Narrowing(TypedDict, total=False):
    first_day: date
    last_day: date
    min_games: int


class TableFilter(SeasonFilter, Narrowing, total=False):
    by: Kind
    division: Sequence[str]
    mode: Mode


class StandingsFilter(PageInput, TableFilter):
    pass


class PointsFilter(TypedDict, total=False):
    by: Kind
    division: Sequence[str]


class PointsPageFilter(PageInput, PointsFilter):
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
