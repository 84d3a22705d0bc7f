"""The WSGI application."""

from typing import Final

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from spades_api import site
from spades_api.access import routes as tokens
from spades_api.divisions import routes as divisions
from spades_api.events import routes as events
from spades_api.events.waiting import Waiters
from spades_api.exports import routes as exports
from spades_api.games.routes import games, held_rounds
from spades_api.imports import routes as imports
from spades_api.leagues import routes as leagues
from spades_api.players import routes as players
from spades_api.ratings import routes as ratings
from spades_api.reach import reaches
from spades_api.rest.api import Api
from spades_api.rest.context import Context
from spades_api.rest.middleware import CommonHeadersAndLog
from spades_api.schedules import routes as schedules
from spades_api.scoring import routes as scoring
from spades_api.seasons import routes as seasons
from spades_api.settings import Settings
from spades_api.standings import routes as standings
from spades_api.statistics import routes as statistics
from spades_api.teams import routes as teams
from spades_api.tournaments.routes import (
    entries,
    matches,
    nights,
    organizer_calls,
    paper,
    registrations,
    season_points,
    sign_ups,
    stages,
    tournaments,
)
from spades_api.upkeep import routes as backups
from spades_api.web.common import routes as common
from spades_api.web.desk import routes as desk
from spades_api.web.door import routes as door
from spades_api.web.live import routes as live
from spades_api.web.pad import routes as pad
from spades_api.webhooks import routes as webhooks
from spades_api.wiring import open_database

_FEATURES: Final = (
    scoring,
    leagues,
    tokens,
    seasons,
    players,
    teams,
    divisions,
    games,
    held_rounds,
    standings,
    season_points,
    statistics,
    ratings,
    tournaments,
    entries,
    registrations,
    sign_ups,
    stages,
    nights,
    paper,
    matches,
    schedules,
    organizer_calls,
    imports,
    exports,
    events,
    webhooks,
    backups,
)


def create_app(settings: Settings) -> Flask:
    """The database must have been migrated. It is not opened until the first request."""
    app = Flask("spades_api", static_folder=None)
    shared = Context(app, settings, open_database(settings.database_url), reaches)
    app.extensions["spades.waiters"] = Waiters(shared.database)
    api = app.extensions["spades.api"] = Api(app)
    for feature in _FEATURES:
        api.register_blueprint(feature.blp)
    for part in (site, common, live, pad, desk, door):
        app.register_blueprint(part.blp)

    wsgi_app = CommonHeadersAndLog(app.wsgi_app, log=settings.request_log)
    hops = settings.proxies
    app.wsgi_app = ProxyFix(wsgi_app, x_for=hops, x_proto=hops, x_host=hops) if hops else wsgi_app  # type: ignore[method-assign]
    return app
