"""Keeping totals. A change takes out what a game added and puts in what it adds now, so none needs a recount."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import permutations
from operator import add, sub
from typing import Any

from msgspec.structs import astuple
from sqlalchemy import Table
from sqlalchemy.dialects import postgresql, sqlite

from spades_api.competitors import LEAGUE_KINDS, Kind
from spades_api.db.bulk import Rows
from spades_api.db.paging import in_batches
from spades_api.db.prepared import Prepared
from spades_api.db.transaction import Transaction
from spades_api.games.stored import GameChange, OutcomesChanged, StoredGame
from spades_api.seasons.service import SeasonAdopting
from spades_api.standings.models import pair_totals, totals
from spades_rules import Mode
from spades_rules.standings.conduct import Conduct, conduct
from spades_rules.standings.records import Meetings, Record, SideResult

Sums = dict[tuple[Any, ...], list[int]]
"""Figures in the order of their table's columns, by its primary key."""

Participant = tuple[int, int, Conduct]
"""A competitor's id, its side, and how it played."""


class Ledger:
    """Amounts to be added to the stored totals."""

    def __init__(self) -> None:
        self.sums: dict[Table, Sums] = {totals: {}, pair_totals: {}}

    def count_changes(self, changes: Sequence[GameChange]) -> None:
        for change in changes:
            if change.before:
                self.count_game(change.before, -1)
            self.count_game(change.after)

    def count_game(self, game: StoredGame, sign: int = 1) -> None:
        if not game.counts:
            return
        record, table = game.record, game.record.table
        teams, players = [], []
        for side, lineup in enumerate(game.lineups):
            seats = range(side, table.seats, table.sides)
            if lineup.team_id:
                teams.append((lineup.team_id, side, conduct(record, side, seats)))
            for player_id, seat in zip(lineup.player_ids, seats, strict=False):
                own_seats = [seat] if lineup.seats_known or len(seats) == 1 else []
                players.append((player_id, side, conduct(record, side, own_seats)))
        side_results = dict(enumerate(game.side_results or ()))
        for kind, participants in ((Kind.TEAMS, teams), (Kind.PLAYERS, players)):
            self.count(kind, game.season_id or 0, table.mode, participants, side_results, sign)

    def count(
        self,
        kind: Kind,
        scope_id: int,
        mode: Mode,
        participants: Sequence[Participant],
        side_results: Mapping[int, SideResult],
        sign: int = 1,
    ) -> None:
        for subject_id, side, played in participants:
            figures = astuple(Record.of(side_results[side])) + astuple(played)
            _add(self.sums[totals], (kind, subject_id, scope_id, mode), figures, sign)
        for (subject_id, side, _), (other_id, other_side, _) in permutations(participants, 2):
            if meeting := Meetings.of(side_results[side], side_results[other_side], partners=side == other_side):
                _add(self.sums[pair_totals], (kind, subject_id, other_id, scope_id, mode), astuple(meeting), sign)

    def as_rows(self, tx: Transaction) -> list[Rows]:
        """For a long list of amounts, in place of `post`. They lack only their `league_id`."""
        written = []
        for table, sums in self.sums.items():
            written.append(rows := tx.bulk(table, "add"))
            names = [column.name for column in table.c if column.name != "league_id"]
            # In the order of the table's key, so that each of its pages is visited once.
            for keys in in_batches(sorted(sums)):
                columns = zip(*[(*key, *sums[key]) for key in keys], strict=True)
                rows.add_columns(dict(zip(names, columns, strict=True)))
        return written

    def post(self, tx: Transaction) -> None:
        for table, sums in self.sums.items():
            statement, names = _accumulate(table, tx.connection.dialect.name), table.c.keys()
            # Sums that cancel out are written too, since writing totals is what moves the standings' version.
            for batch in in_batches(list(sums.items())):
                rows = [dict(zip(names, (*key, tx.league_id, *figures), strict=True)) for key, figures in batch]
                tx.write(statement, *rows)


def on_outcomes_changed(tx: Transaction, message: OutcomesChanged) -> None:
    ledger = Ledger()
    ledger.count_changes(message.changes)
    ledger.post(tx)


def on_season_adopting(tx: Transaction, message: SeasonAdopting) -> None:
    """The season has no totals of its own to add these to, so they move whole, and no game is replayed."""
    for table in (totals, pair_totals):
        unplaced = table.c.league_id == tx.league_id, table.c.kind.in_(LEAGUE_KINDS), table.c.scope_id == 0
        tx.execute(table.update().where(*unplaced).values(scope_id=message.season_id))


def _add(sums: Sums, key: tuple[Any, ...], figures: Sequence[int], sign: int) -> None:
    held = sums.get(key) or [0] * len(figures)
    sums[key] = list(map(add if sign > 0 else sub, held, figures))


@cache
def _accumulate(table: Table, dialect: str) -> Prepared:
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    figures = [column for column in table.c if not column.primary_key and column.name != "league_id"]
    added = {column.name: column + insert.excluded[column.name] for column in figures}
    return Prepared(insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=added))
