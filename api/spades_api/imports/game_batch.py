"""Many games added, changed or removed at once. All is worked out and encoded first, so `write` has only to send it.

This does for a batch what `games.store` and its listeners do for one game. None of the games is a tournament's, so
only the totals and the ratings need to hear of them.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any, Final

from msgspec.structs import replace

from spades_api.db.paging import in_batches
from spades_api.db.sequences import reserve_ids
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.events.models import events as event_log
from spades_api.games import store
from spades_api.games.models import game_sides, games
from spades_api.games.stored import GameChange, StoredGame
from spades_api.ratings import backlog
from spades_api.standings.ledger import Ledger

_ABOUT: Final = ("played_at", "ranked", "external_id")
_HELD: Final = 500
"""Games are encoded so many at a time, and their scoresheets are then let go."""


class GameBatch:
    """Until they are written, new games go by their place in the batch."""

    def __init__(self, tx: Transaction) -> None:
        self._tx = tx
        self._held: list[GameChange] = []
        self._new, self._new_sides = tx.bulk(games), tx.bulk(game_sides)
        self._changed, self._changed_sides = tx.bulk(games, "replace"), tx.bulk(game_sides)
        self._created, self._edits = events.Pending(tx), events.Pending(tx)
        self._ledger = Ledger()
        self._stale_from: tuple[datetime, int] | None = None
        self.removed: list[int] = []

    @property
    def changed(self) -> list[int]:
        return self._changed.columns.get("id", [])

    def add(self, game: StoredGame) -> None:
        """Its lineups and season must have been checked."""
        self._hold(GameChange(None, store.timed(game)))

    def change(self, before: StoredGame, after: StoredGame) -> None:
        self._hold(GameChange(before, store.edited(before, after)))

    def remove(self, game: StoredGame) -> None:
        self.removed.append(game.id)
        self._count([GameChange(game, replace(game, voided=True))])

    def close(self) -> None:
        """Finish the working-out, and refuse if the league has no room for it."""
        self._encode()
        self._edits.add("game.removed", [(game_id, None, None) for game_id in self.removed])
        self._totals = self._ledger.as_rows(self._tx)
        self._ledger = Ledger()
        self._tx.check_room(games, len(self._new))
        self._tx.check_room(event_log, len(self._created.rows) + len(self._edits.rows))

    def write(self, import_id: int | None = None) -> Sequence[int]:
        """Returns the ids of the new games."""
        tx = self._tx
        shared = {"league_id": tx.league_id, "changed_seq": events.newest_seq(tx) + 1}
        for batch in in_batches(self.removed):
            tx.execute(games.delete().where(games.c.id.in_(batch)))
        for batch in in_batches(sorted(set(self._changed_sides.columns.get("game_id", ())))):
            tx.execute(game_sides.delete().where(game_sides.c.game_id.in_(batch)))
        tx.write_bulk(self._changed, **shared)
        tx.write_bulk(self._changed_sides)
        self._edits.write(import_id)

        ids = self._new.columns["id"] = reserve_ids(tx.connection, games, len(self._new))
        for rows, name in ((self._new_sides, "game_id"), (self._created.rows, "subject_id")):
            rows.columns[name] = [ids[place] for place in rows.columns.get(name, ())]
        tx.write_bulk(self._new, **shared)
        tx.write_bulk(self._new_sides)
        self._created.write(import_id)

        for rows in self._totals:
            tx.write_bulk(rows, league_id=tx.league_id)
        backlog.mark_stale(tx, self._stale_from)
        return ids

    def _hold(self, change: GameChange) -> None:
        self._held.append(change)
        if len(self._held) == _HELD:
            self._encode()

    def _encode(self) -> None:
        changes, self._held = self._held, []
        self._count(changes)
        new = list(enumerate([change.after for change in changes if not change.before], len(self._new)))
        self._new.add([store.columns_of(game) for _, game in new])
        self._new_sides.add([row for place, game in new for row in store.side_rows(place, game)])
        self._created.add("game.created", [(place, None, store.creation_facts(game)) for place, game in new])
        _add_milestones(self._created, [(place, store.milestone(None, game)) for place, game in new])

        edits = [(change.before, change.after) for change in changes if change.before]
        self._changed.add([{"id": after.id, **store.columns_of(after)} for _, after in edits])
        reseated = [after for before, after in edits if after.lineups != before.lineups]
        self._changed_sides.add([row for game in reseated for row in store.side_rows(game.id, game)])
        self._edits.add("game.changed", [(after.id, _facts(before), _facts(after)) for before, after in edits])
        _add_milestones(self._edits, [(new.id, store.milestone(old.stored_status, new)) for old, new in edits])

    def _count(self, changes: Sequence[GameChange]) -> None:
        self._ledger.count_changes(changes)
        self._stale_from = backlog.first_stale(changes, self._stale_from)


def _add_milestones(pending: events.Pending, reached: Sequence[tuple[int, str | None]]) -> None:
    by_kind = defaultdict(list)
    for game_id, kind in reached:
        if kind:
            by_kind[kind].append((game_id, None, None))
    for kind, own in by_kind.items():
        pending.add(kind, own)


def _facts(game: StoredGame) -> dict[str, Any]:
    return {**(store.creation_facts(game) or {}), **{name: getattr(game, name) for name in _ABOUT}}
