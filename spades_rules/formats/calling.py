"""Sending ready matches to numbered tables."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from msgspec import Struct


class Seat(Struct, frozen=True):
    match_id: int
    entry_ids: tuple[int, ...]
    table: int | None
    begun: bool


def seat(
    occupied: Sequence[Seat], queue: Iterable[Seat], tables: int, fixed: Mapping[int, int]
) -> dict[int, int | None]:
    """The matches whose table changes; None takes a match off its table.

    `occupied` has the matches in progress and the ready ones already seated. `queue` has the other ready ones, in
    order, and is read only while a table is free. `fixed` gives the table of each entry that needs one.
    """
    reserved = set(fixed.values())
    free = dict.fromkeys(sorted(range(1, tables + 1), key=reserved.__contains__))
    busy: set[int] = set()

    def take(match: Seat, table: int | None) -> None:
        busy.update(match.entry_ids)
        if table in free:
            del free[table]

    unseated = []
    for match in sorted(occupied, key=lambda match: not match.begun):
        if match.begun or (match.table in free and busy.isdisjoint(match.entry_ids)):
            take(match, match.table)
        else:
            unseated.append(match)

    changes: dict[int, int | None] = {match.match_id: None for match in unseated}
    waiting = chain(unseated, queue)
    while free and (ready := next(waiting, None)):
        # A fixed table that has been taken away would be waited for all night.
        needed = [fixed[entry] for entry in ready.entry_ids if entry in fixed and fixed[entry] <= tables]
        table = next((table for table in needed or free if table in free), None)
        if table is not None and busy.isdisjoint(ready.entry_ids):
            take(ready, table)
            changes[ready.match_id] = table
    return changes
