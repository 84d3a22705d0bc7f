"""Issuing and listing tokens. Only a token's hash is stored, so it can be shown just once."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Final

from msgspec import Struct, convert
from msgspec.structs import asdict
from sqlalchemy import case, literal, select

from spades_api.access.models import has_expired, tokens
from spades_api.access.scope import FIND_TOKEN
from spades_api.access.views import IssuedTokenView, TokenView
from spades_api.actor import Role
from spades_api.db.columns import Instant, now
from spades_api.db.paging import Page, Window, page_by
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.problems import Invalid, Unauthenticated
from spades_api.token_secrets import hash_of, new_secret

LINK_OUTLASTS_TOURNAMENT: Final = timedelta(minutes=15)


class TokenChanged(Struct, frozen=True):
    """Told so that the league's log, which is above this package, can record it."""

    kind: str
    token_id: int
    after: Mapping[str, object] | None = None


class IssuersRevoked(Struct, frozen=True):
    """These tokens were revoked along with all that they issued, so whatever else they set up must stop too."""

    token_ids: frozenset[int]


def issue_token(
    tx: Transaction, name: str, role: Role, expires_at: datetime | None = None, **reach: int
) -> tuple[int, str]:
    """The new token's id and its secret. `reach` is what a scoring link or an entrant's token is for."""
    secret = new_secret()
    return store_token(tx, secret, name, role, expires_at, **reach), secret


def store_token(
    tx: Transaction, secret: str, name: str, role: Role, expires_at: datetime | None = None, **reach: int
) -> int:
    """The same, for a secret that has been made already."""
    check_not_revoked(tx)
    issuer = tx.actor.token_id if tx.actor.league_id == tx.league_id else None
    expiry = dict.fromkeys(("expires_at", "expires_by"), _expiry(tx, issuer, expires_at))
    token_id = tx.insert(
        tokens, hash=hash_of(secret), name=name, role=role, issued_by=issuer, created_at=now(), **expiry, **reach
    )
    tx.tell(TokenChanged("token.issued", token_id, {"role": role, **reach}))
    return token_id


def _expiry(tx: Transaction, issuer: int | None, wanted: datetime | None) -> datetime | None:
    """Nothing outlives its issuer, or a guest could make themselves a token that lasts."""
    latest: datetime | None = tx.get(tokens, issuer).expires_at if issuer else None
    if has_expired(wanted):
        raise Invalid("expiry_passed", "Give a time that is still to come.", "/expires_at")
    if wanted and latest and wanted > latest:
        detail = f"Your own token expires at {latest:%Y-%m-%dT%H:%M:%SZ}, and can't issue one that outlives it."
        raise Invalid("outlives_issuer", detail, "/expires_at")
    return wanted or latest


def unknown_token() -> Unauthenticated:
    return Unauthenticated("unknown_token", "This token is unknown, or has been revoked.")


def check_not_revoked(tx: Transaction) -> None:
    """Access is checked before the league is locked, so the caller may have been revoked while it waited."""
    if tx.actor.token_id and tx.actor.league_id == tx.league_id and tx.get(tokens, tx.actor.token_id).revoked_at:
        raise unknown_token()


def check_still_works(tx: Transaction, secret: str) -> None:
    """For a repeated sign-up, which must show no more than its token could."""
    if not tx.rows(FIND_TOKEN, hash=hash_of(secret)):
        raise Unauthenticated("unknown_token", "This sign-up was made already, and its token no longer works.")


def issue_link(
    tx: Transaction, base_url: str, name: str, role: Role, expires_at: datetime | None = None, **reach: int
) -> IssuedTokenView:
    """A token, with the address of the page where its holder would use it."""
    token_id, secret = issue_token(tx, name, role, expires_at, **reach)
    token = get_token(tx, token_id)
    return IssuedTokenView(**asdict(token), token=secret, url=link_url(base_url, token, secret))


def link_url(base_url: str, token: TokenView, secret: str) -> str:
    if token.role is Role.CALENDAR:
        # A calendar app sends no header and no fragment. The request log leaves queries out.
        return f"{base_url}/v1/leagues/{token.league_id}/calendar.ics?token={secret}"
    pages = {
        Role.SCORING_LINK: "pad",
        Role.ENTRANT: f"entries/{token.entry_id}",
        Role.DOOR: "door",
        Role.ORGANIZER: "desk",
    }
    return f"{base_url}/{pages.get(token.role, f'leagues/{token.league_id}')}#token={secret}"


def get_token(tx: Transaction, token_id: int) -> TokenView:
    return _view(tx.get(tokens, token_id))


def without_secret(tx: Transaction, token_id: int) -> IssuedTokenView:
    return IssuedTokenView(**asdict(get_token(tx, token_id)))


def list_tokens(
    tx: Transaction, window: Window, include_revoked: bool = False, issued_by: int | None = None
) -> Page[TokenView]:
    query = select(tokens).where(tokens.c.league_id == tx.league_id)
    if issued_by is not None:
        query = query.where(tokens.c.issued_by == issued_by)
    if not include_revoked:
        query = query.where(tokens.c.revoked_at.is_(None))
    page = page_by(tx, query, tokens.c.id, window)
    return Page([_view(row) for row in page.items], page.next_cursor)


def expire_table_links(tx: Transaction, tournament_id: int, *, finished: bool) -> None:
    """They last long enough to resend or correct the last round, and come back to life if the tournament reopens."""
    own = tokens.c.league_id == tx.league_id, tokens.c.tournament_id == tournament_id, tokens.c.table.is_not(None)
    fixed, soon = tokens.c.expires_by, literal(now() + LINK_OUTLASTS_TOURNAMENT, Instant)
    tx.execute(
        tokens.update().where(*own).values(expires_at=case((fixed < soon, fixed), else_=soon) if finished else fixed)
    )


def has_admin_token(tx: Transaction) -> bool:
    return tx.execute(select(tokens.c.id).where(tokens.c.league_id.is_(None))).first() is not None


def replace_admin_token(tx: Transaction) -> str:
    secret = new_secret()
    tx.execute(tokens.delete().where(tokens.c.league_id.is_(None)))
    tx.insert(tokens, league_id=None, hash=hash_of(secret), name="Admin", role=Role.ADMIN, created_at=now())
    return secret


def _view(row: AnyRow) -> TokenView:
    columns = dict(zip(map(str, row._fields), row, strict=True))
    return convert(columns | {"expired": has_expired(row.expires_at)}, TokenView)
