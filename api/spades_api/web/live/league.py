"""A league's page."""

from datetime import date
from math import ceil
from typing import Final

from spades_api.competitors import Kind
from spades_api.db.paging import EVERYTHING, Window
from spades_api.db.transaction import Transaction
from spades_api.divisions.service import list_divisions
from spades_api.games.listing import list_games
from spades_api.leagues.models import leagues
from spades_api.seasons.service import covered_season, list_seasons, ranking_settings
from spades_api.standings.service import league_standings
from spades_api.teams.service import list_teams
from spades_api.tournaments.season_points import points_version
from spades_api.tournaments.service import list_tournaments
from spades_api.web.live.page import Values, kept_part
from spades_api.web.live.points import points_table
from spades_api.web.live.schedule import coming_up
from spades_rules import Status, describe

ROWS_A_PAGE: Final = 100
_GAMES_SHOWN: Final = Window(8)
_TOURNAMENTS_SHOWN: Final = Window(12)


def league_page(
    tx: Transaction,
    league_id: int,
    by: Kind | None = None,
    season_id: int | None = None,
    all_seasons: bool = False,
    division_id: int | None = None,
    page: int = 1,
    card_play: bool = False,
    first_day: date | None = None,
    last_day: date | None = None,
    min_games: int = 0,
    points_by: Kind = Kind.PLAYERS,
    points_page: int = 1,
) -> Values:
    league = tx.get(leagues, league_id)
    has_teams = bool(list_teams(tx, Window(1)).items)
    kind = by or (Kind.TEAMS if has_teams else Kind.PLAYERS)
    season = covered_season(tx, season_id, all_seasons)
    divisions = [one for one in list_divisions(tx, EVERYTHING, season, not season).items if one.season_id == season]
    # Picking another season leaves the last one's division in the address.
    division = next((one for one in divisions if one.id == division_id), None)
    division_names = [division.name] if division else []
    in_division = {"division": division.name} if division else {}
    narrowed = {
        key: value for key, value in {"from": first_day, "to": last_day, "min_games": min_games}.items() if value
    }
    picked: Values = {"by": kind, "season": season or "all", "division": division.id if division else "", **narrowed}
    seasons = list_seasons(tx, EVERYTHING).items

    def standings() -> Values:
        rows = league_standings(tx, kind, season, not season, division_names, None, first_day, last_day, min_games)
        pages = ceil(len(rows) / ROWS_A_PAGE) or 1
        shown = min(page, pages)
        paging = {"start": (shown - 1) * ROWS_A_PAGE, "end": shown * ROWS_A_PAGE, "page": shown, "pages": pages}
        return {"rows": rows, "tie_breaks": ranking_settings(tx, season).tie_breaks, "picked": picked, **paging}

    def points(season_id: int) -> Values:
        address = {**picked, "points_by": points_by}
        table = kept_part(
            "points.html",
            (league_id, *address.items(), points_page),
            points_version(tx, season_id),
            lambda: points_table(tx, season_id, points_by, division_names, ROWS_A_PAGE, points_page, address),
        )
        return {"table": table, "by": points_by, "export": {"by": points_by, **in_division}}

    gives_points = any(one.id == season and (one.finish_points or one.attendance_points) for one in seasons)
    in_season: Values = {"season_id": season} if season else {}
    coverage: Values = in_season or {"all_seasons": "true"}
    choices = league_id, *picked.items(), page
    return {
        "league": league,
        "has_teams": has_teams,
        "seasons": seasons,
        "narrowed": narrowed,
        "points": points(season) if season and gives_points else None,
        "schedule": coming_up(tx, {}),
        "divisions": divisions,
        "picked": picked,
        "standings": kept_part("parts/league_standings.html", choices, league.standings_version, standings),
        "playing": [
            game
            for status in (Status.TIE_BREAK, Status.IN_PROGRESS)
            for game in list_games(tx, _GAMES_SHOWN, False, status=status, **in_season).items
        ],
        "recent": list_games(tx, _GAMES_SHOWN, False, status=Status.FINISHED, **in_season).items,
        "tournaments": list_tournaments(tx, window=_TOURNAMENTS_SHOWN, **in_season).items,
        "rules": describe(league.rules, card_play=card_play),
        "card_play": card_play,
        "exports": {
            "standings": {**coverage, "by": kind, **in_division, **narrowed},
            "results": coverage,
            "rounds": coverage,
        },
    }
