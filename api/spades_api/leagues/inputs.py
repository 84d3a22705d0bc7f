from collections.abc import Sequence
from typing import TypedDict

from spades_api.scoring.inputs import RuleChanges
from spades_rules.standings.ranking import TieBreak


class LeagueSettings(TypedDict, total=False):
    public: bool
    rules: RuleChanges
    tie_breaks: Sequence[TieBreak]
    place_points: Sequence[int]
    time_zone: str


class NewLeague(LeagueSettings):
    name: str


class LeagueChanges(LeagueSettings, total=False):
    name: str


class LeagueRemoval(TypedDict):
    confirm_name: str
