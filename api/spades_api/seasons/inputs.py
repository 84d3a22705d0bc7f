from typing import Required, TypedDict


class NewSeason(TypedDict, total=False):
    name: Required[str]
    current: bool
    adopt_games: bool


class SeasonChanges(TypedDict, total=False):
    name: str
    current: bool
    closed: bool


class SeasonFilter(TypedDict, total=False):
    season_id: int
    all_seasons: bool
