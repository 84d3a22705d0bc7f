"""An entry's lives in a knockout: the one that it was drawn with, and one for each buy-back.

The entry stays the same throughout, so it keeps its link and its registration, and has one final place.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from spades_api.tournament_engine.state import UNFINISHED, Match, Slot

Life = list[tuple[Match, int]]
"""The matches that it has reached, in order, each with its side there."""


def lives_of(drawn: Sequence[Match], entry_ids: set[int]) -> dict[int, list[Life]]:
    """Each of these entries' lives, the first first."""
    by_id = {match.id: match for match in drawn}
    numbered: dict[int, dict[int, Life]] = defaultdict(dict)
    for match in drawn:
        for side, slot in enumerate(match.slots):
            if slot.source is None and slot.entry_ids and slot.entry_ids[0] in entry_ids:
                numbered[slot.entry_ids[0]][slot.bought_by] = _followed(by_id, match, side)
    return {entry_id: [lives[number] for number in sorted(lives)] for entry_id, lives in numbered.items()}


def is_over(life: Life) -> bool:
    match, side = life[-1]
    goes_on = match.slots[side].entry_ids in match.verdict.moving_on[: match.advancing]
    return match.status not in UNFINISHED and match.verdict.is_known and not goes_on


def lives_that_stand(lives: Sequence[Life]) -> int:
    """How many, from the first. A life stands only while those before it are over, and it meets none of them."""
    played: set[int] = set()
    for number, life in enumerate(lives):
        own = {match.id for match, _ in life}
        if number and (own & played or not is_over(lives[number - 1])):
            return number
        played |= own
    return len(lives)


def former_sides(drawn: Sequence[Match]) -> set[tuple[int, int]]:
    """Each side, by match id and index, that an entry held before its latest buy-back."""
    bought = {id_ for match in drawn for slot in match.slots if slot.bought_by for id_ in slot.entry_ids or ()}
    former = (life for lives in lives_of(drawn, bought).values() for life in lives[:-1]) if bought else ()
    return {(match.id, side) for life in former for match, side in life}


def vacancies(drawn: Sequence[Match]) -> list[tuple[Match, int]]:
    """The empty sides of opening matches, where nothing that follows from the bye has been called or begun."""
    fixed: set[int] = set()
    for match in reversed(drawn):
        if match.begun or match.called or not fixed.isdisjoint(match.feeds):
            fixed.add(match.id)
    unplayed = (match for match in drawn if match.id not in fixed and match.entry_ids)
    return [(match, side) for match in unplayed for side, slot in enumerate(match.slots) if slot == Slot(())]


def with_slot(match: Match, side: int, slot: Slot) -> Match:
    return replace(match, slots=(*match.slots[:side], slot, *match.slots[side + 1 :]))


def _followed(by_id: Mapping[int, Match], match: Match, side: int) -> Life:
    for later in (by_id[id_] for id_ in match.feeds):
        for index, slot in enumerate(later.slots):
            if slot.source and slot.source.match_id == match.id and slot.entry_ids == match.slots[side].entry_ids:
                return [(match, side), *_followed(by_id, later, index)]
    return [(match, side)]
