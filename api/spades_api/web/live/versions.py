"""What each page is about, with a version that moves whenever anything on the page does.

Each is a sum of stored versions, read in the one query that checks access. If they were all counters, two states
could have the same sum, such as before and after a backup is restored, and a phone that held the old page would be
told that nothing had changed. A league's and a tournament's versions are drawn at random, so that is very unlikely.
"""

from typing import Final

from sqlalchemy import func, select

from spades_api.access.scope import Scope
from spades_api.events.models import events
from spades_api.games.models import games
from spades_api.leagues.models import leagues
from spades_api.players.models import players
from spades_api.schedules import listing
from spades_api.teams.models import teams
from spades_api.tournament_engine.models import matches, tournaments

# A round in mid-game moves no version but its game's. Like every change, it is logged.
_LAST_EVENT: Final = select(events.c.seq).where(events.c.league_id == leagues.c.id).order_by(events.c.seq.desc())
_ANYTHING: Final = leagues.c.standings_version + func.coalesce(_LAST_EVENT.limit(1).scalar_subquery(), 0)
_GAMES_TOURNAMENT: Final = select(tournaments.c.version).join(matches).where(matches.c.id == games.c.match_id)

LEAGUE: Final = Scope(leagues, _ANYTHING)
SCHEDULE: Final = Scope(leagues, listing.VERSION)
PLAYER: Final = Scope(players, _ANYTHING)
TEAM: Final = Scope(teams, _ANYTHING)
TOURNAMENT: Final = Scope(tournaments, _ANYTHING + tournaments.c.version)
GAME: Final = Scope(
    games, games.c.version + leagues.c.standings_version + func.coalesce(_GAMES_TOURNAMENT.scalar_subquery(), 0)
)
