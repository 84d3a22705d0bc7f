"""Telling which of a sheet's games the league has already."""

import hashlib
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime, tzinfo
from itertools import groupby
from operator import attrgetter
from typing import Final, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import ColumnElement, or_, select

from spades_api.db.paging import in_batches
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.games import store
from spades_api.games.models import game_sides, games
from spades_api.games.stored import Lineup
from spades_api.imports.inputs import Options
from spades_api.imports.models import sheet_rows
from spades_api.players.pairs import pair_of
from spades_api.problem_facts import UnclearRepeat
from spades_api.problems import Invalid
from spades_api.sheets.cells import MAX_FAULTS, row_fault
from spades_api.sheets.sheet_games import SheetGame
from spades_api.sheets.values import tidied
from spades_api.teams.views import TeamView
from spades_rules import Game, Round, Status
from spades_rules.standings.records import SideResult, side_results

MAX_UNCLEAR: Final = 100
_MOST_IN_A_FILTER: Final = 1000
_FULL_SCORE: Final = 20
"""Below this are forfeits and counts of games won, which two meetings often have in common."""

SideKey = tuple[int, ...]


class Incoming(Struct):
    """A game of the sheet with its names looked up. `known_id` is the stored game that it repeats, or may repeat.

    `imported_as` is its row of `sheet_rows`, if it has been imported before just as it is.
    """

    given: SheetGame
    results: Sequence[SideResult]
    lineups: tuple[Lineup, ...]
    season_id: int | None
    digest: int = 0
    known_id: int | None = None
    doubtful: bool = False
    imported_as: AnyRow | None = None

    @property
    def key(self) -> tuple[int | None, str | None]:
        return self.season_id, self.given.external_id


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


def side_key(lineup: Lineup) -> SideKey:
    """A team is the same side whoever plays for it."""
    return (0, lineup.team_id) if lineup.team_id else tuple(sorted(lineup.player_ids))


def figures_of(rounds: Iterable[Round]) -> list[Round]:
    """Without what a sheet of bids and tricks doesn't show."""
    return [Round(round_.bids, round_.tricks, round_.blind) for round_ in rounds]


def results_of(record: Game) -> list[SideResult]:
    # A copy, so that a long sheet's scoresheets are not all held at once.
    return side_results(replace(record))


def day_of(moment: datetime | None, zone: tzinfo) -> date | None:
    return moment and moment.astimezone(zone).date()


def repeats_unclear(unclear: Sequence[UnclearRepeat], count: int) -> Invalid:
    errors = []
    for one in unclear[:MAX_FAULTS]:
        which = f"game {one.game_id}" if one.game_id else f"match {one.match_id}"
        errors.append(row_fault(one.row, f"{one.summary} may repeat {which} ({one.stored}).").error)
    row, more = unclear[0].row, f" {count - 1} more may be repeats." * (count > 1)
    advice = f'''If it does, give `repeats={{"{row}": "same"}}`, and if not, `repeats={{"{row}": "new"}}`.'''
    detail = f"{errors[0].detail} {advice}{more} Nothing was imported."
    return Invalid("repeats_unclear", detail, errors=errors, unclear_repeats=unclear[:MAX_UNCLEAR])


class Repeats:
    """Sets each `known_id`: by ID, then by a row that was imported before, then by sides, scores and occasion."""

    def __init__(
        self, tx: Transaction, incoming: Sequence[Incoming], options: Options, teams: Iterable[TeamView]
    ) -> None:
        self._tx, self._with_ids = tx, {one.key: one for one in incoming if one.given.external_id}
        for season_id in {season_id for season_id, _ in self._with_ids}:
            # All of the season's, since an ID that came through the API may be spaced in another way.
            for game_id, one in self._by_id(games.c.league_id == tx.league_id, games.c.season_id == season_id):
                one.known_id = game_id
        _by_digest(tx, incoming, options)
        again = any(one.known_id and not one.doubtful for one in incoming)
        self._matching = _Matching(tx, [one for one in incoming if one.known_id is None], options, teams, again=again)
        self._matching.run({one.known_id for one in incoming})
        self._known = {one.known_id for one in incoming}

    def concerned_by(self, game_ids: Iterable[int], overwritten: Collection[int]) -> bool:
        """Whether any of these games, which have changed since, might now be what a row that is written repeats."""
        for ids in in_batches([game_id for game_id in game_ids if game_id not in self._known]):
            if self._by_id(games.c.id.in_(ids)) or self._matching.would_pair(ids, overwritten):
                return True
        return False

    def _by_id(self, *among: ColumnElement[bool]) -> list[tuple[int, Incoming]]:
        query = select(*games.c["id", "season_id", "external_id"]).where(*among, games.c.external_id.is_not(None))
        keys = [(game_id, (season_id, tidied(text))) for game_id, season_id, text in self._tx.execute(query)]
        return [(game_id, self._with_ids[key]) for game_id, key in keys if key in self._with_ids]


def _by_digest(tx: Transaction, incoming: Sequence[Incoming], options: Options) -> None:
    for one in incoming:
        given, sides = one.given, list(map(side_key, one.lineups))
        outcome = sorted(zip(sides, one.results, strict=True), key=lambda side: side[0])
        about = day_of(given.played_at, options.time_zone), given.week, given.external_id, given.ranked
        bids = [(round_.bids, round_.tricks, round_.blind) for round_ in given.record.rounds]
        facts = about, [(side, own.place, own.score, own.forfeited) for side, own in outcome], bids
        one.digest = int.from_bytes(hashlib.sha256(msgspec.json.encode(facts)).digest()[:7])
    later = sheet_rows.alias()
    overwritten = select(later).where(
        later.c.game_id == sheet_rows.c.game_id, later.c.id > sheet_rows.c.id, later.c.wrote
    )
    query = (
        select(*sheet_rows.c["id", "game_id", "digest", "season_id", "wrote"])
        .add_columns(games.c.season_id.label("now_in"), games.c.edited_version)
        .join(games)
        .where(sheet_rows.c.league_id == tx.league_id, ~overwritten.exists())
    )
    earlier: dict[int, dict[int, AnyRow]] = defaultdict(dict)
    for digests in in_batches(list({one.digest for one in incoming})):
        for row in sorted(tx.execute(query.where(sheet_rows.c.digest.in_(digests))), key=attrgetter("id")):
            earlier[row.digest][row.game_id] = row
    taken = {one.known_id for one in incoming}
    if not earlier:
        return
    for one in incoming:
        one.imported_as = earlier[one.digest].get(one.known_id or 0)
    for same_season in (True, False):
        for one in incoming:
            # With no date to go by, another season's row may be another game.
            doubtful = not (same_season or one.given.played_at)
            if one.known_id or (doubtful and options.answer(one.given.row) == "new"):
                continue
            for game_id, row in earlier[one.digest].items():
                if game_id not in taken and (one.season_id in (row.season_id, row.now_in) or not same_season):
                    one.known_id, one.doubtful, one.imported_as = game_id, doubtful, None if doubtful else row
                    taken.add(game_id)
                    del earlier[one.digest][game_id]
                    break


class _Matching:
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
