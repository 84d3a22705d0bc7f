"""Games as a scoresheet has them: bid/tricks for each seat or team, with `b` before a blind bid."""

from contextlib import contextmanager

import pytest

from spades_rules import Game, Round, RuleError, house_rules


def game(mode, *rounds, seats=None, **options):
    parsed = [Round.parse(one) if isinstance(one, str) else one for one in rounds]
    seats = seats or (3 if parsed and len(parsed[0].tricks) == 3 else 4)
    return Game.start(mode, house_rules(**options), seats=seats, rounds=parsed)


def solo(*rounds, **options):
    return game("solo", *rounds, **options).scoresheet


def partners(*rounds, **options):
    return game("partners", *rounds, **options).scoresheet


def scores(sheet):
    return [side.score for side in sheet.sides]


def places(sheet):
    return [side.place for side in sheet.sides]


def lines(sheet, side=0):
    """The reasons and points of the side's last round."""
    return [(line.reason, line.points) for line in sheet.rounds[-1].sides[side].lines]


@contextmanager
def refused(code, pointer=None, says=""):
    with pytest.raises(RuleError) as caught:
        yield
    assert caught.value.code == code
    assert pointer in (None, caught.value.pointer)
    assert says in caught.value.detail
