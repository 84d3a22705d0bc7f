"""Entering a list in a tournament."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import asdict

from spades_api.db.paging import EVERYTHING
from spades_api.db.transaction import Transaction
from spades_api.imports.directory import Directory
from spades_api.imports.inputs import Options
from spades_api.imports.rosters import find_or_add_teams, in_words
from spades_api.imports.tally import Tally
from spades_api.imports.views import ImportAction
from spades_api.names import name_key
from spades_api.problems import Invalid
from spades_api.sheets.cells import Faults, difference, rows_for_pointers
from spades_api.sheets.listings import Listed
from spades_api.tournaments.entries import add_entries, list_entries
from spades_api.tournaments.entry_changes import check_in
from spades_api.tournaments.inputs import NewEntry
from spades_api.tournaments.registrations import change_registrations, list_registrations
from spades_api.tournaments.views import EntryView
from spades_rules.formats.shape import MAX_ENTRIES

Subject = tuple[Listed, int | None, int | None, bool]
"""A row with its team or its player, and whether the sheet has changed that team."""


def plan_entries(
    tx: Transaction,
    tournament_id: int,
    items: Sequence[Listed],
    options: Options,
    tally: Tally,
    known: Directory,
    *,
    of_teams: bool,
) -> Callable[[], None]:
    if len(items) > MAX_ENTRIES:
        raise Invalid("too_many_entries", f"A tournament takes at most {MAX_ENTRIES} entries.")
    unplaced = known.rely_on(lambda: _unplaced(items, list_entries(tx, tournament_id).items))
    for item in unplaced.values():
        tally.count(item.row, ImportAction.UNCHANGED, partial(in_words, item))
    others = [item for item in items if item.row not in unplaced]
    subjects, real = _subjects(tx, others, options, tally, known, of_teams=of_teams), known.additions.real

    def finish() -> None:
        present = list_entries(tx, tournament_id).items
        stored = [(item, team and real(team), player and real(player), new) for item, team, player, new in subjects]
        _enter(tx, tournament_id, stored, present, options, tally)

    return finish


def _enter(
    tx: Transaction,
    tournament_id: int,
    subjects: Sequence[Subject],
    present: Sequence[EntryView],
    options: Options,
    tally: Tally,
) -> None:
    """New entries are seeded after those already there: by the `Seed` column, and then in the sheet's order."""
    entered = {(entry.team_id, entry.player_id): entry for entry in present}
    new: list[tuple[Listed, NewEntry]] = []
    arrived, seen = [], set()
    registered = _registrations_to_change(tx, tournament_id, subjects, entered, options, tally)
    for item, team_id, player_id, changed in sorted(
        subjects, key=lambda one: (one[0].seed or MAX_ENTRIES**2, one[0].row)
    ):
        if (team_id, player_id) in seen:
            tally.count(item.row, ImportAction.UNCHANGED, partial(in_words, item))
            continue
        seen.add((team_id, player_id))
        if (entry := entered.get((team_id, player_id))) is None:
            who = NewEntry(team_id=team_id) if team_id else NewEntry(player_id=player_id or 0)
            new.append((item, who if item.checked_in is None else who | {"checked_in": item.checked_in}))
            tally.count(item.row, ImportAction.ADDED, partial(in_words, item))
            continue
        if arrives := item.checked_in and not entry.checked_in:
            arrived.append(entry.id)
        changed = changed or entry.id in registered
        tally.count(
            item.row, ImportAction.UPDATED if changed or arrives else ImportAction.UNCHANGED, partial(in_words, item)
        )
    if arrived:
        check_in(tx, tournament_id, entry_ids=arrived)
    if new:
        with rows_for_pointers([item.row for item, _ in new]):
            added = add_entries(tx, tournament_id, [given for _, given in new]).items
        registered |= {entry.id: _said(item) for entry, (item, _) in zip(added, new, strict=True)}
    change_registrations(tx, registered)


def _unplaced(items: Sequence[Listed], present: Sequence[EntryView]) -> dict[int, Listed]:
    """An exported list names the sign-ups that have no place, and bringing it back must not enter them twice.

    A row with other players is someone else, whom a stranger's choice of name must not keep out.
    """
    placed = {name_key(entry.name) for entry in present if entry.team_id or entry.player_id}
    unplaced = {
        (name_key(entry.name), frozenset(map(name_key, names)))
        for entry in present
        if name_key(entry.name) not in placed
        for names in (entry.player_names, ())
    }
    found = {}
    for item in items:
        cell = item.name or (item.players[0] if len(item.players) == 1 else None)
        if cell and (name_key(cell.text), frozenset(name_key(one.text) for one in item.players)) in unplaced:
            found[item.row] = item
    return found


def _said(item: Listed) -> dict[str, object]:
    return {field: value for field, value in asdict(item.registration).items() if value is not None}


def _registrations_to_change(
    tx: Transaction,
    tournament_id: int,
    subjects: Sequence[Subject],
    entered: Mapping[tuple[int | None, int | None], EntryView],
    options: Options,
    tally: Tally,
) -> dict[int, dict[str, object]]:
    """For those who are entered already. A blank is filled in, and anything else is overwritten only if asked."""
    held = {one.entry_id: asdict(one) for one in list_registrations(tx, tournament_id, EVERYTHING).items}
    changes: dict[int, dict[str, object]] = {}
    with Faults() as faults:
        for item, team_id, player_id, _ in subjects:
            if (entry := entered.get((team_id, player_id))) is None or entry.id in changes:
                continue
            differing = {field: value for field, value in _said(item).items() if value != held[entry.id][field]}
            filled = {field: value for field, value in differing.items() if not held[entry.id][field]}
            if options.keep:
                differing = filled
            elif lost := [f"`{field}`" for field in differing if field not in filled]:
                tally.replaced.overwritten.append(entry.id)
                if not options.update:
                    faults.add(difference(item.row, f"This entry's registration differs in {' and '.join(lost)}."))
            if filled:
                tally.replaced.filled[entry.id] = list(filled)
            if differing:
                changes[entry.id] = differing
    return changes


def _subjects(
    tx: Transaction, items: Sequence[Listed], options: Options, tally: Tally, known: Directory, *, of_teams: bool
) -> list[Subject]:
    # In a tournament of teams, a player by themselves waits for the draw.
    teams = [item for item in items if of_teams and (item.name or len(item.players) > 1)]
    team_rows = {item.row for item in teams}
    alone = [(item, item.name or item.players[0]) for item in items if item.row not in team_rows]
    stored = find_or_add_teams(tx, teams, options, known)
    tally.also_added["teams"] += sum(action is ImportAction.ADDED for _, _, action in stored)
    with Faults():
        ids = {cell.text: known.player_id(cell) for _, cell in alone}
    return [
        *((item, team_id, None, action is ImportAction.UPDATED) for item, team_id, action in stored),
        *((item, None, ids[cell.text], False) for item, cell in alone),
    ]
