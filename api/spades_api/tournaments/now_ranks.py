"""The rank that each entry is told when it asks where it plays."""

from collections import Counter
from itertools import pairwise

from spades_api.db.transaction import Transaction
from spades_api.tournament_engine.formed_teams import went_on_to
from spades_api.tournament_engine.state import StageStatus, Tournament, TournamentStatus
from spades_api.tournaments.now_views import RankView
from spades_api.tournaments.standings import placings, stage_ranks


def entry_ranks(tx: Transaction, tournament: Tournament) -> dict[int, RankView]:
    """In the table of the stage being played. For those who are not in it, and at the end, in the tournament's."""
    stage, ranks = tournament.current_stage, {}
    if not stage.started:
        return {}
    if tournament.status is TournamentStatus.FINISHED or stage.position:
        places = placings(tx, tournament)
        held = {place.team_entry_id or place.id: place.rank for place in places}
        holders = Counter(held.values())
        everyone = held | {place.id: place.rank for place in places}
        ranks = {entry_id: RankView(rank, holders[rank] > 1) for entry_id, rank in everyone.items()}
    if tournament.status is TournamentStatus.RUNNING:
        ranks |= stage_ranks(tx, tournament, stage)
    return ranks


def ranks_in_doubt(tx: Transaction, tournament: Tournament) -> dict[int, RankView]:
    """Those who missed the cut of a stage that has been reopened, and may make it yet, with their ranks there."""
    ranks = {}
    for stage, following in pairwise(tournament.stages):
        if stage.status is StageStatus.RUNNING and following.started:
            went_on = went_on_to(tx, tournament, following)
            for entry_id, rank in stage_ranks(tx, tournament, stage).items():
                knocked_out = stage.kind.is_knockout and rank.goes_on is False
                if entry_id not in went_on and not knocked_out:
                    ranks[entry_id] = rank
    return ranks
