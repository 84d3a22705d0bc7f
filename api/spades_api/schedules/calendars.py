"""A league's dated matches as an iCalendar file."""

from datetime import UTC, datetime, timedelta
from typing import Final

from icalendar import Calendar, Event
from sqlalchemy import select

from spades_api.db.columns import now
from spades_api.db.transaction import Transaction
from spades_api.events.models import events
from spades_api.leagues.models import leagues
from spades_api.players.models import players
from spades_api.schedules.inputs import MatchSelection
from spades_api.schedules.listing import IS_UNFINISHED, WHEN, league_match_views, selected
from spades_api.schedules.views import LeagueMatchView
from spades_api.teams.models import teams
from spades_api.tournament_engine.models import matches
from spades_rules.formats.match import MatchStatus

MAX_EVENTS: Final = 2000
_MINUTES_A_GAME: Final = 90


def calendar_file(tx: Transaction, wanted: MatchSelection) -> bytes:
    league = tx.get(leagues, tx.league_id)
    dated = selected(tx, wanted).where(WHEN.is_not(None), matches.c.status != MatchStatus.BYE)
    # What is left out doesn't depend on today's date, so that the file can be kept until the league changes.
    rows = [*tx.execute(dated.where(IS_UNFINISHED).order_by(WHEN, matches.c.id).limit(MAX_EVENTS))]
    rows += tx.execute(dated.where(~IS_UNFINISHED).order_by(WHEN.desc(), matches.c.id).limit(MAX_EVENTS - len(rows)))
    shown = league_match_views(tx, sorted(rows, key=lambda row: (row.scheduled_at, row.id)))
    whose = [tx.get(teams, wanted["team_id"]).name] if "team_id" in wanted else []
    whose += [tx.get(players, wanted["player_id"]).name] if "player_id" in wanted else []
    changed_at, revision = _last_change(tx, league.created_at)
    tx.release()

    calendar = Calendar()
    calendar.add("prodid", "-//Spades//League calendar//EN")
    calendar.add("version", "2.0")
    calendar.add("method", "PUBLISH")
    for name in ("name", "x-wr-calname"):
        calendar.add(name, _text(" · ".join([*whose, league.name])))
    calendar.add("refresh-interval", timedelta(hours=1), parameters={"VALUE": "DURATION"})
    # A match's id is never used again. The league's time of birth tells it from the same id on another server.
    home, stamp = f"{league.created_at:%Y%m%d%H%M%S%f}.spades", now()
    for match in shown:
        if match.scheduled_at and not match.walkover:
            event, begins = _event(match), match.scheduled_at.astimezone(UTC)
            event.add("uid", f"match-{match.id}@{home}")
            event.add("dtstamp", stamp)
            event.add("last-modified", changed_at)
            event.add("sequence", revision)
            event.add("dtstart", begins)
            event.add("dtend", begins + timedelta(minutes=match.games * (match.time_limit_minutes or _MINUTES_A_GAME)))
            calendar.add_component(event)
    return bytes(calendar.to_ical())


def _last_change(tx: Transaction, created_at: datetime) -> tuple[datetime, int]:
    """When the league last changed, and a number that grows with each change.

    It is the league's and not a match's, since an event also shows names, a venue and a time limit. The seconds are
    added because restoring a backup winds the log's own count back.
    """
    log = select(events.c.at, events.c.seq).filter_by(league_id=tx.league_id).order_by(events.c.seq.desc())
    at, seq = tx.execute(log.limit(1)).first() or (created_at, 0)
    return at.astimezone(UTC), seq + max(0, (at - created_at) // timedelta(seconds=1))


def _event(match: LeagueMatchView) -> Event:
    event = Event()
    event.add("summary", _text(" v ".join(side.name or "To be decided" for side in match.sides)))
    event.add("description", _text(f"{match.tournament_name} · {match.title}"))
    if match.venue:
        event.add("location", _text(match.venue))
    return event


def _text(given: str) -> str:
    """icalendar takes a backslash before a capital N for a line break. An invisible word joiner keeps them apart."""
    return given.replace("\\N", "\\\N{WORD JOINER}N")
