"""Correcting who played a game, when, and under which rules."""

from collections.abc import Iterable
from typing import Any, Unpack

from msgspec.structs import replace

from spades_api.db.transaction import Transaction
from spades_api.games import store
from spades_api.games.creation import external_id_taken, find_external
from spades_api.games.inputs import GameChanges
from spades_api.games.lineups import resolve_lineups
from spades_api.games.stored import StoredGame
from spades_api.preconditions import Preconditions
from spades_api.problems import Conflict, Invalid
from spades_api.scoring.service import resolve_rules
from spades_api.seasons.service import check_open, chosen_season
from spades_rules import Game, Rules


def change_game(
    tx: Transaction, game_id: int, preconditions: Preconditions, **changes: Unpack[GameChanges]
) -> StoredGame:
    game = store.load(tx, game_id)
    if game.match_id is not None and (fixed := changes.keys() - {"played_at", "first_dealer"}):
        detail = f"The tournament sets this game's `{min(fixed)}`. Void the game, and start it again from its match."
        raise Conflict("set_by_tournament", detail, f"/{min(fixed)}", options=sorted(fixed))
    after = _changed(tx, game, changes)
    if after == game:
        return game
    preconditions.check(game.valid_versions, required=True)
    if after.season_id != game.season_id:
        check_open(tx, after.season_id)
    known = find_external(tx, after.season_id, after.external_id)
    if known and known.id != game.id:
        raise external_id_taken(known)
    facts = _facts(game, changes), _facts(after, changes)
    return store.save(tx, game, after, "changed", facts, void_dependents=preconditions.void_dependents)


def _changed(tx: Transaction, game: StoredGame, changes: GameChanges) -> StoredGame:
    record = game.record
    fields = {name: value for name, value in changes.items() if name in ("played_at", "ranked", "external_id")}
    if "season_id" in changes:
        fields["season_id"] = chosen_season(tx, changes["season_id"])
    if "sides" in changes:
        fields["lineups"] = lineups = resolve_lineups(tx, record.table.mode, changes["sides"], game.lineups)
        if len(lineups) != record.table.sides:
            raise Invalid(
                "wrong_side_count",
                f"This game has {record.table.sides} sides.",
                "/sides",
                least=record.table.sides,
                most=record.table.sides,
            )
    if "rules" in changes or "first_dealer" in changes:
        rules = resolve_rules(record.rules, changes.get("rules"))
        fields["record"] = _entered_again(record, rules, changes.get("first_dealer", record.table.first_dealer))
    return replace(game, **fields)


def _entered_again(record: Game, rules: Rules, first_dealer: int) -> Game:
    """Under other rules, every round must be checked anew."""
    table = record.table
    again = Game.start(table.mode, rules, seats=table.seats, first_dealer=first_dealer, rounds=record.rounds)
    if record.bidding and record.bidding.bids and not again.finished:
        again = again.place_bids(record.bidding.bids, record.bidding.blind)
    return replace(again, last_round=record.last_round, result=record.result)


def _facts(game: StoredGame, names: Iterable[str]) -> dict[str, Any]:
    inner = {"sides": game.lineups, "rules": game.record.rules, "first_dealer": game.record.table.first_dealer}
    return {name: inner[name] if name in inner else getattr(game, name) for name in names}
