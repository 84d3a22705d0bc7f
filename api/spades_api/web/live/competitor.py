"""A player's or a team's page."""

from typing import Final

from spades_api.competitors import Kind
from spades_api.db.paging import EVERYTHING, Window
from spades_api.db.transaction import Transaction
from spades_api.games.listing import list_games
from spades_api.leagues.service import get_league
from spades_api.players.service import get_player
from spades_api.ratings.service import rating_history
from spades_api.seasons.service import list_seasons
from spades_api.statistics.service import statistics
from spades_api.teams.service import get_team
from spades_api.web.live.charts import line_chart
from spades_api.web.live.entry import engagements
from spades_api.web.live.page import Values
from spades_api.web.live.schedule import coming_up
from spades_rules import Status

_GAMES_SHOWN: Final = Window(8)


def player_page(tx: Transaction, player_id: int, season_id: int | None = None) -> Values:
    return {**_record(tx, Kind.PLAYERS, player_id, season_id), "members": []}


def team_page(tx: Transaction, team_id: int, season_id: int | None = None) -> Values:
    record = _record(tx, Kind.TEAMS, team_id, season_id)
    return {**record, "members": [get_player(tx, player_id) for player_id in get_team(tx, team_id).player_ids]}


def _record(tx: Transaction, kind: Kind, subject_id: int, season_id: int | None) -> Values:
    ratings = [step.rating for step in rating_history(tx, kind, subject_id, EVERYTHING).items]
    # Bringing the ratings up to date may have taken the league's lock, which the rest has no need of.
    tx.commit()
    filters: Values = {kind.id_column: subject_id, **({"season_id": season_id} if season_id else {})}
    return {
        "kind": kind,
        "league": get_league(tx),
        "seasons": list_seasons(tx, EVERYTHING).items,
        "figures": statistics(tx, kind, subject_id, season_id),
        "ratings": ratings,
        "schedule": coming_up(tx, {"team_id": subject_id} if kind is Kind.TEAMS else {"player_id": subject_id}),
        "chart": line_chart([ratings], first_step=1),
        "recent": list_games(tx, _GAMES_SHOWN, False, status=Status.FINISHED, **filters).items,
        "engagements": engagements(tx, kind, subject_id),
    }
