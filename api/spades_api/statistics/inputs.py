from typing import TypedDict

from spades_rules import Mode


class StatisticsFilter(TypedDict, total=False):
    season_id: int
    mode: Mode
