"""What a finished game or match adds to each side's record."""

from collections.abc import Iterable, Sequence
from operator import mul
from typing import Final

from msgspec import Struct
from msgspec.structs import astuple

from spades_rules.game import Game
from spades_rules.rounds import Result
from spades_rules.table import MOST_SEATS

_PLACES: Final = range(1, MOST_SEATS + 1)


class SideResult(Struct, frozen=True):
    """How one side did, in a game or over a match. `place` is None when every side forfeited."""

    place: int | None
    score: int = 0
    against: int = 0
    forfeited: bool = False


class Record(Struct, frozen=True):
    """Sums over games, so that a game can be added and later taken out again.

    Places are counted rather than paid, so that changing what a place is worth needs no recount.
    """

    firsts: int = 0
    seconds: int = 0
    thirds: int = 0
    fourths: int = 0
    fifths: int = 0
    sixths: int = 0
    forfeits: int = 0
    points_for: int = 0
    points_against: int = 0

    @classmethod
    def of(cls, result: SideResult) -> "Record":
        places = [int(result.place == place) for place in _PLACES]
        return cls(*[*places, int(result.forfeited), result.score, result.against])

    @classmethod
    def over(cls, results: Sequence[SideResult]) -> "Record":
        """The sum of `Record.of` each."""
        places = [result.place for result in results]
        forfeits = sum([result.forfeited for result in results])
        scores = sum([result.score for result in results]), sum([result.against for result in results])
        return cls(*[*map(places.count, _PLACES), forfeits, *scores])

    @property
    def places(self) -> tuple[int, ...]:
        """How often each place was taken, from first."""
        return self.firsts, self.seconds, self.thirds, self.fourths, self.fifths, self.sixths

    @property
    def played(self) -> int:
        return self.firsts + self.seconds + self.thirds + self.fourths + self.fifths + self.sixths

    @property
    def win_rate(self) -> float:
        return self.firsts / (self.played or 1)

    @property
    def average_place(self) -> float | None:
        played = self.played
        return sum(map(mul, self.places, _PLACES)) / played if played else None

    def points(self, place_points: Sequence[int]) -> int:
        return sum(map(mul, self.places, place_points))


class Meetings(Struct, frozen=True):
    """One competitor's games with another: as opponents (`met`, `above`, `below`) and as partners.

    `margin` is its scores less the other's, in the games where they were opponents.
    """

    met: int = 0
    above: int = 0
    below: int = 0
    partnered: int = 0
    won_together: int = 0
    margin: int = 0

    @classmethod
    def of(cls, own: SideResult, other: SideResult, *, partners: bool) -> "Meetings | None":
        """None if every side forfeited, since then nobody has met."""
        if not (own.place and other.place):
            return None
        if partners:
            return cls(partnered=1, won_together=int(own.place == 1))
        return cls(1, int(own.place < other.place), int(own.place > other.place), margin=own.score - other.score)

    @classmethod
    def total(cls, meetings: Iterable["Meetings"]) -> "Meetings":
        return cls(*map(sum, zip(*map(astuple, meetings), strict=True)))


def side_results(game: Game) -> list[SideResult]:
    """Each side's result in a finished game. A result of forfeit has only the scores given with it."""
    sides, result = game.scoresheet.sides, game.result or Result()
    forfeited = game.forfeited
    given = result.final_scores or [None if result.forfeited else side.score for side in sides]
    scores = {index: score for index, score in enumerate(given) if score is not None}

    def against(index: int) -> int:
        return max((score for other, score in scores.items() if other != index), default=0) if index in scores else 0

    return [SideResult(side.place, scores.get(at, 0), against(at), at in forfeited) for at, side in enumerate(sides)]


def has_scores(results: Iterable[SideResult]) -> bool:
    """False for a bare forfeit, a walkover, and a game of which only the winner is known."""
    return any(result.score or result.against for result in results)
