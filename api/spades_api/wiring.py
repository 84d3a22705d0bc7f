"""Joins the features: loads every table, and says who listens for each kind of change, in what order."""

from spades_api import versions
from spades_api.access.service import IssuersRevoked, TokenChanged
from spades_api.competitors import LineupChanged, Merging, Renamed
from spades_api.db import health_probes, installation  # noqa: F401 (for their tables)
from spades_api.db.columns import metadata
from spades_api.db.database import Database
from spades_api.db.listeners import Listeners
from spades_api.db.transaction import Committing
from spades_api.divisions import service as divisions
from spades_api.events import service as events
from spades_api.games import lineups
from spades_api.games import store as games
from spades_api.games.stored import OutcomesChanged
from spades_api.imports import models  # noqa: F401 (for its tables)
from spades_api.leagues.service import TimeZoneChanged
from spades_api.players.service import PlayerErased, PlayerReturned
from spades_api.ratings import backlog
from spades_api.seasons.service import SeasonAdopting, SeasonClosed, SeasonReopened
from spades_api.standings import adjustments, ledger
from spades_api.teams import closed_seasons
from spades_api.teams import service as teams
from spades_api.tournament_engine import clock_copies, outcomes
from spades_api.tournaments import calls, entrant_names, entries, organizer_calls, registrations
from spades_api.tournaments import lineups as entry_lineups
from spades_api.tournaments import service as tournaments
from spades_api.webhooks import service as webhooks

__all__ = ["metadata", "open_database"]


def open_database(url: str) -> Database:
    """The way in for anything that writes: a database opened without the listeners would keep no totals."""
    listeners = Listeners()
    # A tournament may void further games, so the league's own figures are settled before it hears.
    listeners.on(
        OutcomesChanged,
        ledger.on_outcomes_changed,
        backlog.on_outcomes_changed,
        outcomes.on_outcomes_changed,
        clock_copies.on_outcomes_changed,
        organizer_calls.on_outcomes_changed,
    )
    listeners.on(Renamed, versions.on_renamed)
    # Entries come first: they refuse a merge by looking at teams as they were.
    listeners.on(
        Merging,
        entries.on_merging,
        teams.on_merging,
        closed_seasons.on_merging,
        divisions.on_merging,
        lineups.on_merging,
        adjustments.on_merging,
        entry_lineups.on_merging,
        entrant_names.on_merging,
    )
    listeners.on(TokenChanged, events.on_token_changed)
    listeners.on(IssuersRevoked, webhooks.on_issuers_revoked)
    listeners.on(LineupChanged, entry_lineups.on_lineup_changed)
    listeners.on(TimeZoneChanged, calls.on_time_zone_changed)
    listeners.on(PlayerErased, teams.on_player_erased, organizer_calls.on_player_erased, registrations.on_player_erased)
    listeners.on(PlayerReturned, teams.on_player_returned)
    listeners.on(SeasonClosed, closed_seasons.on_season_closed)
    listeners.on(SeasonReopened, closed_seasons.on_season_reopened)
    listeners.on(
        SeasonAdopting,
        games.on_season_adopting,
        ledger.on_season_adopting,
        adjustments.on_season_adopting,
        divisions.on_season_adopting,
        tournaments.on_season_adopting,
    )
    listeners.on(Committing, versions.on_committing)
    return Database(url, listeners)
