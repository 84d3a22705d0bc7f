"""Starting a game, or storing a whole one."""

import hashlib
from collections.abc import Sequence

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from spades_api.db.transaction import Transaction
from spades_api.games import store
from spades_api.games.inputs import NewGame
from spades_api.games.lineups import check_none_retired, resolve_lineups, seats_for
from spades_api.games.models import games
from spades_api.games.stored import Lineup, StoredGame
from spades_api.leagues.models import leagues
from spades_api.problems import Conflict
from spades_api.scoring.service import in_order, pointing_at, resolve_rules
from spades_api.seasons.service import check_open, chosen_season
from spades_rules import Game, Rules


def create_game(tx: Transaction, request: NewGame) -> tuple[StoredGame, bool]:
    """The game, and whether it is new."""
    season_id = chosen_season(tx, request.get("season_id", UNSET))
    known = find_external(tx, season_id, request.get("external_id")) or _sent_before(tx, request)
    if known is None:
        check_open(tx, season_id)
        game = _build(tx, request, season_id, tx.get(leagues, tx.league_id).rules)
        check_none_retired(tx, game.lineups)
        return store.load(tx, *store.add(tx, [game])), True

    # The request that made a game is still that game, however it has been played or corrected since.
    if known.request_hash != _hash(request):
        sent = _build(tx, request, season_id, known.record.rules, known.lineups)
        same_time = request.get("played_at") in (None, known.played_at)
        same_sides = len(sent.lineups) == len(known.lineups) and all(map(_describes, sent.lineups, known.lineups))
        if not (same_time and same_sides) or (sent.record, sent.ranked) != (known.record, known.ranked):
            raise external_id_taken(known)
    return known, False


def find_external(tx: Transaction, season_id: int | None, external_id: str | None) -> StoredGame | None:
    if external_id is None:
        return None
    return next(store.load_where(tx, games.c.external_id == external_id, games.c.season_id == season_id), None)


def _sent_before(tx: Transaction, request: NewGame) -> StoredGame | None:
    """A season may begin between an upload and its repeat. Only a date or a whole game's rounds tell it for sure."""
    if not request.get("external_id"):
        return None
    same = store.load_where(tx, games.c.external_id == request["external_id"], games.c.request_hash == _hash(request))
    return next(
        (one for one in same if request.get("played_at") or (request.get("rounds") and one.record.finished)), None
    )


def external_id_taken(known: StoredGame) -> Conflict:
    detail = f"Game {known.id} has this external_id and differs. Correct that game, or use another key."
    return Conflict("external_id_taken", detail, "/external_id", game_id=known.id)


def _build(
    tx: Transaction, request: NewGame, season_id: int | None, inherited: Rules, stored: Sequence[Lineup] = ()
) -> StoredGame:
    mode = request["mode"]
    lineups = resolve_lineups(tx, mode, request["sides"], stored)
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


def _describes(sent: Lineup, known: Lineup) -> bool:
    """A round may since have said where a team's players sit."""
    return known in (sent, replace(sent, seats_known=True))


def _hash(request: NewGame) -> str:
    hashed = dict(request)
    if (result := request.get("result")) and result.winner is None:
        # Stored hashes cover a result as these two fields. With a third, a repeat would not be known for one.
        hashed["result"] = {"final_scores": result.final_scores, "forfeited": result.forfeited}
    return hashlib.sha256(msgspec.json.encode(hashed, order="sorted")).hexdigest()
