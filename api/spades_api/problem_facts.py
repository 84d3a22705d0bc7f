"""What a refusal by the service is about. Give none that its caller may not read by other means."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from spades_api.mappings import CandidateMappingView, SheetColumnView
from spades_rules.facts import RuleFacts
from spades_rules.scoresheet import ScoredRound


class Facts(RuleFacts, total=False):
    noun: Annotated[str | None, Meta(description="The kind of thing concerned, such as `player` or `season`.")]
    role: Annotated[str, Meta(description="With `wrong_role`: the lowest role that may do this.")]
    stage_round: Annotated[int, Meta(description="The stage round concerned, from 1.")]
    retry_after: Annotated[int, Meta(description="With `rate_limited`: the seconds to wait.")]
    stored_round: Annotated[ScoredRound, Meta(description="With `round_differs`: the round as it is recorded.")]
    matches: Annotated[Sequence[int], Meta(description="The ids of the matches that would be disturbed.")]
    entries: Annotated[Sequence[int], Meta(description="The ids of the entries that are tied, or that are there now.")]
    resume_after: Annotated[int, Meta(description="With `history_lost`: the `after` to go on from.")]
    header_row: Annotated[int, Meta(description="With `columns_unclear`: the row of the `columns`' titles, or 0.")]
    columns: Annotated[Sequence[SheetColumnView], Meta(description="With `columns_unclear`: the sheet's columns.")]
    candidates: Annotated[
        Sequence[CandidateMappingView], Meta(description="With `columns_unclear`: the readings that might be meant.")
    ]
