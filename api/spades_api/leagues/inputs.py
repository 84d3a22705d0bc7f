from collections.abc import Sequence
from typing import NotRequired, TypedDict

from spades_api.db.paging import Window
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


class LeagueFilter(TypedDict):
    window: Window
    deleted: NotRequired[bool]


class LeagueRemoval(TypedDict):
    confirm_name: str
    permanent: NotRequired[bool]


class HostingChanges(TypedDict, total=False):
    listed: bool
    capped: bool
