"""Starting, closing and resetting a stage."""

import secrets
from collections.abc import Callable, Sequence
from typing import Final, TypeVar, Unpack

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import select

from spades_api.access.models import tokens
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.problems import Conflict, Invalid
from spades_api.seasons.service import check_open
from spades_api.tournament_engine import bought_places, dropping, formed_teams, redrawing, replanning, reseating, store
from spades_api.tournament_engine.clock_copies import set_clock
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.models import entries, stage_entries, stages, tournaments
from spades_api.tournament_engine.progress import changing
from spades_api.tournament_engine.qualifying import opening_matches, qualifiers
from spades_api.tournament_engine.remembering import season_memory
from spades_api.tournament_engine.state import EntryStatus, Stage, StageStatus, Tournament
from spades_api.tournaments import entry_links
from spades_api.tournaments.entrant_names import leave_nothing
from spades_api.tournaments.inputs import Start
from spades_api.tournaments.lineups import check_nobody_plays_twice
from spades_api.tournaments.views import StageView, stage_view
from spades_api.tournaments.waiting_list import fill_places
from spades_rules.formats.forming import form_pairs
from spades_rules.formats.kind import Matchmaking
from spades_rules.formats.lots import shuffled
from spades_rules.formats.plan import PlannedMatch
from spades_rules.formats.setup import check_stages

MAX_SEED: Final = 2**31 - 1

T = TypeVar("T")


class Opening(Struct, frozen=True):
    seeded: list[int]
    plan: list[PlannedMatch]


def prepared(tx: Transaction, stage_id: int, prepare: Callable[[Tournament, Stage], T]) -> tuple[Tournament, Stage, T]:
    """Do slow work before taking the lock. It is done again, under the lock, if the tournament changed meanwhile."""
    tournament, stage = store.load_stage(tx, stage_id)
    result = prepare(tournament, stage)
    tx.lock()
    if tx.get(tournaments, tournament.id).version != tournament.version:
        tournament, stage = store.load_stage(tx, stage_id)
        result = prepare(tournament, stage)
    return tournament, stage, result


def get_stage(tx: Transaction, stage_id: int) -> StageView:
    return stage_view(*store.load_stage(tx, stage_id))


def start_stage(tx: Transaction, stage_id: int, **given: Unpack[Start]) -> StageView:
    """Starting a stage that has started changes nothing, and is refused only if the caller names a field."""
    by_lot = given.get("by_lot", False)

    def prepare(tournament: Tournament, stage: Stage) -> Opening | None:
        if stage.started:
            return None
        stage.by_lot, stage.seed = by_lot, given.get("seed", random_seed())
        return _opening(tx, tournament, stage)

    tournament, stage, opening = prepared(tx, stage_id, prepare)
    if "entry_ids" in given:
        _check_expected(opening, given["entry_ids"])
    if opening is None:
        return stage_view(tournament, stage)
    check_open(tx, tournament.season_id)
    if how := stage.settings.form_teams:
        pairs = form_pairs(opening.seeded, how, stage.seed or 0)
        opening = _drawn(tx, tournament, stage, formed_teams.enter_teams(tx, tournament.id, pairs))
    stage.status = StageStatus.RUNNING
    tx.update(stages, stage_id, status=stage.status, settings_as_drawn=stage.settings, by_lot=by_lot, seed=stage.seed)
    events.log(tx, "stage.started", stage_id, after={"entry_ids": opening.seeded, "by_lot": by_lot, "seed": stage.seed})
    _set_absentees(tx, tournament, stage)
    if not stage.position:
        check_nobody_plays_twice(tx, tournament.id, opening.seeded, "")
    with changing(tx, tournament) as editor:
        groups = {id_: m.group for m in opening.plan for side in m.sides if isinstance(side, tuple) for id_ in side}
        editor.set_field(stage, opening.seeded, groups)
        editor.add(stage, opening.plan)
    return stage_view(tournament, stage)


def close_stage(tx: Transaction, stage_id: int) -> StageView:
    """Matches that are being played are played out, and the stage finishes with them."""
    tournament, stage = store.load_stage(tx, stage_id)
    stage.check_started()
    could_grow = stage.kind.matchmaking is Matchmaking.ARRANGED and not tournament.is_settled(stage)
    if stage.closed or (stage.status is StageStatus.FINISHED and not could_grow):
        return stage_view(tournament, stage)
    if stage.kind.is_knockout:
        raise Conflict("knockout_not_closed", "A knockout ends with its matches. Withdraw those who won't play on.")
    with changing(tx, tournament) as editor:
        _set_closed(editor, stage, closed=True)
        dropping.drop_unplayed(editor, stage)
    return stage_view(tournament, stage)


def reopen_stage(tx: Transaction, stage_id: int) -> StageView:
    tournament, stage = store.load_stage(tx, stage_id)
    stage.check_started()
    if stage.closed:
        if tournament.is_settled(stage):
            raise Conflict(
                "already_started",
                "The next stage has started from this one's table. Reset that first.",
                cause="next_stage_started",
            )
        with changing(tx, tournament) as editor:
            _set_closed(editor, stage, closed=False)
            redrawing.reopen(editor, stage)
            if stage.kind.matchmaking is Matchmaking.DRAWN and not stage.kind.redraw:
                # A stage that was closed by release 0.1.0 has kept nothing aside.
                replanning.follow_plan(editor, stage)
    return stage_view(tournament, stage)


def reset_stage(tx: Transaction, stage_id: int) -> StageView:
    """Undo a start, while no game has begun."""
    tournament, stage = store.load_stage(tx, stage_id)
    if stage.started:
        with changing(tx, tournament) as editor:
            if tournament.is_settled(stage) or any(match.begun for match in editor.touched_matches(stage)):
                raise Conflict(
                    "games_begun", "Games have begun, or a later stage has. Void and reset those first.", noun="stage"
                )
            editor.drop_after(stage, 0)
            dropping.discard(tx, dropping.kept_aside(tx, stage))
            editor.set_field(stage, [], {})
            for entry_id in () if stage.position else bought_places.buyers(tx, tournament.id):
                bought_places.set_count(tx, entry_id, 0)
            stage.status = StageStatus.PENDING
            _set_absentees(tx, tournament, stage)
            # The stage before may be one that takes more matches, now that nothing is built on its table.
            editor.touched_stages.update(earlier.id for earlier in tournament.stages[: stage.position][-1:])
        tx.update(
            stages,
            stage_id,
            status=stage.status,
            settings_as_drawn=None,
            closed=False,
            by_lot=False,
            seed=None,
            tie_order=[],
        )
        set_clock(tx, stage, None)
        reseating.forget_all(tx, tournament.id)
        if stage.settings.form_teams:
            _remove_formed_teams(tx, tournament.id)
        events.log(tx, "stage.reset", stage_id)
        fill_places(tx, tournament.id)
    return get_stage(tx, stage_id)


def set_tie_order(tx: Transaction, stage_id: int, entry_ids: list[int], *, void_dependents: bool) -> StageView:
    tournament, stage = store.load_stage(tx, stage_id)
    with changing(tx, tournament, void_dependents=void_dependents) as editor:
        for index, entry_id in enumerate(entry_ids):
            if entry_id not in editor.field(stage_id):
                raise not_in_stage(entry_id, f"/entry_ids/{index}")
        events.log_edit(tx, "stage.changed", tx.get(stages, stage_id), {"tie_order": entry_ids})
        tx.update(stages, stage_id, tie_order=entry_ids)
        stage.tie_order = entry_ids
        editor.touched_stages.add(stage_id)
    return stage_view(tournament, stage)


def random_seed() -> int:
    return secrets.randbelow(MAX_SEED)


def check_takes_matches(tournament: Tournament, stage: Stage) -> None:
    stage.check_started()
    if stage.closed or tournament.is_settled(stage):
        raise Conflict("stage_closed", "This stage is over, and takes no more matches.")


def not_in_stage(entry_id: int, pointer: str) -> Invalid:
    return Invalid("unknown_reference", f"This stage has no entry {entry_id}.", pointer, noun="entry")


def _opening(tx: Transaction, tournament: Tournament, stage: Stage) -> Opening:
    earlier = tournament.stages[stage.position - 1] if stage.position else None
    if earlier and earlier.status is not StageStatus.FINISHED:
        detail = f"Stage {earlier.id} comes first, and has not finished. Enter its results, or close it."
        raise Conflict("earlier_stage_unfinished", detail)
    seeded = qualifiers(tx, earlier, stage) if earlier else _entrants(tx, tournament)
    # Teams that are yet to be formed have no ids to draw with.
    return Opening(seeded, []) if stage.settings.form_teams else _drawn(tx, tournament, stage, seeded)


def _drawn(tx: Transaction, tournament: Tournament, stage: Stage, seeded: list[int]) -> Opening:
    if stage.by_lot:
        seeded = shuffled(seeded, stage.seed or 0)
    # Withdrawals may leave a later stage with fewer entries than it was set up for, and the night must go on.
    stage.settings = replace(stage.settings, **stage.kind.fit(stage.settings, tournament.mode, len(seeded)))
    earlier = store.load_field(tx, tournament.stages[stage.position - 1].id) if stage.position else {}
    return Opening(seeded, opening_matches(tournament, stage, seeded, earlier, season_memory(tx, tournament, stage)))


def _remove_formed_teams(tx: Transaction, tournament_id: int) -> None:
    """The teams that were added to the league for them go too, unless something else has come to use them."""
    own = entries.c.tournament_id == tournament_id
    formed = tx.execute(select(entries).where(own, entries.c.formed)).all()
    formed_teams.enter_teams(tx, tournament_id, [])
    entry_links.revoke(tx, tokens.c.entry_id.in_([row.id for row in formed]))
    tx.execute(entries.delete().where(own, entries.c.formed))
    leave_nothing(tx, *formed)


def _check_expected(opening: Opening | None, entry_ids: Sequence[int]) -> None:
    if opening is None:
        raise Conflict("not_as_expected", "This stage has started already.", "/entry_ids")
    if set(entry_ids) != set(opening.seeded):
        detail = "The field is no longer the one that you meant to start. Read the entries again."
        raise Conflict("not_as_expected", detail, "/entry_ids", entries=opening.seeded)


def _set_closed(editor: MatchEditor, stage: Stage, *, closed: bool) -> None:
    stage.closed = closed
    editor.tx.update(stages, stage.id, closed=closed)
    events.log(editor.tx, "stage.closed" if closed else "stage.reopened", stage.id)
    editor.touched_stages.add(stage.id)


def _entrants(tx: Transaction, tournament: Tournament) -> list[int]:
    query = select(entries).where(entries.c.tournament_id == tournament.id, store.IN_DRAW)
    present = tx.execute(query.order_by(entries.c.seed)).all()
    if tournament.takes_teams and (alone := sum(row.team_id is None for row in present)):
        detail = f"{alone} of the entries are lone players. Draw them into teams, or withdraw them."
        raise Conflict("lone_entrants", detail, given=alone)
    check_stages([stage.settings for stage in tournament.stages], tournament.mode, len(present))
    return [row.id for row in present]


def _set_absentees(tx: Transaction, tournament: Tournament, stage: Stage) -> None:
    """Note who was not there when a stage started, or forget it when the start is undone."""
    if stage.position:
        left = select(entries.c.id).where(
            entries.c.id == stage_entries.c.entry_id, entries.c.status != EntryStatus.ACTIVE
        )
        earlier = stage_entries.update().where(stage_entries.c.stage_id == tournament.stages[stage.position - 1].id)
        tx.execute(earlier.values(passed_over=left.exists() if stage.started else False))
        return
    own = entries.update().where(entries.c.tournament_id == tournament.id)
    if not stage.started:
        tx.execute(own.where(entries.c.missed_start).values(status=EntryStatus.ACTIVE, missed_start=False))
    elif tournament.check_in:
        no_shows = own.where(entries.c.status == EntryStatus.ACTIVE, ~entries.c.checked_in)
        tx.execute(no_shows.values(status=EntryStatus.WITHDRAWN, missed_start=True))
