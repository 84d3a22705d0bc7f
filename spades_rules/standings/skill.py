"""Skill ratings, by openskill's Plackett-Luce model with its default settings."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec import Struct
from openskill.models import PlackettLuce

from spades_rules.standings.records import SideResult, has_scores

_MODEL: Final = PlackettLuce()


class Skill(Struct, frozen=True):
    """`mu` is the estimate after so many `games`, and `sigma` its uncertainty."""

    games: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> float:
        """A cautious figure, so that one lucky game tops no list."""
        return _MODEL.rating(self.mu, self.sigma).ordinal()


def rate(
    sides: Sequence[Sequence[int]], side_results: Sequence[SideResult], skills: Mapping[int, Skill]
) -> dict[int, Skill]:
    """The new skill of each member of each side.

    A forfeit says nothing of skill, so the other sides are rated only if they played on to final scores. A game whose
    sides are not equally well known is not rated.
    """
    if not has_scores(side_results) and any(result.forfeited for result in side_results):
        return {}
    sides = [side for side, result in zip(sides, side_results, strict=True) if not result.forfeited]
    if len(sides) < 2 or any(len(side) != len(sides[0]) or not side for side in sides):
        return {}
    before = [[_MODEL.rating(skills[id_].mu, skills[id_].sigma) for id_ in side] for side in sides]
    after = _MODEL.rate(before, ranks=[result.place or 0 for result in side_results if not result.forfeited])
    return {
        id_: Skill(skills[id_].games + 1, rated.mu, rated.sigma)
        for side, rated_side in zip(sides, after, strict=True)
        for id_, rated in zip(side, rated_side, strict=True)
    }
