from datetime import datetime
from typing import NotRequired, TypedDict

from spades_api.actor import Role
from spades_api.db.paging import Window


class NewToken(TypedDict):
    name: str
    role: Role
    expires_at: NotRequired[datetime]


class NewLink(TypedDict):
    name: NotRequired[str]


class TokenFilter(TypedDict):
    window: Window
    include_revoked: NotRequired[bool]
    issued_by: NotRequired[int]


class Revocation(TypedDict):
    with_issued: NotRequired[bool]
