from typing import Final

from spades_api.access.guard import LEAGUE, open_to_all, requires
from spades_api.access.service import without_secret
from spades_api.access.views import IssuedTokenView
from spades_api.actor import SCORERS, Role
from spades_api.db.paging import Page, PageInput, page_of
from spades_api.db.transaction import Transaction
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.context import public_url
from spades_api.rest.etags import cached
from spades_api.rest.fields import PageQuery
from spades_api.scoring.inputs import SheetOptions
from spades_api.scoring.schemas import SheetQuery
from spades_api.scoring.views import RuleSheetView
from spades_api.tournament_engine import store
from spades_api.tournaments import floor, inputs, schemas, service
from spades_api.tournaments.match_views import FloorView, TableView
from spades_api.tournaments.routes.scopes import TOURNAMENT
from spades_api.tournaments.rule_sheets import tournament_sheet
from spades_api.tournaments.standings import placings
from spades_api.tournaments.views import FormatGuideView, PlacingView, TournamentView, format_views
from spades_rules.formats.advice import Advice, advise

blp: Final = Blueprint("tournaments", "A tournament is an ordered list of stages, played at numbered tables or not.")


@blp.post("/leagues/<id:league_id>/tournaments")
@requires(Role.ORGANIZER, LEAGUE)
@blp.body(schemas.NewTournamentSchema)
@answers(TournamentView, location="/v1/tournaments/{0.id}", reread=service.get_tournament, conflict="`season_closed`.")
def create_tournament(tx: Transaction, body: inputs.NewTournament, league_id: int) -> TournamentView:
    """Set up a tournament

    A set-up that can't be played is refused, now or when the field is known at the start.
    """
    return service.create_tournament(tx, **body)


@blp.get("/leagues/<id:league_id>/tournaments")
@requires(Role.VIEWER, LEAGUE, also=[Role.DOOR])
@blp.query(schemas.TournamentQuery)
@answers(Page[TournamentView])
def list_tournaments(tx: Transaction, query: inputs.TournamentFilter, league_id: int) -> Page[TournamentView]:
    """List tournaments, the newest first"""
    return service.list_tournaments(tx, **query)


@blp.get("/formats")
@open_to_all
@answers(Page[FormatGuideView])
def list_formats(tx: Transaction) -> Page[FormatGuideView]:
    """List the formats, with the modes and options of each"""
    return Page(format_views())


@blp.get("/format-advice")
@open_to_all
@blp.query(schemas.AdviceQuery)
@answers(Page[Advice])
def advise_formats(tx: Transaction, query: inputs.AdviceInput) -> Page[Advice]:
    """Compare the formats for a field of some size"""
    return Page(advise(**query))


@blp.get("/tournaments/<id:tournament_id>")
@requires(Role.VIEWER, TOURNAMENT, also=[Role.ENTRANT, Role.DOOR])
@cached
@answers(TournamentView)
def get_tournament(tx: Transaction, tournament_id: int) -> TournamentView:
    """Read a tournament"""
    return service.get_tournament(tx, tournament_id)


@blp.patch("/tournaments/<id:tournament_id>")
@requires(Role.ORGANIZER, TOURNAMENT)
@blp.body(schemas.TournamentChangesSchema)
@answers(
    TournamentView, edits=service.get_tournament, conflict="`already_started`, `teams_entered`, `buy_back_refused`."
)
def change_tournament(tx: Transaction, body: inputs.TournamentChanges, tournament_id: int) -> TournamentView:
    """Change a tournament

    `stages` sets them all, by position. After the start, `rules` and `ranked` are fixed, and a stage can change only
    where that contradicts nothing played.
    """
    return service.change_tournament(tx, tournament_id, **body)


@blp.delete("/tournaments/<id:tournament_id>")
@requires(Role.ORGANIZER, TOURNAMENT)
@answers(None, edits=service.get_tournament, conflict="`games_begun`: void its games first.")
def remove_tournament(tx: Transaction, tournament_id: int) -> None:
    """Remove a tournament in which nothing has been played"""
    service.remove_tournament(tx, tournament_id)


@blp.get("/tournaments/<id:tournament_id>/standings")
@requires(Role.VIEWER, TOURNAMENT, also=[Role.ENTRANT])
@cached
@blp.query(PageQuery)
@answers(Page[PlacingView])
def get_tournament_standings(tx: Transaction, query: PageInput, tournament_id: int) -> Page[PlacingView]:
    """Read every entry's place, best first"""
    return page_of(placings(tx, store.load_tournament(tx, tournament_id)), **query)


@blp.get("/tournaments/<id:tournament_id>/rules")
@requires(Role.VIEWER, TOURNAMENT, also=[Role.ENTRANT])
@blp.query(SheetQuery)
@answers(RuleSheetView)
def describe_tournament_rules(tx: Transaction, query: SheetOptions, tournament_id: int) -> RuleSheetView:
    """Read a tournament's rules in plain English

    The sections give the first stage's terms, and then what differs later. `rules` is the tournament's own, before any
    stage changes it.
    """
    tournament = store.load_tournament(tx, tournament_id)
    return tournament_sheet(tx, tournament, tournament.stages, **query)


@blp.get("/tournaments/<id:tournament_id>/tables")
@requires(Role.VIEWER, TOURNAMENT, also=[Role.ENTRANT])
@cached
@answers(FloorView)
def get_floor(tx: Transaction, tournament_id: int) -> FloorView:
    """See who is at each table, and who is next"""
    return floor.floor(tx, tournament_id)


@blp.get("/tournaments/<id:tournament_id>/tables/<id:number>")
@requires(Role.VIEWER, TOURNAMENT, also=SCORERS)
@cached
@answers(TableView)
def get_table(tx: Transaction, tournament_id: int, number: int) -> TableView:
    """See which match is at one table"""
    return floor.get_table(tx, tournament_id, number)


@blp.post("/tournaments/<id:tournament_id>/scoring-links")
@requires(Role.ORGANIZER, TOURNAMENT)
@blp.body(schemas.TableLinksSchema, required=False)
@answers(
    Page[IssuedTokenView],
    location="/v1/leagues/{0.items[0].league_id}/tokens",
    reread=lambda tx, *token_ids: Page([without_secret(tx, token_id) for token_id in token_ids]),
    conflict="`tournament_finished`.",
)
def issue_table_links(tx: Transaction, body: inputs.TableLinks, tournament_id: int) -> Page[IssuedTokenView]:
    """Issue a scoring link for each table

    A link can start, read, score and correct the games at its table, until the tournament ends. Links issued
    earlier keep working until they are revoked.
    """
    return floor.issue_table_links(tx, public_url(), tournament_id, **body)
