"""Guarding the matches that are being played, on a phone or on paper, and telling their tables when they change."""

from spades_api.db.columns import now
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.problems import Conflict
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.judging import same_sides
from spades_api.tournament_engine.models import reseatings
from spades_api.tournament_engine.state import UNFINISHED, Match


def check_allowed(editor: MatchEditor, *, void_dependents: bool, fixing_typo: bool) -> None:
    """Refuse a change that would give other sides to a match that is called or begun, unless it is confirmed."""
    reseated = {before.id for before, after in editor.changes() if before.called and _has_other_sides(before, after)}
    affected = (reseated - editor.asked) | editor.overturned
    if affected and not void_dependents and (editor.overturned or not fixing_typo):
        detail = (
            "This changes who moved on, and later matches have been called or begun with the wrong sides. "
            "An organizer can repeat it with `?void_dependents=true` to re-seat those matches and void their games."
        )
        raise Conflict("would_void_matches", detail, matches=sorted(affected))


def tell_tables(editor: MatchEditor) -> None:
    """Leave word at each table whose match has been given other sides, or taken away before it was over."""
    changed = [
        before
        for before, after in editor.changes()
        if _has_other_sides(before, after) or (after.status in UNFINISHED and after.table != before.table)
    ]
    facts = {
        before.id: {"table": before.table, "sides": [slot.entry_ids or () for slot in before.slots]}
        for before in (*changed, *editor.dropped)
        if before.holds_table
    }
    common = {"tournament_id": editor.tournament.id, "at": now()}
    editor.tx.insert_many(reseatings, [{"match_id": id_, **was, **common} for id_, was in facts.items()])
    events.log_many(editor.tx, "match.reseated", [(id_, was, None) for id_, was in facts.items()])


def forget(tx: Transaction, tournament_id: int, starting: Match) -> None:
    """The word has done its job once the match begins, or its table starts another game."""
    stale = (reseatings.c.match_id == starting.id) | (reseatings.c.table == (starting.table or 0))
    tx.execute(reseatings.delete().where(reseatings.c.tournament_id == tournament_id, stale))


def forget_all(tx: Transaction, tournament_id: int) -> None:
    tx.execute(reseatings.delete().where(reseatings.c.tournament_id == tournament_id))


def _has_other_sides(before: Match, after: Match) -> bool:
    return not same_sides(before.slots, after.slots)
