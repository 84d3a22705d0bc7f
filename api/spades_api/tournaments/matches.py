"""Reading matches, and the organizer's say in which there are and where they are played."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace
from sqlalchemy import func, select

from spades_api.actor import Role
from spades_api.db.paging import Page, Window, in_batches, page_by
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.problems import Conflict, Forbidden, Invalid
from spades_api.tournaments import store
from spades_api.tournaments.board import Board
from spades_api.tournaments.models import matches
from spades_api.tournaments.progress import changing
from spades_api.tournaments.seating import at_the_tables
from spades_api.tournaments.stages import check_takes_matches, not_in_stage
from spades_api.tournaments.state import UNFINISHED, Match, Stage, Tournament
from spades_api.tournaments.views import MatchView, match_views
from spades_rules.formats.match import MatchStatus
from spades_rules.formats.plan import Bracket, Format, PlannedMatch
from spades_rules.formats.shape import MAX_MATCHES
from spades_rules.table import FULL_TABLE

_ARRANGED = (Format.OPEN_PLAY, Format.FIXTURES)


def get_match(tx: Transaction, match_id: int) -> MatchView:
    return get_matches(tx, match_id).items[0]


def get_matches(tx: Transaction, *match_ids: int) -> Page[MatchView]:
    """Some matches of one tournament."""
    if not match_ids:
        return Page([])
    found = [match for batch in in_batches(match_ids) for match in store.load_matches(tx, matches.c.id.in_(batch))]
    return Page(match_views(tx, store.tournament_of(tx, matches, match_ids[0]), found))


def list_matches(
    tx: Transaction, stage_id: int, window: Window, entry_id: int | None = None, **filters: Any
) -> Page[MatchView]:
    """In playing order. `filters` are `status`, `stage_round`, `group`, `bracket` and `table`."""
    tournament, _ = store.load_stage(tx, stage_id)
    query = select(*store.MATCH_COLUMNS).filter_by(stage_id=stage_id, **filters)
    page = page_by(tx, query.where(store.involves(entry_id)) if entry_id else query, matches.c.id, window)
    return Page(match_views(tx, tournament, [store.match_of(row) for row in page.items]), page.next_cursor)


def add_matches(tx: Transaction, stage_id: int, given: Sequence[Mapping[str, Any]]) -> Page[MatchView]:
    """Each has `entry_ids`, one a side, and may have `stage_round` and `scheduled_at`."""
    tournament, stage = store.load_stage(tx, stage_id)
    _check_arranged(stage)
    if stage.format is Format.FIXTURES and not tx.actor.is_at_least(Role.ORGANIZER):
        raise Forbidden("wrong_role", "Only an organizer can add fixtures.")
    check_takes_matches(tournament, stage)
    if tx.execute(select(func.count()).where(matches.c.stage_id == stage_id)).scalar_one() + len(given) > MAX_MATCHES:
        raise Invalid("too_many_matches", f"A stage takes at most {MAX_MATCHES} matches.", "/matches")
    with changing(tx, tournament) as board:
        _check_entries(board, stage, given)
        plan = [PlannedMatch(one.get("stage_round", 1), tuple((id_,) for id_ in one["entry_ids"])) for one in given]
        ids = [match.id for match in board.add(stage, plan, [one.get("scheduled_at") for one in given])]
        events.log_many(tx, "match.created", [(id_, None, one) for id_, one in zip(ids, given, strict=True)])
    return get_matches(tx, *ids)


def remove_match(tx: Transaction, match_id: int) -> None:
    with changing(tx, store.tournament_of(tx, matches, match_id)) as board:
        match = board.match(match_id)
        _check_arranged(board.tournament.stage(match.stage_id))
        _check_not_begun(match)
        board.drop([match])
        events.log(tx, "match.removed", match_id, before={"entry_ids": match.entry_ids})


def change_match(tx: Transaction, match_id: int, **changes: Any) -> MatchView:
    """Takes `table` and `scheduled_at`."""
    with changing(tx, store.tournament_of(tx, matches, match_id)) as board:
        if changes.get("table"):
            _clear_table(board, board.match(match_id), changes["table"])
        board.put(replace(board.match(match_id), **changes))
    return get_match(tx, match_id)


def swap_sides(tx: Transaction, match_id: int, side: int, other_match_id: int, other_side: int) -> Page[MatchView]:
    with changing(tx, store.tournament_of(tx, matches, match_id)) as board:
        tx.referred_to(matches, other_match_id, "/other_match_id")
        one, other = board.match(match_id), board.match(other_match_id)
        _check_swappable(board.tournament, one, other)
        for match, index, pointer in ((one, side, "/side"), (other, other_side, "/other_side")):
            if index >= len(match.slots) or not match.slots[index].entry_ids:
                raise Invalid("no_such_side", f"Match {match.id} has nobody on side {index}.", pointer)
        slots = {match.id: list(match.slots) for match in (one, other)}
        slots[one.id][side], slots[other.id][other_side] = other.slots[other_side], one.slots[side]
        supplying = [board.match(slot.source.match_id) for slot in (*one.slots, *other.slots) if slot.source]
        board.put(
            *(replace(match, feeds=tuple(sorted({*match.feeds, *slots}))) for match in supplying),
            *(replace(match, slots=tuple(slots[match.id])) for match in (one, other)),
        )
    return get_matches(tx, *slots)


def check_table_number(tournament: Tournament, table: int, pointer: str) -> None:
    if table > (tournament.tables or 0):
        detail = f"This tournament has {tournament.tables or 'no'} numbered tables. Set its `tables`."
        raise Invalid("no_such_table", detail, pointer)


def _check_arranged(stage: Stage) -> None:
    if stage.format not in _ARRANGED:
        raise Conflict("matches_are_drawn", f"A {stage.format} stage draws its own matches.")


def _check_not_begun(match: Match) -> None:
    if match.begun:
        raise Conflict("games_begun", f"Match {match.id} has begun. Void its games first.")


def _check_entries(board: Board, stage: Stage, given: Sequence[Mapping[str, Any]]) -> None:
    field, fewest = board.field(stage.id), board.tournament.fewest_entries
    most = FULL_TABLE if board.tournament.solo else fewest
    in_open_play = stage.format is Format.OPEN_PLAY
    open_matches = matches.c.stage_id == stage.id, matches.c.status.in_(UNFINISHED)
    busy = (
        {id_ for match in store.load_matches(board.tx, *open_matches) for id_ in match.entry_ids}
        if in_open_play
        else set()
    )
    for index, one in enumerate(given):
        entry_ids, pointer = one["entry_ids"], f"/matches/{index}/entry_ids"
        if len(set(entry_ids)) < len(entry_ids) or not fewest <= len(entry_ids) <= most:
            count = fewest if fewest == most else f"{fewest} or {most}"
            raise Invalid("wrong_side_count", f"A match here takes {count} different entries.", pointer)
        for entry_id in entry_ids:
            if entry_id not in field:
                raise not_in_stage(entry_id, pointer)
            if entry_id in busy or not field[entry_id].active:
                why = "has a match to finish first" if entry_id in busy else "has left the tournament"
                raise Conflict("entry_not_free", f"{field[entry_id].name} {why}.", pointer)
        busy.update(entry_ids if in_open_play else ())


def _clear_table(board: Board, match: Match, table: int) -> None:
    """A match that has only been called to the table gives way, and waits for another."""
    check_table_number(board.tournament, table, "/table")
    if match.status not in (MatchStatus.READY, MatchStatus.IN_PROGRESS):
        raise Conflict("match_not_ready", "Only a match that is ready or in progress can be given a table.", "/table")
    for other in board.hold(store.load_matches(board.tx, at_the_tables(board.tournament.id))):
        if other.id != match.id and (other.table == table or set(other.entry_ids) & set(match.entry_ids)):
            if other.begun:
                detail = f"Match {other.id} is being played at that table, or by one of these entries."
                raise Conflict("table_busy", detail, "/table")
            board.put(replace(other, table=None))


def _check_swappable(tournament: Tournament, one: Match, other: Match) -> None:
    if (one.stage_id, one.stage_round, one.bracket) != (other.stage_id, other.stage_round, other.bracket):
        raise Invalid("not_swappable", "Sides can be swapped only within a stage round.", "/other_match_id")
    if one.id != other.id and tournament.stage(one.stage_id).format is Format.ROUND_ROBIN:
        raise Conflict("not_swappable", "In a round robin, that would have some pairs meet twice and others never.")
    if one.id != other.id and set(one.entry_ids) & set(other.entry_ids):
        raise Conflict("not_swappable", "These two matches share an entry.")
    if (
        one.bracket in (Bracket.FINAL, Bracket.RESET)
        and tournament.stage(one.stage_id).format is Format.DOUBLE_ELIMINATION
    ):
        raise Conflict("not_swappable", "The unbeaten side sits first in the final of a double elimination.")
    _check_not_begun(one)
    _check_not_begun(other)
