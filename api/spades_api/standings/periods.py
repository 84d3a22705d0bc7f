"""Totals for some days only. The stored totals have no dates, so these are counted from the games' results."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct
from sqlalchemy import ColumnElement, select

from spades_api.competitors import Kind
from spades_api.db.transaction import Transaction
from spades_api.games.models import game_sides, games
from spades_api.leagues.models import leagues
from spades_rules import Mode, Status
from spades_rules.standings.ranking import Pair
from spades_rules.standings.records import Meetings, Record, SideResult


class Period(Struct, frozen=True):
    """From `start`, up to but not including `end`. None leaves that side open."""

    start: datetime | None = None
    end: datetime | None = None

    def holds(self, column: ColumnElement[datetime]) -> list[ColumnElement[bool]]:
        return [*([column >= self.start] if self.start else []), *([column < self.end] if self.end else [])]


def period_of(tx: Transaction, first_day: date | None, last_day: date | None) -> Period | None:
    """Whole days in the league's time zone, the last one included."""
    if not (first_day or last_day):
        return None
    zone = ZoneInfo(tx.get(leagues, tx.league_id).time_zone)
    start = datetime.combine(first_day, time(), zone) if first_day else None
    return Period(start, datetime.combine(last_day + timedelta(days=1), time(), zone) if last_day else None)


class PeriodTotals:
    """Answers what `TotalsQuery` does, from one query and with no replay."""

    def __init__(self, tx: Transaction, kind: Kind, season_id: int | None, mode: Mode | None, period: Period) -> None:
        who = game_sides.c["player_id", "partner_id"] if kind is Kind.PLAYERS else [game_sides.c.team_id]
        query = (
            select(games.c.id, game_sides.c.side, games.c.side_results, *who)
            .join_from(games, game_sides)
            .where(games.c.league_id == tx.league_id, games.c.status == Status.FINISHED, games.c.ranked)
            .where(*period.holds(games.c.played_at))
            .where(*[games.c.season_id == season_id] * bool(season_id), *[games.c.mode == mode] * bool(mode))
        )
        self._games: dict[int, list[tuple[int, int, SideResult]]] = defaultdict(list)
        self._played: dict[int, list[tuple[int, int, SideResult]]] = defaultdict(list)
        for game_id, side, results, *ids in tx.execute(query).all():
            for id_ in filter(None, ids):
                self._games[game_id].append((id_, side, results[side]))
                self._played[id_].append((game_id, side, results[side]))
        self._met: dict[int, dict[int, Meetings]] = {}

    def records(self) -> dict[int, Record]:
        return {id_: Record.over([result for *_, result in theirs]) for id_, theirs in self._played.items()}

    def meetings_of(self, ids: Sequence[int]) -> dict[Pair, Meetings]:
        return {(one, other): met for one in ids for other, met in self._met_by(one).items()}

    def meetings_between(self, pairs: Sequence[Pair]) -> dict[Pair, Meetings]:
        return {(one, other): met for one, other in pairs if (met := self._met_by(one).get(other))}

    def _met_by(self, one: int) -> dict[int, Meetings]:
        if one not in self._met:
            each = defaultdict(list)
            for game_id, side, result in self._played.get(one, ()):
                for other, other_side, other_result in self._games[game_id]:
                    if other != one and (met := Meetings.of(result, other_result, partners=side == other_side)):
                        each[other].append(met)
            self._met[one] = {other: Meetings.total(meetings) for other, meetings in each.items()}
        return self._met[one]
