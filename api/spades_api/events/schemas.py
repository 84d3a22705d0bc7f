from marshmallow import Schema

from spades_api.db.columns import MAX_ID
from spades_api.db.paging import DEFAULT_LIMIT, MAX_LIMIT
from spades_api.events.kinds import FOLLOWABLE
from spades_api.events.waiting import MAX_WAIT_SECONDS
from spades_api.rest.fields import Choice, Id, Items, PageQuery, Switch, Text, Whole


class EventQuery(PageQuery):
    after = Whole(0, MAX_ID, "Only events after this one. Give a `seq` that you have read, or 0.", strict=False)
    game_id = Id("Only this game's events.", strict=False)
    kind = Items(Text(), 20, "Only these kinds, such as `game.voided`, or all of a subject's, such as `player`.")
    subject_id = Items(Id(strict=False), 100, "Only events with these subjects. Give it with `kind`.")
    import_id = Id("Only the changes that this import, or its undoing, made.", strict=False)
    fold_imports = Switch("Leave out the changes that imports made, so that each import is one event.")
    newest_first = Switch()


class ChangeQuery(Schema):
    after = Whole(0, MAX_ID, "The `next_after` of the last answer, or any `seq` that you have read.", strict=False)
    from_now = Switch("With no `after`, start from now instead of from the league's first change.")
    kind = Items(
        Choice(FOLLOWABLE), 100, "Only these kinds, such as `game.finished`, or all of a subject's, such as `player`."
    )
    limit = Whole(1, MAX_LIMIT, "How many items at most.", strict=False, load_default=DEFAULT_LIMIT)
    wait = Whole(0, MAX_WAIT_SECONDS, "Seconds to wait for a change, if there is none.", strict=False, load_default=0)
