from datetime import date, datetime
from typing import Required, TypedDict
from zoneinfo import ZoneInfo

from spades_api.db.paging import PageInput
from spades_rules.formats.match import MatchStatus


class MatchSelection(TypedDict, total=False):
    since: date | datetime
    until: date | datetime
    time_zone: ZoneInfo
    team_id: int
    player_id: int
    tournament_id: int
    season_id: int
    status: MatchStatus
    unfinished: bool


class LeagueMatchFilter(MatchSelection, PageInput, total=False):
    dated: bool


class CalendarFilter(MatchSelection, total=False):
    token: str


class Postponement(TypedDict, total=False):
    was_at: Required[datetime]
    scheduled_at: datetime
    push_later: bool


class StageRoundPostponement(Postponement):
    stage_round: int
