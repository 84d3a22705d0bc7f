"""The decorators that enforce a route's access rule, and write it into the spec."""

import hmac
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, Final

from flask import request

from spades_api.access.models import has_expired
from spades_api.access.scope import FIND_TOKEN, Scope
from spades_api.access.service import unknown_token
from spades_api.actor import ANONYMOUS, NARROW_ROLES, OPERATOR, Actor, Role
from spades_api.db.leagues import leagues
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.problems import Forbidden, NotFound, Unauthenticated
from spades_api.rest.context import Context, Target, context
from spades_api.rest.documenting import View, notes_of
from spades_api.rest.etags import VERSION_KEY
from spades_api.rest.rate_limit import caller_address
from spades_api.token_secrets import hash_of

LEAGUE: Final = Scope(leagues)

_WHO: Final = {
    Role.VIEWER: "a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public",
    Role.SCOREKEEPER: "a scorekeeper or an organizer of the league",
    Role.ORGANIZER: "an organizer of the league",
    Role.ADMIN: "the admin",
    Role.SCORING_LINK: "a scoring link that reaches it",
    Role.ENTRANT: "an entrant whose own it is",
    Role.DOOR: "a door token",
    Role.CALENDAR: "a calendar token, sent as `token` in the query",
}
_LIMITS: Final = {
    Role.SCORING_LINK: "A scoring link can only read, score and correct the games that it is for.",
    Role.ENTRANT: "An entry's link can only read its own tournament, and act for its own entry until that ends.",
}


def requires(role: Role, scope: Scope, *, also: Sequence[Role] = (), itself: bool = False) -> Callable[[View], View]:
    """Let in those who have `role` in the league of the path's first id, and hand the view their transaction.

    `also` names the narrow roles that are let in too, if they reach the resource. `reach.py` says when they do.
    With `itself`, the path names a token, which is let in whatever its role.
    """

    def decorator(view: View) -> View:
        @wraps(view)
        def wrapper(**path: int) -> Any:
            in_address = request.args.get("token") if Role.CALENDAR in also else None
            shared, secret, row_id = context(), in_address or _bearer_secret(), path[f"{scope.noun}_id"]
            with shared.database.readers.connect() as connection:
                token_hash = secret and hash_of(secret)
                found = scope.lookup.first(connection, {"row_id": row_id, "hash": token_hash})
                token = found or FIND_TOKEN.first(connection, {"hash": token_hash})
                actor = _identify(shared, secret, token, in_address=bool(in_address))
                if found is None:
                    raise _no_token() if actor is ANONYMOUS else NotFound(scope.noun)
                league_id, public, request.environ[VERSION_KEY] = found.owner_id, found.public, found.version
                reached = False
                if actor.role in also and actor.league_id == league_id:
                    target = Target(scope.noun, row_id, found.part_of, path.get("number"), role is Role.VIEWER)
                    reached = shared.reaches(connection, actor, target)
            is_itself = itself and actor.token_id == row_id
            if not reached and not is_itself and not (public and role is Role.VIEWER):
                _check_role(actor, league_id, role, scope, public=public)
            tx = Transaction(
                shared.database, league_id, actor, shared.caps if found.capped else None, whole_league=True
            )
            return _run(shared, view, tx, path)

        names = _WHO | ({Role.ENTRANT: "an entrant of its tournament"} if role is Role.VIEWER else {})
        who = [names[one] for one in (role, *also)] + ["that token itself"] * itself
        _document(wrapper, f"{', or '.join(who)}.", role, optional=role is Role.VIEWER, also=also)
        notes_of(wrapper).problems[404] = None
        return wrapper

    return decorator


def identifies(role: Role | None, *, or_open_signup: bool = False) -> Callable[[View], View]:
    """The same, for a route outside any league. With no `role`, a token is optional."""

    def decorator(view: View) -> View:
        @wraps(view)
        def wrapper(**path: int) -> Any:
            shared, secret = context(), _bearer_secret()
            with shared.database.readers.connect() as connection:
                token = FIND_TOKEN.first(connection, {"hash": secret and hash_of(secret)})
            is_open = or_open_signup and shared.settings.open_signup
            if is_open and token is not None and token.league_id is not None:
                # Anyone can come by a league's token here, so one earns nothing: not even a rate limit of its own.
                secret = token = None
            actor = _identify(shared, secret, token)
            if role and not actor.is_at_least(role) and not is_open:
                raise _no_token() if actor is ANONYMOUS else _wrong_role(role)
            return _run(shared, view, Transaction(shared.database, actor=actor), path)

        who = "the admin, or anyone under open sign-up." if or_open_signup else "any token." if role else "anyone."
        _document(wrapper, who, role, optional=role is None or or_open_signup)
        return wrapper

    return decorator


def open_to_all(view: View) -> View:
    """For a route that reads and stores nothing. Its transaction is never begun."""

    @wraps(view)
    def wrapper(**path: int) -> Any:
        return view(Transaction(context().database, actor=ANONYMOUS), **path)

    notes = notes_of(wrapper)
    notes.access = "anyone, with no token."
    notes.operation |= {"security": [], "x-access": {"role": None, "scoring_links": False, "also": []}}
    return wrapper


def _run(shared: Context, view: View, tx: Transaction, path: dict[str, int]) -> Any:
    # A view that creates a league changes the transaction's own.
    league_id = tx.league_id
    shared.crowd.enter(league_id)
    try:
        with tx:
            return view(tx, **path)
    finally:
        shared.crowd.leave(league_id)


def _bearer_secret() -> str | None:
    header: str = request.environ.get("HTTP_AUTHORIZATION", "")
    scheme, _, secret = header.partition(" ")
    if header and (scheme.lower() != "bearer" or not secret.strip()):
        raise Unauthenticated("unknown_token", "Send the token as `Authorization: Bearer <token>`.")
    return secret.strip() or None


def _identify(shared: Context, secret: str | None, token: AnyRow | None, *, in_address: bool = False) -> Actor:
    """Who the token stands for. Each write is counted against that token, or without one against the address."""
    admin_secret = shared.settings.admin_token
    # Addresses get passed around. So a calendar's token works only in its address, and no other token works there.
    if token is not None and (token.role == Role.CALENDAR) != in_address:
        token = None
    expired = token is not None and has_expired(token.expires_at)
    if secret and admin_secret and not in_address and hmac.compare_digest(secret.encode(), admin_secret.encode()):
        actor = OPERATOR
    elif token is None or token.role is None or expired or (token.role == Role.ADMIN and admin_secret):
        actor = ANONYMOUS
    else:
        actor = Actor(
            Role(token.role),
            token.token_id,
            token.league_id,
            token.game_id,
            token.match_id,
            token.tournament_id,
            token.table,
            token.entry_id,
            token.league_card,
        )

    if request.environ["REQUEST_METHOD"] not in ("GET", "HEAD"):
        shared.rate_limit.count(caller_address() if actor is ANONYMOUS else f"token {actor.token_id}")
    if expired and token is not None and token.expires_at == token.expires_by:
        raise Unauthenticated("token_expired", "This token has expired. Ask an organizer for another.")
    if token is not None and token.league_card and (expired or token.tournament_id is None):
        raise Unauthenticated("cards_off", "No night is on. This card works once an organizer switches it on for one.")
    if expired:
        raise Unauthenticated("link_expired", "This table's link ended with its tournament.")
    if secret and actor is ANONYMOUS:
        raise unknown_token()
    if actor.token_id:
        shared.used_tokens.add(actor.token_id)
    return actor


def _check_role(actor: Actor, league_id: int, role: Role, scope: Scope, *, public: bool) -> None:
    if actor is ANONYMOUS:
        raise _no_token()
    if actor.role is not Role.ADMIN and actor.league_id != league_id:
        raise _wrong_role(role) if public else NotFound(scope.noun)
    if actor.role in _LIMITS:
        raise Forbidden("outside_link", _LIMITS[actor.role])
    if actor.role in NARROW_ROLES or not actor.is_at_least(role):
        raise _wrong_role(role)


def _no_token() -> Unauthenticated:
    return Unauthenticated("token_needed", "Send a token, as `Authorization: Bearer <token>`.")


def _wrong_role(role: Role) -> Forbidden:
    whose = "the admin token" if role is Role.ADMIN else f"a token of this league with the role `{role}` or higher"
    return Forbidden("wrong_role", f"This needs {whose}.", role=role)


def _document(view: View, who: str, role: Role | None, *, optional: bool, also: Sequence[Role] = ()) -> None:
    notes = notes_of(view)
    notes.access = who
    notes.problems |= {401: None, 403: None, 503: None}
    if role not in (None, Role.VIEWER) or "Idempotency-Key" in notes.request_headers:
        notes.problems[429] = None
    notes.operation["security"] = [{"token": []}, *([{}] if optional else [])]
    notes.operation["x-access"] = {"role": role, "scoring_links": Role.SCORING_LINK in also, "also": list(also)}
