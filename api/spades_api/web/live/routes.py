"""The address of each page."""

from typing import Final

from flask import Blueprint, Response, request

from spades_api.access.guard import LEAGUE, requires
from spades_api.actor import ANONYMOUS, Role
from spades_api.db.paging import Window
from spades_api.db.transaction import Transaction
from spades_api.leagues.service import list_leagues
from spades_api.rest.context import context, public_url
from spades_api.tournaments.routes.scopes import ENTRY, STAGE, TOURNAMENT
from spades_api.tournaments.routes.season_points import SEASON_POINTS
from spades_api.web.common.rendering import html_page, protected
from spades_api.web.live import (
    cards,
    competitor,
    entry,
    event,
    game,
    league,
    schedule,
    slips,
    standings,
    tournament,
    versions,
)
from spades_api.web.live.embeds import serve_embed
from spades_api.web.live.page import FRAGMENTS, LivePage
from spades_api.web.live.points import points_table
from spades_api.web.live.queries import (
    CardsQuery,
    CompetitorQuery,
    LeagueCardsQuery,
    LeagueQuery,
    LeagueTableQuery,
    PointsTableQuery,
    RulesQuery,
    ScheduleQuery,
    SlipsQuery,
    TournamentQuery,
    read_query,
)

blp: Final = Blueprint("live", __name__, template_folder="templates")

for _rule, _page in {
    "/leagues/<id:league_id>": LivePage("league.html", versions.LEAGUE, league.league_page, LeagueQuery()),
    "/leagues/<id:league_id>/schedule": LivePage(
        "schedule.html", versions.SCHEDULE, schedule.schedule_page, ScheduleQuery()
    ),
    "/players/<id:player_id>": LivePage("competitor.html", versions.PLAYER, competitor.player_page, CompetitorQuery()),
    "/teams/<id:team_id>": LivePage("competitor.html", versions.TEAM, competitor.team_page, CompetitorQuery()),
    "/games/<id:game_id>": LivePage("game.html", versions.GAME, game.game_page, RulesQuery()),
    "/tournaments/<id:tournament_id>": LivePage(
        "tournament.html", versions.TOURNAMENT, tournament.tournament_page, TournamentQuery()
    ),
    "/tournaments/<id:tournament_id>/tv": LivePage("tv.html", versions.TOURNAMENT, tournament.tv_page, tv=True),
    "/entries/<id:entry_id>": LivePage("entry.html", ENTRY, entry.entry_page, script="entry", own_tag=True),
}.items():
    _page.serve(blp, _rule)

for _rule, _page in {
    "/leagues/<id:league_id>/standings": LivePage("standings.html", LEAGUE, standings.league_table, LeagueTableQuery()),
    "/seasons/<id:season_id>/points": LivePage("points.html", SEASON_POINTS, points_table, PointsTableQuery()),
    "/stages/<id:stage_id>/standings": LivePage("standings.html", STAGE, standings.stage_tables),
}.items():
    _page.serve_fragment(blp, _rule)

serve_embed(blp, "/leagues/<id:league_id>/standings", "standings", LEAGUE, league.league_page, LeagueQuery())
serve_embed(
    blp, "/leagues/<id:league_id>/schedule", "schedule", versions.SCHEDULE, schedule.schedule_page, ScheduleQuery()
)
serve_embed(blp, "/tournaments/<id:tournament_id>", "tournament", TOURNAMENT, tournament.stage_alone, TournamentQuery())


@blp.get("/")
def home() -> Response:
    with Transaction(context().database, actor=ANONYMOUS) as tx:
        return html_page("home.html", leagues=list_leagues(tx, Window()))


@blp.get("/tournaments/<id:tournament_id>/follow.svg")
def follow_code(tournament_id: int) -> Response:
    """A QR code of the tournament's address and nothing else, so it is the same whoever asks.

    It is apart from the TV's page, which is cached, because the address may be taken from the request.
    """
    picture = cards.qr_picture(f"{public_url()}/tournaments/{tournament_id}")
    return protected(Response(picture, mimetype="image/svg+xml"))


@blp.get("/tournaments/<id:tournament_id>/cards")
def table_cards(tournament_id: int) -> Response:
    return html_page("cards.html", of_league=False)


@blp.post(f"{FRAGMENTS}/tournaments/<id:tournament_id>/cards")
@requires(Role.ORGANIZER, versions.TOURNAMENT)
def issue_table_cards(tx: Transaction, tournament_id: int) -> Response:
    sheet = cards.issue_cards(tx, public_url(), tournament_id, **read_query(CardsQuery()))
    response = html_page("parts/card_sheet.html", **sheet)
    response.headers["Cache-Control"] = "no-store"
    return response


@blp.get("/leagues/<id:league_id>/cards")
def league_cards(league_id: int) -> Response:
    return html_page("cards.html", of_league=True)


@blp.post(f"{FRAGMENTS}/leagues/<id:league_id>/cards")
@requires(Role.ORGANIZER, LEAGUE)
def issue_league_cards(tx: Transaction, league_id: int) -> Response:
    sheet = cards.issue_league_cards(tx, public_url(), **read_query(LeagueCardsQuery()))
    response = html_page("parts/league_card_sheet.html", **sheet)
    response.headers["Cache-Control"] = "no-store"
    return response


@blp.get("/tournaments/<id:tournament_id>/slips")
def score_slips(tournament_id: int) -> Response:
    return html_page("slips.html")


@blp.get(f"{FRAGMENTS}/tournaments/<id:tournament_id>/slips")
@requires(Role.ORGANIZER, versions.TOURNAMENT)
def score_slip_sheet(tx: Transaction, tournament_id: int) -> Response:
    sheet = slips.slip_sheet(tx, public_url(), tournament_id, **read_query(SlipsQuery()))
    return html_page("parts/slip_sheet.html", **sheet)


@blp.get("/tournaments/<id:tournament_id>/flyer")
def flyer(tournament_id: int) -> Response:
    return html_page("flyer.html")


@blp.get(f"{FRAGMENTS}/tournaments/<id:tournament_id>/flyer")
@requires(Role.VIEWER, versions.TOURNAMENT)
def draw_flyer(tx: Transaction, tournament_id: int) -> Response:
    secret = request.authorization.token if request.authorization else None
    response = html_page("parts/flyer_sheet.html", **event.flyer(tx, public_url(), tournament_id, secret))
    response.headers["Cache-Control"] = "no-store"
    return response
