"""Check-in, seeding, fixed tables, stand-ins, and withdrawal."""

from collections.abc import Sequence
from typing import Unpack

from sqlalchemy import select

from spades_api.db.paging import Page
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events import service as events
from spades_api.players.inputs import LineupInput
from spades_api.players.models import players
from spades_api.players.pairs import pair_columns
from spades_api.players.service import named_or_given
from spades_api.problems import Conflict, Invalid
from spades_api.tournament_engine import attendance, store, tables
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.models import entries, matches
from spades_api.tournament_engine.progress import changing
from spades_api.tournament_engine.state import EntryStatus, Tournament
from spades_api.tournaments.entries import get_entries, get_entry
from spades_api.tournaments.inputs import EntryChanges
from spades_api.tournaments.lineups import check_nobody_plays_twice
from spades_api.tournaments.matches import check_table_number
from spades_api.tournaments.views import EntryView
from spades_rules.formats.match import MatchStatus


def change_entry(
    tx: Transaction, entry_id: int, *, void_dependents: bool = False, **changes: Unpack[EntryChanges]
) -> EntryView:
    row = tx.get(entries, entry_id)
    tournament = store.load_tournament(tx, row.tournament_id)
    columns = {name: value for name, value in changes.items() if name != "stand_ins"}
    if "stand_ins" in changes:
        columns |= _stand_in_columns(tx, row, changes["stand_ins"])
    if "seed" in changes:
        columns["seed"] = _make_room_at_seed(tx, tournament, row, changes["seed"])
    if fixed_table := changes.get("fixed_table"):
        check_table_number(tournament, fixed_table, "/fixed_table")
    status = changes.get("status", row.status)
    tx.update(entries, entry_id, **columns, missed_start=row.missed_start and status == row.status)
    events.log_edit(tx, "entry.changed", row, columns)

    was_active, is_active = row.status == EntryStatus.ACTIVE, status == EntryStatus.ACTIVE
    if "stand_ins" in changes or (is_active and not was_active):
        check_nobody_plays_twice(tx, tournament.id, [entry_id], "/stand_ins" if "stand_ins" in changes else "/status")
    with changing(tx, tournament, void_dependents=void_dependents) as editor:
        if was_active != is_active:
            (attendance.come_back if is_active else attendance.leave)(editor, entry_id)
        if fixed_table and fixed_table != row.fixed_table:
            _bring_to_table(editor, entry_id, fixed_table, confirmed=void_dependents)
    return get_entry(tx, entry_id)


def check_in(tx: Transaction, tournament_id: int, entry_ids: Sequence[int] | None = None) -> Page[EntryView]:
    """Without `entry_ids`, everyone."""
    known = tx.execute(select(entries.c.id).where(entries.c.tournament_id == tournament_id)).scalars().all()
    for index, entry_id in enumerate(entry_ids or ()):
        if entry_id not in known:
            raise Invalid(
                "unknown_reference", f"This tournament has no entry {entry_id}.", f"/entry_ids/{index}", noun="entry"
            )
    arrived = known if entry_ids is None else entry_ids
    tx.execute(entries.update().where(entries.c.id.in_(arrived)).values(checked_in=True))
    events.log(tx, "tournament.checked_in", tournament_id, after={"entry_ids": arrived})
    return get_entries(tx, *arrived)


def _bring_to_table(editor: MatchEditor, entry_id: int, table: int, *, confirmed: bool) -> None:
    """A match that the entry has been called to elsewhere may be under way on paper, so moving it is asked about."""
    at_a_table = store.involves(entry_id), matches.c.status == MatchStatus.READY, matches.c.table != table
    for match in editor.hold(store.load_matches(editor.tx, *at_a_table)):
        if match.called:
            if not confirmed:
                raise tables.table_busy([match, *tables.in_the_way(editor, match, table)], "/fixed_table")
            tables.move(editor, match, table, "/fixed_table", confirmed=True)


def _stand_in_columns(tx: Transaction, entry: AnyRow, lineup: LineupInput) -> dict[str, int | None]:
    player_ids = named_or_given(tx, lineup, "/stand_ins") or []
    if player_ids and len(player_ids) != (2 if entry.team_id else 1):
        detail = "Give all who will play: both players for a team, or one for a lone player."
        raise Invalid(
            "wrong_player_count", detail, "/stand_ins", given=len(player_ids), expected=2 if entry.team_id else 1
        )
    for player in (tx.get(players, player_id) for player_id in player_ids):
        if player.retired:
            raise Conflict(
                "retired", f"{player.name} is retired. Bring them back first.", "/stand_ins", names=[player.name]
            )
    return dict(zip(("stand_in_id", "stand_in_partner_id"), pair_columns(player_ids).values(), strict=True))


def _make_room_at_seed(tx: Transaction, tournament: Tournament, entry: AnyRow, seed: int) -> int:
    if tournament.stages[0].started:
        raise Conflict(
            "already_started",
            "Seeds are fixed once the tournament starts. Swap sides instead.",
            "/seed",
            cause="tournament_started",
            options=["seed"],
        )
    others = entries.c.tournament_id == tournament.id, entries.c.id != entry.id
    seed = min(seed, len(tx.execute(select(entries.c.id).where(*others)).all()) + 1)
    between = entries.c.seed.between(min(seed, entry.seed), max(seed, entry.seed))
    tx.execute(entries.update().where(*others, between).values(seed=entries.c.seed + (1 if seed < entry.seed else -1)))
    return seed
