"""A stage's table, and the whole tournament's, as people read them."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict

from spades_api.competitors import Kind
from spades_api.db.transaction import Transaction
from spades_api.standings.service import standing
from spades_api.standings.sums import TotalsQuery
from spades_api.tournament_engine import store
from spades_api.tournament_engine.formed_teams import went_on_to
from spades_api.tournament_engine.models import entries
from spades_api.tournament_engine.qualifying import cuts
from spades_api.tournament_engine.ranking import GroupTables, group_tables
from spades_api.tournament_engine.state import EntryStatus, Member, Stage, Tournament
from spades_api.tournaments.now_views import RankView
from spades_api.tournaments.views import PlacingView, StageStandingView
from spades_rules.formats.cut import merit_across_groups
from spades_rules.places import places_by
from spades_rules.standings.ranking import PLAYED, STAGE_TIE_BREAKS, Ranked, TieBreak, opponents_points, send_to_foot


def stage_standings(
    tx: Transaction, tournament: Tournament, stage: Stage, group: int | None = None
) -> list[StageStandingView]:
    field = store.load_field(tx, stage.id)
    tables = group_tables(tx, stage, field)
    goes_on = _who_goes_on(tx, tournament, stage, field, tables)
    has_cut = tournament.after(stage) is not None
    rules, views = stage.settings.tie_breaks, []
    for table in (table for number, table in tables.items() if group in (None, number)):
        everyone, sums = [row.competitor for row in table], TotalsQuery(tx, Kind.ENTRIES, stage.id)
        opponents = {
            rule: opponents_points(everyone, sums, beaten_only=rule is TieBreak.SONNEBORN_BERGER)
            for rule in STAGE_TIE_BREAKS
            if rule in rules
        }
        for row in _as_shown(stage, field, table):
            member = field[row.competitor.id]
            views.append(
                StageStandingView(
                    **asdict(standing(row, member.name)),
                    buchholz=opponents.get(TieBreak.BUCHHOLZ, {}).get(member.entry_id),
                    sonneborn_berger=opponents.get(TieBreak.SONNEBORN_BERGER, {}).get(member.entry_id),
                    group=member.group,
                    active=member.active,
                    status=member.status,
                    goes_on=goes_on.get(member.entry_id),
                    tied_at_cut=has_cut and member.entry_id not in goes_on,
                    buy_backs=0 if stage.position else member.buy_backs,
                )
            )
    return views


def stage_ranks(tx: Transaction, tournament: Tournament, stage: Stage) -> dict[int, RankView]:
    """Only the places of `stage_standings`, by entry, which take half the time."""
    field = store.load_field(tx, stage.id)
    tables = group_tables(tx, stage, field)
    goes_on, ranks = _who_goes_on(tx, tournament, stage, field, tables), {}
    for group, table in tables.items():
        rows = _as_shown(stage, field, table)
        level = Counter(row.rank for row in rows)
        for row in rows:
            ranks[row.competitor.id] = RankView(row.rank, level[row.rank] > 1, group, goes_on.get(row.competitor.id))
    return ranks


def placings(tx: Transaction, tournament: Tournament) -> list[PlacingView]:
    """By the last stage that each entry reached, and its place there. The disqualified come last.

    A formed team takes one place, which is listed for each of its players.
    """
    reached: dict[int, tuple[Any, ...]] = {}
    for stage in tournament.stages:
        field = store.load_field(tx, stage.id)
        tables = group_tables(tx, stage, field) if stage.started else {}
        for row in (row for table in tables.values() for row in _as_shown(stage, field, table)):
            merit = merit_across_groups(row) if len(tables) > 1 else (-row.rank,)
            reached[row.competitor.id] = stage.position, *merit
    query = store.NAMES.add_columns(*entries.c["status", "formed", "team_id", "team_entry_id"])
    wanted = entries.c.tournament_id == tournament.id, store.IN_FIELD | entries.c.formed
    rows = {row.id: row for row in tx.execute(query.where(*wanted).order_by(entries.c.seed))}
    holder_of = {
        row.id: row if row.status == EntryStatus.DISQUALIFIED else rows.get(row.team_entry_id, row)
        for row in rows.values()
        if not row.formed
    }
    merits = {
        row.id: (-2,) if row.status == EntryStatus.DISQUALIFIED else reached.get(row.id, (-1,))
        for row in holder_of.values()
    }
    places = dict(zip(merits, places_by(list(merits.values())), strict=True))
    views = []
    for entry_id, holder in holder_of.items():
        own = rows[entry_id]
        status = holder.status if own.status == EntryStatus.ACTIVE else own.status
        team = (holder.id, holder.team_id, holder.name) if holder.formed else ()
        views.append(PlacingView(places[holder.id], entry_id, own.name, EntryStatus(status), *team))
    return sorted(views, key=lambda view: (view.rank, view.team_entry_id or 0))


def _as_shown(stage: Stage, field: Mapping[int, Member], table: list[Ranked]) -> list[Ranked]:
    disqualified = {id_ for id_, member in field.items() if member.status is EntryStatus.DISQUALIFIED}
    return send_to_foot(table, disqualified, EntryStatus.DISQUALIFIED, [PLAYED, *stage.settings.tie_breaks])


def _who_goes_on(
    tx: Transaction, tournament: Tournament, stage: Stage, field: Mapping[int, Member], tables: GroupTables
) -> dict[int, bool]:
    """Those who are tied at the cut are left out, and so is everyone if no stage follows."""
    following = tournament.after(stage)
    if following is None:
        return {}
    if following.started:
        went_on = went_on_to(tx, tournament, following)
        return {entry_id: entry_id in went_on for entry_id in field}
    made = cuts(stage, following, field, tables)
    above, tied = {row.competitor.id for cut in made for row in cut.above}, {id_ for cut in made for id_ in cut.tied}
    return {entry_id: entry_id in above for entry_id in field if entry_id not in tied}
