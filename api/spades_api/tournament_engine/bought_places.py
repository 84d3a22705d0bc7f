"""Counting an entry's buy-backs, and taking back those that a correction has made needless."""

from collections.abc import Sequence

from sqlalchemy import select

from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.tournament_engine import lives
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.models import entries
from spades_api.tournament_engine.state import Slot
from spades_rules.formats.kind import BuyBack


def set_count(tx: Transaction, entry_id: int, count: int) -> None:
    had = tx.get(entries, entry_id).buy_backs
    tx.update(entries, entry_id, buy_backs=count)
    kind = "entry.bought_back" if count > had else "entry.buy_back_undone"
    events.log(tx, kind, entry_id, before={"buy_backs": had}, after={"buy_backs": count})


def buyers(tx: Transaction, tournament_id: int) -> dict[int, int]:
    """How many buy-backs each entry has had, for those that have had any."""
    theirs = entries.c.tournament_id == tournament_id, entries.c.buy_backs > 0
    return tx.lookup(select(entries.c.id, entries.c.buy_backs).where(*theirs))


def give_up(editor: MatchEditor, entry_id: int, own: Sequence[lives.Life], keeping: int) -> None:
    """Empty the places of all but an entry's first `keeping` lives."""
    for (match, side), *_ in own[keeping:]:
        editor.fill(match.id, side, Slot(()))
    set_count(editor.tx, entry_id, keeping - 1)


def keep_one_life_each(editor: MatchEditor) -> None:
    """Giving up one entry's place may void the game that put another out, so this goes on until all is well."""
    tournament = editor.tournament
    stage = tournament.stages[0]
    at_stake = tournament.max_buy_backs and stage.kind.buy_back is BuyBack.VACANT_PLACE
    if not at_stake or stage.id not in editor.touched_stages:
        return
    while bought := buyers(editor.tx, tournament.id):
        for entry_id, own in lives.lives_of(editor.matches_of(stage), set(bought)).items():
            if (standing := lives.lives_that_stand(own)) < len(own):
                give_up(editor, entry_id, own, standing)
                break
        else:
            return
