"""Buying back into a tournament's first stage, and undoing that."""

from msgspec.structs import replace

from spades_api.db.transaction import AnyRow, Transaction
from spades_api.problems import Conflict
from spades_api.tournament_engine import bought_places, lives, store
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.models import entries
from spades_api.tournament_engine.progress import changing
from spades_api.tournament_engine.state import UNFINISHED, EntryStatus, Match, Slot, Stage, Tournament
from spades_api.tournaments.entries import get_entry
from spades_api.tournaments.stages import check_takes_matches
from spades_api.tournaments.views import EntryView
from spades_rules.formats.catalog import FORMATS
from spades_rules.formats.kind import BuyBack


def buy_back(tx: Transaction, entry_id: int) -> EntryView:
    """A repeat changes nothing, until the entry has finished a match since."""
    entry = tx.get(entries, entry_id)
    tournament = store.load_tournament(tx, entry.tournament_id)
    stage = tournament.stages[0]
    if stage.kind.buy_back is None:
        formats = ", ".join(name for name, kind in FORMATS.items() if kind.buy_back)
        raise _refusal("format", f"Entries can buy back only into a first stage that is one of {formats}.")
    if not tournament.max_buy_backs:
        raise _refusal("not_offered", "This tournament has no buy-backs. Set its `max_buy_backs`.")
    check_takes_matches(tournament, stage)
    with changing(tx, tournament) as editor:
        if entry.status != EntryStatus.ACTIVE or entry_id not in editor.field(stage.id):
            raise _refusal("left", "Only an active entry of the first stage can buy back. Bring it back first.")
        (_clear_record if stage.kind.buy_back is BuyBack.FRESH_RECORD else _take_place)(editor, stage, entry)
    return get_entry(tx, entry_id)


def undo_buy_back(tx: Transaction, entry_id: int, *, void_dependents: bool = False) -> EntryView:
    """The latest one, while no game has begun since. So a repeat never undoes the one before it."""
    entry = tx.get(entries, entry_id)
    if entry.buy_backs:
        tournament = store.load_tournament(tx, entry.tournament_id)
        stage = tournament.stages[0]
        with changing(tx, tournament, void_dependents=void_dependents) as editor:
            (_restore_record if stage.kind.buy_back is BuyBack.FRESH_RECORD else _leave_place)(editor, stage, entry)
    return get_entry(tx, entry_id)


def _clear_record(editor: MatchEditor, stage: Stage, entry: AnyRow) -> None:
    record = _sides(editor, stage, entry.id, cleared_by=0)
    if all(match.status in UNFINISHED for match, _ in record):
        if entry.buy_backs:
            return
        raise _refusal("no_record", "This entry has not finished a match, so its record is fresh already.")
    _check_limit(editor.tournament, entry)
    if any(match.status in UNFINISHED or match.sign_off for match, _ in record):
        raise _refusal("busy", "This entry has a match to finish, or a result to be signed off, first.")
    _mark(editor, record, entry.buy_backs + 1)
    bought_places.set_count(editor.tx, entry.id, entry.buy_backs + 1)


def _restore_record(editor: MatchEditor, stage: Stage, entry: AnyRow) -> None:
    _check_unplayed([match for match, _ in _sides(editor, stage, entry.id, cleared_by=0)])
    _mark(editor, _sides(editor, stage, entry.id, cleared_by=entry.buy_backs), 0)
    bought_places.set_count(editor.tx, entry.id, entry.buy_backs - 1)


def _take_place(editor: MatchEditor, stage: Stage, entry: AnyRow) -> None:
    drawn, field = editor.matches_of(stage), editor.field(stage.id)
    latest = lives.lives_of(drawn, {entry.id})[entry.id][-1]
    if not lives.is_over(latest):
        if entry.buy_backs and all(match.status in UNFINISHED or not match.begun for match, _ in latest):
            return
        if latest[-1][0].sign_off:
            raise _refusal("busy", "This entry's last result must be signed off first.")
        raise _refusal("still_in", "This entry has not been knocked out.")
    _check_limit(editor.tournament, entry)
    vacant = [(match, side) for match, side in lives.vacancies(drawn) if entry.id not in match.entry_ids]
    if not vacant:
        raise _refusal("no_place", "No bye is left whose next match has yet to be called or begun.")
    # The best seeds have earned their byes most, so theirs go last.
    match, side = max(vacant, key=lambda place: field[place[0].entry_ids[0]].seed)
    editor.fill(match.id, side, Slot((entry.id,), bought_by=entry.buy_backs + 1))
    bought_places.set_count(editor.tx, entry.id, entry.buy_backs + 1)


def _leave_place(editor: MatchEditor, stage: Stage, entry: AnyRow) -> None:
    own = lives.lives_of(editor.matches_of(stage), {entry.id})[entry.id]
    _check_unplayed([match for match, _ in own[-1]])
    editor.asked.update(match.id for match, _ in own[-1])
    bought_places.give_up(editor, entry.id, own, len(own) - 1)


def _sides(editor: MatchEditor, stage: Stage, entry_id: int, *, cleared_by: int) -> list[tuple[Match, int]]:
    return [
        (match, side)
        for match in editor.hold(store.load_matches(editor.tx, store.involves(entry_id)))
        for side, slot in enumerate(match.slots)
        if match.stage_id == stage.id and slot.entry_ids == (entry_id,) and slot.cleared_by == cleared_by
    ]


def _mark(editor: MatchEditor, record: list[tuple[Match, int]], cleared_by: int) -> None:
    editor.put(*(lives.with_slot(match, at, replace(match.slots[at], cleared_by=cleared_by)) for match, at in record))


def _check_limit(tournament: Tournament, entry: AnyRow) -> None:
    if entry.buy_backs >= tournament.max_buy_backs:
        raise _refusal("limit", f"This entry has had all its buy-backs. The limit is {tournament.max_buy_backs}.")


def _check_unplayed(since: list[Match]) -> None:
    if any(match.begun for match in since):
        raise _refusal("played_since", "This entry has played since it bought back. Void those games first.")


def _refusal(cause: str, detail: str) -> Conflict:
    return Conflict("buy_back_refused", detail, cause=cause)
