"""Reading matches, and the organizer's say in which there are and where they are played."""

from collections.abc import Sequence
from typing import Unpack

from msgspec.structs import replace
from sqlalchemy import func, select

from spades_api.actor import Role
from spades_api.db.paging import Page, in_batches, page_by
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.problems import Conflict, Forbidden, Invalid
from spades_api.tournament_engine import retiming, store, tables
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.models import matches
from spades_api.tournament_engine.progress import changing
from spades_api.tournament_engine.state import UNFINISHED, Match, Stage, Tournament
from spades_api.tournaments.inputs import MatchChanges, MatchFilter, NewMatch, Swap
from spades_api.tournaments.match_views import MatchView, match_views
from spades_api.tournaments.stages import check_takes_matches, not_in_stage
from spades_rules.formats.kind import Matchmaking
from spades_rules.formats.match import MatchStatus
from spades_rules.formats.plan import Bracket, PlannedMatch
from spades_rules.formats.shape import MAX_MATCHES
from spades_rules.table import FULL_TABLE


def get_match(tx: Transaction, match_id: int) -> MatchView:
    return get_matches(tx, match_id).items[0]


def get_matches(tx: Transaction, *match_ids: int) -> Page[MatchView]:
    """Some matches of one tournament."""
    if not match_ids:
        return Page([])
    found = [match for batch in in_batches(match_ids) for match in store.load_matches(tx, matches.c.id.in_(batch))]
    return Page(match_views(tx, store.tournament_of(tx, matches, match_ids[0]), found))


def list_matches(tx: Transaction, stage_id: int, **wanted: Unpack[MatchFilter]) -> Page[MatchView]:
    """In playing order."""
    tournament, _ = store.load_stage(tx, stage_id)
    filters = {name: value for name, value in wanted.items() if name not in ("window", "entry_id", "awaiting_sign_off")}
    query = select(*store.MATCH_COLUMNS).filter_by(stage_id=stage_id, **filters)
    if "entry_id" in wanted:
        query = query.where(store.involves(wanted["entry_id"]))
    if "awaiting_sign_off" in wanted:
        query = query.where(store.AWAITS_SIGN_OFF if wanted["awaiting_sign_off"] else matches.c.sign_off.is_(None))
    page = page_by(tx, query, matches.c.id, wanted["window"])
    return Page(match_views(tx, tournament, [store.match_of(row) for row in page.items]), page.next_cursor)


def add_matches(tx: Transaction, stage_id: int, given: Sequence[NewMatch]) -> Page[MatchView]:
    return get_matches(tx, *arrange_matches(tx, stage_id, given))


def arrange_matches(tx: Transaction, stage_id: int, given: Sequence[NewMatch]) -> list[int]:
    tournament, stage = store.load_stage(tx, stage_id)
    _check_arranged(stage)
    if not stage.kind.on_demand and not tx.actor.is_at_least(Role.ORGANIZER):
        raise Forbidden("wrong_role", "Only an organizer can add fixtures.", role="organizer")
    check_takes_matches(tournament, stage)
    if tx.execute(select(func.count()).where(matches.c.stage_id == stage_id)).scalar_one() + len(given) > MAX_MATCHES:
        raise Invalid("too_many_matches", f"A stage takes at most {MAX_MATCHES} matches.", "/matches", most=MAX_MATCHES)
    with changing(tx, tournament) as editor:
        _check_entries(editor, stage, given)
        plan = [PlannedMatch(one.get("stage_round", 1), tuple((id_,) for id_ in one["entry_ids"])) for one in given]
        ids = [match.id for match in editor.add(stage, plan, times=[one.get("scheduled_at") for one in given])]
        events.log_many(tx, "match.created", [(id_, None, one) for id_, one in zip(ids, given, strict=True)])
    return ids


def remove_match(tx: Transaction, match_id: int) -> None:
    with changing(tx, store.tournament_of(tx, matches, match_id)) as editor:
        _remove(editor, [editor.match(match_id)])


def remove_matches(tx: Transaction, match_ids: Sequence[int]) -> None:
    """Some matches of one tournament."""
    found = [match for batch in in_batches(match_ids) for match in store.load_matches(tx, matches.c.id.in_(batch))]
    if found:
        with changing(tx, store.tournament_of(tx, matches, found[0].id)) as editor:
            _remove(editor, editor.hold(found[::-1]))


def _remove(editor: MatchEditor, unwanted: Sequence[Match]) -> None:
    for match in unwanted:
        _check_arranged(editor.tournament.stage(match.stage_id))
        _check_not_begun(match)
    editor.drop(unwanted)
    events.log_many(editor.tx, "match.removed", [(one.id, {"entry_ids": one.entry_ids}, None) for one in unwanted])


def change_match(
    tx: Transaction, match_id: int, *, void_dependents: bool = False, **changes: Unpack[MatchChanges]
) -> MatchView:
    with changing(tx, store.tournament_of(tx, matches, match_id)) as editor:
        match = editor.match(match_id)
        match = replace(match, scheduled_at=changes.get("scheduled_at", match.scheduled_at))
        if (table := changes.get("table")) and not (table == match.table and match.holds_table):
            check_table_number(editor.tournament, table, "/table")
            if match.status not in (MatchStatus.READY, MatchStatus.IN_PROGRESS):
                detail = "Only a match that is ready or in progress can be given a table."
                raise Conflict("match_not_ready", detail, "/table")
            tables.move(editor, match, table, "/table", confirmed=void_dependents)
        elif not table and "table" in changes:
            editor.put(retiming.off_table(match))
        elif not table and "scheduled_at" in changes:
            editor.put(retiming.with_date(match, match.scheduled_at, tables.Calendar(tx, editor.tournament)))
        else:
            editor.put(match)
    return get_match(tx, match_id)


def swap_sides(
    tx: Transaction, match_id: int, *, void_dependents: bool = False, **swap: Unpack[Swap]
) -> Page[MatchView]:
    side, other_side = swap["side"], swap["other_side"]
    with changing(tx, store.tournament_of(tx, matches, match_id), void_dependents=void_dependents) as editor:
        tx.referred_to(matches, swap["other_match_id"], "/other_match_id")
        one, other = editor.match(match_id), editor.match(swap["other_match_id"])
        _check_swappable(editor.tournament, one, other)
        _check_side(one, side, swap.get("entry_ids"), "/side")
        _check_side(other, other_side, swap.get("other_entry_ids"), "/other_side")
        editor.asked |= {one.id, other.id}
        slots = {match.id: list(match.slots) for match in (one, other)}
        slots[one.id][side], slots[other.id][other_side] = other.slots[other_side], one.slots[side]
        supplying = [editor.match(slot.source.match_id) for slot in (*one.slots, *other.slots) if slot.source]
        editor.put(
            *(replace(match, feeds=tuple(sorted({*match.feeds, *slots}))) for match in supplying),
            *(replace(match, slots=tuple(slots[match.id])) for match in (one, other)),
        )
    return get_matches(tx, *slots)


def check_table_number(tournament: Tournament, table: int, pointer: str) -> None:
    if table > (tournament.tables or 0):
        detail = f"This tournament has {tournament.tables or 'no'} numbered tables. Set its `tables`."
        raise Invalid("no_such_table", detail, pointer, given=table, most=tournament.tables or 0)


def _check_arranged(stage: Stage) -> None:
    if stage.kind.matchmaking is not Matchmaking.ARRANGED:
        raise Conflict("matches_are_drawn", f"A {stage.format} stage draws its own matches.", format=stage.format)


def _check_not_begun(match: Match) -> None:
    if match.begun:
        raise Conflict("games_begun", f"Match {match.id} has begun. Void its games first.", noun="match")


def _check_entries(editor: MatchEditor, stage: Stage, given: Sequence[NewMatch]) -> None:
    field, fewest = editor.field(stage.id), editor.tournament.fewest_entries(stage)
    most = FULL_TABLE if editor.tournament.solo else fewest
    one_at_a_time = stage.kind.on_demand
    open_matches = matches.c.stage_id == stage.id, matches.c.status.in_(UNFINISHED)
    busy = (
        {id_ for match in store.load_matches(editor.tx, *open_matches) for id_ in match.entry_ids}
        if one_at_a_time
        else set()
    )
    for index, one in enumerate(given):
        entry_ids, pointer = one["entry_ids"], f"/matches/{index}/entry_ids"
        if len(set(entry_ids)) < len(entry_ids) or not fewest <= len(entry_ids) <= most:
            count = fewest if fewest == most else f"{fewest} or {most}"
            raise Invalid(
                "wrong_side_count", f"A match here takes {count} different entries.", pointer, least=fewest, most=most
            )
        for entry_id in entry_ids:
            if entry_id not in field:
                raise not_in_stage(entry_id, pointer)
            if entry_id in busy or not field[entry_id].active:
                why = "has a match to finish first" if entry_id in busy else "has left the tournament"
                raise Conflict(
                    "entry_not_free",
                    f"{field[entry_id].name} {why}.",
                    pointer,
                    cause="busy" if entry_id in busy else "left",
                    names=[field[entry_id].name],
                )
        busy.update(entry_ids if one_at_a_time else ())


def _check_side(match: Match, side: int, expected: Sequence[int] | None, pointer: str) -> None:
    if side >= len(match.slots) or not (there := match.slots[side].entry_ids):
        raise Invalid("no_such_side", f"Match {match.id} has nobody on side {side}.", pointer)
    if expected is not None and set(expected) != set(there):
        detail = f"Side {side} of match {match.id} is no longer the one that you meant. Read the matches again."
        raise Conflict("not_as_expected", detail, pointer, entries=there)


def _check_swappable(tournament: Tournament, one: Match, other: Match) -> None:
    kind = tournament.stage(one.stage_id).kind
    if (one.stage_id, one.stage_round, one.bracket) != (other.stage_id, other.stage_round, other.bracket):
        raise Invalid(
            "not_swappable",
            "Sides can be swapped only within a stage round.",
            "/other_match_id",
            cause="other_stage_round",
        )
    if one.id != other.id and not kind.swaps_between_matches:
        raise Conflict(
            "not_swappable",
            "In a round robin, that would have some pairs meet twice and others never.",
            cause="round_robin",
        )
    if one.id != other.id and set(one.entry_ids) & set(other.entry_ids):
        raise Conflict("not_swappable", "These two matches share an entry.", cause="shared_entry")
    if one.bracket in (Bracket.FINAL, Bracket.RESET) and kind.unbeaten_sits_first:
        raise Conflict(
            "not_swappable",
            "The unbeaten side sits first in the final of a double elimination.",
            cause="unbeaten_first",
        )
    _check_not_begun(one)
    _check_not_begun(other)
