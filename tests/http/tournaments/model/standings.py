"""A table counted from scratch, and put in order."""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations, groupby

FIGURES = ("played", "wins", "losses", "forfeits", "points", "points_for", "points_against")


@dataclass
class Row:
    """`met` has an item for each meeting: the opponent, and 1, 0 or -1 for finishing above, level or below."""

    id: int
    played: int = 0
    wins: int = 0
    losses: int = 0
    forfeits: int = 0
    points: int = 0
    points_for: int = 0
    points_against: int = 0
    places: int = 0
    buchholz: int = 0
    sonneborn_berger: int = 0
    met: list = field(default_factory=list)

    def figure(self, tie_break):
        """More is better."""
        games = self.played or 1
        derived = {
            "win_rate": Fraction(self.wins, games),
            "point_difference": self.points_for - self.points_against,
            "fewest_forfeits": -self.forfeits,
            "average_place": -Fraction(self.places, games),
            "points_per_game": Fraction(self.points, games),
        }
        return derived[tie_break] if tie_break in derived else getattr(self, tie_break)


class Table:
    def __init__(self, ids, place_points):
        self.rows = {id_: Row(id_) for id_ in ids}
        self.place_points = place_points

    def add(self, sides, outcome):
        for n, side in enumerate(sides):
            for row in (self.rows[id_] for id_ in side):
                row.forfeits += outcome.forfeited[n]
                row.points_for += outcome.scores[n] or 0
                row.points_against += outcome.against[n]
                if outcome.nobody_played:
                    continue
                self._place(row, outcome.places[n])
                for other in set(range(len(sides))) - {n}:
                    lead = outcome.places[other] - outcome.places[n]
                    row.met += [(id_, (lead > 0) - (lead < 0)) for id_ in sides[other]]

    def add_bye(self, id_):
        self._place(self.rows[id_], 1)

    def _place(self, row, place):
        row.played += 1
        row.wins += place == 1
        row.losses += place != 1
        row.places += place
        row.points += self.place_points[place - 1] if place <= len(self.place_points) else 0

    def sum_opponents(self):
        for row in self.rows.values():
            row.buchholz = sum(self.rows[id_].points for id_, _ in row.met)
            row.sonneborn_berger = sum(self.rows[id_].points for id_, lead in row.met if lead > 0)

    def tiers(self, ids, tie_breaks, *, last=(), tie_order=()):
        """Lists of ids that nothing separates, best first. Those with no games, then `last`, go to the foot."""
        tiers = [list(ids)]
        for tie_break in tie_breaks:
            tiers = [part for tier in tiers for part in self._break(tier, tie_break)]
        by_hand = {id_: len(tie_order) - n for n, id_ in enumerate(tie_order)}
        merit = ranks([part for tier in tiers for part in _split(tier, lambda id_: by_hand.get(id_, 0))])
        return _split(ids, lambda id_: (id_ not in last, self.rows[id_].played > 0, -merit[id_]))

    def _break(self, tier, tie_break):
        if tie_break != "head_to_head":
            return _split(tier, lambda id_: self.rows[id_].figure(tie_break))
        if len(tier) == 1 or any(other not in dict(self.rows[one].met) for one, other in combinations(tier, 2)):
            return [tier]

        def record(id_):
            leads = [lead for other, lead in self.rows[id_].met if other in tier]
            return Fraction(leads.count(1), len(leads))

        parts = _split(tier, record)
        return parts if len(parts) == 1 else [piece for part in parts for piece in self._break(part, tie_break)]


def _split(ids, key):
    return [list(level) for _, level in groupby(sorted(ids, key=key, reverse=True), key)]


def ranks(tiers):
    return {id_: 1 + sum(map(len, tiers[:n])) for n, tier in enumerate(tiers) for id_ in tier}


def cut(tiers, eligible, places):
    """Those who surely go on, and those tied for what is left."""
    through = set()
    for tier in tiers:
        level = set(tier) & eligible
        if len(through) + len(level) > places:
            return through, level if len(through) < places else set()
        through |= level
    return through, set()
