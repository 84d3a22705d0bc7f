"""Check-in, seeding, fixed tables, stand-ins, renaming, admission and withdrawal."""

from collections.abc import Sequence
from typing import Unpack

from sqlalchemy import select

from spades_api.access.service import check_not_revoked
from spades_api.actor import Role
from spades_api.db.paging import Page
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events import service as events
from spades_api.players.inputs import LineupInput
from spades_api.players.models import players
from spades_api.players.pairs import pair_columns
from spades_api.players.service import named_or_given
from spades_api.problems import Conflict, Forbidden, Invalid
from spades_api.tournament_engine import attendance, store, tables
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.models import entries, matches
from spades_api.tournament_engine.progress import changing
from spades_api.tournament_engine.state import EntryStatus, Tournament, TournamentStatus
from spades_api.tournaments import entrant_names, partners
from spades_api.tournaments.entries import get_entries, get_entry
from spades_api.tournaments.inputs import EntryChanges
from spades_api.tournaments.lineups import check_nobody_plays_twice
from spades_api.tournaments.matches import check_table_number
from spades_api.tournaments.views import EntryView
from spades_api.tournaments.waiting_list import fill_places, seed_in_line
from spades_rules.formats.match import MatchStatus


def change_entry(
    tx: Transaction, entry_id: int, *, void_dependents: bool = False, **changes: Unpack[EntryChanges]
) -> EntryView:
    row = tx.get(entries, entry_id)
    tournament = store.load_tournament(tx, row.tournament_id)
    by_holder = tx.actor.role is Role.ENTRANT
    if by_holder:
        _check_holder_may(tx, tournament, row, changes.get("status", row.status))
    if changes.keys() & {"name", "player_names"}:
        entrant_names.rename(tx, row, changes.get("name"), changes.get("player_names"), own_only=by_holder)
        if tx.get(entries, entry_id) != row:
            events.log(tx, "entry.changed", entry_id, after={"details": ["name"]})
    if changes.get("status", row.status) != row.status:
        _change_footing(tx, tournament, tx.get(entries, entry_id), changes["status"])
    if row.status == EntryStatus.ACTIVE and changes.get("status") == EntryStatus.WAITING:
        changes.setdefault("seed", seed_in_line(tx, row))
    columns = {name: value for name, value in changes.items() if name not in ("stand_ins", "name", "player_names")}
    if "stand_ins" in changes:
        columns |= _stand_in_columns(tx, tx.get(entries, entry_id), changes["stand_ins"])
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
    if row.formed and is_active and changes.keys() & {"status", "stand_ins"}:
        partners.check_can_play(tx, entry_id)
    with changing(tx, tournament, void_dependents=void_dependents) as editor:
        if was_active != is_active:
            (attendance.come_back if is_active else attendance.leave)(editor, entry_id)
        if fixed_table and fixed_table != row.fixed_table:
            _bring_to_table(editor, entry_id, fixed_table, confirmed=void_dependents)
    if row.team_entry_id and (following := partners.changes_for_team(tx, row)):
        change_entry(tx, row.team_entry_id, void_dependents=void_dependents, **following)
    if status != row.status:
        fill_places(tx, tournament.id)
    return get_entry(tx, entry_id)


def check_in(tx: Transaction, tournament_id: int, entry_ids: Sequence[int] | None = None) -> Page[EntryView]:
    """Without `entry_ids`, everyone but the sign-ups that have no place."""
    known = tx.lookup(select(entries.c.id, store.IN_FIELD).where(entries.c.tournament_id == tournament_id))
    for index, entry_id in enumerate(entry_ids or ()):
        if entry_id not in known:
            raise Invalid(
                "unknown_reference", f"This tournament has no entry {entry_id}.", f"/entry_ids/{index}", noun="entry"
            )
    arrived = [id_ for id_ in known if known[id_]] if entry_ids is None else entry_ids
    tx.execute(entries.update().where(entries.c.id.in_(arrived)).values(checked_in=True))
    events.log(tx, "tournament.checked_in", tournament_id, after={"entry_ids": arrived})
    return get_entries(tx, *arrived)


def _check_holder_may(tx: Transaction, tournament: Tournament, entry: AnyRow, status: EntryStatus) -> None:
    check_not_revoked(tx)
    if tournament.status is not TournamentStatus.REGISTERING:
        detail = "The tournament has started, so only an organizer can withdraw or rename an entry."
        raise Conflict("already_started", detail, cause="tournament_started")
    if status != entry.status and (status != EntryStatus.WITHDRAWN or entry.status == EntryStatus.DISQUALIFIED):
        raise Forbidden("wrong_role", f"Only an organizer can make this entry `{status}`.", role=Role.ORGANIZER)


def _change_footing(tx: Transaction, tournament: Tournament, entry: AnyRow, status: EntryStatus) -> None:
    """A sign-up's names join the league when it gets a place, and leave if it gives that up before the start."""
    started = tournament.status is not TournamentStatus.REGISTERING
    if status == EntryStatus.ACTIVE and entry.held_name is not None:
        if started and tournament.takes_teams and entrant_names.is_lone(entry):
            raise Invalid("teams_only", "Once the tournament has started, only a team can enter.", "/status")
        entrant_names.bring_in(tx, entry, entrant_names.FreeNames(tx, tournament.id))
    elif status == EntryStatus.WAITING and (started or not entry.signed_up):
        raise Conflict(
            "cannot_wait", "Only a sign-up can go on the waiting list, and only before the start.", "/status"
        )
    elif status != EntryStatus.ACTIVE and not started:
        entrant_names.take_out(tx, entry)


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
    expected = 1 if entrant_names.is_lone(entry) else 2
    if player_ids and len(player_ids) != expected:
        detail = "Give all who will play: both players for a team, or one for a lone player."
        raise Invalid("wrong_player_count", detail, "/stand_ins", given=len(player_ids), expected=expected)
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
