"""The matches of all of a league's tournaments, by date."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import Final, Unpack
from zoneinfo import ZoneInfo

from msgspec.structs import asdict
from sqlalchemy import BigInteger, ColumnElement, cast, func, or_, select

from spades_api.bounds import EARLIEST, LATEST
from spades_api.db.paging import AnySelect, Page, Window
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.leagues.models import leagues
from spades_api.players.models import players
from spades_api.schedules.inputs import LeagueMatchFilter, MatchSelection
from spades_api.schedules.views import LeagueMatchView
from spades_api.seasons.models import seasons
from spades_api.teams.models import teams
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import entries, match_entries, matches, stages, tournaments
from spades_api.tournament_engine.state import UNFINISHED
from spades_api.tournaments.match_views import match_views_across

# Each tournament's version is cut short, so that no number of them overflows the sum.
_TOURNAMENTS: Final = select(cast(func.sum(tournaments.c.version % 2**40), BigInteger)).where(
    tournaments.c.league_id == leagues.c.id
)
VERSION: Final = leagues.c.standings_version + func.coalesce(_TOURNAMENTS.scalar_subquery(), 0)
"""Moves with anything that a league's matches show, and not with a round in mid-game."""

WHEN: Final = matches.c.scheduled_at
IS_UNFINISHED: Final = matches.c.status.in_(UNFINISHED)
_EPOCH: Final = datetime(1970, 1, 1, tzinfo=UTC)
_TICK: Final = timedelta(microseconds=1)
_NO_DATE: Final = (LATEST - _EPOCH) // _TICK + 1
"""In a cursor, what stands for the time of a match that has none."""


def list_league_matches(tx: Transaction, **wanted: Unpack[LeagueMatchFilter]) -> Page[LeagueMatchView]:
    """By date, and then those with no date, as they were drawn. Each part is read in the order of an index."""
    query, window = selected(tx, wanted), wanted["window"]
    dated, undated = query.where(WHEN.is_not(None)), query.where(WHEN.is_(None))
    ticks, last_id = window.position(2) or (None, 0)
    if ticks is not None and ticks >= _NO_DATE:
        undated = undated.where(matches.c.id > last_id)
    elif ticks is not None:
        reached = max(EARLIEST, _EPOCH + ticks * _TICK)
        dated = dated.where(reached <= WHEN, or_(reached < WHEN, matches.c.id > last_id))
    rows: list[AnyRow] = []
    if wanted.get("dated", True) and (ticks or 0) < _NO_DATE:
        rows += tx.execute(dated.order_by(WHEN, matches.c.id).limit(_room(window, rows))).all()
    if not wanted.get("dated") and _room(window, rows) != 0:
        rows += tx.execute(undated.order_by(matches.c.id).limit(_room(window, rows))).all()
    shown = rows[: window.limit]
    return Page(league_match_views(tx, shown), _cursor(shown[-1]) if len(rows) > len(shown) else None)


def selected(tx: Transaction, wanted: MatchSelection) -> AnySelect:
    query = select(*store.MATCH_COLUMNS, matches.c.tournament_id).where(matches.c.league_id == tx.league_id)
    if "since" in wanted or "until" in wanted:
        query = query.where(_within_dates(tx, wanted))
    if "team_id" in wanted:
        query = query.where(_played_by(entries.c.team_id == tx.referred_to(teams, wanted["team_id"], "/team_id").id))
    if "player_id" in wanted:
        player_id = tx.referred_to(players, wanted["player_id"], "/player_id").id
        own_teams = select(teams.c.id).where(or_(teams.c.player_id == player_id, teams.c.partner_id == player_id))
        own = or_(entries.c.player_id == player_id, entries.c.team_id.in_(own_teams))
        stands_in = or_(entries.c.stand_in_id == player_id, entries.c.stand_in_partner_id == player_id)
        query = query.where(_played_by(own) | (_played_by(stands_in) & IS_UNFINISHED))
    if "tournament_id" in wanted:
        tournament = tx.referred_to(tournaments, wanted["tournament_id"], "/tournament_id")
        query = query.where(matches.c.tournament_id == tournament.id)
    if "season_id" in wanted:
        season = tx.referred_to(seasons, wanted["season_id"], "/season_id")
        query = query.where(matches.c.tournament_id.in_(select(tournaments.c.id).filter_by(season_id=season.id)))
    if "status" in wanted:
        query = query.where(matches.c.status == wanted["status"])
    if "unfinished" in wanted:
        query = query.where(IS_UNFINISHED if wanted["unfinished"] else ~IS_UNFINISHED)
    return query


def league_match_views(tx: Transaction, rows: Sequence[AnyRow]) -> list[LeagueMatchView]:
    if not rows:
        return []
    holding = select(tournaments).where(tournaments.c.id.in_({row.tournament_id for row in rows}))
    held = {tournament.id: tournament for tournament in store.with_stages(tx, tx.execute(holding).all())}
    last = {row.stage_id: row.stage_round for row in sorted(rows, key=lambda row: row.stage_round)}
    planned = {
        stage.id: stage.settings.schedule.times(last.get(stage.id, 0))
        for tournament in held.values()
        for stage in tournament.stages
        if stage.settings.schedule
    }
    league_zone, views = tx.get(leagues, tx.league_id).time_zone, []
    for match in match_views_across(tx, [(held[row.tournament_id], store.match_of(row)) for row in rows]):
        tournament = held[match.tournament_id]
        settings = tournament.stage(match.stage_id).settings
        views.append(
            LeagueMatchView(
                **asdict(match),
                tournament_name=tournament.name,
                venue=tournament.venue,
                time_zone=(settings.schedule and settings.schedule.time_zone) or league_zone,
                time_limit_minutes=settings.minutes_for(match.stage_round, match.bracket),
                on_schedule=match.stage_id in planned
                and planned[match.stage_id][match.stage_round] == match.scheduled_at,
            )
        )
    return views


def _within_dates(tx: Transaction, wanted: MatchSelection) -> ColumnElement[bool]:
    """Unless a zone is given, a match's day is the one that it is shown with: its schedule's, or else the league's."""
    since, until = wanted.get("since", EARLIEST), wanted.get("until", LATEST)

    def within(zone: ZoneInfo) -> ColumnElement[bool]:
        return WHEN.between(_instant(since, time.min, zone), _instant(until, time.max, zone))

    usual = wanted.get("time_zone") or ZoneInfo(tx.get(leagues, tx.league_id).time_zone)
    if "time_zone" in wanted or (isinstance(since, datetime) and isinstance(until, datetime)):
        return within(usual)
    elsewhere: dict[ZoneInfo, list[int]] = defaultdict(list)
    drawn = select(stages.c.id, stages.c.settings_as_drawn).join(tournaments)
    for stage_id, settings in tx.execute(drawn.where(tournaments.c.league_id == tx.league_id)):
        if settings and settings.schedule and settings.schedule.zone != usual:
            elsewhere[settings.schedule.zone].append(stage_id)
    in_usual = matches.c.stage_id.not_in([id_ for ids in elsewhere.values() for id_ in ids]) & within(usual)
    return or_(in_usual, *(matches.c.stage_id.in_(ids) & within(zone) for zone, ids in elsewhere.items()))


def _played_by(entry: ColumnElement[bool]) -> ColumnElement[bool]:
    return matches.c.id.in_(select(match_entries.c.match_id).join(entries).where(entry))


def _instant(bound: date, time_of_day: time, zone: ZoneInfo) -> datetime:
    return bound if isinstance(bound, datetime) else datetime.combine(bound, time_of_day, zone)


def _room(window: Window, rows: Sequence[AnyRow]) -> int | None:
    """One more than the page takes, which shows whether another follows."""
    return window.limit and window.limit + 1 - len(rows)


def _cursor(row: AnyRow) -> str:
    return f"{(row.scheduled_at - _EPOCH) // _TICK if row.scheduled_at else _NO_DATE}_{row.id}"
