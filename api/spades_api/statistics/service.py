from msgspec.structs import asdict
from sqlalchemy import select

from spades_api.competitors import Kind
from spades_api.db.transaction import Transaction
from spades_api.games.lineups import sides_of
from spades_api.games.models import game_sides, games
from spades_api.seasons.service import chosen_season
from spades_api.standings.sums import TotalsQuery
from spades_api.statistics.views import OpponentView, PartnerView, StatisticsView
from spades_api.teams.roster import ROSTERS, roster
from spades_rules import Mode, Status
from spades_rules.standings.conduct import streaks


def statistics(
    tx: Transaction, kind: Kind, subject_id: int, season_id: int | None = None, mode: Mode | None = None
) -> StatisticsView:
    """For one season, or overall. Partners and opponents come most played first."""
    name = tx.get(ROSTERS[kind], subject_id).name
    sums = TotalsQuery(tx, kind, chosen_season(tx, season_id), mode)
    record, conduct = sums.figures_of(subject_id)
    pairs = sums.meetings_of([subject_id])
    partners, opponents = [], []
    for other in roster(tx, kind):
        pair = pairs.get((subject_id, other.id))
        if pair and pair.partnered:
            lost_together = pair.partnered - pair.won_together
            partners.append(PartnerView(other.id, other.name, pair.partnered, pair.won_together, lost_together))
        if pair and pair.met:
            opponents.append(OpponentView(other.id, other.name, pair.met, pair.above, pair.below))
    return StatisticsView(
        **asdict(conduct),
        id=subject_id,
        name=name,
        season_id=season_id,
        played=record.played,
        wins=record.firsts,
        losses=record.played - record.firsts,
        forfeits=record.forfeits,
        win_rate=record.win_rate,
        points_for=record.points_for,
        points_against=record.points_against,
        average_place=record.average_place,
        contract_rate=_rate(conduct.contracts_made, conduct.contracts_made + conduct.sets),
        nil_rate=_rate(conduct.nils_made, conduct.nils_tried),
        bags_per_round=_rate(conduct.bags, conduct.rounds),
        streaks=streaks(_places(tx, sums, subject_id)),
        partners=sorted(partners, key=lambda partner: -partner.played),
        opponents=sorted(opponents, key=lambda opponent: -opponent.played),
    )


def _rate(count: int, out_of: int) -> float | None:
    return count / out_of if out_of else None


def _places(tx: Transaction, sums: TotalsQuery, subject_id: int) -> list[int]:
    # The season is picked out afterwards, so that no database starts from all of the season's games.
    query = (
        select(game_sides.c.side, games.c.side_results, games.c.season_id)
        .join(games)
        .where(sides_of(sums.kind, subject_id), games.c.status == Status.FINISHED, games.c.ranked)
        .order_by(games.c.played_at, games.c.id)
    )
    rows = tx.execute(query.where(games.c.mode == sums.mode) if sums.mode else query).all()
    places = [row.side_results[row.side].place for row in rows if sums.scope_id in (None, row.season_id)]
    return list(filter(None, places))
