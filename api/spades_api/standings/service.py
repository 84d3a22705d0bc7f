"""Tables, ranked from the stored totals."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from spades_api.competitors import Kind
from spades_api.db.transaction import Transaction
from spades_api.divisions.service import member_ids
from spades_api.leagues.models import leagues
from spades_api.seasons.service import covered_season
from spades_api.standings.adjustments import adjusted_points
from spades_api.standings.sums import TotalsQuery
from spades_api.teams.roster import roster
from spades_rules import Mode
from spades_rules.standings.ranking import Competitor, Ranked, rank
from spades_rules.standings.records import Record


class StandingView(Struct, frozen=True):
    """A row of a table. `decided_by` names the rule that puts it above the next row, and is null if none does.

    `points` are those for places, plus adjustments. `points_against` sums the best other side's score.
    """

    rank: int
    id: int
    name: str
    played: int
    wins: int
    losses: int
    forfeits: int
    win_rate: float
    points: int
    points_for: int
    points_against: int
    point_difference: int
    average_place: float | None
    decided_by: str | None


def league_standings(
    tx: Transaction,
    by: Kind = Kind.PLAYERS,
    season_id: int | None = None,
    all_seasons: bool = False,
    division: Sequence[str] = (),
    mode: Mode | None = None,
) -> list[StandingView]:
    league = tx.get(leagues, tx.league_id)
    season = covered_season(tx, season_id, all_seasons)
    sums = TotalsQuery(tx, by, season, mode)
    records, adjusted = sums.records(), adjusted_points(tx, by, season)
    members = member_ids(tx, by, season, division) if division else None
    names = {
        id_: name
        for id_, name, retired, _ in roster(tx, by)
        if (members is None or id_ in members) and not (retired and records.get(id_, Record()) == Record())
    }
    competitors = competitors_of(list(names), records, league.place_points, adjusted)
    table = rank(competitors, league.tie_breaks, sums)
    return [standing(row, names[row.competitor.id]) for row in table]


def competitors_of(
    ids: Sequence[int], records: Mapping[int, Record], place_points: Sequence[int], adjusted: Mapping[int, int]
) -> list[Competitor]:
    own = [records.get(id_) or Record() for id_ in ids]
    return [
        Competitor(id_, record, record.points(place_points) + adjusted.get(id_, 0))
        for id_, record in zip(ids, own, strict=True)
    ]


def standing(row: Ranked, name: str) -> StandingView:
    record = row.competitor.record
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
    )
