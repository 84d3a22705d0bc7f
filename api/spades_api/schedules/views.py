from typing import Annotated

from msgspec import Meta

from spades_api.tournaments.match_views import MatchView


class LeagueMatchView(MatchView, frozen=True, kw_only=True):
    """A match, with where it belongs. Its `version` is the match's own."""

    tournament_name: Annotated[str, Meta(description="Its tournament's name.")]
    venue: Annotated[str | None, Meta(description="Where its tournament is held.")]
    time_zone: Annotated[str, Meta(description="The zone of its stage's schedule, or else the league's.")]
    time_limit_minutes: Annotated[int | None, Meta(description="The clock of each of its games, if they have one.")]
    on_schedule: Annotated[bool, Meta(description="Whether it is at the time that its stage's `schedule` gives it.")]
