from typing import Final

from spades_api.access.guard import LEAGUE, requires
from spades_api.access.service import without_secret
from spades_api.access.views import IssuedTokenView
from spades_api.actor import Role
from spades_api.db.paging import Page
from spades_api.db.transaction import Transaction
from spades_api.games.guards import WOULD_VOID, with_preconditions
from spades_api.preconditions import Preconditions
from spades_api.rest.answers import Unchanged, answers, made
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.context import public_url
from spades_api.tournaments import buy_backs, copies, entries, inputs, league_cards, schemas, service
from spades_api.tournaments.league_cards import TableCardsView
from spades_api.tournaments.routes.scopes import ENTRY, TOURNAMENT
from spades_api.tournaments.views import EntryView, TournamentView

blp: Final = Blueprint("nights", "For a club that meets every week: copying a night, lasting table cards, buy-backs.")

_CARDS: Final = "/leagues/<id:league_id>/table-cards"


@blp.post("/tournaments/<id:tournament_id>/copy")
@requires(Role.ORGANIZER, TOURNAMENT)
@blp.body(schemas.NewCopySchema, required=False)
@answers(
    TournamentView,
    location="/v1/tournaments/{0.id}",
    reread=service.get_tournament,
    repeatable=True,
    conflict="`season_closed`.",
)
def copy_tournament(
    tx: Transaction, body: inputs.NewCopy, tournament_id: int
) -> TournamentView | Unchanged[TournamentView]:
    """Copy a tournament's set-up and field

    The copy has none of its results, links, registrations, waiting list or dates, and its sign-up is closed. The
    disqualified, the retired and the erased are left out, and teams that a draw made are lone players again. The same
    request within a minute answers with the same copy, unless that has started.
    """
    copy, new = copies.copy_tournament(tx, tournament_id, **body)
    return made(copy, new=new)


@blp.post("/entries/<id:entry_id>/re-enter")
@requires(Role.ORGANIZER, ENTRY)
@answers(
    EntryView,
    reread=entries.get_entry,
    edits=entries.get_entry,
    conflict="`buy_back_refused`, `stage_not_started`, `stage_closed`.",
)
def buy_back(tx: Transaction, entry_id: int) -> EntryView:
    """Buy an entry back into the first stage

    In open play it gets a fresh record, and in a knockout the empty side of a bye. The tournament's `max_buy_backs`
    limits how often. A repeat changes nothing until the entry has finished another match.
    """
    return buy_backs.buy_back(tx, entry_id)


@blp.delete("/entries/<id:entry_id>/re-enter")
@requires(Role.ORGANIZER, ENTRY)
@with_preconditions(blp, if_match=False)
@answers(EntryView, edits=entries.get_entry, conflict=f"`buy_back_refused`: it has played since. {WOULD_VOID}")
def undo_buy_back(tx: Transaction, preconditions: Preconditions, entry_id: int) -> EntryView:
    """Undo an entry's latest buy-back"""
    return buy_backs.undo_buy_back(tx, entry_id, void_dependents=preconditions.void_dependents)


@blp.post(_CARDS)
@requires(Role.ORGANIZER, LEAGUE)
@blp.body(schemas.NewTableCardsSchema)
@answers(
    Page[IssuedTokenView],
    location="/v1/leagues/{league_id}/table-cards",
    reread=lambda tx, *token_ids: Page([without_secret(tx, token_id) for token_id in token_ids]),
)
def issue_league_cards(tx: Transaction, body: inputs.NewTableCards, league_id: int) -> Page[IssuedTokenView]:
    """Issue table cards that last from night to night

    Each is a scoring link for its table, in whichever tournament the cards are switched on for. Cards issued earlier
    keep working.
    """
    return league_cards.issue_cards(tx, public_url(), body["tables"])


@blp.get(_CARDS)
@requires(Role.ORGANIZER, LEAGUE)
@answers(TableCardsView)
def get_league_cards(tx: Transaction, league_id: int) -> TableCardsView:
    """See which tables have cards, and which tournament they are switched on for"""
    return league_cards.get_cards(tx, league_id)


@blp.put(_CARDS)
@requires(Role.ORGANIZER, LEAGUE)
@blp.body(schemas.CardSwitchSchema)
@answers(TableCardsView, edits=league_cards.get_cards, conflict="`no_table_cards`, `tournament_finished`.")
def switch_league_cards(tx: Transaction, body: inputs.CardSwitch, league_id: int) -> TableCardsView:
    """Switch the league's table cards on for one tournament, or off

    From then on they reach nothing of any other tournament.
    """
    return league_cards.switch_cards(tx, body["tournament_id"])


@blp.delete(_CARDS)
@requires(Role.ORGANIZER, LEAGUE)
@answers(None, edits=league_cards.get_cards)
def revoke_league_cards(tx: Transaction, league_id: int) -> None:
    """Revoke all of the league's table cards"""
    league_cards.revoke_cards(tx)
