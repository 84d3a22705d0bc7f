"""A league's schedule, or a team's or a player's part of it."""

from datetime import datetime
from itertools import groupby
from typing import Final, Unpack
from zoneinfo import ZoneInfo

from spades_api.db.paging import Window
from spades_api.db.transaction import Transaction
from spades_api.leagues.models import leagues
from spades_api.players.models import players
from spades_api.schedules.inputs import MatchSelection
from spades_api.schedules.listing import list_league_matches
from spades_api.schedules.views import LeagueMatchView
from spades_api.teams.models import teams
from spades_api.web.live.page import Values

_ON_A_PAGE: Final = 200
_COMING_UP: Final = Window(6)


def schedule_page(
    tx: Transaction, league_id: int, past: bool = False, cursor: str | None = None, **whose: Unpack[MatchSelection]
) -> Values:
    schedule = _schedule(tx, Window(_ON_A_PAGE, cursor), whose, past=past)
    names = [tx.get(teams, whose["team_id"]).name] if "team_id" in whose else []
    names += [tx.get(players, whose["player_id"]).name] if "player_id" in whose else []
    return {"league": tx.get(leagues, league_id), "schedule": schedule, "names": names, "past": past}


def coming_up(tx: Transaction, whose: MatchSelection) -> Values:
    return _schedule(tx, _COMING_UP, whose, past=False)


def _schedule(tx: Transaction, window: Window, whose: MatchSelection, *, past: bool) -> Values:
    wanted: MatchSelection = {**whose, "unfinished": not past}
    page = list_league_matches(tx, window=window, dated=True, **wanted)
    dates = [(*heading, list(matches)) for heading, matches in groupby(page.items, _heading)]
    return {"dates": dates, "next_cursor": page.next_cursor, "whose": whose}


def _heading(match: LeagueMatchView) -> tuple[datetime | None, int]:
    """On the clock of the place where it is played, which a page with no script can show too."""
    return match.scheduled_at and match.scheduled_at.astimezone(ZoneInfo(match.time_zone)), match.tournament_id
