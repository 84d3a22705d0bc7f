"""Starting a game, or storing a whole one."""

import hashlib

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from spades_api.db.transaction import Transaction
from spades_api.games import store
from spades_api.games.inputs import NewGame
from spades_api.games.lineups import resolve_lineups, seats_for
from spades_api.games.models import games
from spades_api.games.stored import StoredGame
from spades_api.leagues.models import leagues
from spades_api.problems import Conflict
from spades_api.scoring.service import in_order, pointing_at, resolve_rules
from spades_api.seasons.service import check_open, chosen_season
from spades_rules import Game, Rules


def create_game(tx: Transaction, request: NewGame) -> tuple[StoredGame, bool]:
    """The game, and whether it is new."""
    season_id = chosen_season(tx, request.get("season_id", UNSET))
    known = find_external(tx, season_id, request.get("external_id"))
    if known is None:
        check_open(tx, season_id)
        game = _build(tx, request, season_id, tx.get(leagues, tx.league_id).rules)
        return store.load(tx, *store.add(tx, [game])), True

    # The request that made a game is still that game, however it has been played or corrected since.
    if known.request_hash != _hash(request):
        sent = _build(tx, request, season_id, known.record.rules)
        same_time = request.get("played_at") in (None, known.played_at)
        if not same_time or (sent.record, sent.lineups, sent.ranked) != (known.record, known.lineups, known.ranked):
            raise external_id_taken(known)
    return known, False


def find_external(tx: Transaction, season_id: int | None, external_id: str | None) -> StoredGame | None:
    if external_id is None:
        return None
    return next(store.load_where(tx, games.c.external_id == external_id, games.c.season_id == season_id), None)


def external_id_taken(known: StoredGame) -> Conflict:
    detail = f"Game {known.id} has this external_id and differs. Correct that game, or use another key."
    return Conflict("external_id_taken", detail, "/external_id")


def _build(tx: Transaction, request: NewGame, season_id: int | None, inherited: Rules) -> StoredGame:
    mode = request["mode"]
    lineups = resolve_lineups(tx, mode, request["sides"])
    record = Game.start(
        mode,
        resolve_rules(inherited, request.get("rules")),
        seats=seats_for(mode, lineups),
        first_dealer=request.get("first_dealer"),
        rounds=in_order(request.get("rounds", ())),
    )
    if request.get("result"):
        with pointing_at("/result"):
            record = record.with_result(request["result"])
    game = StoredGame(record=record, lineups=lineups, season_id=season_id, ranked=request.get("ranked", True))
    if request.get("external_id"):
        game = replace(game, external_id=request["external_id"], request_hash=_hash(request))
    return replace(game, played_at=request.get("played_at") or game.played_at)


def _hash(request: NewGame) -> str:
    return hashlib.sha256(msgspec.json.encode(request, order="sorted")).hexdigest()
