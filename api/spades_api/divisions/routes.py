from typing import Final

from spades_api.access.guard import LEAGUE, requires
from spades_api.access.scope import Scope
from spades_api.actor import Role
from spades_api.db.paging import Page
from spades_api.db.transaction import Transaction
from spades_api.divisions import service
from spades_api.divisions.inputs import DivisionChanges, DivisionFilter, NewDivision
from spades_api.divisions.models import divisions
from spades_api.divisions.schemas import DivisionChangesSchema, DivisionQuery, NewDivisionSchema
from spades_api.divisions.views import DivisionView
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint

blp: Final = Blueprint("divisions", "Standings can be narrowed to one or more of a season's divisions.")

DIVISION: Final = Scope(divisions)
_NAME_TAKEN: Final = "`name_taken`: another of the season's divisions has this name."


@blp.post("/leagues/<id:league_id>/divisions")
@requires(Role.ORGANIZER, LEAGUE)
@blp.body(NewDivisionSchema)
@answers(DivisionView, location="/v1/divisions/{0.id}", reread=service.get_division, conflict=_NAME_TAKEN)
def create_division(tx: Transaction, body: NewDivision, league_id: int) -> DivisionView:
    """Add a division to a season"""
    return service.create_division(tx, **body)


@blp.get("/leagues/<id:league_id>/divisions")
@requires(Role.VIEWER, LEAGUE)
@blp.query(DivisionQuery)
@answers(Page[DivisionView])
def list_divisions(tx: Transaction, query: DivisionFilter, league_id: int) -> Page[DivisionView]:
    """List a season's divisions"""
    return service.list_divisions(tx, **query)


@blp.get("/divisions/<id:division_id>")
@requires(Role.VIEWER, DIVISION)
@answers(DivisionView)
def get_division(tx: Transaction, division_id: int) -> DivisionView:
    """Read a division"""
    return service.get_division(tx, division_id)


@blp.patch("/divisions/<id:division_id>")
@requires(Role.ORGANIZER, DIVISION)
@blp.body(DivisionChangesSchema)
@answers(DivisionView, edits=service.get_division, conflict=_NAME_TAKEN)
def change_division(tx: Transaction, body: DivisionChanges, division_id: int) -> DivisionView:
    """Rename a division, or set its members"""
    return service.change_division(tx, division_id, **body)


@blp.delete("/divisions/<id:division_id>")
@requires(Role.ORGANIZER, DIVISION)
@answers(None, edits=service.get_division)
def remove_division(tx: Transaction, division_id: int) -> None:
    """Remove a division, keeping its members in the league"""
    service.remove_division(tx, division_id)
