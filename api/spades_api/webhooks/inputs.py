from collections.abc import Sequence
from typing import NotRequired, TypedDict


class NewWebhook(TypedDict):
    url: str
    kinds: NotRequired[Sequence[str]]


class WebhookChanges(TypedDict, total=False):
    url: str
    kinds: Sequence[str]
    paused: bool
