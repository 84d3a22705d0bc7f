"""Working out afresh all that is stored but derived, and naming whatever differs."""

from collections.abc import Iterator, Sequence
from itertools import chain

from sqlalchemy import Table, select

from spades_api.db.database import Database
from spades_api.db.leagues import WHOLE
from spades_api.db.transaction import Transaction
from spades_api.games import store as game_store
from spades_api.games.models import games
from spades_api.leagues.models import leagues
from spades_api.standings.ledger import Ledger, Sums
from spades_api.tournament_engine import store
from spades_api.tournament_engine.judging import count_match, judge, with_outcome
from spades_api.tournament_engine.models import matches, tournaments
from spades_api.tournament_engine.state import Match
from spades_rules.formats.plan import Bracket


class Audit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.games_replayed = 0

    def faults(self) -> Iterator[str]:
        """All from one snapshot, so it can run while the server does."""
        with Transaction(self._database) as tx:
            for league_id in tx.execute(select(leagues.c.id).where(WHOLE).order_by(leagues.c.id)).scalars().all():
                tx.league_id = league_id
                yield from (f"League {league_id}: {fault}" for fault in self.league_faults(tx))

    def league_faults(self, tx: Transaction) -> Iterator[str]:
        ledger = Ledger()
        return chain(self._games(tx, ledger), _tournaments(tx, ledger), _totals(tx, ledger))

    def _games(self, tx: Transaction, ledger: Ledger) -> Iterator[str]:
        query = select(games.c.id, games.c.side_results).where(games.c.league_id == tx.league_id)
        outcomes = tx.lookup(query)
        for game in game_store.load_where(tx):
            self.games_replayed += 1
            ledger.count_game(game)
            if game.stored_status is not game.status:
                yield f"game {game.id} is stored as {game.stored_status}, but replays as {game.status}."
            elif outcomes[game.id] != game.side_results:
                yield f"game {game.id} has the outcome {outcomes[game.id]}, but replays as {game.side_results}."


def _tournaments(tx: Transaction, ledger: Ledger) -> Iterator[str]:
    for tournament in store.with_stages(tx, tx.execute(select(tournaments).filter_by(league_id=tx.league_id)).all()):
        for stage in tournament.stages:
            field = store.load_field(tx, stage.id)
            drawn = {match.id: match for match in store.load_matches(tx, matches.c.stage_id == stage.id)}
            held = {game.game_id: game for match in drawn.values() for game in match.games}
            for game in game_store.load_many(tx, list(held)):
                if with_outcome(held[game.id], game) != held[game.id]:
                    yield f"match {game.match_id} has another outcome for game {game.id} than its replay gives."
            for match in drawn.values():
                count_match(ledger, tournament, match)
                if judge(tournament, match, field).verdict != match.verdict:
                    yield f"match {match.id} has a verdict that doesn't follow from its games."
                if not _is_supplied(match, drawn):
                    yield f"match {match.id} has a side that its earlier matches don't supply."


def _is_supplied(match: Match, drawn: dict[int, Match]) -> bool:
    to_reset = match.bracket is Bracket.RESET
    return all(
        slot.entry_ids == drawn[slot.source.match_id].verdict.supplies(slot.source.place, to_reset=to_reset)
        for slot in match.slots
        if slot.source
    )


def _totals(tx: Transaction, ledger: Ledger) -> Iterator[str]:
    for table, counted in ledger.sums.items():
        keys = [column.name for column in table.primary_key]
        figures = table.c.keys()[len(keys) + 1 :]
        nothing = [0] * len(figures)
        for key, stored in _stored_then_missing(tx, table, counted, nothing):
            for figure, have, want in zip(figures, stored, counted.pop(key, nothing), strict=True):
                if have != want:
                    whose = ", ".join(f"{name} {value}" for name, value in zip(keys, key, strict=True))
                    yield f"{table.name}.{figure} is {have}, but the games give {want} ({whose})."


def _stored_then_missing(
    tx: Transaction, table: Table, counted: Sums, nothing: list[int]
) -> Iterator[tuple[tuple[object, ...], Sequence[int]]]:
    width = len(table.primary_key)
    for row in tx.execute(select(table).where(table.c.league_id == tx.league_id)):
        yield tuple(row[:width]), row[width + 1 :]
    yield from ((key, nothing) for key in list(counted))
