from collections.abc import Iterable
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from spades_api.actor import Role
from spades_api.events.facts import EventFacts
from spades_api.events.kinds import KINDS, PUBLIC_KINDS


def _listing(kinds: Iterable[str]) -> Meta:
    listed = "\n".join(f"- `{name}`: {KINDS[name].meaning}" for name in sorted(kinds))
    return Meta(description=f"What happened, as `subject.what`. More may be added. So far:\n\n{listed}")


class EventView(Struct, frozen=True):
    """One change, with who made it and what it touched."""

    seq: Annotated[int, Meta(description="Its place in the league's log, in commit order.")]
    at: Annotated[datetime, Meta(description="When it happened.")]
    kind: Annotated[str, _listing(KINDS)]
    subject_id: Annotated[int, Meta(description="The id of the subject: a game's, for `game.finished`.")]
    role: Annotated[Role | None, Meta(description="The role of whoever did it.")]
    token_id: Annotated[int | None, Meta(description="The token that did it, if one that is stored did.")]
    before: Annotated[EventFacts | None, Meta(description="The values that it replaced or removed, if any are kept.")]
    after: Annotated[EventFacts | None, Meta(description="The values that it set, if any are kept.")]
    import_id: Annotated[
        int | None,
        Meta(description="The import that did it, or whose undoing did. `import.stored` and `.undone` sum those up."),
    ]


class ChangeView(Struct, frozen=True):
    """Word that something has changed. Read the subject to see how it now stands."""

    seq: Annotated[int, Meta(description="Its place in the league's log. It rises in commit order, with gaps.")]
    at: Annotated[datetime, Meta(description="When it happened.")]
    kind: Annotated[str, _listing(PUBLIC_KINDS)]
    subject_id: Annotated[int, Meta(description="The id of the subject: a game's, for `game.finished`.")]


class ChangesView(Struct, frozen=True):
    """The changes after a position, oldest first."""

    items: Annotated[list[ChangeView], Meta(description="Empty if nothing of the wanted kinds has happened.")]
    next_after: Annotated[
        int, Meta(description="The `after` of the next call. It moves past events that were left out, too.")
    ]
    more: Annotated[bool, Meta(description="Whether `limit` cut the list short, so that more can be read at once.")]
