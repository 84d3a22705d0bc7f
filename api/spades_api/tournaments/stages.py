"""Starting, closing and resetting a stage."""

import secrets
from collections.abc import Callable
from typing import Final, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import select

from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.problems import Conflict, Invalid
from spades_api.seasons.service import check_open
from spades_api.tournaments import store
from spades_api.tournaments.models import entries, stage_entries, stages, tournaments
from spades_api.tournaments.progress import changing
from spades_api.tournaments.qualifying import opening_matches, qualifiers
from spades_api.tournaments.settings import StageSettings
from spades_api.tournaments.state import UNFINISHED, EntryStatus, Stage, StageStatus, Tournament
from spades_api.tournaments.views import StageView, stage_view
from spades_rules.formats.lots import shuffled
from spades_rules.formats.plan import Format, PlannedMatch
from spades_rules.formats.round_robin import leg_length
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


def start_stage(tx: Transaction, stage_id: int, by_lot: bool = False, seed: int | None = None) -> StageView:
    """Starting a stage that has started changes nothing."""

    def prepare(tournament: Tournament, stage: Stage) -> Opening | None:
        if stage.started:
            return None
        stage.by_lot, stage.seed = by_lot, random_seed() if seed is None else seed
        return _opening(tx, tournament, stage)

    tournament, stage, opening = prepared(tx, stage_id, prepare)
    if opening is None:
        return stage_view(tournament, stage)
    check_open(tx, tournament.season_id)
    stage.status = StageStatus.RUNNING
    tx.update(stages, stage_id, status=stage.status, settings_as_drawn=stage.settings, by_lot=by_lot, seed=stage.seed)
    events.log(tx, "stage.started", stage_id, after={"entry_ids": opening.seeded, "by_lot": by_lot, "seed": stage.seed})
    if stage.position:
        _pass_over_leavers(tx, tournament.stages[stage.position - 1], passed_over=True)
    elif tournament.check_in:
        no_shows = (
            entries.c.tournament_id == tournament.id,
            entries.c.status == EntryStatus.ACTIVE,
            ~entries.c.checked_in,
        )
        tx.execute(entries.update().where(*no_shows).values(status=EntryStatus.WITHDRAWN))
    with changing(tx, tournament) as board:
        groups = {id_: m.group for m in opening.plan for side in m.sides if isinstance(side, tuple) for id_ in side}
        board.set_field(stage, opening.seeded, groups)
        board.add(stage, opening.plan)
    return stage_view(tournament, stage)


def close_stage(tx: Transaction, stage_id: int) -> StageView:
    """Matches that have begun are played out, and the stage finishes with them."""
    tournament, stage = store.load_stage(tx, stage_id)
    check_started(stage)
    if stage.closed or (stage.status is StageStatus.FINISHED and stage.format is not Format.FIXTURES):
        return stage_view(tournament, stage)
    if stage.format.is_knockout:
        raise Conflict("knockout_not_closed", "A knockout ends with its matches. Withdraw those who won't play on.")
    stage.closed = True
    tx.update(stages, stage_id, closed=True)
    events.log(tx, "stage.closed", stage_id)
    with changing(tx, tournament) as board:
        board.drop([match for match in board.matches_of(stage) if match.status in UNFINISHED and not match.begun])
        board.touched_stages.add(stage_id)
    return stage_view(tournament, stage)


def reset_stage(tx: Transaction, stage_id: int) -> StageView:
    """Undo a start, while no game has begun."""
    tournament, stage = store.load_stage(tx, stage_id)
    if stage.started:
        with changing(tx, tournament) as board:
            drawn = board.matches_of(stage)
            if tournament.is_settled(stage) or any(match.begun for match in drawn):
                raise Conflict("games_begun", "Games have begun, or a later stage has. Void and reset those first.")
            board.drop(drawn)
            board.set_field(stage, [], {})
            stage.status = StageStatus.PENDING
        tx.update(stages, stage_id, status=stage.status, settings_as_drawn=None, closed=False, seed=None, tie_order=[])
        events.log(tx, "stage.reset", stage_id)
        if stage.position:
            _pass_over_leavers(tx, tournament.stages[stage.position - 1], passed_over=False)
    return get_stage(tx, stage_id)


def set_tie_order(tx: Transaction, stage_id: int, entry_ids: list[int], *, void_dependents: bool) -> StageView:
    tournament, stage = store.load_stage(tx, stage_id)
    with changing(tx, tournament, void_dependents=void_dependents) as board:
        for index, entry_id in enumerate(entry_ids):
            if entry_id not in board.field(stage_id):
                raise not_in_stage(entry_id, f"/entry_ids/{index}")
        events.log_edit(tx, "stage.changed", tx.get(stages, stage_id), {"tie_order": entry_ids})
        tx.update(stages, stage_id, tie_order=entry_ids)
        stage.tie_order = entry_ids
        board.touched_stages.add(stage_id)
    return stage_view(tournament, stage)


def random_seed() -> int:
    return secrets.randbelow(MAX_SEED)


def check_started(stage: Stage) -> None:
    if not stage.started:
        raise Conflict("stage_not_started", f"Start the stage first, with POST /v1/stages/{stage.id}/start.")


def check_takes_matches(tournament: Tournament, stage: Stage) -> None:
    check_started(stage)
    if stage.closed or tournament.is_settled(stage):
        raise Conflict("stage_closed", "This stage is over, and takes no more matches.")


def not_in_stage(entry_id: int, pointer: str) -> Invalid:
    return Invalid("unknown_reference", f"This stage has no entry {entry_id}.", pointer)


def _opening(tx: Transaction, tournament: Tournament, stage: Stage) -> Opening:
    earlier = tournament.stages[stage.position - 1] if stage.position else None
    if earlier and earlier.status is not StageStatus.FINISHED:
        detail = f"Stage {earlier.id} comes first, and has not finished. Enter its results, or close it."
        raise Conflict("earlier_stage_unfinished", detail)
    seeded = qualifiers(tx, earlier) if earlier else _entrants(tx, tournament)
    if stage.by_lot:
        seeded = shuffled(seeded, stage.seed or 0)
    stage.settings = _fitted(tournament, stage.settings, len(seeded))
    earlier_field = store.load_field(tx, earlier.id) if earlier and not stage.by_lot else {}
    return Opening(seeded, opening_matches(tournament, stage, seeded, earlier_field))


def _entrants(tx: Transaction, tournament: Tournament) -> list[int]:
    query = select(entries).where(entries.c.tournament_id == tournament.id, entries.c.status == EntryStatus.ACTIVE)
    present = [row for row in tx.execute(query.order_by(entries.c.seed)) if row.checked_in or not tournament.check_in]
    if tournament.takes_teams and (alone := sum(row.team_id is None for row in present)):
        detail = f"{alone} of the entries are lone players. Draw them into teams, or withdraw them."
        raise Conflict("lone_entrants", detail)
    check_stages([stage.settings for stage in tournament.stages], tournament.mode, len(present))
    return [row.id for row in present]


def _fitted(tournament: Tournament, settings: StageSettings, field: int) -> StageSettings:
    """Withdrawals may leave a later stage with fewer entries than it was set up for, and the night must go on."""
    if settings.format in (Format.SWISS, Format.MIXER):
        length = stage_rounds_of(settings, tournament.mode, field)
        return replace(
            settings, stage_rounds=min(length, leg_length(field)) if settings.format is Format.SWISS else length
        )
    return replace(settings, groups=max(1, min(settings.groups, field // 2)))


def _pass_over_leavers(tx: Transaction, stage: Stage, *, passed_over: bool) -> None:
    left = select(entries.c.id).where(entries.c.id == stage_entries.c.entry_id, entries.c.status != EntryStatus.ACTIVE)
    own = stage_entries.update().where(stage_entries.c.stage_id == stage.id)
    tx.execute(own.values(passed_over=left.exists() if passed_over else False))
