from typing import NotRequired, TypedDict

from spades_api.db.paging import Window


class EventFilter(TypedDict):
    window: Window
    after: NotRequired[int]
    game_id: NotRequired[int]
    kind: NotRequired[list[str]]
    subject_id: NotRequired[list[int]]
    import_id: NotRequired[int]
    fold_imports: NotRequired[bool]
    newest_first: NotRequired[bool]


class ChangeFilter(TypedDict):
    limit: int
    wait: int
    after: NotRequired[int]
    from_now: NotRequired[bool]
    kind: NotRequired[list[str]]
