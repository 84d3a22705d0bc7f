"""How a side bid and played over a game, for statistics."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from msgspec import Struct

from spades_rules.game import Game
from spades_rules.scoring import Reason, commitment


class Conduct(Struct, frozen=True):
    """Sums over counted rounds. Contracts and bags belong to the side; a nil belongs to a seat."""

    rounds: int = 0
    contracts_made: int = 0
    sets: int = 0
    nils_tried: int = 0
    nils_made: int = 0
    bags: int = 0
    bag_penalties: int = 0


class Streaks(Struct, frozen=True):
    """`current` is positive for wins and negative for losses."""

    current: int
    longest_winning: int
    longest_losing: int


def conduct(game: Game, side: int, seats: Iterable[int]) -> Conduct:
    """The side's figures, with the nils of the given seats."""
    rounds = [round_ for round_ in game.scoresheet.rounds if round_.counted]
    if not rounds:
        return Conduct()
    own_seats = set(seats)
    reasons = Counter(line.reason for round_ in rounds for line in round_.sides[side].lines)
    nil_tricks = [
        round_.tricks[seat]
        for round_ in rounds
        for seat in commitment(game.rules, round_.bids or (), round_.blind or (), side, game.table.sides).nil_seats
        if seat in own_seats
    ]
    bostons_bid = sum(
        round_.sides[side].lines[0].reason is Reason.BOSTON and any((round_.bids or ())[side :: game.table.sides])
        for round_ in rounds
    )
    return Conduct(
        rounds=len(rounds),
        contracts_made=reasons[Reason.BID_MADE] + bostons_bid,
        sets=reasons[Reason.SET],
        nils_tried=len(nil_tricks),
        nils_made=nil_tricks.count(0),
        bags=sum(round_.sides[side].bags_taken for round_ in rounds),
        bag_penalties=reasons[Reason.BAG_PENALTY],
    )


def streaks(places: Iterable[int]) -> Streaks:
    """From a competitor's places, in the order played."""
    runs = [len(list(run)) * (1 if won else -1) for won, run in groupby(place == 1 for place in places)]
    return Streaks(runs[-1] if runs else 0, max([0, *runs]), -min([0, *runs]))
