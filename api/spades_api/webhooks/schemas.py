from typing import Final

from marshmallow import Schema

from spades_api.events.kinds import FOLLOWABLE
from spades_api.rest.fields import Choice, Flag, Items, Text

_MAX_URL_LENGTH: Final = 2000
_URL: Final = "Where to post each change: a public http or https address, with no user name or password."


class NewWebhookSchema(Schema):
    url = Text(_URL, _MAX_URL_LENGTH, required=True)
    kinds = Items(
        Choice(FOLLOWABLE),
        len(FOLLOWABLE),
        "Only these kinds, such as `game.finished`, or all of a subject's, such as `game`. Empty stands for all.",
    )


class WebhookChangesSchema(NewWebhookSchema):
    url = Text(_URL, _MAX_URL_LENGTH)
    paused = Flag("While it is paused, changes wait. `false` sends them, without waiting for the next retry.")
