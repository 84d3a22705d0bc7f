"""Calling ready matches to numbered tables. A match that holds a table is being played, and is never moved here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace


class Sitting(Struct, frozen=True):
    """A match and the `table` that it holds. One that was reopened after its table moved on has a `former_table`."""

    match_id: int
    entry_ids: tuple[int, ...]
    table: int | None = None
    former_table: int | None = None

    def clashes_with(self, other: "Sitting") -> bool:
        """Whether the two can't both hold their tables."""
        shares = self.table == other.table or not set(self.entry_ids).isdisjoint(other.entry_ids)
        return shares and None not in (self.table, other.table) and self.match_id != other.match_id


class Room(Struct, frozen=True):
    """`fixed` gives the table of each entry that needs one."""

    tables: int
    fixed: Mapping[int, int] = {}


def turned_away(holders: Sequence[Sitting], claimants: Iterable[Sitting]) -> list[Sitting]:
    """Those claimants whose table or entries are taken, by a holder or by an earlier claimant."""
    seated = list(holders)
    refused: list[Sitting] = []
    for claimant in claimants:
        (refused if any(map(claimant.clashes_with, seated)) else seated).append(claimant)
    return refused


def call(playing: Sequence[Sitting], queue: Iterable[Sitting], room: Room) -> list[Sitting]:
    """The matches that get a table now.

    `playing` has the matches that are called or in progress. `queue` has the other ready ones, in order, and is read
    only while a table is free.
    """
    reserved, held = set(room.fixed.values()), {match.table for match in playing}
    in_order = sorted(range(1, room.tables + 1), key=reserved.__contains__)
    free = dict.fromkeys(table for table in in_order if table not in held)
    returning = [replace(one, table=one.former_table) for one in playing if not one.table and one.former_table in free]
    refused = turned_away(playing, returning)
    called = [match for match in returning if match not in refused]
    for match in called:
        del free[match.table or 0]

    busy, waiting = {entry_id for match in playing for entry_id in match.entry_ids}, iter(queue)
    while free and (ready := next(waiting, None)):
        if busy.isdisjoint(ready.entry_ids):
            # A fixed table that has been taken away would be waited for all night.
            needed = [table for id_ in ready.entry_ids if (table := room.fixed.get(id_)) and table <= room.tables]
            if table := next((table for table in needed or free if table in free), None):
                del free[table]
                busy.update(ready.entry_ids)
                called.append(replace(ready, table=table))
    return called


def calling_order(playing: Sequence[Sitting], queue: Sequence[Sitting], room: Room) -> Iterator[int]:
    """The ids of the queue as they will be called, if matches finish in the order of `playing` and then of calling."""
    in_play, waiting = {match.match_id: match for match in playing}, {match.match_id: match for match in queue}
    while waiting:
        for match in call(list(in_play.values()), waiting.values(), room):
            in_play[match.match_id] = match
            if waiting.pop(match.match_id, None):
                yield match.match_id
        if not in_play:
            return
        del in_play[next(iter(in_play))]
