"""Revoking tokens, without ever leaving a league that only the admin can open."""

from sqlalchemy import select

from spades_api.access.models import has_expired, tokens
from spades_api.access.service import IssuersRevoked, TokenChanged, check_not_revoked
from spades_api.actor import Role
from spades_api.db.columns import now
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.problems import Conflict, Forbidden


def revoke_token(tx: Transaction, token_id: int, with_issued: bool = False) -> None:
    tx.waive_caps()
    named = tx.get(tokens, token_id)
    if named.game_id is None and token_id != tx.actor.token_id and not tx.actor.is_at_least(Role.ORGANIZER):
        raise Forbidden("wrong_role", "A scorekeeper can revoke only a link for a single game.", role=Role.ORGANIZER)
    issued = [token for token in _issued_through(tx, token_id) if token.id != tx.actor.token_id] if with_issued else []
    ending = [token for token in (named, *issued) if token.revoked_at is None]
    if tx.actor.role is not Role.ADMIN:
        _keep_an_organizer(tx, {token.id for token in ending})
    check_not_revoked(tx)
    for token in ending:
        tx.update(tokens, token.id, revoked_at=now())
        tx.tell(TokenChanged("token.revoked", token.id))
    if with_issued:
        tx.tell(IssuersRevoked(frozenset(token.id for token in (named, *issued))))


def _issued_through(tx: Transaction, token_id: int) -> list[AnyRow]:
    """Revoked tokens are followed too, since those that they issued may still work."""
    later = select(*tokens.c["id", "issued_by", "revoked_at"]).where(
        tokens.c.league_id == tx.league_id, tokens.c.id > token_id
    )
    issuers, found = {token_id}, []
    # A token is younger than its issuer, so one pass in order of age finds them all.
    for token in tx.execute(later.order_by(tokens.c.id)).all():
        if token.issued_by in issuers:
            issuers.add(token.id)
            found.append(token)
    return found


def _keep_an_organizer(tx: Transaction, ending: set[int]) -> None:
    live = tokens.c.league_id == tx.league_id, tokens.c.role == Role.ORGANIZER, tokens.c.revoked_at.is_(None)
    expiries = tx.lookup(select(tokens.c.id, tokens.c.expires_at).where(*live))
    organizers = {token_id for token_id, expiry in expiries.items() if not has_expired(expiry)}
    lasting = {token_id for token_id, expiry in expiries.items() if expiry is None}
    if organizers and organizers <= ending:
        raise Conflict("last_organizer", "This would leave the league with no organizer. Invite another one first.")
    if lasting and lasting <= ending:
        detail = "This would leave the league with only organizers who expire. Invite one with no expiry first."
        raise Conflict("last_organizer", detail, cause="others_expire")
