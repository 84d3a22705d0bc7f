from datetime import datetime
from typing import Any

from msgspec import Struct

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
