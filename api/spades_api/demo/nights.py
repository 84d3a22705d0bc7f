"""The demo's past club nights, which give its season a table of points."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random
from typing import Final

from spades_api.db.columns import now
from spades_api.db.paging import EVERYTHING
from spades_api.db.transaction import Transaction
from spades_api.demo.matches import play_match
from spades_api.tournaments.entries import add_entries
from spades_api.tournaments.inputs import NewStage
from spades_api.tournaments.matches import list_matches
from spades_api.tournaments.service import create_tournament
from spades_api.tournaments.stages import start_stage
from spades_rules import Mode
from spades_rules.formats.match import MatchStatus
from spades_rules.formats.plan import Format

_NIGHTS: Final = 3
_TEAMS_A_NIGHT: Final = 6


def play_club_nights(tx: Transaction, random: Random, team_ids: Sequence[int]) -> None:
    for week in range(1, _NIGHTS + 1):
        night = create_tournament(
            tx,
            name=f"Club night {week}",
            mode=Mode.PARTNERS,
            stages=[NewStage(format=Format.SINGLE_ELIMINATION)],
            starts_at=(now() - timedelta(weeks=_NIGHTS + 1 - week)).replace(hour=19, minute=0, second=0, microsecond=0),
        )
        came = random.sample(team_ids[: _TEAMS_A_NIGHT + 1], _TEAMS_A_NIGHT)
        add_entries(tx, night.id, [{"team_id": team_id} for team_id in came])
        stage = start_stage(tx, night.stages[0].id, seed=week)
        while ready := list_matches(tx, stage.id, window=EVERYTHING, status=MatchStatus.READY).items:
            for match in ready:
                play_match(tx, random, match.id, rounds=None)
