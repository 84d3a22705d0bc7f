"""How a match stands, given who is there and the games they have played."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from spades_rules.formats.plan import EntryIds
from spades_rules.places import places_by, sole_leader
from spades_rules.standings.records import SideResult
from spades_rules.table import SMALLEST_SOLO_TABLE


class MatchStatus(StrEnum):
    WAITING = "waiting"
    READY = "ready"
    IN_PROGRESS = "in_progress"
    FINISHED = "finished"
    BYE = "bye"


class Length(Struct, frozen=True):
    """The best of so many games or, with `total_points`, their summed scores."""

    games: int = 1
    total_points: bool = False


class Contender(Struct, frozen=True):
    """A side of a match. `entry_ids` is None until it is known, and empty when nobody will come."""

    entry_ids: EntryIds | None
    absent: bool = False
    seed: int = 0


PlayedGame = Mapping[int, SideResult]
"""A finished game, by the index of each side in the match."""


class Verdict(Struct, frozen=True):
    """`moving_on[n]` is who fills a later match's call for place n + 1; it is None while that is unknown."""

    status: MatchStatus
    side_results: Mapping[int, SideResult]
    moving_on: tuple[EntryIds | None, ...]
    winner: int | None = None

    def supplies(self, place: int, *, to_reset: bool = False) -> EntryIds | None:
        # The unbeaten side sits first in the final, and its win needs no reset.
        if to_reset and place == 2 and self.winner == 0:
            return ()
        return self.moving_on[place - 1] if place <= len(self.moving_on) else ()


def settle(
    sides: Sequence[Contender],
    games: Sequence[PlayedGame] = (),
    *,
    length: Length = Length(),  # noqa: B008 (frozen)
    solo: bool = False,
    advancing: int = 1,
    begun: bool = False,
) -> Verdict:
    """Judge a match by its finished `games`, in order. `begun` says that a further game is under way."""
    expected = [index for index, side in enumerate(sides) if side.entry_ids != ()]
    unknown = (None,) * len(expected)
    if any(side.entry_ids is None for side in sides):
        return Verdict(MatchStatus.WAITING if len(expected) > advancing else MatchStatus.BYE, {}, unknown)

    present = [index for index in expected if not sides[index].absent]
    if games:
        absent = {index for index in games[0] if sides[index].absent}
        if side_results := _series(games, length, absent):
            return _decided(MatchStatus.FINISHED, sides, side_results, advancing)
    if games or begun:
        return Verdict(MatchStatus.IN_PROGRESS, {}, unknown)
    if len(present) > advancing and len(present) >= (SMALLEST_SOLO_TABLE if solo else 2):
        return Verdict(MatchStatus.READY, {}, unknown)

    walkover = not solo and len(expected) == 2
    side_results = _placed(dict.fromkeys(expected, 0), set(expected) - set(present), ())
    return _decided(MatchStatus.FINISHED if walkover else MatchStatus.BYE, sides, side_results, advancing)


def _series(games: Sequence[PlayedGame], length: Length, absent: set[int]) -> Mapping[int, SideResult] | None:
    """The sides' results once the match is decided. Any games after that point count for nothing."""
    if length.games == 1:
        return games[0]
    merit: Counter[int] = Counter()
    for count, game in enumerate(games, 1):
        forfeited = {index for index, result in game.items() if result.forfeited}
        merit.update({i: shown.score if length.total_points else int(shown.place == 1) for i, shown in game.items()})
        if forfeited and (length.total_points or len(forfeited) == len(game)):
            return _placed(merit, forfeited, games[:count])
        (_, best), (_, second) = merit.most_common(2)
        if (count >= length.games and best > second) if length.total_points else best > length.games // 2:
            return _placed(merit, set(), games[:count])
    return _placed(merit, absent, games) if absent else None


def _placed(merit: Mapping[int, int], forfeited: set[int], games: Sequence[PlayedGame]) -> dict[int, SideResult]:
    places = places_by([(False, 0) if index in forfeited else (True, merit[index]) for index in merit])
    return {
        index: SideResult(
            place=None if len(forfeited) == len(merit) else place,
            score=sum(game[index].score for game in games),
            against=sum(game[index].against for game in games),
            forfeited=index in forfeited,
        )
        for index, place in zip(merit, places, strict=True)
    }


def _decided(
    status: MatchStatus, sides: Sequence[Contender], side_results: Mapping[int, SideResult], advancing: int
) -> Verdict:
    # Sides that share a place move on by seed. A forfeit can send a side down to another bracket, never up.
    order = sorted((shown.place, sides[index].seed, index) for index, shown in side_results.items() if shown.place)
    moving_on = tuple(
        () if position < advancing and side_results[index].forfeited else sides[index].entry_ids
        for position, (_, _, index) in enumerate(order)
    )
    winner = sole_leader([side_results[index].place if index in side_results else None for index in range(len(sides))])
    return Verdict(status, side_results, moving_on, winner)
