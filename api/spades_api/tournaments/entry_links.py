"""An entry's private link: a token with the role `entrant`."""

from collections.abc import Collection

from msgspec.structs import asdict
from sqlalchemy import ColumnElement, select

from spades_api.access.models import tokens
from spades_api.access.service import TokenChanged, get_token, link_url, store_token
from spades_api.access.views import IssuedTokenView
from spades_api.actor import Role
from spades_api.db.columns import now
from spades_api.db.transaction import Transaction
from spades_api.token_secrets import new_secret
from spades_api.tournament_engine.models import entries


def issue(tx: Transaction, base_url: str, entry_id: int, secret: str | None = None) -> IssuedTokenView:
    """The token is named by the entry's id, so that erasing a name leaves nothing in it."""
    secret, reach = secret or new_secret(), {"tournament_id": tx.get(entries, entry_id).tournament_id}
    revoke(tx, tokens.c.entry_id == entry_id)
    token = get_token(tx, store_token(tx, secret, f"Entry {entry_id}", Role.ENTRANT, None, entry_id=entry_id, **reach))
    return IssuedTokenView(**asdict(token), token=secret, url=link_url(base_url, token, secret))


def revoke(tx: Transaction, which: ColumnElement[bool]) -> None:
    live = tokens.c.league_id == tx.league_id, tokens.c.role == Role.ENTRANT, tokens.c.revoked_at.is_(None)
    for token_id in tx.execute(select(tokens.c.id).where(*live, which)).scalars().all():
        tx.update(tokens, token_id, revoked_at=now())
        tx.tell(TokenChanged("token.revoked", token_id))


def hand_over(tx: Transaction, entry_ids: Collection[int], heir_id: int) -> None:
    """Lone entrants who become a team keep their links, which now stand for the team."""
    tx.execute(tokens.update().where(tokens.c.entry_id.in_(entry_ids)).values(entry_id=heir_id))
