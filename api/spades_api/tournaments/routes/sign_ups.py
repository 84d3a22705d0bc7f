from typing import Final

from spades_api.access.guard import requires
from spades_api.actor import Role
from spades_api.db.transaction import Transaction
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.context import context, public_url
from spades_api.rest.etags import cached
from spades_api.rest.rate_limit import caller_address
from spades_api.tournaments import inputs, schemas, sign_ups, waiting_list
from spades_api.tournaments.routes.scopes import TOURNAMENT
from spades_api.tournaments.views import PlacesView, SignUpView

blp: Final = Blueprint("sign-ups", "People enter themselves, and wait in line when the field is full.")


def _signed_up_earlier(tx: Transaction, _entry_id: int, secret: str) -> SignUpView:
    return sign_ups.signed_up_with(tx, public_url(), secret)


@blp.post("/tournaments/<id:tournament_id>/sign-ups")
@requires(Role.VIEWER, TOURNAMENT)
@blp.body(schemas.NewSignUpSchema)
@answers(
    SignUpView,
    location="/v1/entries/{0.id}",
    reread=_signed_up_earlier,
    sign_up=True,
    conflict="`sign_up_closed`, `waiting_list_full`.",
)
def sign_up(tx: Transaction, body: inputs.NewSignUp, tournament_id: int, secret: str) -> SignUpView:
    """Sign up for a tournament

    The entry is `active`, or `waiting` if the field is full. A name that the league has or had gets a number, as in
    "Mike (2)". A repeat with the same `Idempotency-Key`, of at least 32 characters, answers with the same entry and
    token while that token works. Each address may make 300 sign-ups an hour, unless the host sets another rate.
    """
    sign_ups.check_sign_up(tx, tournament_id, **body)
    # Counted here, so that neither a repeat nor a refused request uses up a room's allowance.
    if not tx.actor.is_at_least(Role.ORGANIZER) or tx.actor.league_id not in (None, tx.league_id):
        context().entry_limit.count(caller_address())
    return sign_ups.sign_up(tx, public_url(), tournament_id, secret, **body)


@blp.get("/tournaments/<id:tournament_id>/sign-ups")
@requires(Role.VIEWER, TOURNAMENT, also=[Role.ENTRANT])
@cached
@answers(PlacesView)
def count_places(tx: Transaction, tournament_id: int) -> PlacesView:
    """Count the places left, and those who wait for one"""
    return waiting_list.count_places(tx, tournament_id)
