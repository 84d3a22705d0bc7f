"""Places in a knockout, at any moment of it."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import inf
from typing import Final

from msgspec import Struct

from spades_rules.formats.double_elimination import drop_round
from spades_rules.formats.match import Verdict
from spades_rules.formats.plan import Bracket, EntryIds, PlannedMatch
from spades_rules.places import places_by
from spades_rules.standings.ranking import Competitor, Ranked

_STILL_IN: Final = (inf, 0.0)


class Contested(Struct, frozen=True):
    """A planned match as it now stands. A side's `entry_ids` is None until it is known."""

    planned: PlannedMatch
    entry_ids: tuple[EntryIds | None, ...]
    verdict: Verdict


def knockout_places(matches: Sequence[Contested]) -> dict[int, int]:
    """Each entry's place, from matches in plan order. Those still in share the top."""
    last_seen = {
        entry: (match, index) for match in matches for index, side in enumerate(match.entry_ids) for entry in side or ()
    }
    return dict(zip(last_seen, places_by([_merit(*seen) for seen in last_seen.values()]), strict=True))


def rank_by_place(competitors: Sequence[Competitor], places: Mapping[int, int]) -> list[Ranked]:
    """A knockout's table. Entries that have had no match to play share first place."""
    table = sorted((Ranked(one, places.get(one.id, 1), None) for one in competitors), key=lambda row: row.rank)
    for row, below in pairwise(table):
        row.decided_by = "bracket" if row.rank < below.rank else None
    return table


def _merit(match: Contested, index: int) -> tuple[float, float]:
    """How far a side got, and then how it did there. Forfeiting with everyone else is like coming last."""
    planned, verdict = match.planned, match.verdict
    # A result that is held for sign-off has put nobody out yet.
    results = verdict.side_results if verdict.is_known else {}
    result = results.get(index)
    finish = -(result.place if result and result.place else len(match.entry_ids))
    if planned.bracket is Bracket.THIRD_PLACE:
        # Between the semi-finals and the final, whether or not it has been played.
        return drop_round(planned.stage_round) - 0.5, finish
    is_last = planned.bracket in (Bracket.FINAL, Bracket.RESET)
    if not results or (not is_last and match.entry_ids[index] in verdict.moving_on[: planned.advancing]):
        return _STILL_IN
    # Counting in losers' stage rounds puts both brackets on one scale, and keeps a single bracket in order.
    return planned.stage_round if planned.bracket is Bracket.LOSERS else drop_round(planned.stage_round), finish
