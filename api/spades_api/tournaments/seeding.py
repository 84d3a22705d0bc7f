"""The table that a tournament's field is taken from."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from spades_api.competitors import Kind
from spades_api.db.transaction import Transaction
from spades_api.db.unlocked import outside_lock
from spades_api.problems import Invalid
from spades_api.seasons.models import seasons
from spades_api.seasons.service import covered_season
from spades_api.standings.service import league_standings
from spades_api.standings.views import StandingView
from spades_api.tournaments.inputs import TopOfStandings
from spades_api.tournaments.season_points import PointsRowView, rank_nights, season_points

_ONLY_FOR_STANDINGS: Final = {"first_day": "from", "last_day": "to", "min_games": "min_games"}


def table_to_seed_from(tx: Transaction, kind: Kind, given: TopOfStandings) -> Sequence[StandingView | PointsRowView]:
    season_id, division = covered_season(tx, given.get("season_id"), all_seasons=False), given.get("division", ())
    if given.get("source") != "points":
        first_day, last_day, min_games = given.get("first_day"), given.get("last_day"), given.get("min_games", 0)
        return league_standings(
            tx, kind, season_id, division=division, first_day=first_day, last_day=last_day, min_games=min_games
        )
    for name in (name for key, name in _ONLY_FOR_STANDINGS.items() if key in given):
        detail = f"`{name}` narrows the standings, and not a season's points. Leave it out."
        raise Invalid("invalid_fields", detail, f"/from_standings/{name}", options=["source", name])
    if season_id is None:
        detail = "Points belong to a season, and the league has no current one. Give a `season_id`."
        raise Invalid("invalid_fields", detail, "/from_standings/season_id")
    season = tx.get(seasons, season_id)
    if not (any(season.finish_points) or season.attendance_points):
        detail = "This season gives no points, so everyone is level. Set its `finish_points`, or take the standings."
        raise Invalid("invalid_fields", detail, "/from_standings/source")
    outside_lock(tx, (rank_nights, season_id), partial(rank_nights, tx, season_id))
    return season_points(tx, season_id, by=kind, division=division).items
