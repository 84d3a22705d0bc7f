"""A season's schedule, as the matches of a stage."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from sqlalchemy import select

from spades_api.competitors import LEAGUE_KINDS
from spades_api.db.paging import EVERYTHING
from spades_api.db.transaction import Transaction
from spades_api.imports.directory import Directory
from spades_api.imports.incoming import day_of
from spades_api.imports.inputs import Options
from spades_api.imports.naming import Names
from spades_api.imports.repeats import repeats_unclear
from spades_api.imports.tally import Tally
from spades_api.imports.views import ImportAction
from spades_api.players import former_names
from spades_api.problem_facts import UnclearRepeat
from spades_api.sheets.cells import Cell, Faults, difference, rows_for_pointers
from spades_api.sheets.fixtures import Fixture
from spades_api.sheets.options import Step
from spades_api.tournament_engine import models
from spades_api.tournament_engine.store import load_stage
from spades_api.tournaments.entries import list_entries
from spades_api.tournaments.inputs import NewMatch
from spades_api.tournaments.match_views import MatchView
from spades_api.tournaments.matches import arrange_matches, change_match, list_matches


def plan_fixtures(
    tx: Transaction, stage_id: int, fixtures: Sequence[Fixture], options: Options, tally: Tally, directory: Directory
) -> Callable[[], None]:
    """A fixture is known by its sides and its stage round or, where the sheet has none, its day."""
    entries = _entries(tx, stage_id, directory)
    directory.rely_on(lambda: _schedule(tx, stage_id))
    known: dict[Hashable, list[MatchView]] = defaultdict(list)
    for match in list_matches(tx, stage_id, window=EVERYTHING).items:
        known[frozenset(entry_id for side in match.sides for entry_id in side.entry_ids)].append(match)
    found = []
    with Faults() as faults:
        for fixture in fixtures:
            with faults.at(fixture.row):
                entry_ids = [_entry_id(entries, cell) for cell in fixture.sides]
                found.append((fixture, entry_ids, _take(known[frozenset(entry_ids)], fixture, options)))
    # In a schedule that has been imported before, a meeting that no row accounts for has probably been moved.
    again = any(match for _, _, match in found)
    new: list[tuple[int, NewMatch]] = []
    rescheduled: list[tuple[MatchView, Fixture]] = []
    unclear = []
    with Faults() as faults:
        for fixture, entry_ids, repeated in options.track(found, Step.MATCHING):
            others, answer = known[frozenset(entry_ids)], options.answer(fixture.row)
            moved = others.pop(0) if again and others and not repeated and answer != "new" else None
            with faults.at(fixture.row):
                if moved and not answer:
                    stored = f"stage round {moved.stage_round}, {_when(moved, options)}"
                    unclear.append(UnclearRepeat(fixture.row, str(fixture), stored, match_id=moved.id))
                elif meeting := repeated or moved:
                    action = _action(meeting, fixture, options, keep=options.keep or bool(moved and not options.update))
                    if action is ImportAction.UPDATED:
                        rescheduled.append((meeting, fixture))
                    tally.count(fixture.row, action, fixture.__str__)
                else:
                    stage_round, when = fixture.stage_round or 1, fixture.scheduled_at
                    new.append((fixture.row, NewMatch(entry_ids=entry_ids, stage_round=stage_round, scheduled_at=when)))
                    tally.count(fixture.row, ImportAction.ADDED, fixture.__str__)
    if unclear:
        raise repeats_unclear(unclear, len(unclear))

    def finish() -> None:
        with Faults() as faults:
            for match, fixture in rescheduled:
                with faults.at(fixture.row):
                    change_match(tx, match.id, scheduled_at=fixture.scheduled_at)
                    if fixture.scheduled_at:
                        tally.replaced.times[match.id] = match.scheduled_at, fixture.scheduled_at
        if new:
            with rows_for_pointers([row for row, _ in new]):
                arrange_matches(tx, stage_id, [given for _, given in new])

    return finish


def _schedule(tx: Transaction, stage_id: int) -> object:
    """What a sheet is matched against. Playing the matches changes none of it."""
    entries, matches = models.entries, models.matches
    entered = select(*entries.c["id", "team_id", "player_id"]).filter_by(tournament_id=load_stage(tx, stage_id)[0].id)
    arranged = select(*matches.c["id", "stage_round", "scheduled_at"]).filter_by(stage_id=stage_id)
    return set(tx.execute(entered)), set(tx.execute(arranged))


def _entries(tx: Transaction, stage_id: int, directory: Directory) -> Names:
    entered = list_entries(tx, load_stage(tx, stage_id)[0].id).items
    entries = [entry for entry in entered if entry.team_id or entry.player_id]
    former = []
    for kind in LEAGUE_KINDS:
        entry_of = {getattr(entry, kind.id_column): entry.id for entry in entries}
        former += [(name, entry_of[id_]) for name, id_ in former_names.with_owners(tx, kind) if id_ in entry_of]
    codes = [(code, one.id) for one in entries if one.team_id and (code := directory.team_views[one.team_id].code)]
    return Names("entry", directory.questions, [(entry.name, entry.id) for entry in entries], former, codes)


def _entry_id(entries: Names, cell: Cell) -> int:
    if (entry_id := entries.find(cell)) is None:
        raise entries.unknown(cell)
    return entry_id


def _take(meetings: list[MatchView], fixture: Fixture, options: Options) -> MatchView | None:
    day = day_of(fixture.scheduled_at, options.time_zone)
    for index, match in enumerate(meetings):
        same_day = day is None or day_of(match.scheduled_at, options.time_zone) in (day, None)
        if match.stage_round == fixture.stage_round if fixture.stage_round else same_day:
            return meetings.pop(index)
    return None


def _action(match: MatchView, fixture: Fixture, options: Options, *, keep: bool) -> ImportAction:
    if fixture.scheduled_at is None or fixture.scheduled_at == match.scheduled_at or (match.scheduled_at and keep):
        return ImportAction.UNCHANGED
    if match.scheduled_at and not options.update:
        raise difference(fixture.row, f"This is match {match.id}, which is {_when(match, options)}.")
    return ImportAction.UPDATED


def _when(match: MatchView, options: Options) -> str:
    time = match.scheduled_at
    return f"set for {time.astimezone(options.time_zone):%Y-%m-%d %H:%M}" if time else "not set for any time"
