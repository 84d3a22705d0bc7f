"""What the routes that change games have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Final

from spades_api.access.scope import Scope
from spades_api.actor import Role
from spades_api.db.transaction import Transaction
from spades_api.games.inputs import CorrectionInput
from spades_api.games.models import games, held_rounds
from spades_api.games.schemas import CorrectionQuery
from spades_api.preconditions import Preconditions
from spades_api.problems import Forbidden
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.documenting import View, notes_of
from spades_api.rest.etags import versions_matched

GAME: Final = Scope(games, games.c.version)
HELD_ROUND: Final = Scope(held_rounds)

WOULD_VOID: Final = "`would_void_matches`: later matches of a tournament have been called or begun, and would be wrong."
CHANGE_REFUSED: Final = f"`game_void`: restore it first. {WOULD_VOID}"


def with_preconditions(blp: Blueprint, *, if_match: bool = True, required: bool = True) -> Callable[[View], View]:
    """Hand the view a `Preconditions`, made from `If-Match` and `?void_dependents`.

    if_match: whether the view checks `If-Match` itself. `required` says that it may refuse a request without one.
    """

    def decorator(view: View) -> View:
        @wraps(view)
        def wrapper(tx: Transaction, query: CorrectionInput, **path: int) -> Any:
            if query.get("void_dependents") and not tx.actor.is_at_least(Role.ORGANIZER):
                raise Forbidden("wrong_role", "Only an organizer can void later matches.", role="organizer")
            return view(tx, Preconditions(versions_matched(), **query), **path)

        if if_match:
            notes = notes_of(wrapper)
            notes.request_headers.append("If-Match")
            notes.problems |= {412: None, 428: None} if required else {412: None}
        return blp.query(CorrectionQuery)(wrapper)

    return decorator
