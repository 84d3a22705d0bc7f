from typing import Final

from spades_api.access.guard import requires
from spades_api.access.inputs import NewLink
from spades_api.access.routes import answers_with_secret
from spades_api.access.schemas import NewLinkSchema
from spades_api.access.service import issue_link
from spades_api.access.views import IssuedTokenView
from spades_api.actor import SCORERS, Role
from spades_api.db.paging import Page, page_of
from spades_api.db.transaction import Transaction
from spades_api.games.guards import WOULD_VOID, with_preconditions
from spades_api.games.routes.games import read_game
from spades_api.games.views import GameView, game_view
from spades_api.preconditions import Preconditions
from spades_api.rest.answers import Unchanged, answers, made
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.context import public_url
from spades_api.rest.etags import cached
from spades_api.tournament_engine import store
from spades_api.tournaments import inputs, match_games, matches, schemas, signing_off
from spades_api.tournaments.match_views import MatchView, SeatView, SitOutView
from spades_api.tournaments.routes.scopes import MATCH, STAGE
from spades_api.tournaments.sit_outs import sit_outs

blp: Final = Blueprint("matches", "A match is one or more ordinary games. Winners move on as the game finishes.")


@blp.get("/stages/<id:stage_id>/matches")
@requires(Role.VIEWER, STAGE, also=[Role.ENTRANT])
@cached
@blp.query(schemas.MatchQuery)
@answers(Page[MatchView])
def list_matches(tx: Transaction, query: inputs.MatchFilter, stage_id: int) -> Page[MatchView]:
    """List a stage's matches, in playing order"""
    return matches.list_matches(tx, stage_id, **query)


@blp.get("/stages/<id:stage_id>/sit-outs")
@requires(Role.VIEWER, STAGE, also=[Role.ENTRANT])
@cached
@blp.query(schemas.SitOutQuery)
@answers(Page[SitOutView])
def list_sit_outs(tx: Transaction, query: inputs.SitOutFilter, stage_id: int) -> Page[SitOutView]:
    """List who sits out each stage round of a round robin or a mixer

    It covers the active entries, each from when it last arrived. In other formats, a bye is a match.
    """
    _, stage = store.load_stage(tx, stage_id)
    return page_of(sit_outs(tx, stage, query.get("stage_round")), query["window"])


@blp.post("/stages/<id:stage_id>/matches")
@requires(Role.SCOREKEEPER, STAGE)
@blp.body(schemas.NewMatchesSchema)
@answers(
    Page[MatchView],
    location="/v1/stages/{stage_id}/matches",
    reread=matches.get_matches,
    conflict="`entry_not_free`, `matches_are_drawn`, `stage_not_started`, `stage_closed`.",
)
def add_matches(tx: Transaction, body: inputs.NewMatches, stage_id: int) -> Page[MatchView]:
    """Add matches to a stage of open play or fixtures

    Only an organizer can add fixtures.
    """
    return matches.add_matches(tx, stage_id, body["matches"])


@blp.get("/matches/<id:match_id>")
@requires(Role.VIEWER, MATCH, also=SCORERS)
@cached
@answers(MatchView)
def get_match(tx: Transaction, match_id: int) -> MatchView:
    """Read a match"""
    return matches.get_match(tx, match_id)


@blp.get("/matches/<id:match_id>/seats")
@requires(Role.VIEWER, MATCH, also=SCORERS)
@answers(Page[SeatView])
def list_seats(tx: Transaction, match_id: int) -> Page[SeatView]:
    """List who would sit where in a game started now

    Any of these seats may be its `first_dealer`. There are none until the match's sides are known.
    """
    return match_games.list_seats(tx, match_id)


@blp.patch("/matches/<id:match_id>")
@requires(Role.ORGANIZER, MATCH)
@with_preconditions(blp, if_match=False)
@blp.body(schemas.MatchChangesSchema)
@answers(MatchView, edits=matches.get_match, conflict="`match_not_ready`; `table_busy`, with the `matches`.")
def change_match(tx: Transaction, preconditions: Preconditions, body: inputs.MatchChanges, match_id: int) -> MatchView:
    """Move a match to another table or time"""
    return matches.change_match(tx, match_id, **body, void_dependents=preconditions.void_dependents)


@blp.delete("/matches/<id:match_id>")
@requires(Role.ORGANIZER, MATCH)
@answers(None, edits=matches.get_match, conflict=f"`games_begun`, `matches_are_drawn`. {WOULD_VOID}")
def remove_match(tx: Transaction, match_id: int) -> None:
    """Remove a fixture, or a match of open play, that has not begun"""
    matches.remove_match(tx, match_id)


@blp.post("/matches/<id:match_id>/swap")
@requires(Role.ORGANIZER, MATCH)
@with_preconditions(blp, if_match=False)
@blp.body(schemas.SwapSchema)
@answers(
    Page[MatchView],
    reread=matches.get_matches,
    edits=matches.get_match,
    conflict=f"`games_begun`, `not_swappable`, `not_as_expected`. {WOULD_VOID}",
)
def swap_sides(tx: Transaction, preconditions: Preconditions, body: inputs.Swap, match_id: int) -> Page[MatchView]:
    """Swap two sides before they play"""
    return matches.swap_sides(tx, match_id, **body, void_dependents=preconditions.void_dependents)


@blp.post("/matches/<id:match_id>/games")
@requires(Role.SCOREKEEPER, MATCH, also=SCORERS)
@with_preconditions(blp, if_match=False)
@blp.body(schemas.NewMatchGameSchema)
@answers(
    GameView,
    location="/v1/games/{0.id}",
    reread=read_game,
    edits=matches.get_match,
    repeatable=True,
    conflict=f"`match_not_ready`, `match_finished`, `game_in_progress`, `game_gap`, `game_differs`. {WOULD_VOID}",
)
def start_match_game(
    tx: Transaction, preconditions: Preconditions, body: inputs.NewMatchGame, match_id: int
) -> GameView | Unchanged[GameView]:
    """Start a game of a match, or enter its result from paper

    Safe to repeat. The game's sides are in the match's order, less any that are absent. A scorekeeper or an
    organizer corrects a walkover by sending its real `result` here, with a score for every side.
    """
    game, new = match_games.start_game(tx, match_id, **body, void_dependents=preconditions.void_dependents)
    return made(game_view(game), new=new)


@blp.post("/matches/<id:match_id>/forfeit")
@requires(Role.SCOREKEEPER, MATCH, also=SCORERS)
@with_preconditions(blp, if_match=False)
@blp.body(schemas.MatchForfeitSchema)
@answers(
    MatchView,
    reread=matches.get_match,
    edits=matches.get_match,
    conflict=f"`match_not_ready`, `match_finished`, `others_can_play`. {WOULD_VOID}",
)
def forfeit_match(tx: Transaction, preconditions: Preconditions, body: inputs.MatchForfeit, match_id: int) -> MatchView:
    """Forfeit a whole match, however many games it has

    The game under way, or else the next, is stored as forfeited. To undo it, void that game or remove its result.
    """
    return match_games.forfeit_match(tx, match_id, **body, void_dependents=preconditions.void_dependents)


@blp.post("/matches/<id:match_id>/sign-off")
@requires(Role.ORGANIZER, MATCH, also=[Role.ENTRANT])
@with_preconditions(blp, required=False)
@answers(MatchView, reread=matches.get_match, conflict=f"`no_result_to_sign`. {WOULD_VOID}")
def sign_off_match(tx: Transaction, preconditions: Preconditions, match_id: int) -> MatchView:
    """Agree to a result that came from a table, so that its sides move on

    An entrant can sign only for a side that lost. Send the match's `version` in `If-Match`, so that a result which
    has changed since it was read is never signed. Safe to repeat.
    """
    return signing_off.sign_off(tx, match_id, preconditions)


@blp.post("/matches/<id:match_id>/scoring-links")
@requires(Role.ORGANIZER, MATCH)
@blp.body(NewLinkSchema, required=False)
@answers_with_secret
def issue_match_link(tx: Transaction, body: NewLink, match_id: int) -> IssuedTokenView:
    """Issue a scoring link for one match"""
    return issue_link(tx, public_url(), body.get("name", f"Match {match_id}"), Role.SCORING_LINK, match_id=match_id)
