"""The two formats whose matches people make up themselves."""

from typing import Final

from spades_rules.formats.kind import BuyBack, FormatKind, Matchmaking, Ranking
from spades_rules.standings.ranking import TieBreak


def _by_wins(leagues: Ranking) -> Ranking:
    """A point a win, and not `wins` itself, so that an organizer's adjustments count."""
    return Ranking([TieBreak.POINTS, *(rule for rule in leagues.tie_breaks if rule != TieBreak.POINTS)], [1])


OPEN_PLAY: Final = FormatKind(
    title="Open play",
    summary="Whoever is free plays, until you close the stage",
    matchmaking=Matchmaking.ARRANGED,
    takes_late_entries=True,
    on_demand=True,
    buy_back=BuyBack.FRESH_RECORD,
    expects_more=lambda shape, last_stage_round, enough_left: True,
    ranking=_by_wins,
)

FIXTURES: Final = FormatKind(
    title="Fixtures",
    summary="You give the matches and their dates",
    matchmaking=Matchmaking.ARRANGED,
    takes_late_entries=True,
    expects_more=lambda shape, last_stage_round, enough_left: not last_stage_round,
)
