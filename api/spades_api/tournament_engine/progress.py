"""All that follows from a change to a tournament, in the same transaction as the change."""

from collections.abc import Iterator
from contextlib import contextmanager

from spades_api.access.service import expire_table_links
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.games.endings import set_voided
from spades_api.preconditions import ANY_VERSION
from spades_api.tournament_engine import reseating, store, tables
from spades_api.tournament_engine.bought_places import keep_one_life_each
from spades_api.tournament_engine.clock_copies import set_clock
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.models import stages, tournaments
from spades_api.tournament_engine.qualifying import hand_on_places, requalify
from spades_api.tournament_engine.state import Stage, StageStatus, Tournament, TournamentStatus
from spades_rules.formats.kind import Matchmaking


@contextmanager
def changing(
    tx: Transaction,
    tournament: Tournament,
    *,
    void_dependents: bool = False,
    fixing_typo: bool = False,
    keeps_seats: bool = False,
) -> Iterator[MatchEditor]:
    """Change matches in the editor. On leaving, later stages are refilled, statuses set and free tables filled.

    A change made inside another joins it, so that no table is called to a state that lasts only a moment.
    """
    key = MatchEditor, tournament.id
    if key in tx.ongoing:
        yield tx.ongoing[key]
        return
    editor = tx.ongoing[key] = MatchEditor(tx, tournament, keeps_seats=keeps_seats)
    try:
        yield editor
        keep_one_life_each(editor)
        _follow_through_stages(editor)
        reseating.check_allowed(editor, void_dependents=void_dependents, fixing_typo=fixing_typo)
        for game_id, void in list(editor.voiding.items()):
            set_voided(tx, game_id, ANY_VERSION, voided=void)
        tables.settle_claims(editor)
        reseating.tell_tables(editor)
        tables.call_matches(editor)
        tables.log_calls(editor)
        _set_tournament_status(tx, tournament)
    finally:
        del tx.ongoing[key]


def _follow_through_stages(editor: MatchEditor) -> None:
    tournament = editor.tournament
    for stage in tournament.stages:
        if stage.id in editor.touched_stages and stage.started:
            editor.flush()
            _set_stage_status(editor, stage)
            if (following := tournament.after(stage)) and following.started and not editor.keeps_seats:
                # With sign-off, nobody wins a place by a stage's table until all its results are in and signed.
                in_doubt = tournament.sign_off and stage.status is not StageStatus.FINISHED
                (hand_on_places if in_doubt else requalify)(editor, stage, following)
    editor.flush()


def _set_stage_status(editor: MatchEditor, stage: Stage) -> None:
    unsigned = store.has_unsigned_results(editor.tx, editor.tournament, stage.id)
    finished = not (unsigned or store.has_unfinished_matches(editor.tx, stage.id) or _expects_more(editor, stage))
    status = StageStatus.FINISHED if finished else StageStatus.RUNNING
    if status is not stage.status:
        editor.tx.update(stages, stage.id, status=status)
        events.log(editor.tx, "stage.changed", stage.id, before={"status": stage.status}, after={"status": status})
        stage.status = status
        if finished and stage.clock:
            # Or else it would come back, long run out, when a correction reopens the stage.
            set_clock(editor.tx, stage, None)


def _expects_more(editor: MatchEditor, stage: Stage) -> bool:
    if stage.closed or editor.tournament.is_settled(stage) or stage.kind.matchmaking is Matchmaking.DRAWN:
        return False
    enough_left = len(editor.active_ids(stage)) >= editor.tournament.fewest_entries(stage)
    return stage.kind.expects_more(stage.settings, store.last_stage_round(editor.tx, stage.id), enough_left)


def _set_tournament_status(tx: Transaction, tournament: Tournament) -> None:
    finished = all(stage.status is StageStatus.FINISHED for stage in tournament.stages)
    status = TournamentStatus.RUNNING if tournament.stages[0].started else TournamentStatus.REGISTERING
    status = TournamentStatus.FINISHED if finished else status
    if status is not tournament.status:
        tx.update(tournaments, tournament.id, status=status)
        expire_table_links(tx, tournament.id, finished=finished)
        events.log(
            tx, "tournament.changed", tournament.id, before={"status": tournament.status}, after={"status": status}
        )
        if finished:
            events.log(tx, "tournament.finished", tournament.id)
        tournament.status = status
