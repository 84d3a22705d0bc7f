"""How a match stands, given who is there and the games they have played."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from spades_rules.formats.plan import EntryIds
from spades_rules.places import places_by, sole_leader
from spades_rules.standings.records import SideResult, has_scores
from spades_rules.table import SMALLEST_SOLO_TABLE


class MatchStatus(StrEnum):
    WAITING = "waiting"
    READY = "ready"
    IN_PROGRESS = "in_progress"
    FINISHED = "finished"
    BYE = "bye"


class SignOff(StrEnum):
    """How a result from a table stands, until a losing side or an organizer agrees to it."""

    HOLDING = "holding"
    """Nobody moves on from the match."""
    IN_PLACE = "in_place"
    """It corrects a result that had moved the same sides on, so they stay where they are."""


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

    @property
    def is_known(self) -> bool:
        """Whether it says who moves on."""
        return None not in self.moving_on

    def supplies(self, place: int, *, to_reset: bool = False) -> EntryIds | None:
        # The unbeaten side sits first in the final, and its win needs no reset.
        if to_reset and place == 2 and self.winner == 0 and self.is_known:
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
    conceded_in: int | None = None,
) -> Verdict:
    """Judge a match by its finished `games`, in order. `begun` says that a further game is under way.

    `conceded_in` is the position, from 1, of a game whose forfeit was of the whole match.
    """
    expected = [index for index, side in enumerate(sides) if side.entry_ids != ()]
    unknown = (None,) * len(expected)
    fewest = max(advancing + 1, SMALLEST_SOLO_TABLE if solo else 2)
    if any(side.entry_ids is None for side in sides):
        return Verdict(MatchStatus.WAITING if len(expected) >= fewest else MatchStatus.BYE, {}, unknown)

    present = [index for index in expected if not sides[index].absent]
    if games:
        absent = {index for index in games[0] if sides[index].absent}
        if side_results := _series(games, length, absent, conceded_in):
            return _decided(MatchStatus.FINISHED, sides, side_results, advancing)
    if games or begun:
        return Verdict(MatchStatus.IN_PROGRESS, {}, unknown)
    if len(present) >= fewest:
        return Verdict(MatchStatus.READY, {}, unknown)

    walkover = not solo and len(expected) == 2
    side_results = _placed(dict.fromkeys(expected, 0), set(expected) - set(present), ())
    return _decided(MatchStatus.FINISHED if walkover else MatchStatus.BYE, sides, side_results, advancing)


def while_unsigned(verdict: Verdict, before: Verdict, sides: int) -> tuple[Verdict, SignOff]:
    """What a result amounts to until it is signed off. `before` is how the match stood, and `sides` how many it has.

    The result is shown and counted, but it sends nobody anywhere that they had not been sent already.
    """
    if (verdict.moving_on, verdict.winner) == (before.moving_on, before.winner):
        return verdict, SignOff.IN_PLACE
    return replace(verdict, moving_on=(None,) * sides), SignOff.HOLDING


def losing_sides(verdict: Verdict, advancing: int) -> set[int]:
    """Those that may sign off. At a solo table that sends two on, coming second is a win.

    If all have forfeited, nobody may. Otherwise a loser could report that, sign it, and put the winner out.
    """
    return {
        side
        for side, result in verdict.side_results.items()
        if result.place and result.place != 1 and (result.forfeited or result.place > advancing)
    }


def deciding_game(games: Sequence[PlayedGame], length: Length, conceded_in: int | None = None) -> int | None:
    """The position, from 1, of the game that decides the match. Any after it count for nothing."""
    for count in range(1, len(games) + 1):
        so_far = games[:count]
        if length.games == 1 or _ends_by_forfeit(so_far[-1], length, conceded=count == conceded_in):
            return count
        out = _forfeited(so_far) if length.total_points else set()
        merits = [merit for index, merit in _merit(so_far, length).items() if index not in out]
        best, second, *_ = sorted([*merits, -inf, -inf], reverse=True)
        if (count >= length.games and best > second) if length.total_points else best > length.games // 2:
            return count
    return None


def _series(
    games: Sequence[PlayedGame], length: Length, absent: set[int], conceded_in: int | None
) -> Mapping[int, SideResult] | None:
    """The sides' results, once the match is decided."""
    count = deciding_game(games, length, conceded_in)
    if length.games == 1:
        return games[0]
    counted = games[:count]
    out = _forfeited(counted) if length.total_points else set()
    if count is None:
        return _placed(_merit(counted, length), absent | out, counted) if absent else None
    if _ends_by_forfeit(counted[-1], length, conceded=count == conceded_in):
        out |= _forfeited(counted[-1:])
    return _placed(_merit(counted, length), out, counted)


def _ends_by_forfeit(game: PlayedGame, length: Length, *, conceded: bool) -> bool:
    remaining = len(game) - len(_forfeited([game]))
    if remaining == len(game):
        return False
    # Solo players who have played on without a no-show go on to their next game too.
    played_on = remaining > 1 and has_scores(game.values())
    return conceded or not remaining or (length.total_points and not played_on)


def _forfeited(games: Sequence[PlayedGame]) -> set[int]:
    return {index for game in games for index, result in game.items() if result.forfeited}


def _merit(games: Sequence[PlayedGame], length: Length) -> dict[int, int]:
    """Each side's summed score, or its games won."""
    return {
        index: sum(game[index].score if length.total_points else game[index].place == 1 for game in games)
        for index in games[0]
    }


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
