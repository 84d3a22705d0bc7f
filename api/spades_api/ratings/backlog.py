"""A write only marks where the ratings went stale. A read rates the games from there on, in played order."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import Any, Final

from sqlalchemy import ColumnElement, bindparam, select, tuple_

from spades_api.bounds import EARLIEST
from spades_api.competitors import LEAGUE_KINDS, Kind
from spades_api.db.prepared import Prepared
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.games.listing import PLAYED_ORDER, position
from spades_api.games.models import game_sides, games
from spades_api.games.stored import OutcomesChanged, StoredGame
from spades_api.players.pairs import pair_of
from spades_api.ratings.models import rating_backlogs, rating_steps
from spades_api.teams.roster import ROSTERS
from spades_rules import Status
from spades_rules.standings.records import has_scores
from spades_rules.standings.skill import Skill, rate

_GAMES_A_TURN: Final = 250
"""A long backlog is worked off in turns, so that tables can post their rounds in between."""

_OWN: Final = rating_backlogs.c.league_id == bindparam("league")
_FIND: Final = Prepared(select(rating_backlogs.c.played_at, rating_backlogs.c.game_id).where(_OWN))
_CLEAR: Final = rating_backlogs.delete().where(_OWN)
_MARK: Final = rating_backlogs.insert()
_STEP_ORDER: Final = tuple_(rating_steps.c.played_at, rating_steps.c.game_id)

Point = tuple[datetime, int]


def on_outcomes_changed(tx: Transaction, message: OutcomesChanged) -> None:
    stale = [
        (game.played_at, game.id)
        for change in message.changes
        if _what_is_rated(change.before) != _what_is_rated(change.after)
        for game in (change.before, change.after)
        if game
    ]
    if stale and ((start := _backlog(tx)) is None or min(stale) < start):
        _mark(tx, min(stale))


def start_over(tx: Transaction) -> None:
    """The next read rates every game again."""
    _mark(tx, (EARLIEST, 0))


def catch_up(tx: Transaction) -> None:
    """Afterwards, the transaction sees ratings that are up to date. Its caller commits it."""
    if _backlog(tx) is None:
        return
    tx.lock()
    while (start := _backlog(tx)) is not None and _rate_a_turn(tx, start):
        tx.commit()
        tx.lock()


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


def _rate_a_turn(tx: Transaction, start: Point) -> bool:
    """Whether more is left."""
    counted = games.c.league_id == tx.league_id, games.c.status == Status.FINISHED, games.c.ranked
    query = select(games.c.played_at, games.c.id, games.c.side_results).where(
        *counted, position(*start) <= PLAYED_ORDER
    )
    rows = tx.execute(query.order_by(games.c.played_at, games.c.id).limit(_GAMES_A_TURN + 1)).all()
    turn, end = rows[:_GAMES_A_TURN], (rows[-1].played_at, rows[-1].id) if len(rows) > _GAMES_A_TURN else None

    stale: list[ColumnElement[bool]] = [rating_steps.c.league_id == tx.league_id, position(*start) <= _STEP_ORDER]
    tx.execute(rating_steps.delete().where(*stale, *([position(*end) > _STEP_ORDER] if end else [])))
    side_rows = select(game_sides).where(game_sides.c.game_id.in_([game.id for game in turn]))
    ordered = tx.execute(side_rows.order_by(game_sides.c.game_id, game_sides.c.side)).all()
    sides = {game_id: list(own) for game_id, own in groupby(ordered, attrgetter("game_id"))}
    for kind in LEAGUE_KINDS:
        tx.execute_many(rating_steps.insert(), list(_steps(tx, kind, start, turn, sides)))
    _mark(tx, end)
    return end is not None


def _steps(
    tx: Transaction, kind: Kind, start: Point, turn: Sequence[AnyRow], sides: dict[int, list[AnyRow]]
) -> Iterator[dict[str, Any]]:
    members = {game_id: [_members(kind, side) for side in own] for game_id, own in sides.items()}
    everyone = {id_ for own in members.values() for side in own for id_ in side}
    skills = dict.fromkeys(everyone, Skill()) | latest_skills(tx, kind, ROSTERS[kind].c.id.in_(everyone), start)
    for game in turn:
        for id_, skill in rate(members[game.id], game.side_results, skills).items():
            skills[id_] = skill
            where = {"league_id": tx.league_id, "played_at": game.played_at, "game_id": game.id}
            yield {"kind": kind, "subject_id": id_, "games": skill.games, "mu": skill.mu, "sigma": skill.sigma, **where}


def _members(kind: Kind, side: AnyRow) -> tuple[int, ...]:
    return pair_of(side) if kind is Kind.PLAYERS else (side.team_id,) if side.team_id else ()
