"""Issuing and revoking tokens. Only a token's hash is stored, so it can be shown just once."""

import hashlib
import secrets
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import select

from spades_api.access.models import tokens
from spades_api.access.views import IssuedTokenView, TokenView
from spades_api.actor import Role
from spades_api.db.columns import now
from spades_api.db.paging import Page, Window, page_by, view_of, views_of
from spades_api.db.transaction import Transaction
from spades_api.problems import Forbidden


class TokenChanged(Struct, frozen=True):
    """Told so that the league's log, which is above this package, can record it."""

    kind: str
    token_id: int
    after: Mapping[str, object] | None = None


def hash_of(secret: str) -> str:
    # A secret is long and random, so a fast hash is as hard to reverse as a slow one.
    return hashlib.sha256(secret.encode()).hexdigest()


def issue_token(tx: Transaction, name: str, role: Role, **reach: int) -> tuple[int, str]:
    """The new token's id and its secret. `reach` is what a scoring link is for."""
    secret = _new_secret()
    token_id = tx.insert(tokens, hash=hash_of(secret), name=name, role=role, created_at=now(), **reach)
    tx.tell(TokenChanged("token.issued", token_id, {"role": role, **reach}))
    return token_id, secret


def issue_link(tx: Transaction, base_url: str, name: str, role: Role, **reach: int) -> IssuedTokenView:
    """A token, with the address of the page where its holder would use it."""
    token_id, secret = issue_token(tx, name, role, **reach)
    page = {Role.SCORING_LINK: "pad", Role.ORGANIZER: "desk"}.get(role, f"leagues/{tx.league_id}")
    return IssuedTokenView(**asdict(get_token(tx, token_id)), token=secret, url=f"{base_url}/{page}#token={secret}")


def get_token(tx: Transaction, token_id: int) -> TokenView:
    return view_of(tx.get(tokens, token_id), TokenView)


def without_secret(tx: Transaction, token_id: int) -> IssuedTokenView:
    return view_of(tx.get(tokens, token_id), IssuedTokenView)


def list_tokens(tx: Transaction, window: Window, include_revoked: bool = False) -> Page[TokenView]:
    query = select(tokens).where(tokens.c.league_id == tx.league_id)
    if not include_revoked:
        query = query.where(tokens.c.revoked_at.is_(None))
    return views_of(page_by(tx, query, tokens.c.id, window), TokenView)


def revoke_token(tx: Transaction, token_id: int) -> None:
    token = tx.get(tokens, token_id)
    if token.game_id is None and not tx.actor.is_at_least(Role.ORGANIZER):
        raise Forbidden("wrong_role", "A scorekeeper can revoke only a link for a single game.")
    if token.revoked_at is None:
        tx.update(tokens, token_id, revoked_at=now())
        tx.tell(TokenChanged("token.revoked", token_id))


def expire_table_links(tx: Transaction, tournament_id: int, *, expired: bool) -> None:
    """They come back to life if a correction reopens the tournament."""
    own = tokens.c.league_id == tx.league_id, tokens.c.tournament_id == tournament_id, tokens.c.table.is_not(None)
    tx.execute(tokens.update().where(*own).values(expired=expired))


def has_admin_token(tx: Transaction) -> bool:
    return tx.execute(select(tokens.c.id).where(tokens.c.league_id.is_(None))).first() is not None


def replace_admin_token(tx: Transaction) -> str:
    secret = _new_secret()
    tx.execute(tokens.delete().where(tokens.c.league_id.is_(None)))
    tx.insert(tokens, league_id=None, hash=hash_of(secret), name="Admin", role=Role.ADMIN, created_at=now())
    return secret


def _new_secret() -> str:
    # The prefix tells secret scanners, and people, what they have found.
    return f"spades_{secrets.token_urlsafe(24)}"
