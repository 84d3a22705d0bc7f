from typing import Final

from spades_api.access.guard import requires
from spades_api.access.narrow import check_sends_only
from spades_api.access.routes import answers_with_secret
from spades_api.access.views import IssuedTokenView
from spades_api.actor import Role
from spades_api.db.paging import Page, PageInput
from spades_api.db.transaction import Transaction
from spades_api.db.unlocked import may_start_over
from spades_api.games.guards import WOULD_VOID, with_preconditions
from spades_api.preconditions import Preconditions
from spades_api.problems import Invalid
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.context import context, public_url
from spades_api.rest.etags import cached
from spades_api.rest.fields import PageQuery
from spades_api.tournaments import entries, entry_changes, entry_links, inputs, schemas
from spades_api.tournaments.now_views import EntryNowView
from spades_api.tournaments.outlook import entry_outlook
from spades_api.tournaments.routes.scopes import ENTRY, TOURNAMENT
from spades_api.tournaments.views import EntryView

blp: Final = Blueprint("entries", "An entry is a team, or a player in solo play and in a mixer.")

_LIST: Final = "/v1/tournaments/{tournament_id}/entries"


@blp.post("/tournaments/<id:tournament_id>/entries")
@requires(Role.ORGANIZER, TOURNAMENT)
@blp.body(schemas.NewEntriesSchema)
@may_start_over
@answers(
    Page[EntryView],
    location=_LIST,
    reread=entries.get_entries,
    conflict="`already_entered`, `retired`, `too_late_to_enter`, `tie_at_cut`.",
)
def add_entries(tx: Transaction, body: inputs.NewEntries, tournament_id: int) -> Page[EntryView]:
    """Enter teams or players, or the top of a season's standings

    After the start, they can still join a first stage that is `swiss`, `mixer`, `open_play` or `fixtures`.
    """
    if len(body) != 1:
        raise Invalid("invalid_fields", "Give either `entries` or `from_standings`.", "/entries")
    given = body.get("entries") or entries.top_of_standings(tx, tournament_id, **body["from_standings"])
    return entries.add_entries(tx, tournament_id, given)


@blp.get("/tournaments/<id:tournament_id>/entries")
@requires(Role.VIEWER, TOURNAMENT, also=[Role.ENTRANT, Role.DOOR])
@cached
@blp.query(PageQuery)
@answers(Page[EntryView])
def list_entries(tx: Transaction, query: PageInput, tournament_id: int) -> Page[EntryView]:
    """List entries, best seed first"""
    return entries.list_entries(tx, tournament_id, **query)


@blp.post("/tournaments/<id:tournament_id>/check-in")
@requires(Role.ORGANIZER, TOURNAMENT, also=[Role.DOOR])
@blp.body(schemas.CheckInSchema, required=False)
@answers(Page[EntryView], reread=entries.get_entries)
def check_in(tx: Transaction, body: inputs.CheckIn, tournament_id: int) -> Page[EntryView]:
    """Check in some entries, or all"""
    return entry_changes.check_in(tx, tournament_id, **body)


@blp.post("/tournaments/<id:tournament_id>/team-draw")
@requires(Role.ORGANIZER, TOURNAMENT)
@blp.body(schemas.DrawSchema, required=False)
@answers(Page[EntryView], location=_LIST, reread=entries.get_entries, conflict="`no_teams`, `too_late_to_enter`.")
def draw_teams(tx: Transaction, body: inputs.Draw, tournament_id: int) -> Page[EntryView]:
    """Draw the lone entrants into teams

    The seed is kept in the event log. An odd one out stays a lone entrant.
    """
    return entries.draw_teams(tx, tournament_id, **body)


@blp.get("/entries/<id:entry_id>")
@requires(Role.VIEWER, ENTRY, also=[Role.ENTRANT, Role.DOOR])
@answers(EntryView)
def get_entry(tx: Transaction, entry_id: int) -> EntryView:
    """Read an entry"""
    return entries.get_entry(tx, entry_id)


@blp.get("/entries/<id:entry_id>/now")
@requires(Role.VIEWER, ENTRY, also=[Role.ENTRANT])
@cached
@answers(EntryNowView)
def get_entry_now(tx: Transaction, entry_id: int) -> EntryNowView:
    """Where does this entry play?

    Poll it with `If-None-Match`. The answer is 304 until something in it changes, whatever else happens in the room.
    """
    return entry_outlook(tx, entry_id)[1]


@blp.patch("/entries/<id:entry_id>")
@requires(Role.ORGANIZER, ENTRY, also=[Role.DOOR, Role.ENTRANT])
@with_preconditions(blp, if_match=False)
@blp.body(schemas.EntryChangesSchema)
@may_start_over
@answers(
    EntryView,
    edits=entries.get_entry,
    conflict=f"`already_started`, `too_late_to_enter`, `already_entered`, `retired`, `table_busy`, `cannot_wait`. "
    f"{WOULD_VOID}",
)
def change_entry(tx: Transaction, preconditions: Preconditions, body: inputs.EntryChanges, entry_id: int) -> EntryView:
    """Admit, withdraw, disqualify, bring back or rename an entry, or set its seed, table or stand-ins

    `active` admits a waiting entry, even to a full field. Before the start, a freed place goes to the first in line,
    and the holder of the entry's link may withdraw it, and change the names that it brought to the league.
    """
    check_sends_only(tx.actor, Role.ENTRANT, ["status", "name", "player_names"], body)
    if tx.actor.role is Role.ENTRANT and body.keys() - {"status"}:
        context().entry_limit.count(f"token {tx.actor.token_id}")
    check_sends_only(tx.actor, Role.DOOR, ["checked_in"], body)
    return entry_changes.change_entry(tx, entry_id, void_dependents=preconditions.void_dependents, **body)


@blp.delete("/entries/<id:entry_id>")
@requires(Role.ORGANIZER, ENTRY)
@answers(None, edits=entries.get_entry, conflict="`already_started`: withdraw it instead.")
def remove_entry(tx: Transaction, entry_id: int) -> None:
    """Remove an entry that has not been drawn into a stage

    A sign-up takes with it the players and the team that it brought. Its place goes to the first in line.
    """
    entries.remove_entry(tx, entry_id)


@blp.post("/entries/<id:entry_id>/link")
@requires(Role.ORGANIZER, ENTRY)
@answers_with_secret
def issue_entry_link(tx: Transaction, entry_id: int) -> IssuedTokenView:
    """Issue an entry's private link, and revoke its last

    Its holder can read the tournament, score the entry's matches, and withdraw or rename the entry before the start.
    """
    return entry_links.issue(tx, public_url(), entry_id)
