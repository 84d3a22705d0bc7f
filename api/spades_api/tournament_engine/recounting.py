"""Judging a tournament's matches again, after the way of counting has changed."""

from msgspec.structs import replace

from spades_api.db.transaction import Transaction
from spades_api.games import store as game_store
from spades_api.tournament_engine import store
from spades_api.tournament_engine.judging import judge, with_outcome
from spades_api.tournament_engine.models import matches
from spades_api.tournament_engine.progress import changing
from spades_api.tournament_engine.state import Match, Tournament


def judge_again(tx: Transaction, tournament: Tournament) -> None:
    """Whoever has qualified, or has been called to a match, stays there, and the match that sent them stands."""
    stored, stale = [], []
    for stage in tournament.stages:
        field = store.load_field(tx, stage.id)
        drawn = store.load_matches(tx, matches.c.stage_id == stage.id)
        in_play = {match.id for match in drawn if match.begun or match.called}
        for match in drawn:
            replayed = _with_replays(tx, match)
            judged = judge(tournament, replayed, field)
            if judged.verdict.moving_on != match.verdict.moving_on and not in_play.isdisjoint(match.feeds):
                continue
            if (judged.games, judged.verdict) != (match.games, match.verdict):
                stored.append(match)
                stale.append(replayed)
    if stale:
        with changing(tx, tournament, keeps_seats=True) as editor:
            editor.hold(stored)
            editor.put(*stale)


def _with_replays(tx: Transaction, match: Match) -> Match:
    played = game_store.load_many(tx, [held.game_id for held in match.games])
    return replace(match, games=tuple(map(with_outcome, match.games, played)))
