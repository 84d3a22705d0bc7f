"""What was entered for a game, and how it comes out."""

from dataclasses import dataclass, field

# Every round that a night posts is bid exactly, so a trick is 10 points and there are no bags to model.
TARGET = 80


@dataclass
class Outcome:
    """One item a side. A score is None where there is none to count. If `nobody_played`, all sides forfeited."""

    places: list
    scores: list
    against: list
    forfeited: list

    @property
    def nobody_played(self):
        return all(self.forfeited)

    def spread(self, own_sides, sides):
        """The same for all the `sides` of a match. One that did not sit down has no place."""
        items = dict(
            zip(own_sides, zip(self.places, self.scores, self.against, self.forfeited, strict=True), strict=True)
        )
        return Outcome(*zip(*(items.get(side, (None, None, 0, True)) for side in sides), strict=True))


def places_by(keys):
    """The lowest key is first, and equal keys share a place."""
    return [1 + sum(other < key for other in keys) for key in keys]


@dataclass
class Game:
    """`sides` are those who sat down to it, and `seating` all of its match's sides at the time."""

    id: int
    match_id: int
    number: int
    sides: list
    seating: list
    begun_at: int
    rounds: list = field(default_factory=list)
    result: dict | None = None
    ends_match: bool = False
    left_by: set = field(default_factory=set)
    voided: bool = False

    @property
    def totals(self):
        return [10 * sum(tricks[side] for tricks in self.rounds) for side in range(len(self.sides))]

    @property
    def played_out(self):
        """Whether its own sheet ends it, with no help from anyone's leaving."""
        best = max(self.totals)
        return self.result is not None or (best >= TARGET and self.totals.count(best) == 1)

    @property
    def outcome(self):
        if self.played_out:
            return self._ended_by(self.result or {"final_scores": self.totals})
        if self.left_by:
            return self._ended_by({"forfeited": [n for n, side in enumerate(self.sides) if self.left_by & set(side)]})
        return None

    def _ended_by(self, result):
        sides = range(len(self.sides))
        forfeited = [side in result.get("forfeited", ()) for side in sides]
        shown = result.get("final_scores", self.totals)
        keys = [(forfeited[n], n != result.get("winner"), 0 if forfeited[n] else -shown[n]) for n in sides]
        scored = "final_scores" in result or not any(forfeited)
        scores = [shown[n] if scored and not forfeited[n] else None for n in sides]
        against = [0 if scores[n] is None else max(scores[one] or 0 for one in sides if one != n) for n in sides]
        return Outcome(places_by(keys), scores, against, forfeited)
