from typing import Final

from spades_api.access import service as access
from spades_api.access.guard import LEAGUE, requires
from spades_api.access.routes import answers_with_secret
from spades_api.access.schemas import NewLinkSchema
from spades_api.access.views import IssuedTokenView
from spades_api.actor import SCORERS, Role
from spades_api.db.transaction import Transaction
from spades_api.games import creation, editing, endings, listing, rounds, schemas, store
from spades_api.games.guards import CHANGE_REFUSED, GAME, WOULD_VOID, with_preconditions
from spades_api.games.inputs import (
    AllRounds,
    BidsInput,
    GameChanges,
    GameListInput,
    NewGame,
    NextRound,
    TimeCall,
)
from spades_api.games.rule_sheets import game_sheet
from spades_api.games.views import GameListView, GameView, game_view
from spades_api.preconditions import Preconditions
from spades_api.problems import Forbidden, Invalid, NotFound
from spades_api.rest.answers import Unchanged, answers, made
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.context import public_url
from spades_api.rest.etags import versioned
from spades_api.scoring.inputs import NumberedRound, SheetOptions
from spades_api.scoring.schemas import NewResultSchema, RoundSchema, SheetQuery
from spades_api.scoring.service import in_order, sheet_view
from spades_api.scoring.views import RuleSheetView
from spades_rules import Result, Round
from spades_rules.scoresheet import ScoredRound

blp: Final = Blueprint("games", "Stored games: their rounds, results and corrections.")

_scores: Final = requires(Role.SCOREKEEPER, GAME, also=SCORERS)
_follows: Final = requires(Role.VIEWER, GAME, also=SCORERS)


def read_game(tx: Transaction, game_id: int) -> GameView:
    return game_view(store.load(tx, game_id))


@blp.post("/leagues/<id:league_id>/games")
@requires(Role.SCOREKEEPER, LEAGUE)
@blp.body(schemas.NewGameSchema)
@answers(
    GameView,
    location="/v1/games/{0.id}",
    reread=read_game,
    repeatable=True,
    conflict="`external_id_taken`: a different game has this key. `retired`: a player has retired. `season_closed`.",
)
def create_game(tx: Transaction, body: NewGame, league_id: int) -> GameView | Unchanged[GameView]:
    """Start a game, or store a whole one

    With `rounds` or a `result`, all of it is stored or none. With an `external_id`, it is safe to repeat.
    """
    game, new = creation.create_game(tx, body)
    return made(game_view(game), new=new)


@blp.get("/leagues/<id:league_id>/games")
@requires(Role.VIEWER, LEAGUE)
@blp.query(schemas.GameQuery)
@answers(GameListView, gone="`history_lost`: a restore has undone `changed_after`. Begin again from 0.")
def list_games(tx: Transaction, query: GameListInput, league_id: int) -> GameListView:
    """List games, the latest played first

    With `changed_after`, it lists those whose answer has changed since, void ones too, and the last page gives
    `next_after`. A game that is removed for good is told by the event `game.removed`.
    """
    return listing.list_games(tx, **query)


@blp.get("/games/<id:game_id>")
@_follows
@versioned
@answers(GameView)
def get_game(tx: Transaction, game_id: int) -> GameView:
    """Read a game"""
    return read_game(tx, game_id)


@blp.patch("/games/<id:game_id>")
@requires(Role.SCOREKEEPER, GAME)
@with_preconditions(blp)
@blp.body(schemas.GameChangesSchema)
@answers(GameView, conflict="`set_by_tournament`, `season_closed`, `external_id_taken`.")
def change_game(tx: Transaction, preconditions: Preconditions, body: GameChanges, game_id: int) -> GameView:
    """Correct who played a game, when, or under which rules"""
    return game_view(editing.change_game(tx, game_id, preconditions, **body))


@blp.delete("/games/<id:game_id>")
@requires(Role.SCOREKEEPER, GAME)
@with_preconditions(blp)
@answers(GameView, conflict=WOULD_VOID)
def void_game(tx: Transaction, preconditions: Preconditions, game_id: int) -> GameView:
    """Void a game

    It leaves the standings, and can still be read and restored.
    """
    return game_view(endings.set_voided(tx, game_id, preconditions, voided=True))


@blp.post("/games/<id:game_id>/restore")
@requires(Role.SCOREKEEPER, GAME)
@with_preconditions(blp)
@answers(GameView, reread=read_game, conflict=f"`game_replaced`: its match has moved on without it. {WOULD_VOID}")
def restore_game(tx: Transaction, preconditions: Preconditions, game_id: int) -> GameView:
    """Restore a voided game"""
    return game_view(endings.set_voided(tx, game_id, preconditions, voided=False))


@blp.post("/games/<id:game_id>/remove")
@requires(Role.ORGANIZER, GAME)
@with_preconditions(blp)
@answers(None, conflict="`game_not_void`. `in_use`: it belongs to a tournament's match.")
def remove_game(tx: Transaction, preconditions: Preconditions, game_id: int) -> None:
    """Remove a void game for good

    Its `external_id` is free again. The event log keeps its history.
    """
    endings.remove_game(tx, game_id, preconditions)


@blp.delete("/games/<id:game_id>/start")
@_scores
@with_preconditions(blp)
@answers(GameView, conflict=f"`not_of_a_match`, `game_has_scores`. {WOULD_VOID}")
def take_back_start(tx: Transaction, preconditions: Preconditions, game_id: int) -> GameView:
    """Take back the start of a match's game

    It must have no rounds and no result. It is voided, and starting again makes a new game with a new clock.
    """
    return game_view(endings.take_back_start(tx, game_id, preconditions))


@blp.post("/games/<id:game_id>/rounds")
@_scores
@with_preconditions(blp)
@blp.body(schemas.NewRoundSchema)
@answers(
    GameView,
    location="/v1/games/{0.id}",
    reread=read_game,
    repeatable=True,
    conflict="`round_differs`, with the `stored_round`; `round_gap`; `game_finished`; `round_taken_back`, unless "
    f"`If-Match` is current. {CHANGE_REFUSED}",
)
def record_round(
    tx: Transaction, preconditions: Preconditions, body: NextRound, game_id: int
) -> GameView | Unchanged[GameView]:
    """Record the next round

    Safe to repeat: a round already recorded with the same content answers 200, and counts once. If its bids were
    posted beforehand, the tricks alone are enough.
    """
    game, new = rounds.record_round(tx, game_id, body.number, body.round, preconditions, seats_known=body.seats_known)
    return made(game_view(game), new=new)


@blp.put("/games/<id:game_id>/rounds")
@_scores
@with_preconditions(blp)
@blp.body(schemas.AllRoundsSchema)
@answers(GameView, conflict=CHANGE_REFUSED)
def replace_rounds(tx: Transaction, preconditions: Preconditions, body: AllRounds, game_id: int) -> GameView:
    """Replace all of a game's rounds

    For a game that was edited offline. All are stored or none. It needs `If-Match`, unless the rounds are those that
    are stored, so it is safe to repeat. A time call or a result stays. Rounds after the game's end are not counted.
    """
    return game_view(rounds.replace_rounds(tx, game_id, in_order(body["rounds"]), preconditions))


@blp.get("/games/<id:game_id>/rounds/<id:number>")
@_follows
@answers(ScoredRound)
def get_round(tx: Transaction, game_id: int, number: int) -> ScoredRound:
    """Read one round, with the winner of each trick if its cards were recorded"""
    recorded = store.load(tx, game_id).record.scoresheet.rounds
    if number > len(recorded):
        raise NotFound("round")
    return recorded[number - 1]


@blp.put("/games/<id:game_id>/rounds/<id:number>")
@_scores
@with_preconditions(blp)
@blp.body(RoundSchema)
@answers(GameView, conflict=CHANGE_REFUSED)
def correct_round(
    tx: Transaction, preconditions: Preconditions, body: NumberedRound, game_id: int, number: int
) -> GameView:
    """Correct any round

    The game is replayed. If it now ends sooner, later rounds stay on the sheet, not counted. If it no longer ends,
    it reopens.
    """
    if body.number not in (None, number):
        raise Invalid("wrong_round_number", f"The path says round {number}, and the body {body.number}.", "/number")
    return game_view(rounds.correct_round(tx, game_id, number, body.round, preconditions))


@blp.delete("/games/<id:game_id>/rounds/<id:number>")
@_scores
@with_preconditions(blp)
@answers(GameView, conflict=f"`not_last_round`. {CHANGE_REFUSED}")
def take_back_round(tx: Transaction, preconditions: Preconditions, game_id: int, number: int) -> GameView:
    """Take back the last round"""
    return game_view(rounds.take_back_round(tx, game_id, number, preconditions))


@blp.put("/games/<id:game_id>/bids")
@_scores
@with_preconditions(blp)
@blp.body(schemas.BidsSchema)
@answers(GameView, conflict="`round_differs`, `round_gap`, `game_finished`, `game_void`.")
def place_bids(tx: Transaction, preconditions: Preconditions, body: BidsInput, game_id: int) -> GameView:
    """Post the bids of the round under way

    They are checked at once, and shown under `next_round`.
    """
    bidding = Round(bids=body["bids"], blind=body.get("blind"))
    return game_view(rounds.place_bids(tx, game_id, body["number"], bidding, preconditions))


@blp.delete("/games/<id:game_id>/bids")
@_scores
@with_preconditions(blp)
@answers(GameView, conflict="`game_void`.")
def withdraw_bids(tx: Transaction, preconditions: Preconditions, game_id: int) -> GameView:
    """Withdraw the bids of the round under way, as after a misdeal"""
    return game_view(rounds.withdraw_bids(tx, game_id, preconditions))


@blp.post("/games/<id:game_id>/time-call")
@_scores
@with_preconditions(blp)
@blp.body(schemas.TimeCallSchema)
@answers(GameView, reread=read_game, conflict=f"`wrong_last_round`, `game_finished`. {CHANGE_REFUSED}")
def call_time(tx: Transaction, preconditions: Preconditions, body: TimeCall, game_id: int) -> GameView:
    """Call time

    The game ends after the named round. If the top score is then shared, tie-break rounds follow.
    """
    return game_view(endings.call_time(tx, game_id, body["last_round"], preconditions))


@blp.delete("/games/<id:game_id>/time-call")
@_scores
@with_preconditions(blp)
@answers(GameView, conflict=CHANGE_REFUSED)
def withdraw_time_call(tx: Transaction, preconditions: Preconditions, game_id: int) -> GameView:
    """Withdraw a time call"""
    return game_view(endings.call_time(tx, game_id, None, preconditions))


@blp.put("/games/<id:game_id>/result")
@_scores
@with_preconditions(blp)
@blp.body(NewResultSchema)
@answers(GameView, conflict=CHANGE_REFUSED)
def set_result(tx: Transaction, preconditions: Preconditions, body: Result, game_id: int) -> GameView:
    """End a game with final scores, forfeits or a named winner

    Recorded rounds stay on the sheet. `If-Match` is needed if the game had finished already.
    """
    return game_view(endings.set_result(tx, game_id, body, preconditions))


@blp.delete("/games/<id:game_id>/result")
@_scores
@with_preconditions(blp)
@answers(GameView, conflict=CHANGE_REFUSED)
def remove_result(tx: Transaction, preconditions: Preconditions, game_id: int) -> GameView:
    """Remove a result, so that the rounds decide again"""
    return game_view(endings.set_result(tx, game_id, None, preconditions))


@blp.get("/games/<id:game_id>/rules")
@_follows
@blp.query(SheetQuery)
@answers(RuleSheetView)
def describe_game_rules(tx: Transaction, query: SheetOptions, game_id: int) -> RuleSheetView:
    """Read a game's rules in plain English"""
    sheet = game_sheet(store.load(tx, game_id), **query)
    return sheet_view(sheet.rules, sheet.sections())


@blp.post("/games/<id:game_id>/scoring-links")
@requires(Role.SCOREKEEPER, GAME)
@blp.body(NewLinkSchema, required=False)
@answers_with_secret
def issue_game_link(tx: Transaction, body: dict[str, str], game_id: int) -> IssuedTokenView:
    """Issue a scoring link for one game, so that a second phone can join

    For a tournament's game, only an organizer can.
    """
    if store.load(tx, game_id).match_id is not None and not tx.actor.is_at_least(Role.ORGANIZER):
        raise Forbidden("wrong_role", "Only an organizer can issue a link for a tournament's game.", role="organizer")
    return access.issue_link(tx, public_url(), body.get("name", f"Game {game_id}"), Role.SCORING_LINK, game_id=game_id)
