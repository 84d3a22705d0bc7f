from spades_api.db.columns import MAX_ID
from spades_api.rest.fields import Id, PageQuery, Switch, Whole


class EventQuery(PageQuery):
    after = Whole(0, MAX_ID, "Only events after this one. Give a `seq` that you have read, or 0.", strict=False)
    game_id = Id("Only this game's events.", strict=False)
    newest_first = Switch()
