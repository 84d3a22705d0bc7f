"""Tables, ranked from the stored totals, or from the results of some days."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Unpack

from spades_api.competitors import Kind
from spades_api.db.paging import Page, Window, page_of
from spades_api.db.transaction import Transaction
from spades_api.divisions.service import member_ids
from spades_api.seasons.service import covered_season, ranking_settings
from spades_api.standings.adjustments import adjusted_points
from spades_api.standings.inputs import TableFilter
from spades_api.standings.periods import PeriodTotals, period_of
from spades_api.standings.sums import TotalsQuery
from spades_api.standings.views import StandingView
from spades_api.teams.closed_seasons import active_ids
from spades_api.teams.roster import roster
from spades_rules import Mode
from spades_rules.standings.ranking import Competitor, Ranked, TieBreak, rank
from spades_rules.standings.records import Record


def league_standings(
    tx: Transaction,
    by: Kind = Kind.PLAYERS,
    season_id: int | None = None,
    all_seasons: bool = False,
    division: Sequence[str] = (),
    mode: Mode | None = None,
    first_day: date | None = None,
    last_day: date | None = None,
    min_games: int = 0,
) -> list[StandingView]:
    season = covered_season(tx, season_id, all_seasons)
    settings, active = ranking_settings(tx, season), active_ids(tx, by, season)
    period = period_of(tx, first_day, last_day)
    sums = PeriodTotals(tx, by, season, mode, period) if period else TotalsQuery(tx, by, season, mode)
    records, adjusted = sums.records(), adjusted_points(tx, by, season, period)
    members = member_ids(tx, by, season, division) if division else None
    names = {
        row.id: row.name
        for row in roster(tx, by)
        if (members is None or row.id in members) and (row.id in active or records.get(row.id, Record()) != Record())
    }
    competitors = competitors_of(list(names), records, settings.place_points, adjusted)
    if min_games:
        competitors = [one for one in competitors if one.record.played >= min_games]
    table = rank(competitors, settings.tie_breaks, sums)
    return [standing(row, names[row.competitor.id]) for row in table]


def standings_page(tx: Transaction, window: Window, **table: Unpack[TableFilter]) -> Page[StandingView]:
    return page_of(league_standings(tx, **table), window)


def competitors_of(
    ids: Sequence[int], records: Mapping[int, Record], place_points: Sequence[int], adjusted: Mapping[int, int]
) -> list[Competitor]:
    own = [records.get(id_) or Record() for id_ in ids]
    return [
        Competitor(id_, record, record.points(place_points) + adjusted.get(id_, 0), adjusted.get(id_, 0))
        for id_, record in zip(ids, own, strict=True)
    ]


def standing(row: Ranked, name: str) -> StandingView:
    record, margin = row.competitor.record, row.figures.get(TieBreak.HEAD_TO_HEAD_DIFFERENCE)
    return StandingView(
        rank=row.rank,
        id=row.competitor.id,
        name=name,
        played=record.played,
        wins=record.firsts,
        losses=record.played - record.firsts,
        forfeits=record.forfeits,
        win_rate=record.win_rate,
        points=row.competitor.points,
        points_for=record.points_for,
        points_against=record.points_against,
        point_difference=record.points_for - record.points_against,
        average_place=record.average_place,
        decided_by=row.decided_by,
        adjustment=row.competitor.adjustment,
        points_per_game=row.competitor.points_per_game,
        head_to_head=row.figures.get(TieBreak.HEAD_TO_HEAD),
        head_to_head_difference=None if margin is None else int(margin),
    )
