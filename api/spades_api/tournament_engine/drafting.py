"""Turning a format's plan into matches."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime

from msgspec.structs import replace

from spades_api.tournament_engine.judging import UNJUDGED
from spades_api.tournament_engine.state import Match, Slot, SourceView, Stage
from spades_rules.formats.plan import PlannedMatch, Source


def draft(stage: Stage, planned: PlannedMatch, scheduled_at: datetime | None) -> Match:
    slots = [
        Slot(None, SourceView(side.match, side.place)) if isinstance(side, Source) else Slot(side)
        for side in planned.sides
    ]
    return Match(
        id=0,
        stage_id=stage.id,
        stage_round=planned.stage_round,
        group=planned.group,
        bracket=planned.bracket,
        advancing=planned.advancing,
        scheduled_at=scheduled_at,
        slots=tuple(slots),
        verdict=UNJUDGED,
    )


def linked(plan: Mapping[int, Match], new: Sequence[int]) -> list[Match]:
    """The new matches with their sources' ids, and those that supply them. `plan` is by position."""
    feeds: dict[int, set[int]] = defaultdict(set)

    def link(match: Match, slot: Slot) -> Slot:
        if slot.source is None:
            return slot
        feeds[slot.source.match_id].add(match.id)
        return Slot(None, SourceView(plan[slot.source.match_id].id, slot.source.place))

    slots = {at: tuple(link(plan[at], slot) for slot in plan[at].slots) for at in new}
    return [
        replace(match, slots=slots.get(at, match.slots), feeds=tuple(sorted({*match.feeds, *feeds[at]})))
        for at, match in plan.items()
    ]
