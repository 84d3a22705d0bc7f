"""A stage's table, group by group."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Final

from sqlalchemy import bindparam, func, select

from spades_api.competitors import Kind
from spades_api.db.prepared import Prepared
from spades_api.db.transaction import Transaction
from spades_api.standings.service import competitors_of
from spades_api.standings.sums import TotalsQuery
from spades_api.tournament_engine import store
from spades_api.tournament_engine.lives import former_sides
from spades_api.tournament_engine.models import matches, stage_adjustments
from spades_api.tournament_engine.state import Member, Stage
from spades_rules.formats.placings import Contested, knockout_places, rank_by_place
from spades_rules.formats.plan import PlannedMatch
from spades_rules.standings.ranking import Ranked, rank, settle_ties

GroupTables = dict[int | None, list[Ranked]]
"""A stage without groups has one table, under None."""

_ADJUSTED: Final = Prepared(
    select(stage_adjustments.c.entry_id, func.sum(stage_adjustments.c.points).label("points"))
    .where(stage_adjustments.c.stage_id == bindparam("stage_id"))
    .group_by(stage_adjustments.c.entry_id)
)


def group_tables(tx: Transaction, stage: Stage, field: Mapping[int, Member]) -> GroupTables:
    """Entries that are level come in seed order. Whether an entry has left makes no difference here."""
    sums, settings = TotalsQuery(tx, Kind.ENTRIES, stage.id), stage.settings
    adjusted = {row.entry_id: row.points for row in tx.rows(_ADJUSTED, stage_id=stage.id)}
    groups = defaultdict(list)
    for competitor in competitors_of(list(field), sums.records(), settings.place_points, adjusted):
        groups[field[competitor.id].group].append(competitor)
    if stage.kind.is_knockout:
        tables = {group: rank_by_place(members, _bracket_places(tx, stage)) for group, members in groups.items()}
    else:
        tables = {group: rank(members, settings.tie_breaks, sums) for group, members in groups.items()}
    ordered = sorted(tables.items(), key=lambda item: item[0] or 0)
    return {group: settle_ties(table, stage.tie_order) if stage.tie_order else table for group, table in ordered}


def _bracket_places(tx: Transaction, stage: Stage) -> dict[int, int]:
    """An entry that has bought back is placed by its latest life."""
    drawn = store.load_matches(tx, matches.c.stage_id == stage.id)
    former = former_sides(drawn)
    return knockout_places(
        [
            Contested(
                PlannedMatch(match.stage_round, (), match.group, match.bracket, match.advancing),
                tuple(() if (match.id, side) in former else slot.entry_ids for side, slot in enumerate(match.slots)),
                match.verdict,
            )
            for match in drawn
        ]
    )
