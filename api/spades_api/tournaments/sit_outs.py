"""Who has no match in a stage round. A round robin or a mixer has no bye to show for them."""

from collections import defaultdict

from sqlalchemy import select

from spades_api.db.transaction import Transaction
from spades_api.tournament_engine import dropping, store
from spades_api.tournament_engine.models import match_entries, matches
from spades_api.tournament_engine.state import Stage
from spades_api.tournaments.match_views import SitOutView
from spades_rules.formats.kind import Matchmaking


def sit_outs(tx: Transaction, stage: Stage, stage_round: int | None = None) -> list[SitOutView]:
    """By stage round, and then best seed first."""
    if stage.kind.matchmaking is not Matchmaking.DRAWN or stage.kind.is_knockout:
        return []
    query = select(matches.c.stage_round, matches.c.group, match_entries.c.entry_id).join_from(matches, match_entries)
    wanted = [matches.c.stage_round == stage_round] if stage_round else []
    seated: dict[int, set[int]] = defaultdict(set)
    groups: dict[int, set[int | None]] = defaultdict(set)
    for row in tx.execute(query.where(matches.c.stage_id == stage.id, *wanted)):
        seated[row.stage_round].add(row.entry_id)
        groups[row.stage_round].add(row.group)
    # Those whose match was dropped by an early end were not drawn to sit out.
    for match in dropping.kept_aside(tx, stage) if stage.closed else ():
        seated[match.stage_round].update(match.entry_ids)
    here = [member for member in store.load_field(tx, stage.id).values() if member.active]
    return [
        SitOutView(number, member.entry_id, member.name)
        for number in sorted(groups)
        for member in here
        # A smaller group has finished before the others' last stage rounds.
        if member.group in groups[number]
        and member.entry_id not in seated[number]
        and number >= (member.arrived_in or 1)
    ]
