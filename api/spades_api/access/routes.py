from typing import Final

from spades_api.access import revoking, service
from spades_api.access.guard import LEAGUE, identifies, requires
from spades_api.access.inputs import NewToken, Revocation, TokenFilter
from spades_api.access.models import tokens
from spades_api.access.schemas import NewTokenSchema, RevocationQuery, TokenQuery
from spades_api.access.scope import Scope
from spades_api.access.views import IssuedTokenView, TokenView
from spades_api.actor import Actor, Role
from spades_api.db.paging import Page
from spades_api.db.transaction import Transaction
from spades_api.rest.answers import answers
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.context import public_url

blp: Final = Blueprint("tokens", "Who may read, score and organize.")

TOKEN: Final = Scope(tokens)

answers_with_secret: Final = answers(IssuedTokenView, location="/v1/tokens/{0.id}", reread=service.without_secret)


@blp.get("/me")
@identifies(Role.VIEWER)
@answers(Actor)
def identify_token(tx: Transaction) -> Actor:
    """Learn what your token is for"""
    return tx.actor


@blp.post("/leagues/<id:league_id>/tokens")
@requires(Role.ORGANIZER, LEAGUE)
@blp.body(NewTokenSchema)
@answers_with_secret
def issue_token(tx: Transaction, body: NewToken, league_id: int) -> IssuedTokenView:
    """Issue a token

    A token that expires can't issue one that outlives it.
    """
    return service.issue_link(tx, public_url(), **body)


@blp.get("/leagues/<id:league_id>/tokens")
@requires(Role.ORGANIZER, LEAGUE)
@blp.query(TokenQuery)
@answers(Page[TokenView])
def list_tokens(tx: Transaction, query: TokenFilter, league_id: int) -> Page[TokenView]:
    """List tokens and scoring links, without their secrets"""
    return service.list_tokens(tx, **query)


@blp.get("/tokens/<id:token_id>")
@requires(Role.ORGANIZER, TOKEN)
@answers(TokenView)
def get_token(tx: Transaction, token_id: int) -> TokenView:
    """Read a token, without its secret"""
    return service.get_token(tx, token_id)


@blp.delete("/tokens/<id:token_id>")
@requires(Role.SCOREKEEPER, TOKEN, itself=True)
@blp.query(RevocationQuery)
@answers(
    None,
    conflict="It would leave the league with no organizer, or with only ones that expire, which only the admin may do.",
)
def revoke_token(tx: Transaction, query: Revocation, token_id: int) -> None:
    """Revoke a token or a scoring link

    Any token or link can revoke itself: `GET /v1/me` gives its id. Otherwise, a scorekeeper can revoke only a link
    for a single game.
    """
    revoking.revoke_token(tx, token_id, **query)
