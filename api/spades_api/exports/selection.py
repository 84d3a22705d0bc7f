"""The games that an export covers, and the columns that say which game a row is of."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import tzinfo
from typing import Final
from zoneinfo import ZoneInfo

from sqlalchemy import func, select

from spades_api.competitors import LEAGUE_KINDS, Kind
from spades_api.db.paging import EVERYTHING
from spades_api.db.transaction import Transaction
from spades_api.divisions.service import member_ids
from spades_api.exports.csv_files import Value
from spades_api.games import store
from spades_api.games.models import game_sides, games
from spades_api.games.stored import StoredGame
from spades_api.leagues.service import get_league
from spades_api.seasons.service import covered_season, list_seasons
from spades_api.sheets.notation import NO_SEASON
from spades_rules import Mode, Status

GAME_COLUMNS: Final = ("ID", "Date", "Season", "Mode", "Ranked")


class Selection:
    def __init__(
        self,
        tx: Transaction,
        season_id: int | None = None,
        all_seasons: bool = False,
        division: Sequence[str] = (),
        mode: Mode | None = None,
        time_zone: tzinfo | None = None,
    ) -> None:
        self._tx, self._zone = tx, time_zone or ZoneInfo(get_league(tx).time_zone)
        season = covered_season(tx, season_id, all_seasons)
        self._conditions = [games.c.season_id == season] * bool(season) + [games.c.mode == mode] * bool(mode)
        self._members = {kind: member_ids(tx, kind, season, division) for kind in LEAGUE_KINDS} if division else None
        self._seasons = {one.id: one.name for one in list_seasons(tx, EVERYTHING).items}

    def games(self, *statuses: Status) -> Iterator[StoredGame]:
        """In the order played."""
        for game in store.load_where(self._tx, games.c.status.in_(statuses), *self._conditions):
            self._tx.give_way()
            if self._has_member(game):
                yield game

    def most_sides(self, *statuses: Status) -> Mapping[str, int]:
        """In any one game, for each mode that has been played. A division doesn't narrow it."""
        query = select(games.c.mode, func.max(game_sides.c.side) + 1).join(game_sides).group_by(games.c.mode)
        own = games.c.league_id == self._tx.league_id
        return self._tx.lookup(query.where(own, games.c.status.in_(statuses), *self._conditions))

    def about(self, game: StoredGame) -> list[Value]:
        """The cells of `GAME_COLUMNS`. The time has no zone, since a spreadsheet would take it for text."""
        played_at = f"{game.played_at.astimezone(self._zone):%Y-%m-%d %H:%M:%S}"
        season = self._seasons.get(game.season_id or 0, NO_SEASON if self._seasons else None)
        return [game.external_id, played_at, season, game.record.table.mode.value, "yes" if game.ranked else "no"]

    def _has_member(self, game: StoredGame) -> bool:
        members = self._members
        return members is None or any(
            lineup.team_id in members[Kind.TEAMS] or not members[Kind.PLAYERS].isdisjoint(lineup.player_ids)
            for lineup in game.lineups
        )
