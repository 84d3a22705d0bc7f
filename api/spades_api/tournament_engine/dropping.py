"""Matches that have been dropped and may be wanted again, and which ones closing a stage drops."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace
from sqlalchemy import select

from spades_api.db.paging import in_batches
from spades_api.db.transaction import Transaction
from spades_api.tournament_engine import store
from spades_api.tournament_engine.editor import MatchEditor, substituted
from spades_api.tournament_engine.judging import marked_present
from spades_api.tournament_engine.models import dropped_matches
from spades_api.tournament_engine.state import UNFINISHED, Match, Stage
from spades_api.tournament_engine.tables import Calendar


def drop_unplayed(editor: MatchEditor, stage: Stage) -> None:
    """Leave only what is being played, and what belongs with the stage rounds that have been."""
    drawn, calendar = editor.matches_of(stage), Calendar(editor.tx, editor.tournament)
    played = {match.stage_round for match in drawn if match.begun or match.called}
    unfinished = {match.stage_round for match in drawn if match.status in UNFINISHED}
    gone_by = {match.stage_round for match in drawn if match.stage_round < max(played, default=0)} - unfinished

    def stays(match: Match) -> bool:
        if match.begun or match.called:
            return True
        if match.status not in UNFINISHED:
            return match.stage_round in played or match.stage_round in gone_by
        # With no tables to call them to, nothing shows which of a stage round's matches have sat down.
        return not editor.tournament.tables and match.stage_round in played and calendar.is_due(match.scheduled_at)

    set_aside(editor, [match for match in drawn if not stays(match)])


def set_aside(editor: MatchEditor, dropped: Sequence[Match]) -> None:
    editor.drop(dropped, for_good=False)
    kept = [replace(match, table=None, former_table=None, called_at=None) for match in dropped]
    _keep(editor.tx, kept)


def kept_aside(tx: Transaction, stage: Stage) -> list[Match]:
    query = select(dropped_matches.c.match).where(dropped_matches.c.stage_id == stage.id)
    return list(tx.execute(query.order_by(dropped_matches.c.match_id)).scalars())


def bring_back(editor: MatchEditor, stage: Stage, wanted: Sequence[Match]) -> None:
    _take_out(editor.tx, wanted)
    active = set(editor.active_ids(stage))
    editor.restore(stage, [marked_present(match, active) for match in wanted])


def discard(tx: Transaction, unwanted: Sequence[Match]) -> None:
    _take_out(tx, unwanted)
    store.release_games(tx, unwanted)


def substitute(tx: Transaction, stage: Stage, replacement: Mapping[int, int]) -> None:
    kept = kept_aside(tx, stage)
    _take_out(tx, kept)
    _keep(tx, [replace(match, slots=substituted(match.slots, replacement)) for match in kept])


def _take_out(tx: Transaction, kept: Sequence[Match]) -> None:
    for batch in in_batches([match.id for match in kept]):
        tx.execute(dropped_matches.delete().where(dropped_matches.c.match_id.in_(batch)))


def _keep(tx: Transaction, dropped: Sequence[Match]) -> None:
    rows = tx.bulk(dropped_matches)
    rows.add([{"match_id": match.id, "stage_id": match.stage_id, "match": match} for match in dropped])
    tx.write_bulk(rows)
