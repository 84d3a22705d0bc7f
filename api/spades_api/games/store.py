"""Reading and writing games. Every write comes through here, so none can skip the log or the listeners."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any, Final

import msgspec
from msgspec.structs import replace
from sqlalchemy import ColumnElement, bindparam, func, select

from spades_api.db.columns import now
from spades_api.db.paging import in_batches
from spades_api.db.prepared import Prepared
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events import service as events
from spades_api.games import record_text
from spades_api.games.models import game_sides, games
from spades_api.games.stored import GameChange, Lineup, Names, OutcomesChanged, StoredGame
from spades_api.players.models import players
from spades_api.players.pairs import pair_columns, pair_of
from spades_api.problems import Conflict, NotFound
from spades_api.seasons.service import SeasonAdopting
from spades_api.teams.models import teams
from spades_rules import Round, Status

_TAKEN_BACK: Final = msgspec.json.Decoder(tuple[tuple[int, Round], ...])
_PLAIN_COLUMNS: Final = (
    "season_id", "version", "ranked", "played_at", "created_at", "external_id", "request_hash", "match_id",
    "clock_ends_at", "finished_at", "updated_at", "edited_version", "tournament_id", "room_clock",
)  # fmt: skip
_BATCH: Final = 200

_partners: Final = players.alias("partners")
_GAMES_WITH_SIDES: Final = (
    select(games.c.id, game_sides.c.team_id, game_sides.c.player_id, game_sides.c.partner_id, game_sides.c.seats_known)
    .add_columns(teams.c.name.label("team"), players.c.name.label("player"), _partners.c.name.label("partner"))
    .add_columns(games.c.league_id, games.c.status, games.c.record, games.c.taken_back, *games.c[_PLAIN_COLUMNS])
    .select_from(
        games.join(game_sides)
        .outerjoin(teams, teams.c.id == game_sides.c.team_id)
        .outerjoin(players, players.c.id == game_sides.c.player_id)
        .outerjoin(_partners, _partners.c.id == game_sides.c.partner_id)
    )
    .order_by(games.c.id, game_sides.c.side)
)
_ONE: Final = Prepared(_GAMES_WITH_SIDES.where(games.c.id == bindparam("game_id")))
_SEVERAL: Final = _GAMES_WITH_SIDES.where(games.c.id.in_(bindparam("game_ids", expanding=True)))
_ADD_SIDES: Final = Prepared(game_sides.insert())
_SAVE: Final = Prepared(games.update().where(games.c.id == bindparam("game_id")).values(changed_seq=events.NEXT_SEQ))


def load(tx: Transaction, game_id: int) -> StoredGame:
    rows = tx.rows(_ONE, game_id=game_id)
    if not rows or (game := _from_rows(rows)).league_id != tx.league_id:
        raise NotFound("game")
    return game


def load_many(tx: Transaction, game_ids: Sequence[int]) -> Iterator[StoredGame]:
    """In the order given, a batch at a time, so that any number can be read in bounded memory."""
    for batch in in_batches(game_ids, _BATCH):
        rows = tx.execute(_SEVERAL, game_ids=batch).all()
        by_id = {game_id: list(sides) for game_id, sides in groupby(rows, attrgetter("id"))}
        yield from (_from_rows(by_id[game_id]) for game_id in batch)


def load_where(tx: Transaction, *conditions: ColumnElement[bool]) -> Iterator[StoredGame]:
    """The league's games that meet the conditions, in the order played."""
    query = select(games.c.id).where(games.c.league_id == tx.league_id, *conditions)
    return load_many(tx, tx.execute(query.order_by(games.c.played_at, games.c.id)).scalars().all())


def add(tx: Transaction, new_games: Sequence[StoredGame]) -> list[int]:
    """Store games whose lineups and season have been checked, and return their ids."""
    new_games = [timed(game) for game in new_games]
    next_seq = events.newest_seq(tx) + 1
    ids = tx.insert_many(games, [columns_of(game) | {"changed_seq": next_seq} for game in new_games])
    added = [replace(game, id=id_, league_id=tx.league_id) for id_, game in zip(ids, new_games, strict=True)]
    tx.write(_ADD_SIDES, *(row for game in added for row in side_rows(game.id, game)))
    events.log_many(tx, "game.created", [(game.id, None, creation_facts(game)) for game in added])
    _log_milestones(tx, [(None, game) for game in added])
    tx.tell(OutcomesChanged([GameChange(None, game) for game in added]))
    return ids


def save(
    tx: Transaction,
    before: StoredGame,
    after: StoredGame,
    kind: str,
    facts: tuple[events.Facts, events.Facts] = (None, None),
    *,
    void_dependents: bool = False,
) -> StoredGame:
    """Store a change as the event `game.{kind}`."""
    after = edited(before, after)
    old, new = _plain_columns(before) | {"status": before.stored_status}, columns_of(after)
    # An index is rewritten whenever one of its columns is set, even to the value that it had.
    changed = {name: value for name, value in new.items() if name not in old or old[name] != value}
    tx.write(_SAVE, {"game_id": after.id, "league": tx.league_id, **changed})
    if after.lineups != before.lineups:
        tx.execute(game_sides.delete().where(game_sides.c.game_id == after.id))
        tx.write(_ADD_SIDES, *side_rows(after.id, after))
        after = load(tx, after.id)
    events.log(tx, f"game.{kind}", after.id, before=facts[0], after=facts[1])
    _log_milestones(tx, [(before.stored_status, after)])
    if Status.FINISHED in (before.stored_status, after.status) or after.voided != before.voided:
        tx.tell(OutcomesChanged([GameChange(before, after)], void_dependents))
    return after


def change_lineups(tx: Transaction, game_ids: Sequence[int], changed: Callable[[Lineup], Lineup]) -> None:
    """Store what `save` would for each game, but many at once, so that the lock is held far more briefly."""
    for batch in in_batches(game_ids):
        edits = [(game, replace(game, lineups=tuple(map(changed, game.lineups)))) for game in load_many(tx, batch)]
        tx.execute(game_sides.delete().where(game_sides.c.game_id.in_(batch)))
        tx.write(_ADD_SIDES, *(row for _, after in edits for row in side_rows(after.id, after)))
        facts = [(before.id, {"sides": before.lineups}, {"sides": after.lineups}) for before, after in edits]
        events.log_many(tx, "game.changed", facts)
        renew(tx, games.c.id.in_(batch), edited_version=games.c.version + 1)
        if finished := [GameChange(before, after) for before, after in edits if after.status is Status.FINISHED]:
            tx.tell(OutcomesChanged(finished))


def remove(tx: Transaction, game_ids: Sequence[int]) -> None:
    """Delete games that are in no tournament. To the listeners it is as if they had been voided."""
    for batch in in_batches(game_ids):
        tx.tell(OutcomesChanged([GameChange(game, replace(game, voided=True)) for game in load_many(tx, batch)]))
        tx.execute(games.delete().where(games.c.id.in_(batch)))
        events.log_many(tx, "game.removed", [(game_id, None, None) for game_id in batch])


def renew(tx: Transaction, *conditions: ColumnElement[bool], **values: Any) -> None:
    """For games whose answers have changed without an edit. Call it after logging the event that says why.

    Polls and mirrors see a new version. The older ones stay good for `If-Match`, so no table is interrupted.
    """
    renewed = {"version": games.c.version + 1, "changed_seq": events.newest_seq(tx), "updated_at": now()}
    tx.execute(games.update().where(*conditions).values(renewed | values))


def recount(tx: Transaction) -> Iterator[StoredGame]:
    """Each of the league's games, with what follows from its record stored afresh. No listener is told.

    Any scoresheet may read differently, so all are renewed. Only a different outcome counts for `updated_at`.
    """
    own = games.c.league_id == tx.league_id
    outcomes = tx.lookup(select(games.c.id, games.c.side_results).where(own))
    if outcomes:
        events.log(tx, "league.recounted", tx.league_id)
        renew(tx, own, updated_at=games.c.updated_at)
    for game in load_where(tx):
        before = {"status": game.stored_status, "side_results": outcomes[game.id]}
        after = {"status": game.status, "side_results": game.side_results}
        if after != before:
            tx.update(games, game.id, **after, finished_at=timed(game).finished_at, updated_at=now())
            events.log(tx, "game.recounted", game.id, before=before, after=after)
            _log_milestones(tx, [(game.stored_status, game)])
        yield game


def on_season_adopting(tx: Transaction, message: SeasonAdopting) -> None:
    unplaced = games.c.league_id == tx.league_id, games.c.season_id.is_(None)
    # The unique index doesn't cover games that have no season.
    keyed = select(func.min(games.c.id).label("first"), func.max(games.c.id).label("last"))
    repeated = keyed.where(*unplaced, games.c.external_id.is_not(None)).group_by(games.c.external_id)
    if clash := tx.execute(repeated.having(func.count() > 1)).first():
        detail = f"Games {clash.first} and {clash.last} have the same external_id. Give one of them another."
        raise Conflict("external_id_taken", detail, "/adopt_games", game_id=clash.first)
    renew(tx, *unplaced, season_id=message.season_id)


def edited(before: StoredGame, after: StoredGame) -> StoredGame:
    """The game as it is to be stored after an edit."""
    version = before.version + 1
    return replace(timed(after), version=version, edited_version=version, stored_status=after.status, updated_at=now())


def milestone(was: Status | None, game: StoredGame) -> str | None:
    """The event for a game that had this status. One that is voided is not reopened: nobody can play on."""
    if was is not Status.FINISHED:
        return "game.finished" if game.status is Status.FINISHED else None
    return None if game.status in (Status.FINISHED, Status.VOID) else "game.reopened"


def _log_milestones(tx: Transaction, changes: Sequence[tuple[Status | None, StoredGame]]) -> None:
    for was, game in changes:
        if kind := milestone(was, game):
            events.log(tx, kind, game.id)


def timed(game: StoredGame) -> StoredGame:
    """A correction leaves the time that a game ended as it was, unless it reopens the game."""
    finished_at = (game.finished_at or now()) if game.record.finished else None
    return game if finished_at is game.finished_at else replace(game, finished_at=finished_at)


def _from_rows(rows: Sequence[AnyRow]) -> StoredGame:
    game = rows[0]
    return StoredGame(
        id=game.id,
        league_id=game.league_id,
        record=record_text.from_text(game.record),
        taken_back=_TAKEN_BACK.decode(game.taken_back),
        voided=game.status == Status.VOID,
        stored_status=Status(game.status),
        lineups=tuple([Lineup(side.team_id, pair_of(side), side.seats_known) for side in rows]),
        names=tuple([Names(side.team, tuple(filter(None, (side.player, side.partner)))) for side in rows]),
        **_plain_columns(game),
    )


def _plain_columns(game: StoredGame | AnyRow) -> dict[str, Any]:
    return {name: getattr(game, name) for name in _PLAIN_COLUMNS}


def columns_of(game: StoredGame) -> dict[str, Any]:
    return _plain_columns(game) | {
        "mode": game.record.table.mode,
        "status": game.status,
        "side_results": game.side_results,
        "taken_back": msgspec.json.encode(game.taken_back).decode(),
        "record": record_text.as_text(game.record),
    }


def side_rows(game_id: int, game: StoredGame) -> Iterable[dict[str, Any]]:
    for side, lineup in enumerate(game.lineups):
        who = {"team_id": lineup.team_id, "seats_known": lineup.seats_known, **pair_columns(lineup.player_ids)}
        yield {"game_id": game_id, "side": side, **who}


def creation_facts(game: StoredGame) -> events.Facts:
    return {"sides": game.lineups, "rounds": game.record.rounds, "result": game.record.result}
