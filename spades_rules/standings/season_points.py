"""A season's table of points for each night's finish."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from spades_rules.places import places_by


class Scheme(Struct, frozen=True):
    """What a night is worth. With no `best_nights`, every night counts."""

    finish_points: Sequence[int] = ()
    attendance_points: int = 0
    best_nights: int | None = None

    def worth(self, place: int | None) -> int:
        """Those who share a place each take its points in full. The disqualified have no place, and take nothing."""
        if place is None:
            return 0
        return self.attendance_points + (self.finish_points[place - 1] if place <= len(self.finish_points) else 0)


class Outing(Struct, frozen=True):
    """Someone played `games` of the `entry_games` of an entry that took `place`, or None if it was disqualified."""

    competitor_id: int
    place: int | None
    games: int
    entry_games: int


class NightPoints(Struct, frozen=True):
    """One night's points, for the finish and for attending. They are not in the total if it is `dropped`."""

    tournament_id: int
    place: int | None
    points: int
    dropped: bool


class Total(Struct, frozen=True):
    competitor_id: int
    rank: int
    points: int
    nights: Sequence[NightPoints]


Finishes = Mapping[int, int | None]
"""The place of each competitor who played on one night."""


def finishes(outings: Iterable[Outing]) -> Finishes:
    """One finish each: the best, unless they were disqualified.

    Helping out in no more than half of an entry's games counts only for someone who has no other entry. Otherwise a
    player who was knocked out could take first place by standing in for the final.
    """
    by_competitor = defaultdict(list)
    for outing in outings:
        by_competitor[outing.competitor_id].append(outing)
    found = {}
    for competitor_id, theirs in by_competitor.items():
        own = [one for one in theirs if 2 * one.games > one.entry_games] or theirs
        places = [one.place for one in own if one.place is not None]
        found[competitor_id] = min(places) if len(places) == len(own) else None
    return found


def points_table(scheme: Scheme, nights: Mapping[int, Finishes], competitor_ids: Iterable[int]) -> list[Total]:
    """Best first, of those who played on some night. `nights` are by tournament, in the order held.

    Those who are level share a rank, and keep the order in which they were given.
    """
    attended: dict[int, dict[int, int | None]] = defaultdict(dict)
    for tournament_id, night in nights.items():
        for competitor_id, place in night.items():
            attended[competitor_id][tournament_id] = place
    rows = {id_: _nights(scheme, attended[id_]) for id_ in competitor_ids if id_ in attended}
    sums = [sum(night.points for night in theirs if not night.dropped) for theirs in rows.values()]
    table = map(Total, rows, places_by(sums), sums, rows.values())
    return sorted(table, key=lambda total: total.rank)


def _nights(scheme: Scheme, places: Mapping[int, int | None]) -> list[NightPoints]:
    """Of two nights that are worth the same, the later is dropped first."""
    worth = {night: scheme.worth(place) for night, place in places.items()}
    counted = set(sorted(worth, key=lambda night: -worth[night])[: scheme.best_nights])
    return [NightPoints(night, place, worth[night], night not in counted) for night, place in places.items()]
