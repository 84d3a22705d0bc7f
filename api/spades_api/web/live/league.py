"""A league's page."""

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
from spades_api.tournaments.service import list_tournaments
from spades_api.web.live.page import Values, kept_part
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
) -> Values:
    league = tx.get(leagues, league_id)
    has_teams = bool(list_teams(tx, Window(1)).items)
    kind = by or (Kind.TEAMS if has_teams else Kind.PLAYERS)
    season = covered_season(tx, season_id, all_seasons)
    divisions = [one for one in list_divisions(tx, EVERYTHING, season, not season).items if one.season_id == season]
    # Picking another season leaves the last one's division in the address.
    division = next((one for one in divisions if one.id == division_id), None)
    division_names = [division.name] if division else []
    picked = {"by": kind, "season": season or "all", "division": division.id if division else ""}

    def standings() -> Values:
        rows = league_standings(tx, kind, season, not season, division_names)
        pages = ceil(len(rows) / ROWS_A_PAGE) or 1
        shown = min(page, pages)
        paging = {"start": (shown - 1) * ROWS_A_PAGE, "end": shown * ROWS_A_PAGE, "page": shown, "pages": pages}
        return {"rows": rows, "tie_breaks": ranking_settings(tx, season).tie_breaks, "picked": picked, **paging}

    in_season: Values = {"season_id": season} if season else {}
    coverage: Values = in_season or {"all_seasons": "true"}
    choices = league_id, *picked.values(), page
    return {
        "league": league,
        "has_teams": has_teams,
        "seasons": list_seasons(tx, EVERYTHING).items,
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
            "standings": {**coverage, "by": kind, **({"division": division.name} if division else {})},
            "results": coverage,
            "rounds": coverage,
        },
    }
