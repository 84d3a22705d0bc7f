"""Making teams of players who have been ranked alone."""

from collections.abc import Sequence

from spades_rules.errors import ImpossibleSetup
from spades_rules.formats.lots import draw_pairs
from spades_rules.formats.shape import TeamForming

Pair = tuple[int, int]


def form_pairs(ranked: Sequence[int], how: TeamForming, seed: int) -> list[Pair]:
    """`ranked` is an even number of players, best first. The teams are in the order of their better players."""
    count = len(ranked)
    if how == TeamForming.HIGH_LOW:
        places = [(place, count - 1 - place) for place in range(count // 2)]
    else:
        places = sorted((min(pair), max(pair)) for pair in draw_pairs(range(count), seed))
    return [(ranked[better], ranked[other]) for better, other in places]


def with_newcomers(pairs: Sequence[Pair], ranked: Sequence[int]) -> list[Pair]:
    """The same teams, but each of `ranked` who is in none takes the place of a player who is no longer among them."""
    held, wanted = [player for pair in pairs for player in pair], set(ranked)
    newcomers = sorted(wanted.difference(held), key=ranked.index)
    successor = dict(zip((player for player in held if player not in wanted), newcomers, strict=False))
    return [(successor.get(one, one), successor.get(other, other)) for one, other in pairs]


def check_even(players: int, pointer: str) -> None:
    if players % 2:
        detail = f"Teams are formed of two players each, so take an even number, and not {players}."
        raise ImpossibleSetup("odd_cut", detail, pointer, given=players)
