"""A table or an entrant asks for the organizer. What is typed stays between the two, and out of the log."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Final, Unpack

from msgspec import Struct
from sqlalchemy import Connection, func, select

from spades_api.actor import Actor, Role
from spades_api.db.columns import now
from spades_api.db.paging import Page, in_batches, page_by
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.editable import set_version
from spades_api.events import service as events
from spades_api.games.models import games
from spades_api.games.stored import OutcomesChanged
from spades_api.players.service import PlayerErased
from spades_api.problems import Conflict, Forbidden, Invalid
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import match_entries, matches, organizer_calls, tournaments
from spades_api.tournament_engine.state import CallReason, CallStatus, Match
from spades_api.tournament_engine.tables import being_played
from spades_api.tournaments.inputs import NewOrganizerCall, OrganizerCallFilter
from spades_api.tournaments.matches import check_table_number

MAX_NOTE: Final = 200
MAX_CALLS_AN_HOUR: Final = 10


class OrganizerCallView(Struct, frozen=True):
    """A request for the organizer. Only its caller, scorekeepers and organizers can read it."""

    id: int
    tournament_id: int
    entry_id: int | None
    entry_name: str | None
    match_id: int | None
    table: int | None
    reason: CallReason
    note: str | None
    status: CallStatus
    reply: str | None
    created_at: datetime
    closed_at: datetime | None
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)


def call_organizer(
    tx: Transaction, tournament_id: int, **given: Unpack[NewOrganizerCall]
) -> tuple[OrganizerCallView, bool]:
    """The call, and whether it is new. A caller has one open call, which a different one replaces."""
    tournament = store.load_tournament(tx, tournament_id)
    caller, table = _caller(tx.connection, tx.actor), tx.actor.table
    if "table" in given and given["table"] != table:
        if table:
            raise Forbidden("outside_link", "A table's link can't call the organizer to another table.")
        check_table_number(tournament, table := given["table"], "/table")
    match = _match_in_question(tx, tournament_id, table, given.get("match_id"), given["reason"])
    caller = caller or (f"table {table}" if table else f"match {match.id}" if match else None)
    if not caller:
        raise Invalid("caller_needed", "Say where the organizer is wanted, with `table` or `match_id`.", "/table")

    own = organizer_calls.c.tournament_id == tournament_id, organizer_calls.c.caller == caller
    earlier = tx.execute(select(organizer_calls).where(*own, organizer_calls.c.status == CallStatus.OPEN)).first()
    is_alike = earlier and (earlier.reason, earlier.note) == (given["reason"], given.get("note"))
    if earlier and is_alike and given.get("match_id", earlier.match_id) == earlier.match_id:
        return get_call(tx, earlier.id), False
    lately = select(func.count()).where(*own, organizer_calls.c.created_at > now() - timedelta(hours=1))
    if tx.execute(lately).scalar_one() >= MAX_CALLS_AN_HOUR:
        detail = f"A table or an entry can call {MAX_CALLS_AN_HOUR} times an hour. Go and find the organizer."
        raise Conflict("too_many_calls", detail, most=MAX_CALLS_AN_HOUR)
    if earlier:
        _close(tx, earlier, CallStatus.WITHDRAWN)
    facts = {
        "tournament_id": tournament_id,
        "match_id": match and match.id,
        "table": table or (match and match.table),
        "reason": given["reason"],
    }
    state = {"status": CallStatus.OPEN, "created_at": now()}
    call_id = tx.insert(
        organizer_calls, caller=caller, entry_id=tx.actor.entry_id, note=given.get("note"), **facts, **state
    )
    events.log(tx, "organizer_call.created", call_id, after=facts)
    return get_call(tx, call_id), True


def get_call(tx: Transaction, call_id: int) -> OrganizerCallView:
    return _views(tx, [tx.get(organizer_calls, call_id)])[0]


def list_calls(tx: Transaction, tournament_id: int, **wanted: Unpack[OrganizerCallFilter]) -> Page[OrganizerCallView]:
    """The newest first. A link is given only its own."""
    query = select(organizer_calls).filter_by(tournament_id=tournament_id)
    if not tx.actor.is_at_least(Role.SCOREKEEPER):
        query = query.filter_by(caller=_caller(tx.connection, tx.actor))
    if "status" in wanted:
        query = query.filter_by(status=wanted["status"])
    page = page_by(tx, query, organizer_calls.c.id, wanted["window"], descending=True)
    return Page(_views(tx, page.items), page.next_cursor)


def answer_call(tx: Transaction, call_id: int, reply: str | None = None) -> OrganizerCallView:
    call = tx.get(organizer_calls, call_id)
    if call.status == CallStatus.OPEN:
        _close(tx, call, CallStatus.ANSWERED, reply)
    elif call.status == CallStatus.ANSWERED and reply and call.reply is None:
        # Settling a dispute has answered it, and the organizer may still have something to say.
        _close(tx, call, CallStatus.ANSWERED, reply)
    elif call.status == CallStatus.WITHDRAWN or reply not in (None, call.reply):
        raise Conflict("call_closed", f"This call has been {call.status} already.")
    return get_call(tx, call_id)


def withdraw_call(tx: Transaction, call_id: int) -> OrganizerCallView:
    """One that has been answered meanwhile stays answered, so that the caller sees the reply."""
    if (call := tx.get(organizer_calls, call_id)).status == CallStatus.OPEN:
        _close(tx, call, CallStatus.WITHDRAWN)
    return get_call(tx, call_id)


def settle_disputes(tx: Transaction, match_ids: Sequence[int]) -> None:
    """An organizer's ruling answers every dispute of these matches. An entrant who signs gives up only their own."""
    rules = tx.actor.is_at_least(Role.ORGANIZER)
    query = select(organizer_calls).filter_by(league_id=tx.league_id, status=CallStatus.OPEN, reason=CallReason.DISPUTE)
    if not rules:
        query = query.filter_by(caller=_caller(tx.connection, tx.actor))
    for batch in in_batches(match_ids):
        for call in tx.execute(query.where(organizer_calls.c.match_id.in_(batch))).all():
            _close(tx, call, CallStatus.ANSWERED if rules else CallStatus.WITHDRAWN)


def on_outcomes_changed(tx: Transaction, message: OutcomesChanged) -> None:
    """An organizer who changes a finished game's result has ruled on it."""
    if tx.actor.is_at_least(Role.ORGANIZER):
        corrected = [
            after.match_id
            for before, after in ((change.before, change.after) for change in message.changes)
            if after.match_id and before and before.record.finished and after.record.finished
            if before.record != after.record
        ]
        if corrected:
            settle_disputes(tx, corrected)


def is_in_tournament(connection: Connection, link: Actor, tournament_id: int) -> bool:
    if match_id := _match_of_link(connection, link):
        return connection.execute(select(matches.c.tournament_id).filter_by(id=match_id)).scalar() == tournament_id
    return link.tournament_id == tournament_id


def is_own_call(connection: Connection, link: Actor, call_id: int) -> bool:
    call = connection.execute(select(*organizer_calls.c["tournament_id", "caller"]).filter_by(id=call_id)).first()
    if call is None or call.caller != _caller(connection, link):
        return False
    return is_in_tournament(connection, link, call.tournament_id)


def on_player_erased(tx: Transaction, _message: PlayerErased) -> None:
    """Any of the typed text may name them, in any spelling, so all of it goes."""
    tx.execute(organizer_calls.update().filter_by(league_id=tx.league_id).values(note=None, reply=None))


def _caller(connection: Connection, actor: Actor) -> str | None:
    """Who a link speaks for. A link that is issued again speaks for the same."""
    if actor.entry_id:
        return f"entry {actor.entry_id}"
    if actor.table:
        return f"table {actor.table}"
    match_id = _match_of_link(connection, actor)
    return f"match {match_id}" if match_id else None


def _match_of_link(connection: Connection, link: Actor) -> int | None:
    if link.game_id:
        return connection.execute(select(games.c.match_id).filter_by(id=link.game_id)).scalar()
    return link.match_id


def _match_in_question(
    tx: Transaction, tournament_id: int, table: int | None, named: int | None, reason: CallReason
) -> Match | None:
    """The one that is named, or else the one that the caller is playing. Between matches, a dispute is of a result."""
    own = [matches.c.tournament_id == tournament_id]
    if tx.actor.entry_id:
        own.append(matches.c.id.in_(select(match_entries.c.match_id).where(store.own_and_team(tx.actor.entry_id))))
    elif linked := _match_of_link(tx.connection, tx.actor):
        own.append(matches.c.id == linked)
        named = named or linked
    elif table:
        own.append((matches.c.table == table) | (matches.c.former_table == table))
    elif not named:
        return None
    found = store.load_matches(tx, *own, matches.c.id == named if named else being_played(tournament_id))
    if not (named or found) and reason == CallReason.DISPUTE:
        found = store.load_matches(tx, *own, store.AWAITS_SIGN_OFF)[-1:]
    if named and not found:
        raise Invalid("unknown_reference", f"The caller has no match {named} here.", "/match_id", noun="match")
    return found[0] if found else None


def _close(tx: Transaction, call: AnyRow, status: CallStatus, reply: str | None = None) -> None:
    # Reading the tournament marks it as the one whose version moves.
    tx.get(tournaments, call.tournament_id)
    tx.update(organizer_calls, call.id, status=status, reply=reply, closed_at=now())
    events.log(tx, f"organizer_call.{status}", call.id)


def _views(tx: Transaction, rows: Sequence[AnyRow]) -> list[OrganizerCallView]:
    names = store.entry_names(tx, (row.entry_id for row in rows if row.entry_id))
    return [
        OrganizerCallView(
            id=row.id,
            tournament_id=row.tournament_id,
            entry_id=row.entry_id,
            entry_name=names.get(row.entry_id),
            match_id=row.match_id,
            table=row.table,
            reason=CallReason(row.reason),
            note=row.note,
            status=CallStatus(row.status),
            reply=row.reply,
            created_at=row.created_at,
            closed_at=row.closed_at,
        )
        for row in rows
    ]
