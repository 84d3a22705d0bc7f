"""A tournament's one version tags every answer about it."""

from typing import Final

from sqlalchemy import Table, select

from spades_api.access.scope import Scope
from spades_api.tournament_engine.models import (
    entries,
    matches,
    organizer_calls,
    stage_adjustments,
    stages,
    tournaments,
)


def _part_of_tournament(table: Table) -> Scope:
    return Scope(
        table, select(tournaments.c.version).where(tournaments.c.id == table.c.tournament_id).scalar_subquery()
    )


TOURNAMENT: Final = Scope(tournaments, tournaments.c.version)
STAGE: Final = _part_of_tournament(stages)
ENTRY: Final = _part_of_tournament(entries)
MATCH: Final = _part_of_tournament(matches)
ORGANIZER_CALL: Final = _part_of_tournament(organizer_calls)
STAGE_ADJUSTMENT: Final = Scope(stage_adjustments)
