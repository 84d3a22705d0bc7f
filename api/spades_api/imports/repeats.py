"""Telling which of a sheet's games the league has already, and how they differ."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Sequence
from datetime import date, datetime, tzinfo
from itertools import product
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import ColumnElement, or_, select

from spades_api.db.transaction import Transaction
from spades_api.games import store
from spades_api.games.models import games
from spades_api.games.stored import Lineup
from spades_api.sheets.sheet_games import SheetGame
from spades_api.sheets.values import tidied
from spades_rules import Game, Result, Round
from spades_rules.rounds import Figures

SideKey = tuple[int, ...]


class SideOutcome(NamedTuple):
    """`named_winner` is true only where the scores alone would not make this side the winner."""

    side: SideKey
    score: int | None
    forfeited: bool
    named_winner: bool


Outcome = tuple[SideOutcome, ...]


class Incoming(Struct):
    """A game of the sheet with its names looked up. `known_id` is the stored game that it repeats."""

    given: SheetGame
    lineups: tuple[Lineup, ...]
    season_id: int | None
    known_id: int | None = None


class _Trace(Struct, frozen=True, gc=False):
    """Enough of a game to match it by, so that a long season need not be held in memory."""

    season_id: int | None
    day: date | None
    outcome: Outcome
    has_id: bool
    voided: bool = False


def side_key(lineup: Lineup) -> SideKey:
    """A team is the same side whoever plays for it."""
    return (0, lineup.team_id) if lineup.team_id else tuple(sorted(lineup.player_ids))


def outcome_of(record: Game, lineups: Sequence[Lineup]) -> Outcome:
    """How each side did, whatever order the sides are in."""
    result = record.result or Result()
    forfeited, winner = result.forfeited or (), result.winner
    scores: Figures = result.final_scores or (
        [None] * len(lineups) if forfeited else [side.score for side in replace(record).scoresheet.sides]
    )
    if winner is not None and replace(record, result=replace(result, winner=None)).scoresheet.winner == winner:
        winner = None
    sides = [SideOutcome(side_key(one), scores[at], at in forfeited, at == winner) for at, one in enumerate(lineups)]
    return tuple(sorted(sides, key=lambda one: one.side))


def figures_of(rounds: Iterable[Round]) -> list[Round]:
    """Without what a sheet of bids and tricks doesn't show."""
    return [Round(round_.bids, round_.tricks, round_.blind) for round_ in rounds]


def day_of(moment: datetime | None, zone: tzinfo) -> date | None:
    return moment and moment.astimezone(zone).date()


def match_known(tx: Transaction, incoming: Sequence[Incoming], zone: tzinfo) -> None:
    """Set each `known_id`: by ID; then by day, sides and scores; then by day, sides and order of appearance."""
    seasons = {one.season_id for one in incoming}
    if not seasons:
        return
    in_seasons = games.c.league_id == tx.league_id, or_(*(games.c.season_id == season_id for season_id in seasons))
    by_id = {(one.season_id, one.given.external_id): one for one in incoming if one.given.external_id}
    if by_id:
        keyed = select(games.c.id, games.c.season_id, games.c.external_id).where(games.c.external_id.is_not(None))
        for game_id, season_id, external_id in tx.execute(keyed.where(*in_seasons)):
            if same_id := by_id.get((season_id, tidied(external_id))):
                same_id.known_id = game_id
    unknown = [one for one in incoming if one.known_id is None]
    taken = {one.known_id for one in incoming}
    candidates = [id_ for id_ in _on_the_same_days(tx, unknown, in_seasons, zone) if id_ not in taken]
    if not candidates:
        return
    free = {
        game.id: _Trace(
            game.season_id,
            day_of(game.played_at, zone),
            outcome_of(game.record, game.lineups),
            game.external_id is not None,
            game.voided,
        )
        for game in store.load_many(tx, candidates)
    }
    waiting = [(one, _trace_of(one, zone)) for one in unknown]
    for by_scores, by_day in product((True, False), repeat=2):
        _pair_up(waiting, free, by_scores=by_scores, by_day=by_day)


def _on_the_same_days(
    tx: Transaction, unknown: Sequence[Incoming], conditions: Sequence[ColumnElement[bool]], zone: tzinfo
) -> list[int]:
    """The stored games that these might repeat, in the order played. A week's sheet need not replay a long season."""
    days = {day_of(one.given.played_at, zone) for one in unknown}
    query = select(games.c.id, games.c.played_at).where(*conditions).order_by(games.c.played_at, games.c.id)
    if all(one.given.external_id for one in unknown):
        query = query.where(games.c.external_id.is_(None))
    return [id_ for id_, played_at in tx.execute(query) if None in days or day_of(played_at, zone) in days]


def _trace_of(one: Incoming, zone: tzinfo) -> _Trace:
    given = one.given
    outcome = outcome_of(given.record, one.lineups)
    return _Trace(one.season_id, day_of(given.played_at, zone), outcome, given.external_id is not None)


def _pair_up(
    waiting: Sequence[tuple[Incoming, _Trace]], free: dict[int, _Trace], *, by_scores: bool, by_day: bool
) -> None:
    def key(trace: _Trace) -> Hashable:
        sides = trace.outcome if by_scores else tuple([one.side for one in trace.outcome])
        return trace.season_id, trace.day if by_day else None, sides

    queues: dict[tuple[Hashable, bool], deque[int]] = defaultdict(deque)
    for game_id, trace in sorted(free.items(), key=lambda item: item[1].voided):
        # A void game stands only for itself: another with other scores may well be its replacement.
        if by_scores or not trace.voided:
            queues[key(trace), False].append(game_id)
        # A row with a new ID is a new game, unless the very same one is stored with no ID.
        if by_scores and not trace.has_id:
            queues[key(trace), True].append(game_id)
    for one, trace in waiting:
        if one.known_id is None and by_day == (trace.day is not None):
            queue = queues[key(trace), trace.has_id]
            while queue and one.known_id is None:
                if free.pop(game_id := queue.popleft(), None):
                    one.known_id = game_id
