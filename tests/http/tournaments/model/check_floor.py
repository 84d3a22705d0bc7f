"""The room: who is at which table, and that nothing under way is disturbed unasked."""

from collections import Counter

from tests.http.tournaments.model.view import agree, entries_of, is_open, seating_of


def check_floor(record, view):
    if not view.floor:
        return
    called = view.called
    tables = Counter(match.table for match in called)
    assert max(tables.values(), default=1) == 1, f"Two matches are at table {tables.most_common(1)[0][0]}"
    seated = Counter(entry_id for match in called for entry_id in _present(match))
    assert max(seated.values(), default=1) == 1, f"Entry {seated.most_common(1)[0][0]} is at two tables"
    shown = {table.number: table.match.id for table in view.floor.tables if table.match}
    agree("The floor", shown, {match.table: match.id for match in called})

    free = set(range(1, view.tournament.tables + 1)) - set(tables)
    playing = set(seated).union(*map(_present, view.where(lambda match: _has_game_under_way(record, match))))
    for match in view.where(lambda match: match.status == "ready" and not match.table):
        if _is_held_back(view, match) or _present(match) & playing:
            continue
        fixed = {record.entries[entry_id].fixed_table for entry_id in _present(match)} - {None}
        assert not (fixed <= free if fixed else free), f"Match {match.id} waits, though tables {free} are free"


def _present(match):
    return {entry_id for side in match.sides if not side.absent for entry_id in side.entry_ids}


def _has_game_under_way(record, match):
    return match.status == "in_progress" or any(not game.outcome for game in record.verdicts[match.id].games)


def _is_held_back(view, match):
    earlier = view.stages[: view.position(match)]
    return any(stage.status != "finished" for stage in earlier) or (match.scheduled_at or "") > "2150"


def disturbed(before, after):
    """The matches, called or begun, that have other sides now or are gone."""
    return {
        match.id
        for match in before.where(lambda match: match.game_ids or (is_open(match) and match.table))
        if match.id not in after.matches or seating_of(after.matches[match.id]) != seating_of(match)
    }


def moved(before, after):
    """The called matches that are still to be finished, but not at the same table."""
    still_open = {match.id: match.table for match in after.where(is_open)}
    return {match.id for match in before.called if still_open.get(match.id, match.table) != match.table}


def check_nothing_called_early(before, after):
    was_called = {match.id for match in before.where(lambda match: match.table)}
    for match in after.called:
        if match.id not in was_called and match.status == "ready":
            assert not _is_held_back(after, match), f"Match {match.id} of {entries_of(match)} was called too soon"


def check_mixer_is_kept(before, after, entry_id):
    """Up to its current stage round, an opening mixer changes only at the tables of whoever came or went."""
    matches = before.drawn[0] if before.stages[0].format == "mixer" else []
    unfinished = [match.stage_round for match in matches if is_open(match)]
    begun = [match.stage_round for match in matches if match.game_ids or (is_open(match) and match.table)]
    current = max([min(unfinished, default=0), *begun])
    for match in matches:
        is_whole = not any(side.absent for side in match.sides)
        if match.stage_round <= current and is_whole and entry_id not in entries_of(match):
            now = after.matches.get(match.id)
            agree(f"The sides of match {match.id}", now and seating_of(now), seating_of(match))
