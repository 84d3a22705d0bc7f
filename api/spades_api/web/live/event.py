"""A tournament as an event: what its page says of sign-up, its link preview, and its flyer."""

from textwrap import shorten
from typing import Final
from urllib.parse import quote
from zoneinfo import ZoneInfo

from spades_api.actor import Role
from spades_api.db.transaction import Transaction
from spades_api.leagues.service import get_league
from spades_api.leagues.views import LeagueView
from spades_api.rest.context import context
from spades_api.tournament_engine.state import Tournament, TournamentStatus
from spades_api.tournament_engine.store import load_tournament
from spades_api.tournaments.rule_sheets import tournament_sheet
from spades_api.tournaments.sign_ups import is_open
from spades_api.tournaments.waiting_list import count_places
from spades_api.web.live.cards import qr_code
from spades_api.web.live.page import Values

_PREVIEW_LENGTH: Final = 200


def event_values(tx: Transaction, tournament: Tournament, league: LeagueView) -> Values:
    registering = tournament.status is TournamentStatus.REGISTERING
    return {
        "takes_sign_ups": is_open(tournament),
        "room_left": count_places(tx, tournament.id) if registering and tournament.sign_up.max_entries else None,
        "preview": _preview(tournament, league),
        # The page is cached, so it can't take its address from a request.
        "site": (context().settings.public_url or "").rstrip("/"),
    }


def flyer(tx: Transaction, base_url: str, tournament_id: int, secret: str | None) -> Values:
    """A private league's code has to carry a token, and only a viewer's may go on a wall."""
    tournament, league = load_tournament(tx, tournament_id), get_league(tx)
    address = f"{base_url}/tournaments/{tournament_id}"
    shared = f"{address}#token={quote(secret)}" if secret and tx.actor.role is Role.VIEWER else None
    url = address if league.public else shared
    return {
        "tournament": tournament,
        "league": league,
        "rules": tournament_sheet(tx, tournament, tournament.stages, False).sections,
        "takes_sign_ups": is_open(tournament),
        "url": url,
        "code": url and qr_code(url),
    }


def _preview(tournament: Tournament, league: LeagueView) -> str:
    """No script runs in a preview, so its time is in the league's zone."""
    start = tournament.starts_at and tournament.starts_at.astimezone(ZoneInfo(league.time_zone))
    when = f"{start:%a} {start.day} {start:%b %Y, %H:%M %Z}" if start else None
    about = shorten(tournament.description or "", _PREVIEW_LENGTH, placeholder="…")
    facts = when, tournament.venue, tournament.sign_up.fee, about or f"A Spades tournament of {league.name}"
    return " · ".join(filter(None, facts))
