from collections.abc import Sequence
from typing import Required, TypedDict


class PointsScheme(TypedDict, total=False):
    finish_points: Sequence[int]
    attendance_points: int
    best_nights: int | None


class NewSeason(PointsScheme, total=False):
    name: Required[str]
    current: bool
    adopt_games: bool


class SeasonChanges(PointsScheme, total=False):
    name: str
    current: bool
    closed: bool


class SeasonFilter(TypedDict, total=False):
    season_id: int
    all_seasons: bool
