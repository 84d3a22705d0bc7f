"""Reading a season's other mixers, for the draw of tonight's."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Final

from sqlalchemy import select

from spades_api.db.transaction import Transaction
from spades_api.tournament_engine.models import entries, matches, stage_entries, stages, tournaments
from spades_api.tournament_engine.state import EntryStatus, Stage, Tournament
from spades_rules.formats.match import MatchStatus
from spades_rules.formats.memory import Memory, Night, PastMatch, Visit, remember
from spades_rules.formats.shape import REMEMBER_SEASON

MATCHES_REMEMBERED: Final = 5000
_NIGHTS_REMEMBERED: Final = 500


def season_memory(
    tx: Transaction, tournament: Tournament, stage: Stage, number_of: Mapping[int, int] | None = None
) -> Memory | None:
    """A tournament in no season remembers the league's others that are in none.

    Tonight's entries are known by their ids, unless `number_of` gives each id a number to go by.
    """
    if REMEMBER_SEASON not in stage.kind.options or not stage.settings.remember_season:
        return None
    others = (
        select(stages.c.id, stages.c.settings)
        .join_from(stages, tournaments)
        .where(tournaments.c.league_id == tx.league_id, tournaments.c.season_id == tournament.season_id)
        .where(tournaments.c.mode == tournament.mode, tournaments.c.id != tournament.id)
        .where(stages.c.settings_as_drawn.is_not(None))
        .order_by(stages.c.id.desc())
    )
    stage_ids = [row.id for row in tx.execute(others) if row.settings.format is stage.format][:_NIGHTS_REMEMBERED]
    if not stage_ids:
        return None
    tonight = select(entries.c.player_id, entries.c.id).filter_by(tournament_id=tournament.id, team_id=None)
    entry_of = {player: number_of[id_] if number_of else id_ for player, id_ in tx.lookup(tonight).items()}
    return remember(_nights(tx, stage_ids), entry_of)


def _nights(tx: Transaction, stage_ids: list[int]) -> list[Night]:
    query = select(*matches.c["stage_id", "stage_round", "slots", "status", "last_game_id"])
    newest = query.where(matches.c.stage_id.in_(stage_ids)).order_by(matches.c.id.desc()).limit(MATCHES_REMEMBERED)
    rows = tx.execute(newest).all()
    members = (
        select(*stage_entries.c["stage_id", "arrived_in"], *entries.c["id", "player_id", "status"])
        .join_from(stage_entries, entries)
        .where(stage_entries.c.stage_id.in_({row.stage_id for row in rows}))
    )
    player_of = {}
    visits: dict[int, dict[int, Visit]] = defaultdict(dict)
    for stage_id, arrived_in, entry_id, player_id, status in tx.execute(members).all():
        player_of[entry_id] = player_id
        visits[stage_id][player_id] = Visit(arrived_in or 1, status == EntryStatus.ACTIVE)
    drawn = defaultdict(list)
    for stage_id, stage_round, slots, status, last_game_id in rows:
        sides = [[player_of[id_] for id_ in slot.entry_ids or ()] for slot in slots if not slot.absent]
        played = last_game_id is not None and status in (MatchStatus.IN_PROGRESS, MatchStatus.FINISHED)
        drawn[stage_id].append(PastMatch(stage_round, sides, played))
    return [Night(drawn[stage_id], visits[stage_id]) for stage_id in drawn]
