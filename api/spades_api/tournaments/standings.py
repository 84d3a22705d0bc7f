"""A stage's table, and the whole tournament's."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import bindparam, func, select

from spades_api.competitors import Kind
from spades_api.db.transaction import Transaction
from spades_api.standings.service import competitors_of, standing
from spades_api.standings.sums import TotalsQuery
from spades_api.standings.views import StandingView
from spades_api.tournaments import store
from spades_api.tournaments.models import entries, matches, stage_adjustments
from spades_api.tournaments.state import EntryStatus, Stage, Tournament
from spades_api.tournaments.store import Member
from spades_rules.formats.cut import merit_across_groups
from spades_rules.formats.placings import Contested, knockout_places, rank_by_place
from spades_rules.formats.plan import PlannedMatch
from spades_rules.places import places_by
from spades_rules.standings.ranking import Ranked, rank, settle_ties

_ADJUSTED: Final = (
    select(stage_adjustments.c.entry_id, func.sum(stage_adjustments.c.points))
    .where(stage_adjustments.c.stage_id == bindparam("stage_id"))
    .group_by(stage_adjustments.c.entry_id)
)


class StageStandingView(StandingView, frozen=True):
    """`id` is the entry's, `rank` is within its `group`, and the figures count matches.

    `decided_by` may also be `bracket` in a knockout, or `organizer` for a tie that was settled by hand.
    """

    group: int | None
    active: bool


class PlacingView(Struct, frozen=True):
    """`id` is the entry's. While the tournament runs, those still in a knockout share the top rank."""

    rank: int
    id: int
    name: str
    status: EntryStatus


def group_tables(tx: Transaction, stage: Stage, field: Mapping[int, Member]) -> dict[int | None, list[Ranked]]:
    """Each group's table. A stage without groups has one, under None. Entries that are level come in seed order."""
    sums, settings = TotalsQuery(tx, Kind.ENTRIES, stage.id), stage.settings
    adjusted = tx.lookup(_ADJUSTED, stage_id=stage.id)
    groups = defaultdict(list)
    for competitor in competitors_of(list(field), sums.records(), settings.place_points, adjusted):
        groups[field[competitor.id].group].append(competitor)
    if stage.format.is_knockout:
        tables = {group: rank_by_place(members, _bracket_places(tx, stage)) for group, members in groups.items()}
    else:
        tables = {group: rank(members, settings.tie_breaks, sums) for group, members in groups.items()}
    ordered = sorted(tables.items(), key=lambda item: item[0] or 0)
    return {group: settle_ties(table, stage.tie_order) if stage.tie_order else table for group, table in ordered}


def stage_standings(tx: Transaction, stage: Stage, group: int | None = None) -> list[StageStandingView]:
    field = store.load_field(tx, stage.id)
    members = [(row, field[row.competitor.id]) for table in group_tables(tx, stage, field).values() for row in table]
    return [
        StageStandingView(**asdict(standing(row, member.name)), group=member.group, active=member.active)
        for row, member in members
        if group in (None, member.group)
    ]


def placings(tx: Transaction, tournament: Tournament) -> list[PlacingView]:
    """By the last stage that each entry reached, and its place there. The disqualified come last."""
    reached: dict[int, tuple[Any, ...]] = {}
    for stage in tournament.stages:
        tables = group_tables(tx, stage, store.load_field(tx, stage.id)) if stage.started else {}
        for row in (row for table in tables.values() for row in table):
            merit = merit_across_groups(row) if len(tables) > 1 else (-row.rank,)
            reached[row.competitor.id] = stage.position, *merit
    query = store.NAMES.add_columns(entries.c.status)
    everyone = tx.execute(query.where(entries.c.tournament_id == tournament.id).order_by(entries.c.seed)).all()
    merits = [(-2,) if status == EntryStatus.DISQUALIFIED else reached.get(id_, (-1,)) for id_, _, status in everyone]
    views = [
        PlacingView(place, id_, name, EntryStatus(status))
        for (id_, name, status), place in zip(everyone, places_by(merits), strict=True)
    ]
    return sorted(views, key=lambda view: view.rank)


def _bracket_places(tx: Transaction, stage: Stage) -> dict[int, int]:
    return knockout_places(
        [
            Contested(
                PlannedMatch(match.stage_round, (), match.group, match.bracket, match.advancing),
                tuple(slot.entry_ids for slot in match.slots),
                match.verdict,
            )
            for match in store.load_matches(tx, matches.c.stage_id == stage.id)
        ]
    )
