from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct

from spades_api.actor import Role


class EventView(Struct, frozen=True):
    """One change. `kind` is `subject.what`, such as `game.round_recorded`, and more kinds may be added.

    `subject_id` is the id of that subject. `role` and `token_id` say who did it. `import_id` is that of the import
    which made this change, or whose undoing did. The events `import.stored` and `import.undone` sum those up.
    """

    seq: int
    at: datetime
    kind: str
    subject_id: int
    role: Role | None
    token_id: int | None
    before: dict[str, Any] | None
    after: dict[str, Any] | None
    import_id: int | None


class ChangeView(Struct, frozen=True):
    """Word that something has changed. Read the subject to see how it now stands."""

    seq: Annotated[int, Meta(description="Its place in the league's log. It rises in commit order, with gaps.")]
    at: Annotated[datetime, Meta(description="When it happened.")]
    kind: Annotated[str, Meta(description="What happened, as `subject.what`.")]
    subject_id: Annotated[int, Meta(description="The id of the subject: a game's, for `game.finished`.")]


class ChangesView(Struct, frozen=True):
    """The changes after a position, oldest first."""

    items: Annotated[list[ChangeView], Meta(description="Empty if nothing of the wanted kinds has happened.")]
    next_after: Annotated[
        int, Meta(description="The `after` of the next call. It moves past events that were left out, too.")
    ]
    more: Annotated[bool, Meta(description="Whether `limit` cut the list short, so that more can be read at once.")]
