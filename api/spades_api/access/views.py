from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from spades_api.actor import Role


class TokenView(Struct, frozen=True):
    """A scoring link has a `game_id`, a `match_id` or a `table`. An entrant's token has an `entry_id`.

    It is `expired` once `expires_at` has passed.
    `issued_by` is the id of the token that issued it, or null if it came from the admin or a sign-up.
    """

    id: int
    league_id: int
    name: str
    role: Role
    game_id: int | None
    match_id: int | None
    tournament_id: int | None
    table: int | None
    entry_id: int | None
    league_card: bool
    expired: bool
    expires_at: datetime | None
    issued_by: int | None
    created_at: datetime
    revoked_at: datetime | None
    last_used_at: Annotated[
        datetime | None,
        Meta(description="When it was last used, to within about 10 minutes. Null if no use is recorded."),
    ]


class IssuedTokenView(TokenView, frozen=True):
    """`token` is the secret, and `url` a page's address that carries it. Both are given once: a repeat has null."""

    token: str | None = None
    url: str | None = None
