"""A write only marks where the ratings went stale. The games from there on are rated later, in played order.

That is done by a read, or by a chore if it is much. Either works in turns, each rated on a snapshot and then stored.
"""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from threading import Lock, Semaphore
from typing import Any, Final, NamedTuple
from weakref import WeakValueDictionary

from sqlalchemy import ColumnElement, bindparam, select, tuple_

from spades_api.bounds import EARLIEST
from spades_api.competitors import LEAGUE_KINDS, Kind
from spades_api.db.bulk import Rows
from spades_api.db.database import Database
from spades_api.db.leagues import leagues
from spades_api.db.prepared import Prepared
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events.service import newest_seq
from spades_api.games.listing import PLAYED_ORDER, position
from spades_api.games.models import game_sides, games
from spades_api.games.stored import GameChange, OutcomesChanged, StoredGame
from spades_api.players.pairs import pair_of
from spades_api.problems import Unavailable
from spades_api.ratings.models import rating_backlogs, rating_steps
from spades_api.teams.roster import ROSTERS
from spades_rules import Status
from spades_rules.standings.records import SideResult, has_scores
from spades_rules.standings.skill import Skill, rate

_GAMES_A_TURN: Final = 500
_STALE_STEPS_A_TURN: Final = 5000
"""These bound how long a turn holds the lock, when games have been added and when they have been removed."""
_TRIES: Final = 20
_TRIES_WITHOUT_THE_LOCK: Final = 3

_OWN: Final = rating_backlogs.c.league_id == bindparam("league")
_FIND: Final = Prepared(select(rating_backlogs.c.played_at, rating_backlogs.c.game_id).where(_OWN))
_CLEAR: Final = rating_backlogs.delete().where(_OWN)
_MARK: Final = rating_backlogs.insert()
_RATED: Final = games.c.status == Status.FINISHED, games.c.ranked
_STEP_ORDER: Final = tuple_(rating_steps.c.played_at, rating_steps.c.game_id)

Point = tuple[datetime, int]

_raters: Final[WeakValueDictionary[int, Semaphore]] = WeakValueDictionary()
_raters_lock: Final = Lock()


class _Played(NamedTuple):
    point: Point
    results: Sequence[SideResult]
    members: dict[Kind, list[tuple[int, ...]]]


class _Turn(NamedTuple):
    """All that the steps from `start` up to `end` depend on. The last turn has no `end`."""

    start: Point
    end: Point | None
    games: list[_Played]
    skills: dict[Kind, dict[int, Skill]]


def on_outcomes_changed(tx: Transaction, message: OutcomesChanged) -> None:
    mark_stale(tx, first_stale(message.changes))


def first_stale(changes: Sequence[GameChange], so_far: Point | None = None) -> Point | None:
    for change in changes:
        point = min((game.played_at, game.id) for game in (change.before, change.after) if game)
        if (so_far is None or point < so_far) and _what_is_rated(change.before) != _what_is_rated(change.after):
            so_far = point
    return so_far


def mark_stale(tx: Transaction, point: Point | None) -> None:
    if point and ((start := _backlog(tx)) is None or point < start):
        _mark(tx, point)


def start_over(tx: Transaction) -> None:
    """The next read rates every game again."""
    _mark(tx, (EARLIEST, 0))


def catch_up(tx: Transaction) -> None:
    """Afterwards, the transaction sees ratings that are up to date. Its caller commits it."""
    for tried in range(_TRIES):
        if _backlog(tx) is None:
            return
        tx.release()
        with _rater_of(tx.league_id):
            _take_turns(tx)
        if tried + 1 >= _TRIES_WITHOUT_THE_LOCK and _finish_under_the_lock(tx):
            return
    detail = "Old games are changing faster than the ratings can be worked out. Send the same request again shortly."
    raise Unavailable("database_unavailable", detail, headers={"Retry-After": "2"})


def rate_long_backlogs(database: Database) -> None:
    """A chore, so that whoever first asks after an import, or after an old game is corrected, need not wait."""
    behind = select(rating_backlogs).join(leagues).where(leagues.c.deleted_at.is_(None))
    start = tuple_(rating_backlogs.c.played_at, rating_backlogs.c.game_id)
    waiting = select(games.c.id).where(games.c.league_id == rating_backlogs.c.league_id, *_RATED, start <= PLAYED_ORDER)
    is_long = waiting.limit(1).offset(_GAMES_A_TURN).scalar_subquery().is_not(None)
    with database.snapshot() as connection:
        league_ids = [row.league_id for row in connection.execute(behind.where(is_long))]
    for league_id in league_ids:
        with _rater_of(league_id), Transaction(database, league_id) as tx:
            _take_turns(tx)


def latest_skills(
    tx: Transaction, kind: Kind, whose: ColumnElement[bool], before: Point | None = None
) -> dict[int, Skill]:
    """The skills of those who have been rated, at the end of play or just before a point in it."""
    subjects, earlier = ROSTERS[kind], rating_steps.alias()
    conditions = [earlier.c.kind == kind, earlier.c.subject_id == subjects.c.id]
    if before:
        conditions.append(tuple_(earlier.c.played_at, earlier.c.game_id) < position(*before))
    last = select(earlier).where(*conditions).order_by(earlier.c.played_at.desc(), earlier.c.game_id.desc()).limit(1)
    figures = [last.with_only_columns(earlier.c[name]).label(name) for name in Skill.__struct_fields__]
    rows = tx.execute(select(subjects.c.id, *figures).where(whose))
    return {row.id: Skill(row.games, row.mu, row.sigma) for row in rows if row.games is not None}


def _what_is_rated(game: StoredGame | None) -> object:
    if game is None or not game.counts:
        return None
    results = game.side_results or ()
    return game.played_at, game.lineups, has_scores(results), [(one.place, one.forfeited) for one in results]


def _backlog(tx: Transaction) -> Point | None:
    return next(((row.played_at, row.game_id) for row in tx.rows(_FIND, league=tx.league_id)), None)


def _mark(tx: Transaction, start: Point | None) -> None:
    tx.execute(_CLEAR, league=tx.league_id)
    if start:
        tx.execute(_MARK, league_id=tx.league_id, played_at=start[0], game_id=start[1])


def _rater_of(league_id: int) -> Semaphore:
    """So that a process's readers wait for one of them to rate the games, and don't each do the same work."""
    with _raters_lock:
        return _raters.setdefault(league_id, Semaphore())


def _take_turns(tx: Transaction) -> None:
    """Until none is left or a write sets the work back, which might otherwise go on without end."""
    reached = _backlog(tx)
    while reached and (start := _backlog(tx)) and start >= reached:
        reached = _take_a_turn(tx, start)
    tx.release()


def _finish_under_the_lock(tx: Transaction) -> bool:
    """For when games finish faster than a snapshot can be taken. False if more than one turn was left."""
    if _backlog(tx):
        tx.lock()
    if start := _backlog(tx):
        turn = _read_turn(tx, start)
        _store(tx, turn, _steps(tx, turn))
        if turn.end:
            tx.commit()
            return False
    return True


def _take_a_turn(tx: Transaction, start: Point) -> Point | None:
    """Ends the transaction, and returns where the next turn should start, if there is one."""
    seq, turn = newest_seq(tx), _read_turn(tx, start)
    steps = _steps(tx, turn)
    tx.lock()
    # Another server may have taken this turn, or an earlier game may have been corrected.
    if _backlog(tx) != start:
        tx.release()
        return start
    if newest_seq(tx) != seq and (current := _read_turn(tx, start)) != turn:
        turn, steps = current, _steps(tx, current)
    _store(tx, turn, steps)
    tx.commit()
    return turn.end


def _read_turn(tx: Transaction, start: Point) -> _Turn:
    query = select(games.c.played_at, games.c.id, games.c.side_results).order_by(games.c.played_at, games.c.id)
    counted = games.c.league_id == tx.league_id, *_RATED, position(*start) <= PLAYED_ORDER
    rows = tx.execute(query.where(*counted).limit(_GAMES_A_TURN + 1)).all()
    order = rating_steps.c["played_at", "game_id"]
    stale = select(*order).where(rating_steps.c.league_id == tx.league_id, position(*start) <= _STEP_ORDER)
    beyond = [*rows[_GAMES_A_TURN:], *tx.execute(stale.order_by(*order).offset(_STALE_STEPS_A_TURN).limit(1))]
    end = min(((row[0], row[1]) for row in beyond), default=None)
    rows = [row for row in rows if end is None or (row.played_at, row.id) < end]

    side_rows = select(game_sides).where(game_sides.c.game_id.in_([row.id for row in rows]))
    ordered = tx.execute(side_rows.order_by(game_sides.c.game_id, game_sides.c.side)).all()
    sides = {game_id: list(own) for game_id, own in groupby(ordered, attrgetter("game_id"))}
    played = [
        _Played((at, id_), results, {kind: [_members(kind, side) for side in sides[id_]] for kind in LEAGUE_KINDS})
        for at, id_, results in rows
    ]
    skills = {}
    for kind in LEAGUE_KINDS:
        everyone = {id_ for game in played for side in game.members[kind] for id_ in side}
        known = latest_skills(tx, kind, ROSTERS[kind].c.id.in_(everyone), start) if everyone else {}
        skills[kind] = dict.fromkeys(everyone, Skill()) | known
    return _Turn(start, end, played, skills)


def _steps(tx: Transaction, turn: _Turn) -> Rows:
    steps: list[dict[str, Any]] = []
    for kind in LEAGUE_KINDS:
        skills = dict(turn.skills[kind])
        for game in turn.games if skills else ():
            tx.give_way()
            where = {"kind": kind, "played_at": game.point[0], "game_id": game.point[1]}
            for id_, skill in rate(game.members[kind], game.results, skills).items():
                skills[id_] = skill
                steps.append({"subject_id": id_, "games": skill.games, "mu": skill.mu, "sigma": skill.sigma, **where})
    rows = tx.bulk(rating_steps)
    rows.add(steps)
    return rows


def _store(tx: Transaction, turn: _Turn, steps: Rows) -> None:
    stale = rating_steps.c.league_id == tx.league_id, position(*turn.start) <= _STEP_ORDER
    tx.execute(rating_steps.delete().where(*stale, *([position(*turn.end) > _STEP_ORDER] if turn.end else [])))
    tx.write_bulk(steps, league_id=tx.league_id)
    _mark(tx, turn.end)


def _members(kind: Kind, side: AnyRow) -> tuple[int, ...]:
    return pair_of(side) if kind is Kind.PLAYERS else (side.team_id,) if side.team_id else ()
