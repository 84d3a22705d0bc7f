"""Finding the stored game that a row repeats by its sides, its scores and when it was played."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import Final, NamedTuple

from msgspec.structs import replace
from sqlalchemy import ColumnElement, or_, select

from spades_api.db.paging import in_batches
from spades_api.db.transaction import Transaction
from spades_api.games import store
from spades_api.games.models import game_sides, games
from spades_api.games.stored import Lineup
from spades_api.imports.incoming import Incoming, SideKey, day_of, results_of, side_key
from spades_api.imports.inputs import Options
from spades_api.imports.models import sheet_rows
from spades_api.players.pairs import pair_of
from spades_api.teams.views import TeamView
from spades_rules import Status
from spades_rules.standings.records import SideResult

_MOST_IN_A_FILTER: Final = 1000
_FULL_SCORE: Final = 20
"""Below this are forfeits and counts of games won, which two meetings often have in common."""


class _Occasion(NamedTuple):
    """A stored game that came from a row with no date is not `dated`, though it has a `day`."""

    season_id: int | None
    day: date | None
    week: str | None
    dated: bool
    has_id: bool
    full_scores: bool
    status: Status = Status.FINISHED


class _Trace(NamedTuple):
    """Enough of a game to match it by, whatever order its sides are in."""

    sides: tuple[SideKey, ...]
    scores: tuple[tuple[int, bool], ...]
    occasion: _Occasion


class Matching:
    """Pairs rows with stored games that have the same sides, from the surest grounds to the weakest."""

    def __init__(
        self,
        tx: Transaction,
        waiting: Sequence[Incoming],
        options: Options,
        teams: Iterable[TeamView],
        *,
        again: bool,
    ) -> None:
        """`again` says that the sheet has been imported before, so it would hold a stored game that it didn't move."""
        self._tx, self._options, self._again = tx, options, again
        # A team's game may have been entered under its two players, or the other way round.
        self._pairs: dict[SideKey, SideKey] = {
            (0, team.id): tuple(sorted(team.player_ids)) for team in teams if len(team.player_ids) == 2
        }
        self._rows: dict[tuple[SideKey, ...], list[Incoming]] = defaultdict(list)
        for one in waiting:
            self._rows[self._sides(one.lineups)].append(one)
        self._waiting: list[tuple[Incoming, _Trace]] = []
        self._free: dict[int, _Trace] = {}

    def run(self, taken: set[int | None]) -> None:
        lineups = {game_id: own for game_id, own in self._with_same_sides() if game_id not in taken}
        self._pair_all(lineups, self._rows_like(lineups))

    def would_pair(self, game_ids: Sequence[int], overwritten: Collection[int]) -> bool:
        """Tried on copies of the rows. A game that no row wants when it is the only one makes no difference at all."""
        lineups = dict(self._lineups(game_sides.c.game_id.in_(game_ids)))
        written = (one for one in self._rows_like(lineups) if not one.known_id or one.known_id in overwritten)
        self._pair_all(lineups, copies := [replace(one, known_id=None) for one in written])
        return any(one.known_id for one in copies)

    def _rows_like(self, lineups: Mapping[int, list[Lineup]]) -> list[Incoming]:
        return [one for sides in set(map(self._sides, lineups.values())) for one in self._rows[sides]]

    def _pair_all(self, lineups: Mapping[int, list[Lineup]], rows: Sequence[Incoming]) -> None:
        self._waiting = [(one, self._of_row(one)) for one in rows]
        stored = self._of_games(lineups)
        self._free = dict(
            sorted(stored, key=lambda item: (item[1].occasion.status is Status.VOID, item[1].occasion.day, item[0]))
        )

        def may_be_moved(row: _Occasion, game: _Occasion) -> bool:
            if row.full_scores or _other_week(row, game):
                return row.full_scores
            near = not (row.day and game.day and game.dated) or abs(row.day - game.day).days < 6
            return near or (self._again and row.season_id == game.season_id)

        def scores(trace: _Trace) -> Hashable:
            return trace.sides, trace.scores

        def day(trace: _Trace) -> Hashable:
            return trace.sides, trace.occasion.day

        sides = attrgetter("sides")
        self._pair(lambda trace: (scores(trace), trace.occasion.day), lambda row, game: not _other_week(row, game))
        self._pair(scores, lambda row, game: _same_week(row, game) and not (row.dated and game.dated))
        self._pair(scores, _undated)
        # A void game stands only for itself: one that differs from it may well be its replacement.
        self._free = {
            game_id: trace for game_id, trace in self._free.items() if trace.occasion.status is not Status.VOID
        }
        self._pair(scores, may_be_moved, doubtful=True)
        self._pair(day, lambda row, game: not row.has_id and _same_season(row, game), differs=True)
        self._pair(day, lambda row, game: row.season_id != game.season_id, doubtful=True)
        self._pair(sides, lambda row, game: not row.has_id and _same_undated_place(row, game), differs=True)
        self._pair(sides, lambda row, game: not row.has_id and _undated(row, game), doubtful=True)

    def _pair(
        self,
        key: Callable[[_Trace], Hashable],
        fits: Callable[[_Occasion, _Occasion], bool],
        *,
        doubtful: bool = False,
        differs: bool = False,
    ) -> None:
        queues: dict[Hashable, dict[_Occasion, deque[int]]] = defaultdict(lambda: defaultdict(deque))
        for game_id, trace in self._free.items():
            queues[key(trace)][trace.occasion].append(game_id)
        for one, trace in self._waiting if queues else ():
            number, row = one.given.row, trace.occasion
            # An answer for all doubtful rows must not turn a corrected score into a second game.
            answer = self._options.answer(number) if doubtful else differs and self._options.repeats.get(str(number))
            if one.known_id or answer == "new":
                continue
            alike = queues.get(key(trace), {})
            for game, queue in alike.items():
                ids_differ = row.has_id and game.has_id and row.season_id == game.season_id
                if not ids_differ and fits(row, game):
                    one.known_id, one.doubtful = queue.popleft(), doubtful
                    del self._free[one.known_id]
                    if not queue:
                        del alike[game]
                    break

    def _with_same_sides(self) -> Iterator[tuple[int, list[Lineup]]]:
        """The stored games that have the sides of a row. Each is found by way of the first of its sides."""
        team_ids, player_ids = self._members({sides[0] for sides in self._rows})
        narrowing = []
        all_teams, all_players = self._members({side for sides in self._rows for side in sides})
        if len(all_teams) + len(all_players) <= _MOST_IN_A_FILTER:
            # So that a short sheet reads only the games among its own people, and not all that one of them has played.
            other = game_sides.alias()
            has_team, has_no_team = other.c.team_id.is_not(None), other.c.team_id.is_(None)
            stranger = or_(
                has_team & other.c.team_id.not_in(all_teams), has_no_team & other.c.player_id.not_in(all_players)
            )
            narrowing.append(~select(other).where(other.c.game_id == game_sides.c.game_id, stranger).exists())
        for column, ids in ((game_sides.c.team_id, team_ids), (game_sides.c.player_id, player_ids)):
            for batch in in_batches(ids):
                played = select(game_sides.c.game_id).where(column.in_(batch), *narrowing).correlate(None)
                yield from self._lineups(game_sides.c.game_id.in_(played))

    def _members(self, sides: set[SideKey]) -> tuple[list[int], list[int]]:
        """The teams and the players that these sides may have been stored as."""
        sides |= {team for team, pair in self._pairs.items() if pair in sides}
        return [key[1] for key in sides if not key[0]], list({id_ for key in sides if key[0] for id_ in key})

    def _lineups(self, which: ColumnElement[bool]) -> Iterator[tuple[int, list[Lineup]]]:
        """Of those games that have the sides of a row."""
        rows = self._tx.execute(select(game_sides).where(which).order_by(*game_sides.c["game_id", "side"]))
        for game_id, sides in groupby(rows, attrgetter("game_id")):
            lineups = [Lineup(side.team_id, pair_of(side)) for side in sides]
            if self._sides(lineups) in self._rows:
                yield game_id, lineups

    def _sides(self, lineups: Iterable[Lineup]) -> tuple[SideKey, ...]:
        return tuple(sorted(map(self._key, lineups)))

    def _of_games(self, lineups: Mapping[int, list[Lineup]]) -> Iterator[tuple[int, _Trace]]:
        tx, columns = self._tx, games.c["id", "season_id", "played_at", "status", "external_id", "side_results"]
        for ids in in_batches(list(lineups)):
            rows = tx.execute(select(sheet_rows).where(sheet_rows.c.game_id.in_(ids)).order_by(sheet_rows.c.id)).all()
            weeks = {row.game_id: row.week for row in rows if row.week}
            dated = {row.game_id: row.dated for row in rows if row.wrote}
            found = tx.execute(select(*columns).where(games.c.id.in_(ids))).all()
            uncounted = store.load_many(tx, [game.id for game in found if game.side_results is None])
            replayed = {game.id: results_of(game.record) for game in uncounted}
            for game in found:
                day, results = day_of(game.played_at, self._options.time_zone), game.side_results or replayed[game.id]
                when = game.season_id, day, weeks.get(game.id), dated.get(game.id, True)
                occasion = _Occasion(*when, bool(game.external_id), _is_full(results), Status(game.status))
                yield game.id, self._trace(lineups[game.id], results, occasion)

    def _of_row(self, one: Incoming) -> _Trace:
        given, day = one.given, day_of(one.given.played_at, self._options.time_zone)
        occasion = _Occasion(one.season_id, day, given.week, bool(day), bool(given.external_id), _is_full(one.results))
        return self._trace(one.lineups, one.results, occasion)

    def _trace(self, lineups: Sequence[Lineup], results: Sequence[SideResult], occasion: _Occasion) -> _Trace:
        sides = sorted(
            (self._key(side), (own.score, own.forfeited)) for side, own in zip(lineups, results, strict=True)
        )
        return _Trace(tuple([side for side, _ in sides]), tuple([score for _, score in sides]), occasion)

    def _key(self, lineup: Lineup) -> SideKey:
        key = side_key(lineup)
        return self._pairs.get(key, key)


def _is_full(results: Iterable[SideResult]) -> bool:
    return any(abs(result.score) >= _FULL_SCORE for result in results)


def _other_week(row: _Occasion, game: _Occasion) -> bool:
    return bool(row.week and game.week and row.week != game.week)


def _same_season(row: _Occasion, game: _Occasion) -> bool:
    """And not known to be in different weeks of it."""
    return row.season_id == game.season_id and not _other_week(row, game)


def _same_week(row: _Occasion, game: _Occasion) -> bool:
    return row.season_id == game.season_id and row.week is not None and row.week == game.week


def _undated(row: _Occasion, game: _Occasion) -> bool:
    return not row.dated and _same_season(row, game)


def _same_undated_place(row: _Occasion, game: _Occasion) -> bool:
    """In the same week or, where there are no weeks, still being played or from a list that had no dates either."""
    only_place = row.week is not None or not game.dated or game.status is not Status.FINISHED
    return _undated(row, game) and row.week == game.week and only_place
