from typing import NotRequired, TypedDict

from spades_api.db.paging import Window


class EventFilter(TypedDict):
    window: Window
    after: NotRequired[int]
    game_id: NotRequired[int]
    newest_first: NotRequired[bool]
